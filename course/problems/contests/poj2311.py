"""Cutting Game: without the cuts that leave a strip, the pieces form a sum.

The state is the tuple of pieces, each `(rows, columns)`. When a cut can make a 1 × 1 piece, the
rule offers only such cuts. The table is that of one piece, with no cut that leaves a strip. The
solver takes sides from 2 to 400.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import cache
from itertools import product
from operator import xor
from random import Random

from gamelib import Game, Position, split
from gamelib.interface import N_, gettext

from ..errors import InputError
from ..formats.framing import UntilEnd
from ..spec import Case, Spec, Statement, either

Piece = tuple[int, int]
Pieces = tuple[Piece, ...]

TOP = 200
LARGEST = 400
TABLE_SIZES = (20, TOP, LARGEST)

STATEMENT = Statement(
    story=N_(
        "Two players have a sheet of squared paper, W squares by H. They take turns to choose "
        "one piece of paper and cut it into two rectangles, along a line of the grid. Both "
        "rectangles stay in the game. Whoever first makes a piece of one square wins at once."
    ),
    case=N_("A case is a line `W H` (2 ≤ W, H ≤ 200)."),
    output=N_("For each case, `WIN` if the first player wins, and `LOSE` if not."),
    example=[(2, 3), (2, 5), (3, 3), (5, 7)],
)


def cuts(rows: int, columns: int) -> Iterator[tuple[Piece, Piece]]:
    for above in range(1, rows):
        yield (above, columns), (rows - above, columns)
    for left in range(1, columns):
        yield (rows, left), (rows, columns - left)


@Game
def paper(pieces: Pieces) -> list[Pieces]:
    if (1, 1) in pieces:
        return []
    options = [
        (*pieces[:i], *two, *pieces[i + 1 :])
        for i, piece in enumerate(pieces)
        for two in cuts(*piece)
    ]
    # Nobody refuses a win. Following the other cuts would make the search far larger.
    return [option for option in options if (1, 1) in option] or options


@Game
def safe_cuts(rows: int, columns: int) -> Iterator[Hashable]:
    for one, other in cuts(rows, columns):
        if 1 not in one + other:
            yield split(one, other)


def start(w: int, h: int) -> Position:
    return paper(((w, h),))


def tell(pieces: Pieces, after: Pieces) -> str:
    made = (Counter(after) - Counter(pieces)).elements()
    one, other = (f"{rows} × {columns}" for rows, columns in made)
    return gettext("cut the sheet into {one} and {other}").format(one=one, other=other)


def _cut_values(line: list[int], length: int) -> Iterator[int]:
    """Yield `line[k] ^ line[length - k]` for each k from 2 to half of `length`."""
    return map(xor, line[2 : length // 2 + 1], line[length - 2 :: -1])


@cache
def table(top: int) -> list[list[int]]:
    """Return the values of `safe_cuts`. The table is symmetric, so a row is also a column."""
    values = [[0] * (top + 1) for _ in range(top + 1)]
    for w in range(2, top + 1):
        for h in range(2, w + 1):
            options = {*_cut_values(values[w], h), *_cut_values(values[h], w)}
            value = 0
            while value in options:
                value += 1
            values[w][h] = values[h][w] = value
    return values


def wins(w: int, h: int) -> bool:
    for top in TABLE_SIZES:
        if max(w, h) <= top:
            return table(top)[w][h] != 0
    cause = gettext("W and H must be at most {most}, where the solver's table stops")
    raise InputError(cause.format(most=LARGEST))


def searchable(w: int, h: int) -> bool:
    return w * h <= 30 and max(w, h) <= 12


def large(rng: Random) -> Iterator[Case]:
    yield from product((2, 3, TOP - 1, TOP), repeat=2)
    yield from product(range(2, 13), repeat=2)
    sheets = list(product(range(2, TOP + 1), repeat=2))
    yield from rng.sample([sheet for sheet in sheets if not wins(*sheet)], 100)
    yield from rng.sample(sheets, 100)


SPEC = Spec(
    id="poj2311",
    title=N_("Cutting Game"),
    lesson=16,
    order=1,
    statement=STATEMENT,
    game=paper,
    board="sheet",
    start=start,
    default=(5, 7),
    table=(lambda w, h: safe_cuts(w, h), (range(2, 21), range(2, 21))),
    tell=tell,
    framing=UntilEnd(),
    read=lambda reader: (reader.number("W", 2), reader.number("H", 2)),
    answer=either(wins, "WIN", "LOSE"),
    small=lambda: (sheet for sheet in product(range(2, 13), repeat=2) if searchable(*sheet)),
    large=large,
    size=lambda w, h: (w * h, w),
    one_test=True,
    seconds=15,
    searchable=searchable,
)
