"""Good Luck in CET-4: take a power of two.

The state is `n`.
"""

from collections.abc import Iterator

from gamelib import Game, Position
from gamelib.interface import N_

from ..formats.framing import UntilEnd
from ..spec import Spec, Statement, either, tell_heap

STATEMENT = Statement(
    story=N_(
        "Kiki and Cici have a pile of n cards. They take turns, Kiki first, to remove a number "
        "of cards that is a power of two: 1, 2, 4, 8 and so on. Whoever takes the last card "
        "wins."
    ),
    case=N_("A case is a line with n (1 ≤ n ≤ 1000)."),
    output=N_("For each case, the winner: `Kiki` or `Cici`."),
    example=[(4,), (6,), (7,)],
)


@Game
def cards(n: int) -> Iterator[int]:
    take = 1
    while take <= n:
        yield n - take
        take *= 2


def start(n: int) -> Position:
    return cards(n)


def wins(n: int) -> bool:
    return n % 3 != 0


SPEC = Spec(
    id="hdu1847",
    title=N_("Good Luck in CET-4"),
    lesson=8,
    order=1,
    statement=STATEMENT,
    game=cards,
    board="heaps",
    start=start,
    default=(20,),
    table=(start, (range(1, 61),)),
    tell=tell_heap,
    framing=UntilEnd(),
    read=lambda reader: (reader.number("n"),),
    answer=either(wins, "Kiki", "Cici"),
    small=lambda: ((n,) for n in range(1, 201)),
    large=lambda rng: ((n,) for n in [998, 999, 1000, *rng.sample(range(201, 998), 100)]),
)
