"""A Funny Game: in a ring of coins, the second player wins by mirroring.

The state is the frozenset of the coins that remain, numbered round the ring from 0. A position
holds at most 1,000,000 coins, and a search suits about 16; the solver takes any number.
"""

from collections.abc import Iterator
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext

from ..errors import InputError
from ..formats.framing import UntilZeros
from ..spec import Case, Spec, Statement, either

TOP = 10**6

STATEMENT = Statement(
    story=N_(
        "There are n coins in a ring. Alice and Bob take turns, Alice first. A move takes one "
        "coin, or two coins that are neighbours. The other coins stay where they are, so two "
        "coins with a gap between them are not neighbours. Whoever takes the last coin wins."
    ),
    case=N_("A case is a line with n (1 ≤ n ≤ 1000000)."),
    output=N_("For each case, the winner: `Alice` or `Bob`."),
    example=[(2,), (6,)],
)


@Game
def ring(coins: frozenset[int], n: int = 11) -> Iterator[frozenset[int]]:
    for coin in sorted(coins):
        yield coins - {coin}
        if (coin + 1) % n in coins:
            yield coins - {coin, (coin + 1) % n}


def start(n: int) -> Position:
    if n > TOP:
        raise InputError(gettext("a position holds at most {most:,} coins").format(most=TOP))
    return ring.with_settings(n=n)(frozenset(range(n)))


def tell(coins: frozenset[int], after: frozenset[int]) -> str:
    first, *others = sorted(coins - after)
    if others:
        return gettext("take coins {first} and {second}").format(first=first, second=others[0])
    return gettext("take coin {coin}").format(coin=first)


def wins(n: int) -> bool:
    return n <= 2


def large(rng: Random) -> Iterator[Case]:
    # Alice's only two wins come again, so that a solution meets them beside the large cases.
    yield from ((n,) for n in [1, 2, TOP - 1, TOP, *rng.sample(range(14, TOP - 1), 7)])


SPEC = Spec(
    id="poj2484",
    title=N_("A Funny Game"),
    lesson=19,
    order=1,
    statement=STATEMENT,
    game=ring,
    board="ring",
    start=start,
    default=(2,),
    table=(start, (range(1, 13),)),
    tell=tell,
    framing=UntilZeros(1),
    read=lambda reader: (reader.number("n", 1),),
    answer=either(wins, "Alice", "Bob"),
    small=lambda: ((n,) for n in range(1, 13)),
    large=large,
    searchable=lambda n: n <= 12,
)
