"""John: misère Nim.

A position is a sum, with one part for each heap. Play is misère.
"""

from collections.abc import Iterator
from itertools import chain
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_

from ..formats.framing import Counted
from ..formats.reader import Field
from ..generators import all_lists, close_calls, xor_all
from ..spec import Case, Spec, Statement, either, length_and_list, tell_heap

STATEMENT = Statement(
    story=N_(
        "John and his brother have sorted their sweets into heaps, one for each colour. They "
        "take turns, John first, to eat any positive number of sweets from one heap. Whoever "
        "eats the very last sweet loses."
    ),
    case=N_(
        "A case is a line with the number of heaps n (1 ≤ n ≤ 47), then a line with their "
        "sizes, each from 1 to 4747."
    ),
    output=N_("For each case, the winner: `John` or `Brother`."),
    example=[(4,), (2, 2), (1, 1, 1), (1, 4, 6)],
)


@Game
def sweets(heap: int) -> Iterator[int]:
    yield from range(heap)


def start(*heaps: int) -> Position:
    return sweets.misere()(*heaps)


def wins(*heaps: int) -> bool:
    if max(heaps, default=0) <= 1:
        return sum(heaps) % 2 == 0
    return xor_all(heaps) != 0


def misere_traps(rng: Random, most_heaps: int, top: int) -> Iterator[Case]:
    """Yield heaps that are all 1, where misère play differs from normal play, and near misses."""
    for length in (5, 6, most_heaps - 1, most_heaps):
        for big in ((), (2,), (top,), (2, 2), (2, 3), (top, top)):
            heaps = [*big, *[1] * (length - len(big))]
            rng.shuffle(heaps)
            yield tuple(heaps)
    yield from close_calls(rng, [2, 3, 3, 4, 5, 10, 20, most_heaps, most_heaps], top)


SPEC = Spec(
    id="hdu1907",
    title=N_("John"),
    lesson=10,
    order=1,
    statement=STATEMENT,
    game=sweets.misere(),
    board="heaps",
    start=start,
    default=(1, 3, 5),
    table=(lambda a, b: start(a, b), (range(1, 11), range(1, 11))),
    tell=tell_heap,
    framing=Counted(474),
    read=lambda reader: reader.counted(Field(N_("a heap"))),
    write=length_and_list,
    answer=either(wins, "John", "Brother"),
    small=lambda: chain(all_lists((1, 2, 3), range(1, 7)), all_lists([4], range(1, 4))),
    large=lambda rng: misere_traps(rng, 47, 4747),
)
