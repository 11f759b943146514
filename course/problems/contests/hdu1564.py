"""Play a game: a pairing strategy, with dominoes.

The state is `(square, visited)`: a `(row, column)` that starts at `(0, 0)`, and a frozenset that
includes it.
"""

from collections.abc import Iterator
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext

from ..formats.framing import UntilZeros
from ..spec import Case, Spec, Statement, either

Square = tuple[int, int]

STATEMENT = Statement(
    story=N_(
        "A stone stands in a corner of an n × n board. Two players, 8600 and ailyanlu, take "
        "turns to move it one square up, down, left or right, onto a square where it has never "
        "been. 8600 goes first. A player who can't move loses."
    ),
    case=N_("A case is a line with n (1 ≤ n ≤ 10000)."),
    output=N_("For each case, the winner: `8600` or `ailyanlu`."),
    example=[(1,), (4,)],
)


@Game
def trail(
    square: Square, visited: frozenset[Square], n: int = 4
) -> Iterator[tuple[Square, frozenset[Square]]]:
    row, column = square
    for step in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
        if min(step) >= 0 and max(step) < n and step not in visited:
            yield step, visited | {step}


def start(n: int) -> Position:
    return trail.with_settings(n=n)((0, 0), frozenset({(0, 0)}))


def tell(state: tuple[Square, object], after: tuple[Square, object]) -> str:
    move = gettext("step from the corner {corner} to {square}")
    return move.format(corner=state[0], square=after[0])


def wins(n: int) -> bool:
    return n % 2 == 0


def large(rng: Random) -> Iterator[Case]:
    yield from ((n,) for n in [*range(5, 21), 9999, 10000, *rng.sample(range(21, 9999), 40)])


SPEC = Spec(
    id="hdu1564",
    title=N_("Play a game"),
    lesson=9,
    order=3,
    statement=STATEMENT,
    game=trail,
    board="trail",
    start=start,
    default=(4,),
    table=(start, (range(1, 5),)),
    tell=tell,
    framing=UntilZeros(1),
    read=lambda reader: (reader.number("n", 1),),
    answer=either(wins, "8600", "ailyanlu"),
    small=lambda: ((n,) for n in range(1, 5)),
    large=large,
    searchable=lambda n: n <= 4,
)
