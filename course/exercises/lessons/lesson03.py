"""Exercises for lesson 3: Nim."""

from functools import partial
from itertools import product
from random import Random

from gamelib import games, nim_sum
from gamelib.interface import N_, gettext, listed

from ..kinds import Function, Move, Value
from .nim_moves import after_take, winning_take

_BY_HAND = (9, 12, 7)


def _positions() -> list[list[int]]:
    small = [list(heaps) for count in (1, 2, 3) for heaps in product(range(1, 8), repeat=count)]
    random = Random(3)
    large = [[random.randrange(10**17, 10**18 // 2) for _ in range(count)] for count in (2, 3, 9)]
    balanced = [[*heaps, nim_sum(heaps)] for heaps in large]
    return [*sorted(small, key=sum), [0, 5], [1, 3, 5, 7], [6, 9, 11, 13], *large, *balanced]


def _fault_by_hand(left: tuple[int, ...]) -> str | None:
    if len(left) != 3 or any(type(heap) is not int or heap < 0 for heap in left):
        return gettext("Give three whole numbers: the heaps that your move leaves.")
    taken = [
        before - after for before, after in zip(_BY_HAND, left, strict=True) if before != after
    ]
    if len(taken) != 1 or taken[0] < 0:
        return gettext(
            "A move makes one of 9, 12 and 7 smaller, and leaves the other two as they are."
        )
    if nim_sum(left) == 0:
        return None
    message = gettext("The Nim-sum you left is {total}, not 0, so the opponent can win.")
    return message.format(total=nim_sum(left))


def _sum_up_to(n: int) -> int:
    """The Nim-sum of 1..n, found by counting the ones in each binary column."""
    total = 0
    for column in (1 << place for place in range(n.bit_length())):
        blocks, rest = divmod(n + 1, 2 * column)
        total += column * ((blocks * column + max(0, rest - column)) % 2)
    return total


def _fewest_to_add(heaps: list[int]) -> int | None:
    needs = (nim_sum(heaps[:i] + heaps[i + 1 :]) - heap for i, heap in enumerate(heaps))
    return min((need for need in needs if need >= 0), default=None)


def _why_add(heaps: list[int]) -> str:
    total = nim_sum(heaps)
    if total == 0:
        return gettext("The Nim-sum is already 0, so there is nothing to add.")
    return gettext(
        "The Nim-sum is {total}. The changes that make it 0 are {changes}; you may only add."
    ).format(total=total, changes=listed(f"{heap} → {heap ^ total}" for heap in heaps))


EXERCISES = [
    Value(
        id="03-by-hand",
        truth=lambda: tuple(part.state for part in games.nim(*_BY_HAND).winning_moves()[0].parts),
        fault=_fault_by_hand,
        praise=N_("It is the only winning move of the 28."),
    ),
    Move(
        id="03-nim-move",
        cases=_positions,
        truth=partial(winning_take, games.nim),
        after=partial(after_take, games.nim),
        praise=N_("Your function plays Nim as well as it can be played."),
    ),
    Function(
        id="03-one-to-n",
        cases=lambda: [*range(1, 65), *range(10**18 - 4, 10**18 + 1)],
        truth=lambda n: _sum_up_to(n) != 0,
        why=lambda n: gettext("The Nim-sum of the heaps from 1 to {n} is {total}.").format(
            n=n, total=_sum_up_to(n)
        ),
        praise=N_("Can you say why the pattern repeats every four heaps?"),
    ),
    Function(
        id="03-rig",
        cases=_positions,
        truth=_fewest_to_add,
        why=_why_add,
        praise=N_("The same XOR finds the moves that add and the moves that take."),
    ),
]
