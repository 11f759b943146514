"""A Simple Nim: a heap may split into three.

A position is a sum, with one part for each heap, and heaps split. Python is tested on 100,000
heaps, and C++ on 1,000,000.
"""

from collections.abc import Hashable, Iterator
from itertools import chain, combinations_with_replacement
from random import Random

from gamelib import Game, Position, split
from gamelib.interface import N_

from ..formats.framing import Counted
from ..formats.reader import Field
from ..generators import all_lists, close_calls, heaps_with_xor, xor_all
from ..spec import Case, Spec, Statement, either, length_and_list, tell_heap

TOP = 10**9

STATEMENT = Statement(
    story=N_(
        "Two players have heaps of sweets. A move either takes any positive number of sweets "
        "from one heap, or splits one heap into three non-empty heaps and takes nothing. "
        "Whoever takes the last sweet wins."
    ),
    case=N_(
        "A case is a line with the number of heaps n (1 ≤ n ≤ 1000000), then a line with their "
        "sizes, each from 1 to 1000000000."
    ),
    output=N_("For each case, `First player wins.` or `Second player wins.`, with the full stop."),
    example=[(6, 6), (2, 3), (1, 6, 8)],
)


@Game
def three_way_nim(heap: int) -> Iterator[Hashable]:
    yield from range(heap)
    for a in range(1, heap // 3 + 1):
        for b in range(a, (heap - a) // 2 + 1):
            yield split(a, b, heap - a - b)


def start(*heaps: int) -> Position:
    return three_way_nim(*heaps)


def grundy(heap: int) -> int:
    return heap + (-1, 0, 0, 0, 0, 0, 0, 1)[heap % 8] if heap else 0


def wins(*heaps: int) -> bool:
    return xor_all(map(grundy, heaps)) != 0


def small() -> Iterator[Case]:
    return chain(all_lists((1, 2), range(1, 4)), combinations_with_replacement(range(1, 13), 3))


def large(rng: Random) -> Iterator[Case]:
    yield from [(TOP,), (TOP, TOP), (TOP, TOP - 1), (1, 6, 7), (1, 6, 8), (1, TOP - 2, TOP)]
    for top in (50, 10**4, TOP):
        yield from close_calls(rng, [3, 3, 3, 4, 4, 5, 6, 10, 100], top, grundy)
    yield heaps_with_xor(rng, 10**5, TOP, 0, grundy)


SPEC = Spec(
    id="hdu5795",
    title=N_("A Simple Nim"),
    lesson=10,
    order=4,
    statement=STATEMENT,
    game=three_way_nim,
    board="heaps",
    start=start,
    default=(2, 5, 7),
    table=(lambda heap: start(heap), (range(48),)),
    tell=tell_heap,
    framing=Counted(100),
    read=lambda reader: reader.counted(Field(N_("a heap"))),
    write=length_and_list,
    answer=either(wins, "First player wins.", "Second player wins."),
    small=small,
    large=large,
    heavy=lambda rng: [heaps_with_xor(rng, 10**6, TOP, 0, grundy)],
)
