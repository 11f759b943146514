"""Exercises for lesson 10: Nim variants."""

from functools import partial
from itertools import product

from gamelib import LOSS, games
from gamelib.interface import N_, gettext

from ..kinds import Move, Value
from ..reasons import name
from .nim_moves import after_take, winning_take

_HUGE = 10**18
_HEAPS = (1, 6, 7)


def _positions() -> list[list[int]]:
    small = [
        list(heaps) for n in range(1, 5) for heaps in product(range(5), repeat=n) if any(heaps)
    ]
    huge = [[_HUGE], [1, _HUGE], [1, 0, _HUGE, 1], [_HUGE, _HUGE], [_HUGE, 1, _HUGE - 1, 5]]
    return [*sorted(small, key=lambda heaps: (sum(heaps), len(heaps))), *huge]


def _split_fault(parts: list[int]) -> str | None:
    whole = len(parts) == 2 and all(type(part) is int and part > 0 for part in parts)
    if not whole or sum(parts) not in _HEAPS:
        return gettext("Give two positive whole numbers that add up to one of the heaps.")
    left = games.lasker(*(heap for heap in _HEAPS if heap != sum(parts)), *parts)
    if left.outcome() is LOSS:
        return None
    message = gettext("Your move leaves {left}, whose Grundy value is {value}, not 0.")
    return message.format(left=name(left), value=left.grundy())


EXERCISES = [
    Move(
        id="10-misere-move",
        cases=_positions,
        truth=partial(winning_take, games.nim.misere()),
        after=partial(after_take, games.nim.misere()),
        praise=N_("Your function leaves the normal Nim strategy at exactly the right move."),
    ),
    Value(
        id="10-split",
        truth=lambda: next((a, 7 - a) for a in range(1, 7) if _split_fault([a, 7 - a]) is None),
        fault=_split_fault,
        praise=N_("In plain Nim, with no splits, the heaps 1, 6, 7 are a P position."),
    ),
]
