"""Exercises for lesson 11: Nim in disguise."""

from collections.abc import Iterator
from itertools import combinations, product

from gamelib import Game, nim_sum
from gamelib.interface import N_, gettext

from ..kinds import Function, Value

_HUGE = 10**18
_HEADS = frozenset({1, 3, 4, 6, 7})
_SEARCHED_PLACES = 8


def _staircases() -> list[list[int]]:
    small = [list(steps) for n in range(1, 6) for steps in product(range(4), repeat=n)]
    huge = [[_HUGE], [0, _HUGE], [_HUGE, 7, _HUGE], [5, _HUGE, _HUGE - 1, 0, _HUGE]]
    return [*sorted(small, key=lambda steps: (sum(steps), len(steps))), *huge]


def _staircase_move(steps: list[int]) -> tuple[int, int] | None:
    total = nim_sum(steps[::2])
    for step, count in enumerate(steps, 1):
        if step % 2 == 1 and count ^ total < count:
            return step, count - (count ^ total)
    return None


def _why_staircase(steps: list[int]) -> str:
    move = _staircase_move(steps)
    if move is None:
        return gettext(
            "The odd steps hold {odd}, with Nim-sum 0. No move wins, so return None."
        ).format(odd=steps[::2])
    return gettext(
        "The odd steps hold {odd}, with Nim-sum {total}. "
        "Pushing {count} down from step {step} makes it 0."
    ).format(odd=steps[::2], total=nim_sum(steps[::2]), step=move[0], count=move[1])


def _staircase_fault(move: list[int], steps: list[int]) -> str | None:
    if len(move) != 2 or any(type(number) is not int for number in move):
        return gettext("A move is a pair of whole numbers: (step, count).")
    step, count = move
    if not (1 <= step <= len(steps) and 1 <= count <= steps[step - 1]):
        return gettext("That move is not legal. Steps are numbered from 1: step 1 is steps[0].")
    after = [0, *steps]  # the floor comes first
    after[step] -= count
    after[step - 1] += count
    total = nim_sum(after[1::2])
    if total == 0:
        return None
    message = gettext("Your move leaves {steps}, whose odd steps have Nim-sum {total}.")
    return message.format(steps=after[1:], total=total)


@Game
def _turtles(heads: frozenset[int]) -> Iterator[frozenset[int]]:
    for rightmost, more in product(sorted(heads), range(3)):
        for others in combinations(range(rightmost), more):
            yield heads ^ {rightmost, *others}


def _turtles_move() -> set[int]:
    return set(_HEADS ^ _turtles(_HEADS).winning_moves()[0].state)


def _turtles_fault(places: set[int]) -> str | None:
    left = _HEADS ^ frozenset(places)
    if left not in _turtles.rule(_HEADS):
        return gettext("A move turns one, two or three coins, and the rightmost must be a head.")
    value = _turtles(left).grundy()
    if value == 0:
        return None
    message = gettext("That leaves heads at {places}, with Grundy value {value}, not 0.")
    return message.format(places=sorted(left), value=value)


@Game
def _ruler(heads: frozenset[int]) -> Iterator[frozenset[int]]:
    for rightmost in sorted(heads):
        for leftmost in range(1, rightmost + 1):
            yield heads ^ frozenset(range(leftmost, rightmost + 1))


def _rows() -> list[set[int]]:
    places = range(1, _SEARCHED_PLACES + 1)
    small = [set(heads) for n in range(4) for heads in combinations(places, n)]
    lone = [{place} for place in range(_SEARCHED_PLACES + 1, 65)]
    return [*small, *lone, {2**59}, {_HUGE}, {6, 2**59, _HUGE - 1, _HUGE}]


def _ruler_value(heads: set[int]) -> int:
    if max(heads, default=0) <= _SEARCHED_PLACES:
        return _ruler(frozenset(heads)).grundy()
    return nim_sum(place & -place for place in heads)


def _why_ruler(heads: set[int]) -> str:
    if not heads:
        return gettext("With no heads there is no move, and the value is 0.")
    if len(heads) > 1:
        values = " XOR ".join(str(_ruler_value({place})) for place in sorted(heads))
        message = gettext("The values of the single heads give {values} = {total}.")
        return message.format(values=values, total=_ruler_value(heads))
    return gettext(
        "For a single head at {place}, the mex of the options' values is {value}."
    ).format(place=min(heads), value=_ruler_value(heads))


EXERCISES = [
    Function(
        id="11-staircase-move",
        cases=_staircases,
        truth=_staircase_move,
        why=_why_staircase,
        fault=_staircase_fault,
        praise=N_("Your function can play the strip game too, if you give it the gaps."),
    ),
    Value(
        id="11-turtles",
        truth=_turtles_move,
        fault=_turtles_fault,
        praise=N_("Now return to that game, and win it."),
    ),
    Function(
        id="11-ruler",
        cases=_rows,
        truth=_ruler_value,
        why=_why_ruler,
        praise=N_("One formula for a single head gives the value of every row of coins."),
    ),
]
