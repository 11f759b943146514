"""Exercises for lesson 0: Start here."""

from collections.abc import Iterator

from gamelib import Position, games
from gamelib.interface import N_, gettext

from ..kinds import Move, Rule, Value
from ..reasons import why_outcome

_GAME = games.subtraction({1, 2, 3})


def _why_not(take: int) -> str:
    if not 1 <= take <= 3:
        return gettext("A move takes 1, 2 or 3 counters.")
    return gettext(
        "Your move leaves {left} counters, and from there the opponent can win. "
        "Which heaps are lost for the player to move?"
    ).format(left=31 - take)


def _winning_take(n: int) -> int | None:
    return n % 4 or None


def _after(take: int, n: int) -> Position | None:
    return _GAME(n - take) if type(take) is int and 1 <= take <= min(n, 3) else None


def _one_or_half(n: int) -> Iterator[int]:
    return (left for left in range(n) if left == n - 1 or 2 * left == n)


def _why_one_or_half(n: int) -> str:
    if n == 0:
        return gettext("There is no move from an empty heap.")
    if n % 2 == 0:
        message = gettext(
            "From {n} you may take one counter, or half. Yield the heap that is left."
        )
    else:
        message = gettext(
            "From {n} you may take only one counter, since the heap is odd. "
            "Yield the heap that is left."
        )
    return message.format(n=n)


EXERCISES = [
    Value(
        id="00-first-move",
        truth=lambda: 31 - _GAME(31).winning_moves()[0].state,
        why=_why_not,
        praise=N_("That leaves 28, a multiple of 4, so your opponent loses."),
    ),
    Move(
        id="00-winning-take",
        cases=lambda: [*range(41), *range(10**18, 10**18 + 4)],
        truth=_winning_take,
        after=_after,
        praise=N_("Nobody can beat your function from a winning heap."),
    ),
    Value(
        id="00-poison",
        truth=lambda: set(_GAME.misere().outcome_table(range(1, 16)).losses()),
        why=lambda n: (
            why_outcome(_GAME.misere()(n))
            if n in range(1, 16)
            else gettext("The question is about the heaps from 1 to 15.")
        ),
        praise=N_("Games in which the last move loses return in lesson 10."),
    ),
    Rule(
        id="00-rule",
        cases=lambda: range(41),
        truth=_one_or_half,
        why=_why_one_or_half,
        praise=N_("You have taught the computer a new game."),
    ),
]
