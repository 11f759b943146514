"""Black and white pieces: count the N positions of Moore's Nim, played on gaps.

The state is `(pieces, mover)`: the occupied squares in order, from 1, and "white" or "black". The
game starts with no pieces, and Black's first move places them all. So the answer is the number of
first moves that lose. The solver takes n up to 100,000 and k up to 200.
"""

from collections.abc import Iterator
from itertools import combinations, product
from math import comb
from random import Random

import numpy as np

from gamelib import Game, Position
from gamelib.interface import N_, gettext

from ..formats.framing import Single
from ..formats.reader import Reader
from ..spec import Case, Spec, Statement

Pieces = tuple[int, ...]

MODULUS = 10**9 + 7
MOST_SQUARES = 100_000
MOST_PIECES = 200

STATEMENT = Statement(
    story=N_(
        "A strip has n squares, and k pieces stand on different squares. From the left, their "
        "colours are white, black, white, black and so on. White moves first. A move slides "
        "from 1 to d of the mover's pieces, each by any positive distance: white pieces to the "
        "right, and black pieces to the left. A piece never lands on another, or passes it. "
        "Whoever can't move loses.\n\n"
        "For how many layouts of the pieces does White win?"
    ),
    case=N_("A case is a line `n k d` (1 ≤ d ≤ k ≤ n ≤ 10000; k is even, and at most 100)."),
    output=N_("The number of layouts, modulo 1000000007."),
    example=[(8, 4, 1)],
)


@Game
def sliding_pieces(
    pieces: Pieces, mover: str, n: int = 8, k: int = 4, d: int = 1
) -> Iterator[tuple[Pieces, str]]:
    if not pieces:
        yield from ((layout, "white") for layout in combinations(range(1, n + 1), k))
        return
    is_white = mover == "white"
    landings = {
        i if is_white else i + 1: range(pieces[i] + 1, pieces[i + 1])
        for i in range(0, len(pieces), 2)
    }
    for count in range(1, min(d, len(landings)) + 1):
        for chosen in combinations(landings, count):
            for squares in product(*(landings[i] for i in chosen)):
                moved = dict(zip(chosen, squares, strict=True))
                after = tuple(moved.get(i, square) for i, square in enumerate(pieces))
                yield after, "black" if is_white else "white"


def start(n: int, k: int, d: int) -> Position:
    return sliding_pieces.with_settings(n=n, k=k, d=d)((), "black")


def lost_layouts(n: int, k: int, d: int) -> int:
    """Count the layouts in which d + 1 divides the number of 1s in each column of the gaps."""
    gaps, empty = k // 2, n - k
    ways = np.zeros(empty + 1, dtype=np.int64)  # by the number of empty squares used so far
    ways[0] = 1
    for bit in range(empty.bit_length()):
        before = ways.copy()
        for ones in range(d + 1, min(gaps, empty >> bit) + 1, d + 1):
            used = ones << bit
            ways[used:] += before[:-used] * (comb(gaps, ones) % MODULUS) % MODULUS
        ways %= MODULUS
    for _ in range(gaps + 1):  # each space outside the pairs takes any number of empty squares
        ways = np.cumsum(ways, dtype=np.int64) % MODULUS
    return int(ways[empty])


def count_wins(n: int, k: int, d: int) -> int:
    return (comb(n, k) - lost_layouts(n, k, d)) % MODULUS


def explain(n: int, k: int, d: int) -> str:
    return gettext(
        "The number of layouts is {total}, and White loses in {lost} of them. White loses when "
        "the gaps inside the pairs have a multiple of {modulus} 1s in every binary column."
    ).format(total=comb(n, k), lost=lost_layouts(n, k, d), modulus=d + 1)


def read(reader: Reader) -> Case:
    n = reader.number("n", 2, MOST_SQUARES)
    k = reader.number("k", 2, min(n, MOST_PIECES))
    if k % 2:
        raise reader.error(gettext("k must be even, but is {k}").format(k=k))
    return n, k, reader.number("d", 1, k)


def small() -> Iterator[Case]:
    for n, k, d in product(range(2, 11), (2, 4, 6), (1, 2, 3)):
        if d <= k <= n:
            yield n, k, d


def large(rng: Random) -> Iterator[Case]:
    yield from [(100, 100, 100), (10_000, 2, 1), (10_000, 100, 100), (10_000, 100, 1)]
    yield from [(12, 6, 2), (10_000, 6, 2), (8196, 4, 1)]
    for d in (1, 2, 7):
        yield rng.randint(200, 1000), 2 * rng.randint(10, 50), d


SPEC = Spec(
    id="p2490",
    title=N_("Black and white pieces"),
    lesson=22,
    order=2,
    statement=STATEMENT,
    game=sliding_pieces,
    board="pieces",
    start=start,
    default=(8, 4, 1),
    framing=Single(),
    read=read,
    answer=lambda n, k, d: str(count_wins(n, k, d)),
    small=small,
    large=large,
    searchable=lambda n, k, d: comb(n, k) < MODULUS,
    explain=explain,
)
