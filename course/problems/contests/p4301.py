"""New Nim: each player discards whole heaps, and then Nim begins.

The state is `(heaps, discards)`: a tuple of sizes, with 0 for a discarded heap, and the number of
turns of discarding that remain.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext, listed

from ..formats.framing import Single
from ..formats.reader import Field
from ..generators import heaps_with_xor
from ..spec import Case, Spec, Statement, length_and_list

Heaps = tuple[int, ...]

TOP = 10**9

STATEMENT = Statement(
    story=N_(
        "Several heaps of matches lie on a table. The first player discards any whole heaps: "
        "perhaps none, but never all. The second player does the same with the heaps that "
        "remain. Then they play Nim, and the first player starts: a move takes any positive "
        "number of matches from one heap, and whoever takes the last match wins.\n\n"
        "The first player wants to be sure of winning, and to discard as few matches as possible."
    ),
    case=N_(
        "A case is a line with the number of heaps n (1 ≤ n ≤ 100), then a line with their "
        "sizes, each from 1 to 1000000000."
    ),
    output=N_(
        "The fewest matches that the first player can discard and still win, or `-1` if there "
        "is no way to win."
    ),
    example=[(3, 5, 6, 6, 9)],
)


@Game
def new_nim(heaps: Heaps, discards: int) -> Iterator[tuple[Heaps, int]]:
    if discards:
        for kept in product(*((size, 0) if size else (0,) for size in heaps)):
            if any(kept):
                yield kept, discards - 1
    else:
        for i, size in enumerate(heaps):
            for left in range(size):
                yield (*heaps[:i], left, *heaps[i + 1 :]), 0


def start(*heaps: int) -> Position:
    return new_nim(heaps, 2)


def discarded(*heaps: int) -> list[int]:
    """Return the heaps that are the XOR of some earlier ones, when the largest come first."""
    rows: dict[int, int] = {}  # a basis of the kept heaps, by the number of binary digits
    rejected = []
    for heap in sorted(heaps, reverse=True):
        rest = heap
        while rest.bit_length() in rows:
            rest ^= rows[rest.bit_length()]
        if rest:
            rows[rest.bit_length()] = rest
        else:
            rejected.append(heap)
    return rejected


def explain(*heaps: int) -> str:
    if sizes := discarded(*heaps):
        return gettext(
            "It is best to discard {sizes}. Then no non-empty set of the kept heaps has XOR 0."
        ).format(sizes=listed(sizes))
    return gettext("No non-empty set of these heaps has XOR 0, so keep them all.")


def small() -> Iterator[Case]:
    for count, top in ((1, 2), (2, 3), (3, 6), (4, 4)):
        yield from combinations_with_replacement(range(1, top + 1), count)


def large(rng: Random) -> Iterator[Case]:
    yield from [(1, 2, 3, 4), (12, 1, 6, 13, 3, 10), (TOP,), (TOP,) * 100]
    yield tuple(1 << bit for bit in range(30))
    yield (*heaps_with_xor(rng, 20, TOP, 0), rng.randint(1, TOP))
    for count, top in ((12, 100), (35, TOP), (100, TOP)):
        yield tuple(rng.randint(1, top) for _ in range(count))


SPEC = Spec(
    id="p4301",
    title=N_("New Nim"),
    lesson=20,
    order=1,
    statement=STATEMENT,
    game=new_nim,
    board="discard",
    start=start,
    default=(1, 2, 3, 4),
    framing=Single(),
    read=lambda reader: reader.counted(Field(N_("a heap"), 1), 1),
    write=length_and_list,
    answer=lambda *heaps: str(sum(discarded(*heaps))),
    small=small,
    large=large,
    explain=explain,
)
