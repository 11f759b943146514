"""Exercises for lesson 23: when the players differ."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random
from typing import Any

from gamelib import WIN, Partizan, cases, games
from gamelib.interface import N_, PartizanPosition, gettext

from ..kinds import Function, Value

_EIGHTHS = [6, -12, 0, 16, 2]
_VALUE_REASONS = [
    N_("In BRB the colour first changes at the second edge. The weights halve from there on."),
    N_("In RRB both red edges come before the first change of colour, and red counts as negative."),
    N_("Several integers lie between −3 and 2. The simplest is the one nearest to 0."),
    N_("The value is strictly between 1 and 4. An integer is simpler than any other fraction."),
    N_("The value is strictly between 1/8 and 1/2, with the smallest possible denominator."),
]


def _cuts(stalk: str, colour: str) -> list[str]:
    return [stalk[:i] for i, edge in enumerate(stalk) if edge == colour]


_stalks = Partizan(lambda stalk: _cuts(stalk, "B"), lambda stalk: _cuts(stalk, "R"), fixed=True)


@cache
def _value(stalk: str) -> Fraction:
    return _stalks(stalk).number()


def _total(parts: Sequence[str]) -> Fraction:
    return sum(map(_value, parts), Fraction(0))


def _total_after(parts: list[str], i: int, j: int) -> Fraction:
    return _total(parts) - _value(parts[i]) + _value(parts[i][:j])


def _stalk_lists() -> list[list[str]]:
    """Return lists of stalks. The large ones have a sum very near 0."""
    random, exchange = Random(23), str.maketrans("BR", "RB")
    found = [list(parts) for parts in cases.lists(2, cases.strings(3, "BR"))]
    for count, height in [(2, 4), (2, 6), (3, 8), (10, 20), (2, 59)]:
        half = ["".join(random.choices("BR", k=height)) for _ in range(count)]
        opposite = [stalk.translate(exchange) for stalk in half]
        found += [[*opposite, *half[1:], half[0] + extra] for extra in ("", "B", "R")]
    return found


def _blue_cut(parts: list[str]) -> tuple[int, int] | None:
    highest = [(i, stalk.rfind("B")) for i, stalk in enumerate(parts) if "B" in stalk]
    return next((cut for cut in highest if _total_after(parts, *cut) >= 0), None)


def _why_cut(parts: list[str]) -> str:
    if _total(parts) > 0:
        message = gettext("The sum is {total}, so some cut leaves a sum of 0 or more, and wins.")
    else:
        message = gettext("The sum is {total}, and every blue cut lowers it. So no cut wins.")
    return message.format(total=_total(parts))


def _cut_fault(cut: Sequence[Any], parts: list[str]) -> str | None:
    blue = [(i, j) for i, stalk in enumerate(parts) for j, edge in enumerate(stalk) if edge == "B"]
    if any(type(index) is not int for index in cut) or tuple(cut) not in blue:
        return gettext("Return (i, j), both counted from 0, where parts[i][j] is a blue edge.")
    if (total := _total_after(parts, *cut)) < 0:
        return gettext("That cut leaves the sum {total}, so Red wins.").format(total=total)
    return None


_AMOUNTS = [([1], [2]), ([2], [1]), ([1, 4], [2, 3]), ([2, 3], [1, 4]), ([1, 3], [2, 3])]


def _heaps() -> list[tuple[int, list[int], list[int]]]:
    small = [(n, *amounts) for n, amounts in product(range(16), _AMOUNTS)]
    return small + [(n, [1, 2, 6], [1, 2, 7]) for n in (99, 100, 9_999, 10_000)]


@cache
def _unequal(left: tuple[int, ...], right: tuple[int, ...]) -> Partizan:
    return Partizan(games.subtraction(left), games.subtraction(right), fixed=True)


def _heap(n: int, left: list[int], right: list[int]) -> PartizanPosition:
    return _unequal(tuple(left), tuple(right))(n)


def _why_heap(n: int, left: list[int], right: list[int]) -> str:
    position = _heap(n, left, right)
    best = position.best_move("left")
    if best is None:
        return gettext("Left has no move.")
    if position.outcome("left") is WIN:
        message = gettext("Left can leave a heap of {heap}, which Right loses when Right starts.")
        return message.format(heap=best.state)
    return gettext("Every move of Left leaves a heap that Right wins when Right starts.")


EXERCISES = [
    Value(
        id="23-values",
        truth=lambda: _EIGHTHS,
        why=lambda i: gettext(_VALUE_REASONS[i]),
        praise=N_("None of the last three is the average of its two options."),
    ),
    Function(
        id="23-blue-cut",
        cases=_stalk_lists,
        truth=_blue_cut,
        why=_why_cut,
        fault=_cut_fault,
        praise=N_("One sum of fractions replaced the whole search."),
    ),
    Function(
        id="23-amounts",
        cases=_heaps,
        truth=lambda *case: _heap(*case).outcome("left") is WIN,
        why=_why_heap,
        praise=N_("With the turn in the position, it is the table of lesson 1 again."),
    ),
]
