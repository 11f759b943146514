"""Exercises for lesson 14: Octal games and open problems."""

from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from itertools import combinations
from typing import Any

from gamelib import WIN, GameError, games
from gamelib.interface import N_, gettext, listed

from ..kinds import Function, Value

_CODE = "0.1304"
_LEAVES = {1: N_("no heap"), 2: N_("one heap"), 4: N_("two heaps")}
_HEAPS = 2**20 if find_spec("numba") else 2**14  # the size of the lesson's table `grundys`
_kayles = games.octal("0.77")


def _code_fault(code: str) -> str | None:
    try:
        if games.octal(code) is games.octal(_CODE):
            return None
    except GameError as error:
        return str(error)
    whole, _, digits = code.strip().replace("·", ".").partition(".")
    if whole == "4":
        return gettext(
            "A 4 before the point allows a split that takes nothing, and this game has none."
        )
    take, digit = next(
        (take, int(digit))
        for take, digit in enumerate(digits.ljust(len(_CODE), "0"), 1)
        if digit != _CODE[take + 1 : take + 2].ljust(1, "0")
    )
    if digit == 0:
        return gettext(
            "Digit {take} of your code is 0, which means that you can never take {take}. "
            "That is not what the rules say."
        ).format(take=take)
    leaves = listed((gettext(what) for bit, what in _LEAVES.items() if digit & bit), either=True)
    return gettext(
        "Digit {take} of your code is {digit}, which means that taking {take} may leave {leaves}. "
        "That is not what the rules say."
    ).format(take=take, digit=digit, leaves=leaves)


def _rows() -> Iterator[tuple[list[int]]]:
    yield from (([n],) for n in range(1, 20))
    yield from ((list(pair),) for pair in sorted(combinations(range(1, 100), 2), key=max))
    for extra in range(12):
        yield from (([n, 10**18 - extra],) for n in range(1, 30))
    yield ([10**18 - 7 * k for k in range(100)],)
    yield ([10**18 - 12 * k for k in range(100)],)


def _why_rows(rows: list[int]) -> str:
    values = listed((f"g({n}) = {_kayles(n).grundy()}" for n in rows), most=3)
    message = gettext("The rows have {values}, so the Nim-sum is {total}.")
    return message.format(values=values, total=_kayles(*rows).grundy())


def _tables() -> Iterator[tuple[list[int], int]]:
    """Yield tables that are just too short for a proof, just long enough, and longer."""
    sizes = {
        "0.4": (3, 4, 176, 177),
        "0.5": (6, 7, 20),
        "0.57": (11, 12, 40),
        "0.144": (30, 31, 90),
        "0.77": (100, 167, 168, 200),
        "0.137": (174, 175),
        "0.6": (200,),
    }
    for size, code in sorted((size, key) for key in sizes for size in sizes[key]):
        yield list(games.octal(code).grundy_table(size)), len(code) - 2


def _proved_period(g: list[int], t: int) -> tuple[int, int] | None:
    for p in range(1, len(g)):
        for e in range(1, (len(g) - t) // 2 - p + 1):
            if all(g[n + p] == g[n] for n in range(e, 2 * e + p + t)):
                return e, p
    return None


def _why_period(g: list[int], t: int) -> str:
    found = _proved_period(g, t)
    if found is None:
        return gettext(
            "No e ≥ 1 and p with 2e + 2p + {t} ≤ {length} pass the check, so nothing is proved."
        ).format(t=t, length=len(g))
    e, p = found
    return gettext(
        "g(n + {p}) = g(n) from n = {e} on. The theorem needs 2·{e} + 2·{p} + {t} = "
        "{needed} values, and the list has {length}."
    ).format(e=e, p=p, t=t, needed=2 * e + 2 * p + t, length=len(g))


def _is_rare(value: int) -> bool:
    return (value >> 1).bit_count() % 2 == 0


@cache
def _last_rare() -> int:
    return max(
        n for n, value in enumerate(games.grundys_game.grundy_table(_HEAPS)) if _is_rare(value)
    )


def _rare_fault(heap: Any) -> str:
    if heap not in range(_HEAPS):
        return gettext("The answer is a heap from 0 to {last:,}.").format(last=_HEAPS - 1)
    value = games.grundys_game(int(heap)).grundy()
    if _is_rare(value):
        return gettext("Heap {heap:,} is rare, but so is a later one.").format(heap=heap)
    return gettext(
        "g({heap}) = {value}, or {value:b} in binary. Without its last bit, it has an odd "
        "number of 1s, so it is common."
    ).format(heap=heap, value=value)


EXERCISES = [
    Value(id="14-code", truth=lambda: _CODE, fault=_code_fault),
    Function(
        id="14-kayles",
        cases=_rows,
        truth=lambda rows: _kayles(*rows).outcome() is WIN,
        why=_why_rows,
        praise=N_("The Guy-Smith theorem proves your answer for rows of every length."),
    ),
    Function(
        id="14-prove",
        cases=_tables,
        truth=_proved_period,
        why=_why_period,
        praise=N_("Try your function on the list that octal_values gives for another code."),
    ),
    Value(id="14-last-rare", truth=_last_rare, fault=_rare_fault),
]
