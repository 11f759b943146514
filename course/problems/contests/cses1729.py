"""Stick Game: a subtraction game, with the winner of every heap up to n.

The state is `n`. The solver takes n up to 10,000,000, and 1,000 amounts. Python is tested on
100 amounts with n = 50,000, and C++ with n = 1,000,000.
"""

from collections.abc import Iterator
from itertools import combinations
from random import Random

import numpy as np

from gamelib import Game, Position
from gamelib.interface import N_, gettext, listed

from ..formats.framing import Single
from ..formats.reader import Field, Reader
from ..spec import Case, Spec, Statement, one_line

TOP = 10**6
LARGEST_HEAP = 10**7  # that the solver takes
MOST_AMOUNTS = 1000

STATEMENT = Statement(
    story=N_(
        "Two players take turns to remove sticks from one heap. The number that a move removes "
        "must be one of k given amounts, and an amount may be used many times. Whoever removes "
        "the last stick wins. For each heap of 1 to n sticks, does the first player win?"
    ),
    case=N_(
        "The first line is `n k` (1 ≤ n ≤ 1000000, 1 ≤ k ≤ 100). The second line has k "
        "different amounts from 1 to n, in any order. One of them is 1."
    ),
    output=N_(
        "One line of n letters, with no spaces. Letter number i is `W` if the first player wins "
        "from a heap of i sticks, and `L` if not."
    ),
    example=[(12, 4, 1, 5)],
)


@Game
def sticks(n: int, amounts: frozenset[int] = frozenset({1, 3, 4})) -> Iterator[int]:
    for take in sorted(amounts):
        if take <= n:
            yield n - take


def start(n: int, *amounts: int) -> Position:
    return sticks.with_settings(amounts=frozenset(amounts))(n)


def read(reader: Reader) -> Case:
    n = reader.number("n", 1, LARGEST_HEAP)
    k = reader.number("k", 1, MOST_AMOUNTS)
    return n, *reader.numbers(k, Field(N_("an amount"), 1))


def letters(n: int, *amounts: int) -> str:
    """Sieve: the least heap that has no W yet is lost, and each heap that can move to it is won."""
    usable = np.array([take for take in amounts if take <= n], dtype=np.int64)
    row = bytearray(b"L" * (2 * n + 1))  # long enough for every heap + amount
    codes, won = np.frombuffer(row, dtype=np.uint8), np.uint8(ord("W"))
    lost = 0
    while lost != -1:
        codes[lost:][usable] = won
        lost = row.find(b"L", lost + 1, n)
    return row[1 : n + 1].decode()


def explain(n: int, *amounts: int) -> str:
    lost = [heap for heap, letter in enumerate(letters(n, *amounts), 1) if letter == "L"]
    return gettext(
        "The heaps from 0 to {n} that are lost for the player to move: {heaps}. "
        "The output has no letter for heap 0."
    ).format(n=n, heaps=listed([0, *lost], most=20))


def small() -> Iterator[Case]:
    for n in range(1, 15):
        for count in range(3):
            for others in combinations(range(min(n, 6), 1, -1), count):
                yield n, *others, 1


def with_one(rng: Random, candidates: range) -> list[int]:
    """Return 1 and 99 of the candidates, in random order."""
    return rng.sample([1, *rng.sample(candidates, 99)], 100)


def large(rng: Random) -> Iterator[Case]:
    yield 100, *range(100, 0, -1)
    yield 5000, 5000, 1, 4998
    yield 50_000, *with_one(rng, range(2, 300))
    yield 50_000, *with_one(rng, range(2, 50_001))
    yield TOP, 4, TOP, 1, 3


def heavy(rng: Random) -> Iterator[Case]:
    yield TOP, *with_one(rng, range(2, 1000))
    yield TOP, *with_one(rng, range(3, TOP, 2))  # half of all the heaps are lost


SPEC = Spec(
    id="cses1729",
    title=N_("Stick Game"),
    lesson=1,
    order=2,
    statement=STATEMENT,
    game=sticks,
    board="heaps",
    start=start,
    default=(20, 1, 3, 4),
    table=(lambda n: sticks(n), (range(1, 61),)),
    framing=Single(),
    read=read,
    write=lambda n, *amounts: one_line(n, len(amounts)) + one_line(*amounts),
    answer=letters,
    small=small,
    large=large,
    heavy=heavy,
    size=lambda n, *amounts: (n, len(amounts), sum(amounts)),
    searchable=lambda n, *amounts: n <= 1000,
    explain=explain,
)
