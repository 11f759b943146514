"""Grids that come to repeat: along both axes, or along the diagonal and away from it."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ...engine.limits import meter
from ...text import N_, gettext, listed
from ..code.python import atom, indent, plus
from ..family import UNKNOWN, Family, Index, Pattern, Sample, as_tuple, bits
from ..notation import maths
from .links import both_ways, choice, is_or_not
from .measures import Measure, linked

_LONGEST = 24  # for a period, and for what comes before it

Array = NDArray[np.int64]
Fold = tuple[int, int]  # entries before the repeating starts, and the period


def fit(sample: Sample) -> Iterator[Pattern]:
    a, b = sample.names
    for cut in (0, 1, 2):
        grid = sample.values[cut:, cut:]
        starts = (sample.starts[0] + cut, sample.starts[1] + cut)
        if pattern := _tiled(sample, grid, starts, (a, b), "tile"):
            yield pattern
        first = max(starts)
        square = grid[first - starts[0] :, first - starts[1] :]
        above, below = _sheared(square), _sheared(square.T)
        if sample.symmetric:
            codes = f"min({a}, {b})", f"abs({a} - {b})"
            if pattern := _tiled(sample, max(above, below, key=np.size), (first, 0), codes, "tile"):
                yield replace(pattern, cost=pattern.cost + 4)
            continue
        upper = _tiled(sample, above, (first, 0), (a, f"{b} - {a}"), "upper")
        lower = _tiled(sample, below, (first, 0), (b, f"{a} - {b}"), "lower")
        if upper and lower:
            yield Pattern(
                gettext(
                    "{subject} repeats along the diagonal, and away from it on each side."
                ).format(subject=sample.subject),
                (
                    gettext("if {test}:").format(test=f"{a} ≤ {b}"),
                    *upper.formula,
                    gettext("otherwise:"),
                    *lower.formula,
                ),
                f"if {a} <= {b}:\n{indent(upper.body)}\n{lower.body}",
                upper.cost + lower.cost,
                upper.numbers + lower.numbers,
            )


def _sheared(square: Array) -> Array:
    """Return the upper triangle, indexed by row and by distance from the diagonal."""
    sheared = np.full((min(square.shape), square.shape[1]), UNKNOWN, dtype=np.int64)
    for i, row in enumerate(square[: len(sheared)]):
        sheared[i, : len(row) - i] = row[i:]
    return sheared


def _fold(grid: Array) -> Fold | None:
    """Return the shortest way in which the rows repeat."""
    folds = []
    for period in range(1, min(_LONGEST, len(grid) // 2) + 1):
        meter.charge(50 + grid.size // 100)
        early, late = grid[:-period], grid[period:]
        differs = ((early != late) & (early != UNKNOWN) & (late != UNKNOWN)).any(axis=1)
        before = int(np.flatnonzero(differs)[-1]) + 1 if differs.any() else 0
        if before <= _LONGEST and before + period + max(2, period // 2) <= len(grid) * 0.8:
            folds.append((before, period))
    return min(folds, key=sum, default=None)


def _tiled(
    sample: Sample, grid: Array, starts: Index, codes: tuple[str, str], name: str
) -> Pattern | None:
    if not grid.size or not (down := _fold(grid)) or not (across := _fold(grid.T)):
        return None
    folds = down, across
    # With nothing before the period, the plain remainder is the place in the tile.
    places = [
        [(r - start) % period for r in range(period)] if not before else range(before + period)
        for (before, period), start in zip(folds, starts, strict=True)
    ]
    tile = grid[np.ix_(*places)]
    if (tile == UNKNOWN).any() or tile.size == 1:
        return None
    row, column = (_place(*each) for each in zip(codes, starts, folds, strict=True))
    sizes = bits(*down, *across)
    values, counts = np.unique(tile, return_counts=True)
    if len(values) == 2 and counts.min() == 1 and min(tile.shape) > 1:
        rare, common = values[np.argsort(counts)].tolist()
        r, c = np.argwhere(tile == rare)[0].tolist()
        row, column = (atom(code) if " if " in code else code for code in (row, column))
        tests = f"{row} == {r} and {column} == {c}", f"{row} != {r} or {column} != {c}"
        holds, fails = zip(is_or_not(maths(row), r), is_or_not(maths(column), c), strict=True)
        words = gettext(" and ").join(holds), listed(fails, either=True)
        if not down[0] + across[0] and tile.shape == (2, 2) and r == c:
            even = gettext("{a} and {b} are both even"), gettext("{a} and {b} are not both even")
            odd = gettext("{a} and {b} are both odd"), gettext("{a} and {b} are not both odd")
            words = both_ways(*(odd if r else even), a=maths(codes[0]), b=maths(codes[1]))
        return linked(sample, Measure("0", "", sizes), choice(sample, tests, words, rare, common))
    rows = [" ".join(map(sample.show, line)) for line in tile.tolist()]
    return Pattern(
        gettext("{subject} {down} and {across}.").format(
            subject=sample.subject,
            down=_in_words(codes[0], starts[0], down),
            across=_in_words(codes[1], starts[1], across),
        ),
        (f"{sample.head} = {name}[{maths(row)}][{maths(column)}]", f"{name} = {' / '.join(rows)}"),
        f"{name} = {as_tuple(map(sample.table, tile.tolist()))}\n"
        f"row = {row}\ncolumn = {column}\nreturn {name}[row][column]",
        4 + sizes + sample.value_bits(tile.ravel().tolist()),
        tile.size,
    )


def _in_words(code: str, start: int, fold: Fold) -> str:
    """Return what the value does along one axis, as a clause with no subject."""
    before, period = fold
    if period == 1 and before:
        clause = gettext("stops changing once {index} reaches {start}")
    elif period == 1:
        clause = gettext("doesn't depend on {index}")
    elif before:
        clause = gettext("comes to repeat with period {period} in {index}")
    else:
        clause = gettext("repeats with period {period} in {index}")
    return clause.format(index=maths(code), start=start + before, period=period)


def _place(code: str, start: int, fold: Fold) -> str:
    before, period = fold
    if not before:
        return f"{atom(code)} % {period}" if period > 1 else "0"
    offset = plus(code, -start)
    if period == 1:
        return f"min({offset}, {before})"
    return f"min({offset}, {before} + {atom(plus(code, -(start + before) % period))} % {period})"


FAMILY = Family(N_("parities, remainders and diagonal bands"), (2,), 10, fit)
