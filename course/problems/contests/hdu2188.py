"""Choosing volunteers: Bash's game, counted upwards.

The state is `n`, the amount still needed.
"""

from collections.abc import Iterator
from itertools import product
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext

from ..formats.framing import Counted
from ..generators import around
from ..spec import Case, Spec, Statement, either

TOP = 10000

STATEMENT = Statement(
    story=N_(
        "Grass and Rabbit both want the last place on a team of volunteers, and settle it with "
        "a collection box. The box starts empty. They take turns, Grass first, to put in a "
        "whole amount from 1 to m. Whoever brings the total to n or more wins."
    ),
    case=N_("A case is a line `n m` (1 ≤ n, m ≤ 10000)."),
    output=N_("For each case, the winner: `Grass` or `Rabbit`."),
    example=[(3, 5), (8, 3), (10, 3)],
    caveat=N_(
        "This statement is inferred from published solutions, not taken from the original. The "
        "limits are ours."
    ),
)


@Game
def fund(n: int, m: int = 3) -> Iterator[int]:
    """n is the amount still needed."""
    for gift in range(1, min(n, m) + 1):
        yield n - gift


def start(n: int, m: int) -> Position:
    return fund.with_settings(m=m)(n)


def wins(n: int, m: int) -> bool:
    return n % (m + 1) != 0


def large(rng: Random) -> Iterator[Case]:
    yield from [(5008, 5007), (TOP, TOP - 1), (TOP, TOP), (1, TOP), (TOP, 1), (TOP - 1, 1)]
    for m in rng.sample(range(2, 100), 8):
        multiple = (m + 1) * rng.randint(1, TOP // (m + 1))
        yield from ((n, m) for n in around([multiple], 1, TOP))


SPEC = Spec(
    id="hdu2188",
    title=N_("Choosing volunteers"),
    lesson=1,
    order=1,
    statement=STATEMENT,
    game=fund,
    board="heaps",
    start=start,
    default=(21, 3),
    table=(start, (range(1, 17), range(1, 9))),
    tell=lambda n, after: gettext("put in {amount}").format(amount=n - after),
    framing=Counted(),
    read=lambda reader: (reader.number("n", 1), reader.number("m", 1)),
    answer=either(wins, "Grass", "Rabbit"),
    small=lambda: product(range(1, 17), repeat=2),
    large=large,
    seconds=15,
)
