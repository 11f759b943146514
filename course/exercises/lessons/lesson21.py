"""Exercises for lesson 21: other sums."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from random import Random
from typing import Any

from gamelib import WIN, games, nim_sum
from gamelib.interface import N_, gettext, listed

from ..kinds import Function, Value

_AMOUNTS = (1, 3, 4)
_BY_HAND = (1, 2, 4)
_LARGEST_HEAP = 100
_PERIOD = 7  # of the Grundy values, when a move takes one of _AMOUNTS
_heap = games.subtraction(_AMOUNTS)


def _options(n: int, amounts: tuple[int, ...] = _AMOUNTS) -> list[int]:
    return [n - take for take in amounts if take <= n]


@cache
def _steps(amounts: tuple[int, ...] = _AMOUNTS) -> list[int]:
    steps = [0]
    for n in range(1, _LARGEST_HEAP + 1):
        after = [steps[option] for option in _options(n, amounts)]
        even = [step for step in after if step % 2 == 0]
        steps.append(1 + (max(even) if even else min(after)))
    return steps


def _why_step(n: int) -> str:
    if n == 0:
        return gettext("The empty heap is finished.")
    after = [_steps(_BY_HAND)[option] for option in _options(n, _BY_HAND)]
    if any(step % 2 == 0 for step in after):
        message = gettext(
            "The steps of the options of heap {heap} are {steps}. This heap is N, so its winner "
            "chooses the P option that lasts longest."
        )
    else:
        message = gettext(
            "The steps of the options of heap {heap} are {steps}. This heap is P, so its loser "
            "chooses the option that ends soonest."
        )
    return message.format(heap=n, steps=listed(after))


def _largest_step(heaps: Sequence[int]) -> int:
    return max(_steps()[n] for n in heaps)


def _every_cases() -> list[list[int]]:
    random = Random(21)
    small = [list(heaps) for count in (1, 2) for heaps in product(range(12), repeat=count)]
    tops = (10, 20, 50, _LARGEST_HEAP)
    return small + [random.choices(range(top + 1), k=k) for k in (3, 5, 30) for top in tops * 3]


def _winning_turn(heaps: list[int]) -> list[int] | None:
    if _largest_step(heaps) % 2 == 0:
        return None
    steps = _steps()
    return [next((m for m in _options(n) if steps[m] == steps[n] - 1), n) for n in heaps]


def _why_turn(heaps: list[int]) -> str:
    if _largest_step(heaps) % 2:
        message = gettext("The largest step is {step}, which is odd. So some turn wins.")
    else:
        message = gettext("The largest step is {step}, which is even. So no turn wins.")
    return message.format(step=_largest_step(heaps))


def _turn_fault(after: Sequence[Any], heaps: list[int]) -> str | None:
    if len(after) != len(heaps):
        return gettext("Return one number for each heap, even for an empty heap.")
    for old, new in zip(heaps, after, strict=True):
        if type(new) is not int or new not in (_options(old) or [old]):
            return gettext(
                "A heap of {old} can't become {new!r}. A turn takes 1, 3 or 4 counters from every "
                "heap that is not empty."
            ).format(old=old, new=new)
    if _largest_step(after) % 2:
        message = gettext("After your turn the largest step is {step}, so your opponent wins.")
        return message.format(step=_largest_step(after))
    return None


def _misere_cases() -> list[list[int]]:
    random = Random(21)
    small = [list(heaps) for count in (1, 2, 3) for heaps in product(range(1, 8), repeat=count)]
    return small + [[random.randint(1, 10**18) for _ in range(k)] for k in (1, 2, 3, 4) * 10]


def _values(heaps: list[int]) -> list[int]:
    return [_heap(n % _PERIOD).grundy() for n in heaps]


def _misere_wins(heaps: list[int]) -> bool:
    if max(heaps) <= _PERIOD:
        return _heap.misere()(*heaps).outcome() is WIN
    return (max(_values(heaps)) > 1) == (nim_sum(_values(heaps)) != 0)


def _why_misere(heaps: list[int]) -> str:
    values = _values(heaps)
    if max(values) > 1:
        message = gettext("The Grundy values are {values}. Some part is big, and the XOR is {xor}.")
    else:
        message = gettext("The Grundy values are {values}. No part is big, and the XOR is {xor}.")
    return message.format(values=values, xor=nim_sum(values))


EXERCISES = [
    Value(
        id="21-steps",
        truth=lambda: _steps(_BY_HAND)[:8],
        why=_why_step,
        praise=N_("The even steps are at 0, 3 and 6, which are the P positions."),
    ),
    Function(
        id="21-winning-turn",
        cases=_every_cases,
        truth=_winning_turn,
        why=_why_turn,
        fault=_turn_fault,
        praise=N_("One choice for each heap, and no search of the turns."),
    ),
    Function(
        id="21-misere",
        cases=_misere_cases,
        truth=_misere_wins,
        why=_why_misere,
        praise=N_("Here every unfinished heap of value 0 has an option of value 1."),
    ),
]
