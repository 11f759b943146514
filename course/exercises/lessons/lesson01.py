"""Exercises for lesson 1: P and N positions."""

from gamelib import Position, games
from gamelib.interface import N_, gettext

from ..kinds import Move, Value
from ..reasons import why_outcome

_TWO_OR_FIVE = games.subtraction({2, 5})
_AMOUNTS = [[1, 2], [1, 3, 4], [2, 5], [2, 4, 7], [1, 4, 9, 16]]


def _winning_take(n: int, amounts: list[int]) -> int | None:
    moves = games.subtraction(amounts)(n).winning_moves()
    return n - moves[0].state if moves else None


def _after(take: int, n: int, amounts: list[int]) -> Position | None:
    legal = type(take) is int and take in amounts and take <= n
    return games.subtraction(amounts)(n - take) if legal else None


EXERCISES = [
    Value(
        id="01-by-hand",
        truth=lambda: set(_TWO_OR_FIVE.outcome_table(13).losses()),
        why=lambda n: (
            why_outcome(_TWO_OR_FIVE(n))
            if n in range(13)
            else gettext("The question is about the heaps from 0 to 12.")
        ),
        praise=N_("Having no move is a loss, even if a counter is left."),
    ),
    Move(
        id="01-winning-take",
        cases=lambda: [(n, amounts) for n in [*range(30), 500, 20_000] for amounts in _AMOUNTS],
        truth=_winning_take,
        after=_after,
        praise=N_("That one function plays every game of this kind perfectly."),
    ),
]
