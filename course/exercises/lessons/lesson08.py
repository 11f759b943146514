"""Exercises for lesson 8: table, guess, prove."""

from collections.abc import Iterator

from gamelib import LOSS, Game
from gamelib.interface import N_, gettext, ngettext

from ..kinds import Function, Rule

_SEARCHED = 40


def _coins(n: int, p: int, q: int) -> list[int]:
    return [left for left in range(n) if p <= n - left <= q or (n < p and left == 0)]


def _why_coins(n: int, p: int, q: int) -> str:
    if n == 0:
        return gettext("There are no coins, so there is no move.")
    if n < p:
        return gettext("There are fewer than {p} coins, so the only move takes them all.").format(
            p=p
        )
    return gettext(
        "A move takes from {p} to {q} coins, and never more than the {n} that there are."
    ).format(p=p, q=q, n=n)


@Game
def _no_more(stones: int, allowance: int) -> Iterator[tuple[int, int]]:
    for take in range(1, min(stones, allowance) + 1):
        yield stones - take, take


def _wins(n: int, take: int) -> bool:
    """Whether this opening wins: by search, or past its reach by the theorem."""
    left = n - take
    if n <= _SEARCHED:
        return _no_more(left, take).outcome() is LOSS
    return take < left & -left


def _opening(n: int) -> int | None:
    takes = range(1, n) if n <= _SEARCHED else [1 << k for k in range((n - 1).bit_length())]
    return next((take for take in takes if _wins(n, take)), None)


def _why_opening(n: int) -> str:
    take = _opening(n)
    if take is None:
        return gettext(
            "After every first move from {n} stones, the opponent can win. So return None."
        ).format(n=n)
    return ngettext(
        "Taking {take} leaves {left} stone and an allowance of {take}, which is P.",
        "Taking {take} leaves {left} stones and an allowance of {take}, which is P.",
        n - take,
    ).format(take=take, left=n - take)


def _fault(take: int, n: int) -> str | None:
    if not 1 <= take < n:
        return gettext("The first move takes at least one stone, and not all {n}.").format(n=n)
    if _wins(n, take):
        return None
    left = n - take
    return ngettext(
        "That leaves {left} stone, and the opponent wins by taking {reply}.",
        "That leaves {left} stones, and the opponent wins by taking {reply}.",
        left,
    ).format(left=left, reply=left & -left)


EXERCISES = [
    Rule(
        id="08-coins-rule",
        cases=lambda: [(n, p, q) for n in range(12) for q in range(1, 6) for p in range(1, q + 1)],
        truth=_coins,
        why=_why_coins,
        praise=N_("Your rule is right, so you can trust a table made from it."),
    ),
    Function(
        id="08-no-more",
        cases=lambda: [*range(2, _SEARCHED + 1), 2**59 - 1, 2**59, 3 * 2**58, 10**18 - 2, 10**18],
        truth=_opening,
        why=_why_opening,
        fault=_fault,
        praise=N_("This game uses binary in the way that Fibonacci Nim uses Zeckendorf sums."),
    ),
]
