"""Coins from p to q: a subtraction game in which the last move loses.

The state is `n`. Play is misère.
"""

from collections.abc import Iterator
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext

from ..formats.framing import UntilEnd
from ..formats.reader import Reader, quote
from ..generators import around
from ..spec import Case, Spec, Statement, either, tell_heap

TOP = 65536

STATEMENT = Statement(
    story=N_(
        "There is one heap of n coins. A move takes at least p coins and at most q. A player "
        "who finds fewer than p coins must take them all. Whoever takes the last coin loses."
    ),
    case=N_("A case is a line `n p q` (1 ≤ n ≤ 65536, 1 ≤ p ≤ q ≤ 65536)."),
    output=N_("For each case, `WIN` if the first player wins, and `LOST` if not."),
    example=[(2, 3, 5), (8, 3, 5), (10, 3, 5)],
    caveat=N_("The limits are ours."),
)


@Game
def coins(n: int, p: int = 2, q: int = 4) -> Iterator[int]:
    if 0 < n < p:
        yield 0
    for take in range(p, min(n, q) + 1):
        yield n - take


def start(n: int, p: int, q: int) -> Position:
    return coins.with_settings(p=p, q=q).misere()(n)


def wins(n: int, p: int, q: int) -> bool:
    return not 1 <= n % (p + q) <= p


def read(reader: Reader) -> Case:
    n, p = reader.number("n"), reader.number("p", 1)
    if (q := reader.number("q", 1)) < p:
        raise reader.error(
            gettext("q can't be below p, but q is {q} and p is {p}").format(
                q=quote(str(q)), p=quote(str(p))
            )
        )
    return n, p, q


def small() -> Iterator[Case]:
    return ((n, p, q) for q in range(1, 6) for p in range(1, q + 1) for n in range(1, 23))


def large(rng: Random) -> Iterator[Case]:
    yield from [(TOP, TOP, TOP), (TOP, 1, TOP), (TOP, 1, TOP - 1), (1, TOP, TOP), (TOP, 1, 1)]
    for top in (10, 100, 1000, 10000, 30000) * 2:
        p, q = sorted((rng.randint(1, top), rng.randint(1, top)))
        multiple = (p + q) * rng.randint(1, TOP // (p + q))
        yield from ((n, p, q) for n in around([multiple, multiple + p], 1, TOP))


SPEC = Spec(
    id="hdu2897",
    title=N_("Coins from p to q"),
    lesson=8,
    order=3,
    statement=STATEMENT,
    game=coins.misere(),
    board="heaps",
    start=start,
    default=(22, 2, 4),
    table=(lambda n: start(n, 2, 4), (range(1, 61),)),
    tell=tell_heap,
    framing=UntilEnd(),
    read=read,
    answer=either(wins, "WIN", "LOST"),
    small=small,
    large=large,
)
