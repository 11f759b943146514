"""Choosing the cells that a compiled table computes, and an order that puts options first.

The choice is a guess from a few cells. A wrong guess costs only time, as every option is checked.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from ...split import parts_of
from .. import cells
from ..cells import Axes
from ..rule import GameRule

Index = tuple[int, ...]

_SPARE = 16  # how many cells may be computed for each one that was asked for
_SAMPLES = 6
_MOST_OPTIONS = 1000  # that are read from each sampled cell
_ROUNDS = 3  # of following options out of the table


class NoOrder(Exception):
    """The table can't be filled cell after cell, though its rule may still compile."""


def sample_cells(axes: Axes) -> list[Index]:
    """Return a few cells. Multiples of the golden ratio spread out evenly along every axis."""
    count = cells.count(axes)
    return [cells.index_at(axes, int(count * (k * 0.618034 % 1))) for k in range(1, _SAMPLES + 1)]


def options_of(rule: GameRule, cell: Index, most: int = _MOST_OPTIONS) -> list[Index]:
    """Return the first options and parts of a cell that are ints. A fault in the rule ends them."""
    found = []
    with suppress(Exception):  # whichever method fills the table will report it
        for option in islice(rule.call(cells.state_at(cell, rule.arity)), most):
            found += [part if len(cell) > 1 else (part,) for part in parts_of(option)]
    return [x for x in found if type(x) is tuple and list(map(type, x)) == [int] * len(cell)]


def choose_box(rule: GameRule, axes: Axes, needed: Iterable[Index] = ()) -> Axes:
    """Return axes of step 1 or -1 that cover the table, the `needed` states and options nearby."""
    count = cells.count(axes)
    ends = [
        cells.index_at(axes, place) for place in {0, 1, count - 2, count - 1} if 0 <= place < count
    ]
    moves = {cell: options_of(rule, cell) for cell in [*ends, *sample_cells(axes)]}
    corners = [tuple(axis[end] for axis in axes) for end in (0, -1)]
    box = _around([*corners, *needed])
    for _ in range(_ROUNDS):
        outside = [x for options in moves.values() for x in options if not is_inside(x, box)]
        box = _around([*(tuple(side[end] for side in box) for end in (0, -1)), *outside])
        for cell in _extremes(outside):
            moves[cell] = options_of(rule, cell)
    # Play usually goes down to 0, even from cells whose own options are still far above it.
    from_zero = tuple(range(min(side.start, 0), side.stop) for side in box)
    steps = _steps(moves, len(axes))
    for sides in (from_zero, box) if steps[0] == 1 else (box,):
        if max(abs(end) for side in sides for end in (side.start, side.stop)) >> 61:
            break
        if cells.count(sides) <= _SPARE * count:
            return tuple(side[::step] for side, step in zip(sides, steps, strict=True))
    raise NoOrder


def is_inside(cell: Index, axes: Axes) -> bool:
    return all(map(range.__contains__, axes, cell))


def _around(states: list[Index]) -> Axes:
    return tuple(range(min(column), max(column) + 1) for column in zip(*states, strict=True))


def _extremes(states: list[Index]) -> Iterator[Index]:
    for k in range(len(states[0]) if states else 0):
        yield from (pick(states, key=lambda state: state[k]) for pick in (min, max))  # noqa: B023


def _steps(moves: dict[Index, list[Index]], width: int) -> Index:
    """Return the direction of each axis in which the sampled options come before their cells."""
    # The first axis on which an option differs from its cell decides which of them comes first.
    cells_that_need: dict[tuple[int, int], set[Index]] = {}
    for cell, options in moves.items():
        for option in options:
            k = next((k for k in range(width) if option[k] != cell[k]), None)
            if k is None:
                raise NoOrder
            cells_that_need.setdefault((k, 1 if option[k] < cell[k] else -1), set()).add(cell)
    steps = []
    for k in range(width):
        up, down = (len(cells_that_need.get((k, step), ())) for step in (1, -1))
        if min(up, down) > 1:
            raise NoOrder
        steps.append(1 if up >= down else -1)
    return tuple(steps)
