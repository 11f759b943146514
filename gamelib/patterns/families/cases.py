"""A different simple rule for each remainder, or for each side of the diagonal."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from ...engine.limits import meter
from ...text import N_, gettext, ngettext
from ..code.python import expression, indent
from ..family import Family, Layout, Pattern, Points, Sample
from ..notation import maths
from . import combinations, digits, factors, known_sets, modulo
from .links import constant
from .measures import Measure, fit_measures, linked, shifted

_CASE_COST = 4


def fit(sample: Sample) -> Iterator[Pattern]:
    measures = _measures(sample)
    for words, tests, layout in _splits(sample):
        branches: dict[str, tuple[list[str], Pattern]] = {}
        for test in tests:
            meter.charge(sum(map(len, sample.views)))
            holds = expression(test, sample.names)
            views = [[point for point in view if holds(*point[0])] for view in sample.views]
            if not (pattern := _cheapest(sample, measures, views)):
                break
            branches.setdefault(pattern.body, ([], pattern))[0].append(test)
        else:
            if len(branches) > 1:
                yield replace(_joined(sample, words, list(branches.values())), layout=layout)


def _measures(sample: Sample) -> list[Measure]:
    if len(sample.names) == 2:
        return combinations.measures(sample) + modulo.measures(sample)
    (n,) = sample.names
    others = shifted(factors.affordable(sample) + known_sets.ROOTS, n)
    return [Measure(n, n, 0), *digits.measures(n), *others]


def _splits(sample: Sample) -> Iterator[tuple[str, list[str], Layout]]:
    """Yield each way to divide the table: in words, and as tests of which exactly one holds."""
    if len(sample.names) == 1:
        keys = [(sample.names[0], modulus) for modulus in (2, 3, 4)]
    else:
        a, b = sample.names
        yield (
            gettext("which of {a} and {b} is greater").format(a=a, b=b),
            [f"{a} < {b}", f"{a} == {b}", f"{a} > {b}"],
            Layout(),
        )
        pairs = [f"{a} % 2 == {r} and {b} % 2 == {s}" for r, s in product((0, 1), (0, 1))]
        yield gettext("the parities of {a} and {b}").format(a=a, b=b), pairs, Layout()
        keys = list(product((a, b, f"({a} + {b})", f"min({a}, {b})"), (2, 3)))
    for code, modulus in keys:
        key = f"{code} % {modulus}"
        tests = [f"{key} == {remainder}" for remainder in range(modulus)]
        yield maths(key), tests, Layout("group", key=key, label=maths(key))


def _cheapest(sample: Sample, measures: list[Measure], views: list[Points]) -> Pattern | None:
    views = [view for view in views if len(view) >= 4]
    offers = list(fit_measures(sample, measures, views)) if views else []
    for rank, view in enumerate(views):
        if len({y for _, y in view}) == 1:
            pattern = linked(sample, Measure("0", "", 0), constant(sample, view[0][1]))
            offers.append((pattern, 3 * (len(views) - 1 - rank)))
    return min(offers, key=lambda offer: offer[0].cost + offer[1])[0] if offers else None


def _joined(sample: Sample, words: str, branches: list[tuple[list[str], Pattern]]) -> Pattern:
    *guarded, (_, last) = sorted(branches, key=lambda branch: len(branch[0]))
    lines, formula = [], []
    for tests, pattern in guarded:
        test = " or ".join(f"({t})" if tests[1:] and " and " in t else t for t in tests)
        lines.append(f"if {test}:\n{indent(pattern.body)}")
        line = gettext("if {test}: {formula}")
        formula.append(line.format(test=maths(test), formula="; ".join(pattern.formula)))
    sentence = ngettext(
        "{subject} follows {count} simple rule, according to {cases}.",
        "{subject} follows one of {count} simple rules, according to {cases}.",
        len(branches),
    )
    return Pattern(
        sentence.format(subject=sample.subject, count=len(branches), cases=words),
        (*formula, gettext("otherwise: {formula}").format(formula="; ".join(last.formula))),
        "\n".join([*lines, last.body]),
        6 + sum(pattern.cost + _CASE_COST for _, pattern in branches),
        sum(pattern.numbers for _, pattern in branches),
    )


FAMILY = Family(N_("a different simple rule in each of a few cases"), (1, 2), 22, fit)
