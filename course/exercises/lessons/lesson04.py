"""Exercises for lesson 4: sums of games."""

from itertools import product
from random import Random

from gamelib import Position, games
from gamelib.interface import N_

from ..kinds import Function, Move, Value
from ..reasons import hint_grundy, why_grundy

_DAWSON = games.octal("0.07")
_KAYLES = games.octal("0.77")


def _parts_and_sum() -> dict[str, Position]:
    heap, free, row = games.subtraction({1, 3, 4})(6), games.nim(7), _DAWSON(6)
    return {"heap of 6": heap, "Nim heap of 7": free, "row of 6": row, "sum": heap + free + row}


def dawson_rows() -> list[list[int]]:
    """Positions of Dawson's Kayles, smallest first."""
    small = [list(rows) for count in (1, 2) for rows in product(range(1, 14), repeat=count)]
    random = Random(4)
    large = [[random.randint(1, 200) for _ in range(count)] for count in (2, 3, 4, 6) * 5]
    return sorted([*small, [2, 4, 6], [3, 4, 5], [200], [200, 200], *large], key=sum)


def dawson_wins(rows: list[int]) -> list[tuple[int, int]]:
    """Every winning move, as a row's place and the number of pins left of the gap."""
    values = _DAWSON.grundy_table(max(rows) + 1).values.tolist()
    moves = []
    for i, row in enumerate(rows):
        others = _DAWSON(0, *rows[:i], *rows[i + 1 :]).grundy()
        gaps = range(row - 1)
        moves += [(i, left) for left in gaps if values[left] ^ values[row - 2 - left] == others]
    return moves


def _after(move: tuple[int, int], rows: list[int]) -> Position | None:
    i, left = move
    if type(left) is not int or i not in range(len(rows)) or not 0 <= left <= rows[i] - 2:
        return None
    return _DAWSON(*rows[:i], left, rows[i] - 2 - left, *rows[i + 1 :])


EXERCISES = [
    Value(
        id="04-by-hand",
        truth=lambda: {name: position.grundy() for name, position in _parts_and_sum().items()},
        why=lambda name: hint_grundy(_parts_and_sum()[name]),
        praise=N_("Three different games, and together they act like one Nim heap."),
    ),
    Function(
        id="04-kayles",
        cases=lambda: range(101),
        truth=lambda n: _KAYLES(n).grundy(),
        why=lambda n: why_grundy(_KAYLES(n)),
        praise=N_("Only the empty row has value 0. How does the first player win the others?"),
    ),
    Move(
        id="04-dawson-move",
        cases=dawson_rows,
        truth=lambda rows: next(iter(dawson_wins(rows)), None),
        after=_after,
        praise=N_("Now go back and win the game with 13 pins."),
    ),
]
