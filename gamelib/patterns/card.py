"""Arranging a table's values so that their pattern shows, for the card that a Discovery draws."""

from collections import defaultdict
from itertools import groupby

from ..display.discovery import Diagram, Tile
from ..text import gettext
from .checking.comparison import Failure
from .code.python import expression, linear
from .family import Index, Kind, Layout, Pattern, Sample
from .frame import Frame, flags_in, place
from .notation import maths

_MOST_ROWS = 9
_MOST_COLUMNS = 36
_MOST_RUNS = 14
_IN_A_GROUP = 12
_CORNER = (16, 28)
_BEFORE_A_BREAK = 8
_MOST_SETTINGS = 4


def diagrams_by_flag(
    frame: Frame, samples: dict[Index, Sample], patterns: dict[Index, Pattern]
) -> list[Diagram]:
    """A diagram for each of the first few settings of the flags."""
    diagrams = []
    for setting, sample in [*samples.items()][:_MOST_SETTINGS]:
        diagram = diagram_of(sample, patterns.get(setting))
        where = gettext("Here {place}.").format(place=place(flags_in(frame), setting))
        diagrams.append(diagram._replace(caption=(where, *diagram.caption)))
    return diagrams


def diagram_of(sample: Sample, pattern: Pattern | None) -> Diagram:
    exceptions = set(pattern.exceptions if pattern else ())
    layout = pattern.layout if pattern else Layout()
    if sample.values.ndim == 2:
        diagram = _corner(sample, exceptions)
    elif layout.style == "group":
        diagram = _groups(sample, layout, exceptions)
    elif layout.style == "runs":
        diagram = _runs(sample)
    else:
        diagram = _wrapped(sample, layout, exceptions)
    caption = diagram.caption
    if layout.slope:
        rest = maths(linear([(1, sample.head), (-layout.slope, sample.names[0])]))
        caption += (gettext("The colours show {number}.").format(number=rest),)
    if any(tile and tile.boxed for _, tiles in diagram.rows for tile in tiles):
        caption += (gettext("Exceptions are boxed."),)
    key = {"wins": (-1, 1), "outcome": (-1, 1, 0)}.get(sample.kind, ())
    return diagram._replace(caption=caption, key=key)


def diagram_of_break(failure: Failure) -> Diagram | None:
    """The guess above the truth, along the last axis that is no flag, up to where they differ."""
    formula, (index, said, _, values, _) = failure
    if values is None or said is None:
        return None
    spans = [axis.span(size) for axis, size in zip(formula.frame, values.shape, strict=True)]
    along = max(number for number, axis in enumerate(formula.frame) if not axis.flag_size)
    last = spans[along].index(index[along])
    shown = spans[along][max(0, last - _BEFORE_A_BREAK) : last + 1]
    guess, truth = [], []
    for at in shown:
        here = (*index[:along], at, *index[along + 1 :])
        cell = tuple(map(range.index, spans, here))
        guess.append(_tile(formula.kind, formula.function(*here), here == index))
        truth.append(_tile(formula.kind, values[cell], here == index))
    heading = (formula.frame[along].name, *map(str, shown))
    return Diagram(heading, [(gettext("guess"), guess), (gettext("truth"), truth)], small=False)


def _wrapped(sample: Sample, layout: Layout, exceptions: set[Index]) -> Diagram:
    """Rows of one period, or one power of the base, so that the pattern lines up in columns."""
    (name,), (start,), end = sample.names, sample.starts, sample.starts[0] + len(sample.values)
    width, count, caption = 24, 4, [gettext("The start of the table.")]
    if layout.width:
        width, count = layout.width, _MOST_ROWS if exceptions else 5
        caption = [gettext("Rows of {width:,}, so that the pattern lines up.").format(width=width)]
    shown = min(width, _MOST_COLUMNS)
    if shown < width:
        caption.append(gettext("Columns past +{last} are not shown.").format(last=shown - 1))
    rows = [
        (
            str(first),
            [
                _entry(sample, layout, n, exceptions) if start <= n < end else None
                for n in range(first, first + shown)
            ],
        )
        for first in range(start - start % width, end, width)[:count]
    ]
    heading = (name, *(f"+{k}" for k in range(shown)))
    return Diagram(heading, rows, tuple(caption), small=shown > 24)


def _groups(sample: Sample, layout: Layout, exceptions: set[Index]) -> Diagram:
    """A row for each value of the number that decides, holding the indexes which have it."""
    (name,), (start,) = sample.names, sample.starts
    key = expression(layout.key, sample.names)
    indexes = range(start, start + min(len(sample.values), 1024))
    groups = defaultdict(list)
    for n in indexes:
        if (n,) not in exceptions or n > 2:  # the key may be undefined at the first exceptions
            groups[key(n)].append(n)
    is_test = isinstance(next(iter(groups)), bool)
    answers = gettext("no"), gettext("yes")
    members = [(answers[t] if is_test else str(t), ns) for t, ns in sorted(groups.items())]
    rows = []
    for label, ns in members[:_MOST_ROWS] + [(gettext("all"), list(indexes))] * layout.echo:
        tiles = [_entry(sample, layout, n, exceptions)._replace(place=n) for n in ns[:_IN_A_GROUP]]
        rows.append((label, [*tiles, *[None] * (_IN_A_GROUP - len(tiles))]))
    if is_test:
        caption = gettext("Each {name} with its {value}, in rows by whether {key}.")
    else:
        caption = gettext("Each {name} with its {value}, in rows by {key}.")
    words = {"grundy": gettext("Grundy value"), "lead": gettext("lead"), "value": gettext("value")}
    value = words.get(sample.kind, gettext("outcome"))
    return Diagram((), rows, (caption.format(name=name, value=value, key=layout.label),))


def _runs(sample: Sample) -> Diagram:
    """A bar for each run, one step longer each time that the run doubles."""
    first, rows = sample.starts[0], []
    for value, run in groupby(sample.values.tolist()):
        length = sum(1 for _ in run)
        label = f"{first}" if length == 1 else f"{first}–{first + length - 1}"
        rows.append((label, [_tile(sample.kind, value)._replace(length=length.bit_length())]))
        first += length
        if len(rows) == _MOST_RUNS:
            break
    caption = gettext(
        "The runs of {name} with one value. Their lengths are drawn on a logarithmic scale."
    )
    return Diagram((), rows, (caption.format(name=sample.names[0]),))


def _corner(sample: Sample, exceptions: set[Index]) -> Diagram:
    (a, b), (a0, b0) = sample.names, sample.starts
    values = sample.values[: _CORNER[0], : _CORNER[1]].tolist()
    rows = [
        (str(i), [_tile(sample.kind, y, (i, j) in exceptions) for j, y in enumerate(row, b0)])
        for i, row in enumerate(values, a0)
    ]
    heading = (f"{a} \\ {b}", *(str(b0 + j) for j in range(len(values[0]))))
    caption = gettext("The corner of the table: {a} down, {b} across.").format(a=a, b=b)
    return Diagram(heading, rows, (caption,))


def _entry(sample: Sample, layout: Layout, n: int, exceptions: set[Index]) -> Tile:
    tile = _tile(sample.kind, sample.values[n - sample.starts[0]], (n,) in exceptions)
    return tile._replace(colour=1 + (tile.value - layout.slope * n) % 10) if layout.slope else tile


def _tile(kind: Kind, value: int, boxed: bool = False) -> Tile:
    value = (-1, 1, 0)[value] if kind == "wins" else int(value)
    return Tile(value, kind in ("wins", "outcome"), boxed, is_lead=kind == "lead")
