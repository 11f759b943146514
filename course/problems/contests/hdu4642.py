"""Fliping game: one bit decides.

A grid is written as `[[0, 1], [1, 1]]`. The state is a tuple of rows, each a tuple of bits. Rows
and columns count from 0.
"""

from collections.abc import Iterator
from itertools import product
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext

from ..errors import InputError
from ..formats.framing import Counted
from ..formats.reader import Field, Reader
from ..spec import Case, Spec, Statement, either, one_line

Grid = tuple[tuple[int, ...], ...]

STATEMENT = Statement(
    story=N_(
        "Every cell of a grid holds 0 or 1. Alice and Bob take turns, Alice first. A move "
        "picks a cell that holds 1, and inverts every cell in the rectangle that reaches from "
        "it to the bottom right corner of the grid. A player who can't move loses."
    ),
    case=N_("A case is a line `n m` (1 ≤ n, m ≤ 100), then n lines of m bits separated by spaces."),
    output=N_("For each case, the winner: `Alice` or `Bob`."),
    example=[(((1, 0),),), (((0, 1, 0), (1, 0, 1)),)],
)


@Game
def flipping(grid: Grid) -> Iterator[Grid]:
    for top, bits in enumerate(grid):
        for left, bit in enumerate(bits):
            if bit:
                yield grid[:top] + tuple(
                    row[:left] + tuple(1 - cell for cell in row[left:]) for row in grid[top:]
                )


def start(grid: Grid) -> Position:
    return flipping(grid)


def tell(grid: Grid, after: Grid) -> str:
    cells = product(range(len(grid)), range(len(grid[0])))
    row, column = next((r, c) for r, c in cells if grid[r][c] != after[r][c])
    move = gettext("pick the 1 in row {row}, column {column}, both counted from 0")
    return move.format(row=row, column=column)


def wins(grid: Grid) -> bool:
    return grid[-1][-1] == 1


def read(reader: Reader) -> Case:
    n, m = reader.number("n", 1), reader.number("m", 1)
    bits = reader.numbers(n * m, Field(N_("a bit of the grid"), 0, 1))
    return (tuple(tuple(bits[first : first + m]) for first in range(0, n * m, m)),)


def write(grid: Grid) -> str:
    if len(set(map(len, grid))) != 1:
        raise InputError(gettext("a grid needs one or more rows of the same length"))
    return one_line(len(grid), len(grid[0])) + "".join(one_line(*row) for row in grid)


def small() -> Iterator[Case]:
    for n, m in product((1, 2, 3), repeat=2):
        yield from ((grid,) for grid in product(product((0, 1), repeat=m), repeat=n))


def large(rng: Random) -> Iterator[Case]:
    for n, m in ((4, 7), (7, 4), (1, 100), (100, 1), (30, 50), (100, 100)):
        rows = [rng.choices((0, 1), k=m) for _ in range(n)]
        for corner in (0, 1):
            rows[-1][-1] = corner
            yield (tuple(map(tuple, rows)),)


SPEC = Spec(
    id="hdu4642",
    title=N_("Fliping game"),
    lesson=9,
    order=4,
    statement=STATEMENT,
    game=flipping,
    board="bits",
    start=start,
    default=(((1, 0, 1), (0, 1, 0), (1, 0, 1)),),
    tell=tell,
    framing=Counted(),
    read=read,
    write=write,
    answer=either(wins, "Alice", "Bob"),
    small=small,
    large=large,
)
