"""Stone game: count the choices of heaps, and of a heap for the first move, that lose at Nim.

The choice is the first move of the game, so the answer is the number of winning moves. The state is
`(heaps, where)`: a tuple of sizes, with 0 for a heap that was not selected, and "choose", then the
index of the named heap, then "any". The solver takes 1,000 heaps of up to 4,095.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext, listed

from ..formats.framing import Single
from ..formats.reader import Field, Reader
from ..spec import Case, Spec, Statement, length_and_list

Heaps = tuple[int, ...]

MODULUS = 10**9 + 7
MOST_HEAPS = 1000
LARGEST_HEAP = 4095

STATEMENT = Statement(
    story=N_(
        "There are n heaps of stones. Bob selects some of them for a game of Nim, and names one "
        "selected heap. Alice moves first, and her first move must be in the named heap. A move "
        "takes any positive number of stones from one heap, and whoever can't move loses.\n\n"
        "In how many ways can Bob choose so that Alice loses? Two ways differ if the selection "
        "or the named heap differs. Heaps of equal size are different heaps."
    ),
    case=N_(
        "A case is a line with the number of heaps n (1 ≤ n ≤ 200), then a line with their "
        "sizes, each from 1 to 200."
    ),
    output=N_("The number of ways, modulo 1000000007."),
    example=[(2, 3, 5)],
)


@Game
def named_heap(heaps: Heaps, where: int | str) -> Iterator[tuple[Heaps, int | str]]:
    if where == "choose":
        for selected in product(*((size, 0) for size in heaps)):
            yield from ((selected, i) for i, size in enumerate(selected) if size)
    else:
        for i, size in enumerate(heaps):
            if where in (i, "any"):
                for left in range(size):
                    yield (*heaps[:i], left, *heaps[i + 1 :]), "any"


def start(*heaps: int) -> Position:
    return named_heap(heaps, "choose")


def ways_by_size(heaps: Heaps) -> dict[int, int]:
    """For each size, count the selections that make Alice lose when one such heap is named.

    She loses if the XOR of the other selected heaps is at least that size. All the XORs that the
    other heaps can make are made by equally many selections.
    """
    ways = {}
    for named in set(heaps):
        others, span = list(heaps), {0}
        others.remove(named)
        for size in others:
            if size not in span:
                span |= {value ^ size for value in span}
        ways[named] = sum(value >= named for value in span) * (2 ** len(others) // len(span))
    return ways


def count_ways(*heaps: int) -> int:
    ways = ways_by_size(heaps)
    return sum(ways[size] * count for size, count in Counter(heaps).items()) % MODULUS


def explain(*heaps: int) -> str:
    ways = ways_by_size(heaps)
    return gettext(
        "Alice loses when the XOR of the other selected heaps is at least the named heap. "
        "For each named heap in turn, the number of such selections is {counts}."
    ).format(counts=listed(ways[size] for size in heaps))


def read(reader: Reader) -> Case:
    count = reader.number(N_("the number of heaps"), 1, MOST_HEAPS)
    return tuple(reader.numbers(count, Field(N_("a heap"), 1, LARGEST_HEAP)))


def small() -> Iterator[Case]:
    for count, top in ((1, 2), (2, 3), (3, 6), (4, 4)):
        yield from combinations_with_replacement(range(1, top + 1), count)


def large(rng: Random) -> Iterator[Case]:
    yield from [(200,), (127, 128, 200), (200,) * 200]
    yield tuple(2 * rng.randint(1, 100) for _ in range(40))
    for count in (7, 12, 200):
        yield tuple(rng.randint(1, 200) for _ in range(count))


SPEC = Spec(
    id="p5675",
    title=N_("Stone game"),
    lesson=20,
    order=2,
    statement=STATEMENT,
    game=named_heap,
    board="named-heap",
    start=start,
    default=(2, 3, 5),
    framing=Single(),
    read=read,
    write=length_and_list,
    answer=lambda *heaps: str(count_ways(*heaps)),
    small=small,
    large=large,
    seconds=10,
    searchable=lambda *heaps: len(heaps) <= 8,
    explain=explain,
)
