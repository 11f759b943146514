"""Nim or not Nim?: Lasker's Nim.

A position is a sum, with one part for each heap, and heaps split. Python is tested on 100,000
heaps, and C++ on 1,000,000.
"""

from collections.abc import Hashable, Iterator
from itertools import chain
from random import Random

from gamelib import Game, Position, split
from gamelib.interface import N_

from ..formats.framing import Counted
from ..formats.reader import Field
from ..generators import all_lists, close_calls, heaps_with_xor, xor_all
from ..spec import Case, Spec, Statement, either, length_and_list, tell_heap

TOP = 2**31 - 1

STATEMENT = Statement(
    story=N_(
        "Alice and Bob play with heaps of stones, Alice first. A move either takes any "
        "positive number of stones from one heap, or splits one heap into two non-empty heaps "
        "and takes nothing. Whoever takes the last stone wins."
    ),
    case=N_(
        "A case is a line with the number of heaps n (1 ≤ n ≤ 1000000), then a line with their "
        "sizes, each from 1 to 2147483647."
    ),
    output=N_("For each case, the winner: `Alice` or `Bob`."),
    example=[(5, 5), (1, 2, 3), (1, 2, 4)],
)


@Game
def lasker(heap: int) -> Iterator[Hashable]:
    yield from range(heap)
    for part in range(1, heap // 2 + 1):
        yield split(part, heap - part)


def start(*heaps: int) -> Position:
    return lasker(*heaps)


def grundy(heap: int) -> int:
    return heap + (-1, 0, 0, 1)[heap % 4] if heap else 0


def wins(*heaps: int) -> bool:
    return xor_all(map(grundy, heaps)) != 0


def large(rng: Random) -> Iterator[Case]:
    yield from [(TOP,), (TOP, TOP), (TOP, TOP - 1), (TOP, 1, TOP - 1), (TOP, TOP, 1, 2, 4)]
    for top in (50, 10**4, TOP):
        yield from close_calls(rng, [3, 3, 3, 4, 4, 5, 6, 10, 100], top, grundy)
    yield heaps_with_xor(rng, 10**5, TOP, 0, grundy)


SPEC = Spec(
    id="hdu3032",
    title=N_("Nim or not Nim?"),
    lesson=10,
    order=3,
    statement=STATEMENT,
    game=lasker,
    board="heaps",
    start=start,
    default=(3, 5, 6),
    table=(lambda heap: start(heap), (range(48),)),
    tell=tell_heap,
    framing=Counted(100),
    read=lambda reader: reader.counted(Field(N_("a heap"))),
    write=length_and_list,
    answer=either(wins, "Alice", "Bob"),
    small=lambda: chain(all_lists((1, 2), range(1, 6)), all_lists([3], range(1, 9))),
    large=large,
    heavy=lambda rng: [heaps_with_xor(rng, 10**6, TOP, 0, grundy)],
)
