"""Exercises for lesson 16: finding the parts."""

from collections.abc import Hashable, Iterator
from typing import Any

from gamelib import LOSS, WIN, Game, split
from gamelib.interface import N_, gettext

from ..kinds import Function, Value
from ..values import show

_ARROWS = {"A": "", "B": "A", "C": "AB", "D": "B", "E": "CD", "F": "BCD", "G": "DEF"}
_TOKENS = "DFG"
_PUSHES = [vertex + option for vertex in _TOKENS for option in _ARROWS[vertex]]


@Game
def _token(vertex: str) -> Iterator[str]:
    yield from _ARROWS[vertex]


def _after(push: str) -> str:
    return _TOKENS.replace(*push)


def _why_push(push: Any) -> str:
    if push not in _PUSHES:
        message = gettext("{move} is not a move: it must follow an arrow from D, F or G.")
        return message.format(move=show(push))
    message = gettext("After {move}, the tokens are worth {values}, and that XOR is not 0.")
    values = " ⊕ ".join(str(_token(vertex).grundy()) for vertex in _after(push))
    return message.format(move=show(push), values=values)


def _winning_pushes() -> set[str]:
    return {push for push in _PUSHES if _token(*_after(push)).outcome() is LOSS}


def _pushes_fault(answer: set[Any]) -> str:
    if wrong := sorted(answer - _winning_pushes(), key=repr):
        return _why_push(wrong[0])
    return gettext(
        "Your moves all win, and there is at least one more. Try every arrow of every token, "
        "also those that lead to a larger value."
    )


@Game
def _safe_squares(length: int) -> Iterator[Hashable]:
    for square in range(length):
        yield split(max(0, square - 2), max(0, length - square - 3))


def _why_crosses(n: int) -> str:
    for square in range(n):
        left, right = max(0, square - 2), max(0, n - square - 3)
        if _safe_squares(left, right).outcome() is LOSS:
            return gettext(
                "A cross in square {square}, counted from 0, wins. The number of safe squares is "
                "then {left} on its left and {right} on its right, and these parts have equal "
                "values."
            ).format(square=square, left=left, right=right)
    return gettext(
        "Wherever the first cross goes, the safe squares on its two sides have different values, "
        "so the opponent wins."
    )


EXERCISES = [
    Value(
        id="16-pushes",
        truth=_winning_pushes,
        fault=_pushes_fault,
        praise=N_("Two of the three raise a value. In Nim, no move does that."),
    ),
    Function(
        id="16-crosses",
        cases=lambda: [*range(3, 61), 199, 200],
        truth=lambda n: _safe_squares(n).outcome() is WIN,
        why=_why_crosses,
        praise=N_("Without its fatal moves, the row is a game that splits."),
    ),
]
