"""kiki's game: a king's walk to the corner.

The state is `(n, m)`, the board that is left. Play ends at `(1, 1)`.
"""

from collections.abc import Iterator
from itertools import product
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext

from ..formats.framing import UntilZeros
from ..spec import Case, Spec, Statement, either

STATEMENT = Statement(
    story=N_(
        "A coin lies on the top right square of a board with n rows and m columns. Kiki and a "
        "friend take turns, Kiki first, to slide it one square left, down, or diagonally down "
        "and left. A player who can't move loses."
    ),
    case=N_("A case is a line `n m` (1 ≤ n, m ≤ 2000)."),
    output=N_("For each case, `Wonderful!` if Kiki wins, and `What a pity!` if not."),
    example=[(1, 2), (3, 3), (4, 7)],
)


@Game
def coin(n: int, m: int) -> Iterator[tuple[int, int]]:
    if m > 1:
        yield n, m - 1
    if n > 1:
        yield n - 1, m
    if n > 1 and m > 1:
        yield n - 1, m - 1


def start(n: int, m: int) -> Position:
    return coin(n, m)


def tell(board: tuple[int, int], after: tuple[int, int]) -> str:
    if board[0] == after[0]:
        move = gettext("slide the coin left, which makes (n, m) = {after}")
    elif board[1] == after[1]:
        move = gettext("slide the coin down, which makes (n, m) = {after}")
    else:
        move = gettext("slide the coin diagonally, which makes (n, m) = {after}")
    return move.format(after=after)


def wins(n: int, m: int) -> bool:
    return n % 2 == 0 or m % 2 == 0


def large(rng: Random) -> Iterator[Case]:
    yield from product((1, 2, 1999, 2000), repeat=2)
    yield from ((rng.randint(1, 2000), rng.randint(1, 2000)) for _ in range(60))


SPEC = Spec(
    id="hdu2147",
    title=N_("kiki's game"),
    lesson=8,
    order=2,
    statement=STATEMENT,
    game=coin,
    board="grid",
    start=start,
    default=(6, 7),
    table=(start, (range(1, 13), range(1, 13))),
    tell=tell,
    framing=UntilZeros(2),
    read=lambda reader: (reader.number("n", 1), reader.number("m", 1)),
    answer=either(wins, "Wonderful!", "What a pity!"),
    small=lambda: product(range(1, 13), repeat=2),
    large=large,
    seconds=10,
)
