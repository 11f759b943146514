"""A token in a maze: it wins on the squares that some maximum matching omits.

A case is the rows of the maze, as strings. The state is `(token, unvisited)`: a `(row, column)`
counted from 1, or None before the token is placed, and a frozenset of open squares. The solver
takes 90,000 squares.
"""

from collections.abc import Callable, Iterator
from itertools import product
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext

from ..formats.framing import Single
from ..formats.reader import Reader
from ..matching import Square, graph_of_squares, make_maximum, squares_around
from ..spec import Case, Spec, Statement, one_line

State = tuple[Square | None, frozenset[Square]]

MOST_SQUARES = 90_000

STATEMENT = Statement(
    story=N_(
        "A maze is a grid of open squares and walls. You place a token on any open square. Then "
        "you and your opponent take turns to move it, and your opponent goes first. A move goes "
        "one square up, down, left or right, to an open square where the token has never been. "
        "A player who can't move loses. Find every square on which you can place the token and "
        "win."
    ),
    case=N_(
        "It is a line `n m` (1 ≤ n, m ≤ 100), then n rows of m characters: `.` for an open "
        "square and `#` for a wall."
    ),
    output=N_(
        "`LOSE` if no square wins. Otherwise `WIN`, and then a line `row column` for each "
        "square that wins, both counted from 1. Sort these lines by row, and then by column."
    ),
    example=[("..#.", "#...", "#.##")],
    caveat=N_(
        "An open square with no open neighbour wins. That is inferred from published solutions."
    ),
)


@Game
def maze(token: Square | None, unvisited: frozenset[Square]) -> Iterator[State]:
    for square in sorted(unvisited) if token is None else squares_around(token):
        if square in unvisited:
            yield square, unvisited - {square}


def open_squares(*rows: str) -> frozenset[Square]:
    return frozenset(
        (i, j) for i, row in enumerate(rows, 1) for j, sign in enumerate(row, 1) if sign == "."
    )


def start(*rows: str) -> Position:
    return maze(None, open_squares(*rows))


def tell(_state: State, after: State) -> str:
    return gettext("place the token on {square}").format(square=after[0])


def winning_squares(*rows: str) -> list[Square]:
    return sorted(make_maximum(graph_of_squares(open_squares(*rows)), {}))


def answer(*rows: str) -> str:
    lines = [f"{row} {column}" for row, column in winning_squares(*rows)]
    return "\n".join(["WIN", *lines]) if lines else "LOSE"


def read(reader: Reader) -> Case:
    n, m = reader.number("n", 1), reader.number("m", 1)
    if n * m > MOST_SQUARES:
        cause = gettext("the maze has more than {most:,} squares, too many to solve")
        raise reader.error(cause.format(most=MOST_SQUARES))
    return tuple(reader.letters(N_("a row of the maze"), ".#", m) for _ in range(n))


def write(*rows: str) -> str:
    return one_line(len(rows), len(rows[0])) + "".join(map(one_line, rows))


def small() -> Iterator[Case]:
    for n, m in [(1, 1), (1, 2), (2, 1), (1, 3), (2, 3), (3, 3)]:
        yield from product(map("".join, product(".#", repeat=m)), repeat=n)


def maze_of(n: int, m: int, is_wall: Callable[[int, int], bool]) -> Case:
    return tuple("".join(".#"[is_wall(i, j)] for j in range(m)) for i in range(n))


def large(rng: Random) -> Iterator[Case]:
    yield ".#.", "...", "#.#", "...", ".#."
    yield ".##.", "....", ".##."  # squares of both chessboard colours win
    yield maze_of(7, 12, lambda i, j: rng.random() < 0.25)
    yield maze_of(100, 100, lambda i, j: False)
    yield maze_of(100, 100, lambda i, j: rng.random() < 0.2)
    # One winding corridor, which a recursive search follows to its end.
    yield maze_of(99, 99, lambda i, j: i % 2 == 1 and j != (98 if i % 4 == 1 else 0))
    # The top lacks squares of one colour and the bottom of the other, so augmenting paths are long.
    yield maze_of(100, 100, lambda i, j: i in (0, 99) and j % 2 == 0)


SPEC = Spec(
    id="p4055",
    title=N_("A token in a maze"),
    lesson=18,
    order=1,
    statement=STATEMENT,
    game=maze,
    board="maze",
    start=start,
    default=(".##", "...", "#.#"),
    tell=tell,
    framing=Single(),
    read=read,
    write=write,
    answer=answer,
    small=small,
    large=large,
    size=lambda *rows: (len(rows) * len(rows[0]), len(open_squares(*rows))),
    searchable=lambda *rows: len(open_squares(*rows)) <= 16,
)
