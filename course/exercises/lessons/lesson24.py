"""Exercises for lesson 24: at most k times the last move."""

from collections.abc import Iterator
from itertools import accumulate, chain

from gamelib.interface import N_, gettext

from ...problems.contests.hdu2486 import runs_of_terms, spaced_sum
from ..kinds import Function, Value


def _first_terms() -> list[int]:
    return list(chain.from_iterable(runs_of_terms(100, 4)))[:12]


def _why_term(index: int) -> str:
    if index == 0:
        return gettext("The first term is 1.")
    return gettext(
        "The term before this one is {term}. Its step is the smallest s with 4 × s ≥ {term}, "
        "and s must itself be a term."
    ).format(term=_first_terms()[index - 1])


def _opening_cases() -> Iterator[tuple[int, int]]:
    yield from ((n, k) for n in range(2, 61) for k in range(1, 5))
    for k in (1, 2, 3, 10):
        yield from ((n, k) for n in (spaced_sum(10**18, k)[0], 10**18 - 1, 10**18))


def _wins(n: int, k: int, take: int) -> bool:
    return spaced_sum(n - take, k)[-1] > k * take


def _openings(n: int, k: int) -> list[int]:
    totals = accumulate(reversed(spaced_sum(n, k)[1:]))
    return [take for take in totals if _wins(n, k, take)]


def _why_openings(n: int, k: int) -> str:
    return gettext(
        "The spaced sum of {n} is {terms}. Taking t wins exactly when z(n − t) > k × t. "
        "List each such t once, smallest first."
    ).format(n=n, terms=" + ".join(map(str, spaced_sum(n, k))))


def _openings_fault(takes: list[int], n: int, k: int) -> str:
    for take in takes:
        if not isinstance(take, int) or not 1 <= take < n:
            return gettext("An opening takes at least one stone, and not all {n}.").format(n=n)
        if not _wins(n, k, take):
            return gettext(
                "Taking {take} gives the opponent an allowance of {allowance}, and the opponent "
                "wins by taking {reply}."
            ).format(take=take, allowance=k * take, reply=spaced_sum(n - take, k)[-1])
    return _why_openings(n, k)


EXERCISES = [
    Value(
        id="24-terms",
        truth=_first_terms,
        why=_why_term,
        praise=N_("These are the lost openings for k = 4."),
    ),
    Function(
        id="24-all-openings",
        cases=_opening_cases,
        truth=_openings,
        why=_why_openings,
        fault=_openings_fault,
        praise=N_("The proof told you which few moves were worth trying."),
    ),
]
