"""Mine: a board that falls into regions worth 1 or 2.

`mines` lists `(row, column)` pairs, counted from 0. The state is the frozenset of closed safe
cells. The solver takes 25,000,000 cells, with no numbered cell next to two blank regions;
`.position` also takes boards that break that promise. Python is tested on 1000 × 200 cells, and C++
on 1000 × 1000.
"""

from collections.abc import Iterator
from itertools import chain, combinations, product
from random import Random

import numpy as np

from gamelib import Game, Position
from gamelib.interface import N_, gettext, kernel, listed

from ..errors import InputError
from ..formats.framing import Counted
from ..formats.reader import Field, Reader
from ..spec import Case, Spec, Statement, either, one_line

Cell = tuple[int, int]

MOST_CELLS = 25 * 10**6
# What a cell of the solver's array holds. BORDER is the ring of cells around the board. An opened
# cell holds the number, from 1, of the blank region that opened it.
BLANK, NUMBERED, MINE, BORDER = 0, -1, -2, -3

STATEMENT = Statement(
    story=N_(
        "Xiemao and Fanglaoshi play Minesweeper on a board where both can see the mines. A "
        "safe cell is numbered if one of its eight neighbours is a mine, and blank otherwise. "
        "All cells start closed.\n\n"
        "They take turns, Xiemao first, to open one closed safe cell. Opening a numbered cell "
        "opens only that cell. Opening a blank cell opens its whole region (the blank cells "
        "that it reaches through neighbours, diagonal ones included) and every numbered cell "
        "next to that region. A player who can't move loses."
    ),
    case=N_(
        "A case is a line `n m k` (1 ≤ n, m ≤ 1000, 0 ≤ k ≤ n × m) for a board of n rows, m "
        "columns and k mines, then k different lines `row column`, both counted from 0. No "
        "numbered cell is next to two different blank regions."
    ),
    output=N_("For case number i, counting from 1, `Case #i: Xiemao` or `Case #i: Fanglaoshi`."),
    example=[(2, 2, ()), (1, 3, ((0, 1),)), (3, 4, ((0, 0), (2, 0)))],
    caveat=N_(
        "The words of the output are inferred from published solutions. That no mine is listed "
        "twice is our promise."
    ),
)
_MINES = ((0, 0), (1, 3), (3, 4))


def neighbourhood(cell: Cell) -> set[Cell]:
    row, column = cell
    return set(product((row - 1, row, row + 1), (column - 1, column, column + 1)))


@Game
def minefield(
    closed: frozenset[Cell], n: int = 4, m: int = 5, mines: frozenset[Cell] = frozenset(_MINES)
) -> Iterator[frozenset[Cell]]:
    for cell in sorted(closed):
        opened, spreading = {cell}, [cell]
        while spreading:
            near = neighbourhood(spreading.pop())
            if mines.isdisjoint(near):
                fresh = (near & closed) - opened
                opened |= fresh
                spreading += fresh
        yield closed - opened


def start(n: int, m: int, mines: tuple[Cell, ...]) -> Position:
    closed = frozenset(product(range(n), range(m))) - set(mines)
    return minefield.with_settings(n=n, m=m, mines=frozenset(mines))(closed)


def tell(closed: frozenset[Cell], after: frozenset[Cell]) -> str:
    opened = sorted(closed - after)
    if len(opened) == 1:
        return gettext("open the cell {cell}").format(cell=opened[0])
    return gettext("open a blank cell, the one that uncovers {cells}").format(cells=listed(opened))


@kernel
def _board_value(cells: np.ndarray, width: int) -> int:
    """Return the Grundy value of a board, and overwrite `cells`.

    `cells` holds the rows one after another, with a BORDER all round, and `width` includes it.
    If a numbered cell touches two regions, return minus its index instead.
    """
    steps = (-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1)
    for cell in np.flatnonzero(cells == MINE):
        for step in steps:
            if cells[cell + step] == BLANK:
                cells[cell + step] = NUMBERED
    stack = np.empty(len(cells), np.int32)
    value = region = 0
    for first in range(len(cells)):
        if cells[first] != BLANK:
            continue
        region += 1
        cells[first], stack[0], height, border = region, first, 1, 0
        while height:
            height -= 1
            cell = stack[height]
            for step in steps:
                near = cell + step
                if cells[near] == BLANK:
                    cells[near], stack[height] = region, near
                    height += 1
                elif cells[near] == NUMBERED:
                    cells[near] = region
                    border += 1
                elif 0 < cells[near] < region:
                    return -near
        value ^= 1 + border % 2
    return value ^ int(np.count_nonzero(cells == NUMBERED)) % 2


def grundy(n: int, m: int, mines: tuple[Cell, ...]) -> int:
    cells = np.full((n + 2, m + 2), BORDER, np.int32)
    cells[1:-1, 1:-1] = BLANK
    places = np.fromiter(chain.from_iterable(mines), np.int64) + 1
    cells[places[0::2], places[1::2]] = MINE
    value = int(_board_value(cells.ravel(), m + 2))
    if value < 0:
        row, column = divmod(-value, m + 2)
        cause = gettext(
            "this board breaks the statement's promise: the numbered cell {cell} touches two "
            "different blank regions"
        )
        raise InputError(cause.format(cell=(row - 1, column - 1)))
    return value


def wins(n: int, m: int, mines: tuple[Cell, ...]) -> bool:
    return grundy(n, m, mines) != 0


def read(reader: Reader) -> Case:
    n, m = reader.number("n", 1), reader.number("m", 1)
    if n * m > MOST_CELLS:
        cause = gettext("the board has more than {most:,} cells, too many to solve")
        raise reader.error(cause.format(most=MOST_CELLS))
    k = reader.number(N_("the number of mines"))
    fields = Field(N_("the row of a mine"), 0, n - 1), Field(N_("the column of a mine"), 0, m - 1)
    places = reader.numbers(2 * k, *fields)
    return n, m, tuple(zip(places[0::2], places[1::2], strict=True))


def write(n: int, m: int, mines: tuple[Cell, ...]) -> str:
    return one_line(n, m, len(mines)) + "".join(one_line(*mine) for mine in mines)


def keeps_promise(case: Case) -> bool:
    try:
        grundy(*case)
    except InputError:
        return False
    return True


def small() -> Iterator[Case]:
    for n, m in [*product((1, 2, 3), repeat=2), (1, 4), (1, 5), (6, 1), (2, 4)]:
        cells = list(product(range(n), range(m)))
        boards = ((n, m, mines) for k in range(n * m + 1) for mines in combinations(cells, k))
        yield from filter(keeps_promise, boards)


def random_board(rng: Random, n: int, m: int, k: int) -> Case:
    while True:
        case = n, m, tuple(divmod(cell, m) for cell in rng.sample(range(n * m), k))
        if keeps_promise(case):
            return case


def large(rng: Random) -> Iterator[Case]:
    yield 4, 4, ((0, 3), (3, 0))  # one region, joined only by a diagonal
    yield 10, 10, tuple(product(range(10), repeat=2))
    for _ in range(44):
        n, m = rng.randint(4, 9), rng.randint(4, 9)
        yield random_board(rng, n, m, rng.randint(2, n * m // 6))
    yield from (random_board(rng, *sizes) for sizes in [(1, 1000, 9), (1000, 1, 9), (40, 40, 900)])
    yield random_board(rng, 1000, 200, 30)  # a recursive fill needs a large stack for this


SPEC = Spec(
    id="hdu4678",
    title=N_("Mine"),
    lesson=7,
    order=2,
    statement=STATEMENT,
    game=minefield,
    board="minefield",
    start=start,
    default=(4, 5, _MINES),
    tell=tell,
    framing=Counted(50),
    read=read,
    write=write,
    answer=either(wins, "Xiemao", "Fanglaoshi"),
    label="Case #{}: ",
    small=small,
    large=large,
    heavy=lambda rng: [random_board(rng, 1000, 1000, k) for k in (0, 200, 201)],
    size=lambda n, m, mines: (n * m, len(mines)),
    seconds=10,
    searchable=lambda n, m, mines: n * m <= 16,
)
