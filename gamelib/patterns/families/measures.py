"""Measures: numbers worked out from an index, on which a table's value may wholly depend."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from operator import length_hint

from ...engine.limits import meter
from ...text import gettext, listed
from ..code.python import atom, expression, linear, operand, plus, work_of
from ..family import Layout, Pattern, Points, Sample, bits
from ..notation import first_clause, maths
from .links import Link, fit_links

_VIEW_COST = 3  # an estimate for the exceptions among the entries that a view leaves out


@dataclass(frozen=True)
class Measure:
    """A number that is worked out from the indexes, in code and in words."""

    code: str
    words: str
    cost: float
    setup: str = ""  # statements that the code needs first
    helpers: tuple[str, ...] = ()


@dataclass(frozen=True)
class MeasureTemplate:
    """A measure of any one number, which is `@` in the code and `{number}` in the words."""

    code: str
    words: str  # marked for translation
    cost: float
    fields: dict[str, int] = field(default_factory=dict)  # any others that the words have

    def of(self, argument: str, shift: int = 0) -> Measure:
        meter.charge(100)
        code = plus(argument, shift)
        return Measure(
            fill(self.code, code),
            gettext(self.words).format(number=maths(code), **self.fields),
            self.cost + (bits(shift) + 1 if shift else 0),
        )


def fill(template: str, code: str) -> str:
    """Return `template` with `code` in place of each `@`, in brackets only where it must be."""
    template = re.sub(r"(^|\(|, |= )@(?=$|\)|,)", lambda match: match[1] + code, template)
    template = re.sub(
        r"(^|[<≤⟺]=? |if )@(?= [=!<>≠≤≥∈∉])", lambda m: m[1] + operand(code), template
    )
    return template.replace("@", atom(code))


def shifted(measures: Iterable[MeasureTemplate], name: str, reach: int = 1) -> list[Measure]:
    """Return each measure of `name`, and of its neighbours up to `reach` away."""
    shifts = sorted(range(-reach, reach + 1), key=abs)
    return [measure.of(name, shift) for measure in measures for shift in shifts]


def read(measure: Measure, sample: Sample, points: Points) -> dict[int, int] | None:
    """Return the value that goes with each result of a measure, or None if one has two."""
    function = expression(measure.code, sample.names)
    seen: dict[int, int] = {}
    unread = iter(points)
    try:
        for index, value in unread:
            if seen.setdefault(function(*index), value) != value:
                return None
    except (ZeroDivisionError, ValueError):  # such as a // b at b = 0
        return None
    finally:
        done = len(points) - length_hint(unread)
        meter.charge(30 + done * work_of(measure.code, sample.farthest))
    return seen


def fit_measures(
    sample: Sample, measures: Iterable[Measure], views: Sequence[Points] | None = None
) -> Iterator[tuple[Pattern, float]]:
    """Yield each pattern that links a measure to the values, and a cost for what it leaves out."""
    views = [view for view in views or sample.views if len({y for _, y in view}) > 1]
    for measure in measures:
        found: dict[str, tuple[Pattern, float]] = {}
        before = None
        for rank, view in enumerate(views):
            if (seen := read(measure, sample, view)) is None:
                break
            if seen != before:
                patterns = [linked(sample, measure, link) for link in fit_links(sample, seen)]
            if not patterns:
                break
            found |= {p.body: (p, _VIEW_COST * (len(views) - 1 - rank)) for p in patterns}
            before = seen
        yield from found.values()


def fit_with_slope(sample: Sample, measures: Sequence[Measure]) -> Iterator[Pattern]:
    """Yield the patterns of `fit_measures`, and those with a multiple of the index added."""
    yield from (pattern for pattern, _ in fit_measures(sample, measures))
    (n,), last = sample.names, sample.starts[0] + len(sample.values) - 1
    slope = round(int(sample.values[-1]) / max(last, 1))
    if not sample.numeric or not 0 < abs(slope) <= 16:
        return
    views = [[(index, y - slope * index[0]) for index, y in view] for view in sample.views]
    for measure in measures:
        for link in fit_links(sample, read(measure, sample, views[0]) or {}):
            if not link.specials:
                code = linear([(slope, n), (1, link.code)]).replace("+ -", "- ")
                line = f"{sample.head} = {maths(code)}"
                notes = link.formula[1:] if link.tables else ()
                sentence = gettext(
                    "{subject} is {multiple} plus an amount set by {number}."
                ).format(subject=sample.subject, multiple=maths(linear([(slope, n)])), number="@")
                link = replace(link, code=code, sentence=sentence, formula=(line, *notes))
                pattern = linked(
                    sample, replace(measure, cost=measure.cost + 2 + bits(slope)), link
                )
                yield replace(pattern, layout=replace(pattern.layout, slope=slope))


def linked(sample: Sample, measure: Measure, link: Link) -> Pattern:
    """Return the pattern that applies a link to a measure."""
    meter.charge(200)
    lines, code = [measure.setup, *link.tables], measure.code
    repeated = link.specials or link.code.count("@") > 1 or re.search(" in | <= ", link.code)
    if repeated and not code.isidentifier():
        lines.append(f"key = {code}")
        code = "key"
    lines += [f"if {code} == {t}:\n    return {sample.literal(y)}" for t, y in link.specials]
    lines.append(f"return {fill(link.code, code)}")
    shown = maths(measure.code)
    special = gettext("{head} = {value} if {number} = {special}")
    specials = [
        special.format(head=sample.head, value=sample.show(y), number=shown, special=t)
        for t, y in link.specials
    ]
    first, *notes = (fill(line, shown) for line in link.formula)
    sentence = link.sentence
    if link.specials:
        first = gettext("otherwise {formula}").format(formula=first)
        sentence = gettext("{claim}, unless {number} is {values}.").format(
            claim=first_clause(sentence.replace("@", "#")),
            number="#",
            values=listed((maths(str(t)) for t, _ in link.specials), either=True),
        )
    has_words = measure.words != shown
    if has_words and "#" in sentence:
        sentence = gettext("{claim}, where {letter} is {measure}.").format(
            claim=first_clause(re.sub("[@#]", "t", sentence)), letter="t", measure="@"
        )
    return Pattern(
        sentence.replace("@", measure.words).replace("#", atom(shown)),
        (*specials, first, *notes),
        "\n".join(filter(None, lines)),
        measure.cost + link.cost,
        link.numbers + 1,
        measure.helpers,
        Layout("group", key=measure.code, label=measure.words),
        explained=measure.code if has_words and "@" in sentence else "",
    )
