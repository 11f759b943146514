"""Exercises for lesson 13: Let the machine guess."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from math import isqrt

from gamelib import WIN, Game, games
from gamelib.interface import N_, gettext

from ..kinds import Function
from ..reasons import why_grundy

_SMALL = 300
_FIBONACCI = (99_194_853_094_755_497, 160_500_643_816_367_088, 259_695_496_911_122_585)
# Subtraction games whose losses repeat from heap 0, with their periods.
_PERIODS = {(1, 2): 3, (1, 3, 4): 7, (1, 2, 6): 7, (1, 2, 6, 24): 25}


@Game
def _a_third(n: int) -> Iterator[int]:
    for take in range(1, n // 3 + 1):
        yield n - take


def _third_value(n: int) -> int:
    if n < _SMALL:
        return _a_third(n).grundy()
    return _third_value(n - n // 3 - 1) if n % 3 else n // 3


def _why_third(n: int) -> str:
    if n < 30:
        return why_grundy(_a_third(n))
    q, r = divmod(n, 3)
    value = f"g({2 * q + r - 1})" if r else q
    return gettext("{n} = 3·{q} + {r}, so g({n}) = {value}.").format(n=n, q=q, r=r, value=value)


def _times_golden_ratio(k: int) -> int:
    """Return k(1 + √5)/2, rounded down, with no floating point."""
    return (k + isqrt(5 * k * k)) // 2


def _queens() -> Iterator[tuple[int, int]]:
    yield from sorted(product(range(25), range(25)), key=max)
    for k in (*range(10**17, 10**17 + 20), *_FIBONACCI):
        a = _times_golden_ratio(k)
        yield from ((a, a + k), (a + 1, a + k + 1), (a + k - 1, a - 1), (a + k, a))


def _queen_wins(a: int, b: int) -> bool:
    return games.wythoff(a, b).outcome() is WIN


def _why_queen(a: int, b: int) -> str:
    k = abs(a - b)
    low = _times_golden_ratio(k)
    return gettext(
        "The heaps differ by {difference}, and the P position with that difference is {loss}."
    ).format(difference=k, loss=(low, low + k))


@cache
def _losses(takes: tuple[int, ...], size: int) -> list[int]:
    return games.subtraction(takes).outcome_table(size).losses()


def _patterns() -> Iterator[tuple[list[int], int, int]]:
    for take, (takes, period) in product((*range(1, 60), 120, 210, 720, 5040), _PERIODS.items()):
        yield _losses(takes, period), period, take


def _first_break(losses: list[int], period: int, take: int) -> int | None:
    takes = next(t for t, p in _PERIODS.items() if (_losses(t, p), p) == (losses, period))
    size = take + 3 * period
    changed = set(_losses(takes, size)) ^ set(_losses((*takes, take), size))
    return min(changed, default=None)


def _why_break(losses: list[int], period: int, take: int) -> str:
    heap = _first_break(losses, period, take)
    if heap is None:
        return gettext("Taking {take} never moves from one of these P heaps to another.").format(
            take=take
        )
    return gettext(
        "Heaps {smaller} and {larger} are the smallest two P heaps that differ by {take}."
    ).format(larger=heap, smaller=heap - take, take=take)


EXERCISES = [
    Function(
        id="13-third",
        cases=lambda: (*range(_SMALL), *range(10**18 - 60, 10**18 + 1)),
        truth=_third_value,
        why=_why_third,
        praise=N_("Can you prove it with the sets W(n), as we did for at most half?"),
    ),
    Function(
        id="13-queen",
        cases=_queens,
        truth=_queen_wins,
        why=_why_queen,
        praise=N_("Your answers are exact, even for the largest heaps."),
    ),
    Function(
        id="13-break",
        cases=_patterns,
        truth=_first_break,
        why=_why_break,
        praise=N_("Now you can predict where a pattern fails, without making the table."),
    ),
]
