"""Exercises for lesson 22: several heaps at once."""

from collections.abc import Sequence
from itertools import product
from random import Random
from typing import Any

from gamelib import cases
from gamelib.interface import N_, gettext

from ..kinds import Function, Value

_HEAPS = (3, 6, 9, 12, 13)
_K = 2


def _ones(heaps: Sequence[int]) -> dict[int, int]:
    """Return the number of 1s in each binary column, by the column's value, highest first."""
    bits = reversed(range(max(heaps).bit_length()))
    return {1 << bit: sum(heap >> bit & 1 for heap in heaps) for bit in bits}


def _move_fault(left: Any) -> str | None:
    if len(left) != len(_HEAPS) or not all(type(heap) is int for heap in left):
        return gettext("Give five whole numbers, with 0 for an empty heap.")
    pairs = list(zip(_HEAPS, left, strict=True))
    if not all(0 <= new <= old for old, new in pairs):
        return gettext("Keep the heaps in order. Each must be between 0 and its old size.")
    if not 1 <= sum(new < old for old, new in pairs) <= _K:
        return gettext("A move must lower one heap or two.")
    for column, ones in _ones(left).items():
        if ones % (_K + 1):
            return gettext(
                "After your move, the number of 1s in the column worth {column} is {ones}, "
                "which is not a multiple of 3."
            ).format(column=column, ones=ones)
    return None


def _winning_move() -> list[int]:
    lowered = product(*(range(heap, -1, -1) for heap in _HEAPS))
    return next(list(left) for left in lowered if not _move_fault(left))


def _positions() -> list[tuple[list[int], int]]:
    small = [(list(heaps), k) for heaps in cases.heaps(4, 5) for k in (1, 2, 3)]
    random = Random(22)
    large = [([random.randint(1, 10**18) for _ in range(30)], k) for k in (1, 2, 5, 40)]
    return [*small, ([2**59], 4), ([10**18] * 6, 2), ([10**18] * 6 + [2**40], 5), *large]


def _heaps_to_add(heaps: list[int], k: int) -> int:
    return max(-ones % (k + 1) for ones in _ones(heaps).values())


def _why_add(heaps: list[int], k: int) -> str:
    if _heaps_to_add(heaps, k) == 0:
        return gettext("Every column is balanced already, so your opponent loses.")
    column, ones = max(_ones(heaps).items(), key=lambda pair: -pair[1] % (k + 1))
    return gettext(
        "The number of 1s in the column worth {column} is {ones}. It must rise to a multiple of "
        "{modulus}, and no other column needs more."
    ).format(column=column, ones=ones, modulus=k + 1)


EXERCISES = [
    Value(
        id="22-move",
        truth=_winning_move,
        fault=_move_fault,
        praise=N_("The two smallest heaps were enough to balance every column."),
    ),
    Function(
        id="22-add-heaps",
        cases=_positions,
        truth=_heaps_to_add,
        why=_why_add,
        praise=N_("You never need more than k heaps. In Nim, one is enough."),
    ),
]
