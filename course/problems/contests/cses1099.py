"""Stair Game: staircase Nim in which stair 1 is the floor.

The state is the tuple of counts, stair 1 first.
"""

from collections.abc import Iterator
from itertools import chain
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext

from ..formats.framing import Counted
from ..formats.reader import Field
from ..generators import all_lists, heaps_with_xor, xor_all
from ..spec import Case, Spec, Statement, either, length_and_list

TOP = 10**9

STATEMENT = Statement(
    story=N_(
        "Balls lie on stairs that are numbered 1 to n from the bottom. Two players take turns. "
        "A move picks a stair k, other than stair 1, and moves any positive number of its balls "
        "to stair k − 1. A player who can't move loses."
    ),
    case=N_(
        "A case is a line with n (n ≥ 1), then a line with the number of balls on each stair, "
        "from 0 to 1000000000, stair 1 first. The n of all cases add up to at most 200000."
    ),
    output=N_("For each case, the winner: `first` or `second`."),
    example=[(4,), (0, 3), (1, 2, 5, 2), (2, 0, 2, 1)],
)
BALLS = Field(N_("the number of balls on a stair"))


@Game
def stairs(counts: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for i in range(1, len(counts)):
        for moved in range(1, counts[i] + 1):
            yield (*counts[: i - 1], counts[i - 1] + moved, counts[i] - moved, *counts[i + 1 :])


def start(*counts: int) -> Position:
    return stairs(counts)


def tell(counts: tuple[int, ...], after: tuple[int, ...]) -> str:
    lower = next(i for i in range(len(counts)) if counts[i] != after[i])
    move = gettext("move {balls} from stair {source} to stair {target}")
    return move.format(balls=after[lower] - counts[lower], source=lower + 2, target=lower + 1)


def wins(*counts: int) -> bool:
    return xor_all(counts[1::2]) != 0


def large(rng: Random) -> Iterator[Case]:
    yield from [(TOP,), (0, TOP), (TOP, 0), (TOP,) * 4, (TOP,) * 5, (0, TOP, 0, TOP - 1)]
    for n in (4, 5, 6, 7, 8, 9, 10, 11, 100, 101, 1000, 50_001):
        for target in (0, 1 << rng.randrange(TOP.bit_length())):
            heaps = iter(heaps_with_xor(rng, n // 2, TOP, target))
            yield tuple(next(heaps) if i % 2 else rng.randint(0, TOP) for i in range(n))


SPEC = Spec(
    id="cses1099",
    title=N_("Stair Game"),
    lesson=11,
    order=4,
    statement=STATEMENT,
    game=stairs,
    board="staircase",
    start=start,
    default=(1, 2, 3, 1),
    table=(lambda two, four: start(0, two, 0, four), (range(6), range(6))),
    tell=tell,
    framing=Counted(200_000),
    read=lambda reader: reader.counted(BALLS),
    write=length_and_list,
    answer=either(wins, "first", "second"),
    small=lambda: chain(all_lists((1, 2, 3), range(4)), all_lists((4, 5), range(3))),
    large=large,
)
