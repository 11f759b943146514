"""Exercises for lesson 9: pairings and invariants."""

from collections.abc import Hashable, Iterator
from itertools import product

from gamelib import WIN, Game, Position, split
from gamelib.interface import N_, gettext

from ..kinds import Function

Square = tuple[int, int]

_HUGE = 10**18
_SEARCHED_BAR = 6
_SEARCHED_BOARD = 4


@Game
def _chocolate(n: int, m: int) -> Iterator[Hashable]:
    for cut in range(1, n):
        yield split((cut, m), (n - cut, m))
    for cut in range(1, m):
        yield split((n, cut), (n, m - cut))


def _bars() -> list[tuple[int, int]]:
    small, huge = range(1, _SEARCHED_BAR + 1), (_HUGE - 1, _HUGE)
    return sorted([*product(small, small), *product(huge, huge)], key=sum)


def _snapper_wins(n: int, m: int) -> bool:
    if max(n, m) <= _SEARCHED_BAR:
        return _chocolate(n, m).outcome() is WIN
    return (n * m - 1) % 2 == 1


def _why_snap(n: int, m: int) -> str:
    if _snapper_wins(n, m):
        message = gettext(
            "In every game on a {n} × {m} bar, the number of moves is {moves}, "
            "so the first player wins."
        )
    else:
        message = gettext(
            "In every game on a {n} × {m} bar, the number of moves is {moves}, "
            "so the second player wins."
        )
    return message.format(n=n, m=m, moves=n * m - 1)


@Game
def _walk(square: Square, free: frozenset[Square]) -> Iterator[tuple[Square, frozenset[Square]]]:
    row, column = square
    for step in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
        if step in free:
            yield step, free - {step}


def _start(n: int, row: int, column: int) -> Position:
    return _walk((row, column), frozenset(product(range(n), repeat=2)) - {(row, column)})


def _starts() -> Iterator[tuple[int, int, int]]:
    for n in range(1, 8):
        yield from ((n, row, column) for row, column in product(range(n), repeat=2))
    for n in (_HUGE - 1, _HUGE):
        yield from ((n, row, column) for row, column in product((0, 1, n - 2, n - 1), repeat=2))


def _walker_wins(n: int, row: int, column: int) -> bool:
    if n <= _SEARCHED_BOARD:
        return _start(n, row, column).outcome() is WIN
    return n % 2 == 0 or (row + column) % 2 == 1


def _why_walk(n: int, row: int, column: int) -> str:
    if not _walker_wins(n, row, column):
        return gettext(
            "Dominoes can cover every square but ({row}, {column}), "
            "so the second player always has a reply."
        ).format(row=row, column=column)
    if n % 2:
        return gettext(
            "Dominoes cover the whole board but one corner, which the second player can never "
            "enter. So the first player can always move to the other square of a domino."
        )
    return gettext(
        "Dominoes cover the whole board, "
        "so the first player can always move to the other square of a domino."
    )


EXERCISES = [
    Function(
        id="09-chocolate",
        cases=_bars,
        truth=_snapper_wins,
        why=_why_snap,
        praise=N_("In this game too, the players' choices don't change the winner."),
    ),
    Function(
        id="09-anywhere",
        cases=_starts,
        truth=_walker_wins,
        why=_why_walk,
        praise=N_("Can you draw the dominoes for each case?"),
    ),
]
