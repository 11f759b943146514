"""Grundy's Game: a short table, and a fact found by computing a long one.

A position is a sum, with one part for each heap, and heaps split. The solver takes n up to
1,048,575, because no theorem says that every larger heap is N.
"""

from collections.abc import Hashable, Iterator
from functools import cache
from random import Random

from gamelib import Game, Position, games, split
from gamelib.interface import N_, gettext

from ..errors import InputError
from ..formats.framing import Counted
from ..generators import around
from ..spec import Case, Spec, Statement, either, tell_heap

TOP = 10**6
LAST_LOSS = 1222
CHECKED_TO = 2**20 - 1  # a test computes every heap this far, and finds no loss after LAST_LOSS

STATEMENT = Statement(
    story=N_(
        "Play starts with one heap of n coins, and two players take turns. A move splits any one "
        "heap into two non-empty heaps of different sizes. A player who can't move loses."
    ),
    case=N_("A case is a line with n (1 ≤ n ≤ 1000000)."),
    output=N_("For each case, the winner: `first` or `second`."),
    example=[(2,), (3,), (4,), (9,), (10,)],
)


@Game
def unequal_splits(heap: int) -> Iterator[Hashable]:
    for smaller in range(1, (heap + 1) // 2):
        yield split(smaller, heap - smaller)


def start(n: int) -> Position:
    return unequal_splits(n)


@cache
def losses() -> frozenset[int]:
    """Return the P heaps up to CHECKED_TO."""
    return frozenset(games.grundys_game.grundy_table(LAST_LOSS + 1).losses())


def wins(n: int) -> bool:
    if n > CHECKED_TO:
        cause = gettext(
            "n must be at most {most}: the answers come from a computed table, which ends there"
        )
        raise InputError(cause.format(most=CHECKED_TO))
    return n not in losses()


def large(rng: Random) -> Iterator[Case]:
    yield from ((n,) for n in around(losses(), 1, TOP))
    yield from [(2000,), (TOP - 1,), (TOP,)]
    yield from ((rng.randint(LAST_LOSS + 1, top),) for top in (3000, TOP) for _ in range(20))


SPEC = Spec(
    id="cses2207",
    title=N_("Grundy's Game"),
    lesson=14,
    order=1,
    statement=STATEMENT,
    game=unequal_splits,
    board="heaps",
    start=start,
    default=(13,),
    table=(start, (range(1, 61),)),
    tell=tell_heap,
    framing=Counted(100_000),
    read=lambda reader: (reader.number("n"),),
    answer=either(wins, "first", "second"),
    small=lambda: ((n,) for n in range(1, 61)),
    large=large,
    one_test=True,
)
