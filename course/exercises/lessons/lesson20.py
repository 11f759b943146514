"""Exercises for lesson 20: choosing and counting positions."""

from itertools import combinations
from random import Random
from typing import Any

from gamelib import cases, nim_sum
from gamelib.interface import N_, gettext, listed

from ..kinds import Function, Value

_HEAPS = (1, 3, 6, 10, 12, 13)


def _zero_subset(heaps: list[int]) -> list[int] | None:
    """Return the indices of a non-empty subset with XOR 0, if there is one."""
    rows: list[tuple[int, set[int]]] = []
    for i, rest in enumerate(heaps):
        used = {i}
        for row, row_used in rows:
            if rest ^ row < rest:
                rest, used = rest ^ row, used ^ row_used
        if rest == 0:
            return sorted(used)
        rows.append((rest, used))
    return None


def _best_discard() -> set[int]:
    choices = (set(some) for count in range(len(_HEAPS)) for some in combinations(_HEAPS, count))
    return min((some for some in choices if not _zero_subset([*set(_HEAPS) - some])), key=sum)


def _discard_fault(discard: Any) -> str:
    if not set(discard) < set(_HEAPS):
        message = gettext("Choose among the heaps {heaps}, and keep at least one.")
        return message.format(heaps=listed(_HEAPS))
    kept = [heap for heap in _HEAPS if heap not in discard]
    if reply := _zero_subset(kept):
        message = gettext("Your opponent keeps only {heaps}. Their XOR is 0, so you lose.")
        return message.format(heaps=listed(kept[i] for i in reply))
    return gettext("That wins, but you can win and discard fewer counters.")


def _lists() -> list[list[int]]:
    small = [list(heaps) for heaps in cases.heaps(4, 7)]
    random = Random(20)
    large = [[random.randint(1, 10**18) for _ in range(count)] for count in (40, 55, 61, 70)]
    hidden = [random.randrange(1, 2**59) for _ in range(45)]
    hidden.insert(20, nim_sum(hidden[::2]))
    return [*small, [7, 1, 4, 2], [12, 10, 9, 6], *large, hidden]


def _subset_fault(indices: Any, heaps: list[int]) -> str | None:
    if not all(type(i) is int and 0 <= i < len(heaps) for i in indices):
        message = gettext("Return indices, not sizes. Here they go from 0 to {last}.")
        return message.format(last=len(heaps) - 1)
    if not indices or len(set(indices)) < len(indices):
        return gettext("The subset must have at least one heap, and no index twice.")
    if total := nim_sum(heaps[i] for i in indices):
        return gettext("The heaps at your indices have XOR {total}, not 0.").format(total=total)
    return None


def _why_subset(heaps: list[int]) -> str:
    if _zero_subset(heaps):
        return gettext("One of these heaps is the XOR of some others, so such a subset exists.")
    return gettext("These heaps are independent, so return None.")


EXERCISES = [
    Value(
        id="20-discard",
        truth=_best_discard,
        fault=_discard_fault,
        praise=N_("The 3 stays and the 6 goes: a small heap may be outside the span."),
    ),
    Function(
        id="20-zero-subset",
        cases=_lists,
        truth=_zero_subset,
        why=_why_subset,
        fault=_subset_fault,
        praise=N_("Elimination finds one subset among 2^70 in a few thousand steps."),
    ),
]
