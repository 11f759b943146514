"""Exercises for lesson 15: stress testing."""

from collections.abc import Callable, Sequence
from typing import Any

from gamelib import WIN, Game, cases, nim_sum
from gamelib.interface import N_, gettext

from ..kinds import Function, Value
from ..reasons import why_outcome

Heaps = Sequence[int]


def _is_heaps(answer: Any, largest: int) -> bool:
    return (
        isinstance(answer, list | tuple)
        and len(answer) > 0
        and all(type(heap) is int and 1 <= heap <= largest for heap in answer)
    )


def _agrees(wins: bool) -> str:
    if wins:
        return gettext("The first player wins there, and the wrong solution says so too.")
    return gettext("The first player loses there, and the wrong solution says so too.")


def _john_fault(heaps: Any) -> str | None:
    if not _is_heaps(heaps, 100):
        return gettext("Give one or more heaps, each from 1 to 100.")

    def wins(all_ones: bool) -> bool:
        return len(heaps) % 2 == 0 if all_ones else nim_sum(heaps) != 0

    right = wins(max(heaps) == 1)
    return _agrees(right) if wins(min(heaps) == 1) == right else None


def _euclid_fault(pair: Any) -> str | None:
    if not _is_heaps(pair, 1000) or len(pair) != 2:
        return gettext("Give two heaps, each from 1 to 1000.")
    a, b = sorted(pair)
    right = a == b or b * b > a * b + a * a  # b / a is above the golden ratio
    return _agrees(right) if (a == b or b / a > 1.618) == right else None


def _halves_wins(heaps: Heaps) -> bool:
    return heaps.count(min(heaps)) <= len(heaps) // 2


# The lesson's wrong solutions, by their names there.
_WRONG_SOLUTIONS: dict[str, Callable[[Heaps], bool]] = {
    "friend": lambda heaps: len(set(heaps)) > 1,
    "off_by_one": lambda heaps: heaps.count(min(heaps)) < len(heaps) // 2,
    "any_size": lambda heaps: max(map(heaps.count, heaps)) <= len(heaps) // 2,
}


def _hard_cases(n: int) -> list[list[int]]:
    return [[1] * ones + [2] * (n - ones) for ones in range(n // 2 - 1, n // 2 + 2)]


def _hard_cases_fault(found: Any, n: int) -> str | None:
    if len(found) > 3 or not all(_is_heaps(heaps, 10**9) and len(heaps) == n for heaps in found):
        message = gettext("Return at most three lists, each of {n} heaps from 1 to 1000000000.")
        return message.format(n=n)
    for name, wrong in _WRONG_SOLUTIONS.items():
        if all(wrong(heaps) == _halves_wins(heaps) for heaps in found):
            return gettext("`{name}` is right on all these cases.").format(name=name)
    return None


@Game
def _row(heaps: tuple[int, ...]) -> Any:
    if heaps:
        yield heaps[1:]
        yield from ((left, *heaps[1:]) for left in range(1, heaps[0]))


def _is_small(heaps: Heaps) -> bool:
    return len(heaps) <= 4 and max(heaps) <= 3


def _row_wins(heaps: Heaps) -> bool:
    if _is_small(heaps):
        return _row(tuple(heaps)).outcome() is WIN
    ones = next((place for place, heap in enumerate(heaps) if heap > 1), None)
    return len(heaps) % 2 == 1 if ones is None else ones % 2 == 0


def _why_row(heaps: Heaps) -> str:
    if _is_small(heaps):
        return why_outcome(_row(tuple(heaps)))
    return gettext("A first heap of 1 leaves no choice. Find the first player who has a choice.")


def _row_cases() -> list[tuple[list[int]]]:
    long = [[1] * ones + rest for ones in (5, 6, 997, 998) for rest in ([], [10**18, 1], [7, 7])]
    return [(list(heaps),) for heaps in [*cases.lists(4, [1, 2, 3]), *long]]


EXERCISES = [
    Value(
        id="15-john",
        truth=lambda: [1, 1, 2],
        fault=_john_fault,
        praise=N_("A small counterexample points at the line that is wrong."),
    ),
    Value(
        id="15-euclid",
        truth=lambda: [233, 377],
        fault=_euclid_fault,
        praise=N_("Ten thousand small cases missed what one well-aimed case found."),
    ),
    Function(
        id="15-hard-cases",
        cases=lambda: range(4, 51, 2),
        truth=_hard_cases,
        why=lambda n: gettext("Return a list of cases. Each case is a list of heaps."),
        fault=_hard_cases_fault,
        praise=N_("The best tests lie where the answer changes."),
    ),
    Function(
        id="15-row",
        cases=_row_cases,
        truth=_row_wins,
        why=_why_row,
        praise=N_("You can use this routine on any game."),
    ),
]
