"""Nim Game II: take 1, 2 or 3 sticks from one of several heaps.

A position is a sum, with one part for each heap. Python is tested on 10,000 heaps, and C++ on
200,000.
"""

from collections.abc import Iterator
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_

from ..formats.framing import Counted
from ..formats.reader import Field
from ..generators import all_lists, xor_all
from ..spec import Case, Spec, Statement, either, length_and_list, tell_heap

TOP = 10**9
MOST_HEAPS = 200_000  # in one input
HEAP = Field(N_("a heap"))

STATEMENT = Statement(
    story=N_(
        "There are n heaps of sticks. Two players take turns to choose one heap, and remove 1, "
        "2 or 3 sticks from it. Whoever removes the last stick of all wins."
    ),
    case=N_(
        "A case is a line with n (n ≥ 1), then a line with the sizes of the heaps, each from 1 "
        "to 1000000000. All the cases together have at most 200000 heaps."
    ),
    output=N_("For each case, the player who wins: `first` or `second`."),
    example=[(6,), (2, 6), (3, 9, 4)],
)


@Game
def sticks(heap: int) -> Iterator[int]:
    for take in range(1, min(heap, 3) + 1):
        yield heap - take


def start(*heaps: int) -> Position:
    return sticks(*heaps)


def wins(*heaps: int) -> bool:
    return xor_all(heap % 4 for heap in heaps) != 0


def random_case(rng: Random, length: int, value: int) -> Case:
    """Return heaps whose sum has this Grundy value."""
    heaps = [rng.randint(1, TOP) for _ in range(length - 1)]
    remainder = xor_all(heap % 4 for heap in heaps) ^ value
    return *heaps, 4 * rng.randrange(1, TOP // 4) + remainder


def large(rng: Random) -> Iterator[Case]:
    yield from [(TOP,), (TOP - 1,), (TOP - 1, 3), (TOP - 1, 1), (TOP,) * 100, (TOP - 1,) * 101]
    for length in (2, 3, 3, 4, 5, 10, 30, 100, 1000, 10_000):
        for value in (0, rng.randint(1, 3)):
            yield random_case(rng, length, value)


SPEC = Spec(
    id="cses1098",
    title=N_("Nim Game II"),
    lesson=4,
    order=1,
    statement=STATEMENT,
    game=sticks,
    board="heaps",
    start=start,
    default=(5, 7, 8),
    table=(lambda a, b: start(a, b), (range(1, 13), range(1, 13))),
    tell=tell_heap,
    framing=Counted(most=MOST_HEAPS),
    read=lambda reader: reader.counted(HEAP),
    write=length_and_list,
    answer=either(wins, "first", "second"),
    small=lambda: all_lists((1, 2, 3), range(1, 9)),
    large=large,
    heavy=lambda rng: [random_case(rng, MOST_HEAPS, 0)],
    searchable=lambda *heaps: max(heaps, default=0) <= 1000,
)
