"""Exercises for lesson 12: games with a score."""

from collections.abc import Iterator
from itertools import product
from random import Random

from gamelib import WIN, Game, Position
from gamelib.interface import N_, gettext

from ..kinds import Function, Value

_GEMS_IN_A_STONE = 2
_BAGS = ("R", "R", "GG")


def _stones(used: frozenset[int]) -> int:
    pot = "".join(_BAGS[bag] for bag in used)
    return sum(pot.count(colour) // _GEMS_IN_A_STONE for colour in set(pot))


def _gain_and_value(used: frozenset[int], bag: int) -> tuple[int, int]:
    after = used | {bag}
    return _stones(after) - _stones(used), max(_worths(after), default=0)


def _worths(used: frozenset[int] = frozenset()) -> list[int]:
    results = (_gain_and_value(used, bag) for bag in range(len(_BAGS)) if bag not in used)
    return [gain + value if gain else -value for gain, value in results]


def _why_worth(bag: int) -> str:
    gain = _stones(frozenset({bag}))
    if gain:
        return gettext(
            "Bag {bag} gains {gain}, and you move again. "
            "Add the lead of the position that is left, even if it is negative."
        ).format(bag=bag, gain=gain)
    return gettext(
        "Bag {bag} gains nothing, so the turn passes. "
        "The lead of the position that is left belongs to your opponent."
    ).format(bag=bag)


def _rows() -> list[list[int]]:
    random = Random(12)
    small = [list(coins) for n in range(1, 6) for coins in product((1, 2, 3), repeat=n)]
    return [*small, *(random.choices(range(1, 100), k=n) for n in (6, 7, 10, 15, 60, 199, 200))]


def _lead(coins: list[int]) -> int:
    leads = [0] * (len(coins) + 1)  # for each stretch of the current length, by its left end
    for length in range(1, len(coins) + 1):
        leads = [
            max(coins[left] - leads[left + 1], coins[left + length - 1] - leads[left])
            for left in range(len(coins) - length + 1)
        ]
    return leads[0]


def _why_lead(coins: list[int]) -> str:
    return gettext(
        "Taking the left coin gains {left}, and leaves the opponent a lead of {after_left}. "
        "Taking the right coin gains {right}, and leaves them {after_right}."
    ).format(
        left=coins[0], after_left=_lead(coins[1:]), right=coins[-1], after_right=_lead(coins[:-1])
    )


@Game
def _choosing(unused: frozenset[int], need: int) -> Iterator[tuple[frozenset[int], int]]:
    if need > 0:
        for number in sorted(unused):
            yield unused - {number}, need - number


def _start(n: int, target: int) -> Position:
    return _choosing(frozenset(range(1, n + 1)), target)


def _targets() -> list[tuple[int, int]]:
    small = [(n, target) for n in range(1, 9) for target in range(1, n * (n + 1) // 2 + 1)]
    return [*small, (10, 40), (12, 60), (14, 100)]


def _why_choose(n: int, target: int) -> str:
    start = _start(n, target)
    for move in start.winning_moves():
        message = gettext("The first player wins by choosing {number}.")
        return message.format(number=target - move.state[1])
    return gettext("Whichever number the first player chooses, the second can force a win.")


EXERCISES = [
    Value(
        id="12-by-hand",
        truth=_worths,
        why=_why_worth,
        praise=N_("The green bag gives you one stone, and then your opponent makes one."),
    ),
    Function(
        id="12-either-end",
        cases=_rows,
        truth=_lead,
        why=_why_lead,
        praise=N_("Two indexes describe every position."),
    ),
    Function(
        id="12-no-repeats",
        cases=_targets,
        truth=lambda n, target: _start(n, target).outcome() is WIN,
        why=_why_choose,
        praise=N_("Billions of orders, and only 16,384 sets."),
    ),
]
