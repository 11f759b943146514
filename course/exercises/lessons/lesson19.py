"""Exercises for lesson 19: mirrors and theft."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from gamelib import Game
from gamelib.interface import N_, gettext

from ..kinds import Function, Value

Square = tuple[int, int]
Domino = tuple[Square, ...]

_NUMBERS = range(1, 13)


@Game
def _dominoes(empty: frozenset[Square]) -> Iterator[frozenset[Square]]:
    for row, column in sorted(empty):
        for other in (row, column + 1), (row + 1, column):
            if other in empty:
                yield empty - {(row, column), other}


def _centre(rows: int, columns: int) -> Domino | None:
    return ((rows // 2 - 1, columns // 2), (rows // 2, columns // 2)) if columns % 2 else None


def _why_domino(rows: int, columns: int) -> str:
    if columns % 2:
        return gettext(
            "Turn this board by 180°. One domino is its own image, so the second player can't "
            "copy it."
        )
    return gettext(
        "Turn this board by 180°. No domino overlaps its image, so the second player can copy "
        "every move."
    )


def _domino_fault(domino: Any, rows: int, columns: int) -> str | None:
    board = frozenset(product(range(rows), range(columns)))
    try:
        left = board - {tuple(square) for square in domino}
    except TypeError:  # an item is not a square
        left = board
    if len(domino) != 2 or left not in _dominoes.rule(board):
        return gettext("A domino is a pair of neighbouring squares of the board, counted from 0.")
    if not (replies := _dominoes(left).winning_moves()):
        return None
    first, second = sorted(left - replies[0].parts[0].state)
    message = gettext("The opponent wins by answering with the domino on {first} and {second}.")
    return message.format(first=first, second=second)


def _erased(*chosen: int) -> set[int]:
    return {d for d in _NUMBERS if any(number % d == 0 for number in chosen)}


def _why_number(number: int) -> str:
    if number not in _NUMBERS:
        return gettext("Choose one of the numbers from 1 to 12.")
    in_one_move = [_erased(other) for other in _NUMBERS]
    reply = next(other for other in _NUMBERS if _erased(number, other) not in in_one_move)
    return gettext(
        "After {number}, the opponent can choose {reply}. No single move erases the same numbers "
        "as those two moves, so that option of H is not an option of G."
    ).format(number=number, reply=reply)


def _two_rows(top: int, bottom: int) -> tuple[int, int] | None:
    if top == bottom + 1:
        return None
    return (top, top - 1) if top == bottom else (bottom + 1, bottom)


def _why_two_rows(top: int, bottom: int) -> str:
    if _two_rows(top, bottom) is None:
        return gettext("Every bite from here has a winning reply, so return None.")
    return gettext(
        "Exactly one bite wins here. Remember that a bite in the top row also cuts the bottom row "
        "to at most the same length."
    )


EXERCISES = [
    Function(
        id="19-dominoes",
        # Any other answer is judged by a search, so the boards where one can win are small.
        cases=lambda: [*product([2], range(1, 8)), *product([4], range(1, 5)), (6, 1), (10, 10)],
        truth=_centre,
        why=_why_domino,
        fault=_domino_fault,
        praise=N_("A half turn can serve as the mirror."),
    ),
    Value(
        id="19-steal",
        truth=lambda: 1,
        why=_why_number,
        praise=N_("You know that the first player wins, and you needed no winning move."),
    ),
    Function(
        id="19-two-rows",
        cases=lambda: [
            *((top, bottom) for top in range(1, 10) for bottom in range(top + 1)),
            *((10**18, 10**18 - gap) for gap in (0, 1, 2, 10**17)),
        ],
        truth=_two_rows,
        why=_why_two_rows,
        praise=N_("With two equal rows, the smallest bite really is the winning one."),
    ),
]
