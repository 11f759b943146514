"""Public Sale: list every winning first move.

The state is the price, which starts at 0. `m` is the goal, and `n` the largest raise. The solver
lists up to 1,000,000 winning bids in a case.
"""

from collections.abc import Iterator
from itertools import product
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext

from ..errors import InputError
from ..formats.framing import UntilEnd
from ..generators import around
from ..spec import Case, Spec, Statement

MOST_BIDS = 10**6

STATEMENT = Statement(
    story=N_(
        "Two buyers want the same field. Its price starts at 0, and they take turns to raise "
        "it by a whole amount from 1 to N. Whoever brings the price to M or more gets the "
        "field. Which opening bids make sure that the first buyer gets it?"
    ),
    case=N_("A case is a line `M N` (1 ≤ M, N ≤ 1099)."),
    output=N_(
        "For each case, one line with all the winning opening bids in increasing order, "
        "separated by single spaces, or `none` if there are none."
    ),
    example=[(10, 3), (8, 3), (4, 6)],
)


@Game
def auction(price: int, m: int = 23, n: int = 4) -> Iterator[int]:
    if price < m:
        yield from range(price + 1, price + n + 1)


def start(m: int, n: int) -> Position:
    return auction.with_settings(m=m, n=n)(0)


def bids(m: int, n: int) -> range:
    if m <= n:
        return range(m, n + 1)
    bid = m % (n + 1)
    return range(bid, bid + 1) if bid else range(0)


def answer(m: int, n: int) -> str:
    if n - m >= MOST_BIDS:
        cause = gettext("more than {most:,} bids win, which is too many to list")
        raise InputError(cause.format(most=MOST_BIDS))
    return " ".join(map(str, bids(m, n))) or "none"


def explain(m: int, n: int) -> str:
    if m <= n:
        return gettext(
            "A bid of {m} or more wins at once, and the largest bid allowed is {n}."
        ).format(m=m, n=n)
    if bid := m % (n + 1):
        return gettext(
            "The only winning move is to bid {bid}, which leaves a multiple of {pair} to go."
        ).format(bid=bid, pair=n + 1)
    return gettext(
        "No bid wins: the other buyer answers so that each pair of raises adds up to {pair}."
    ).format(pair=n + 1)


def large(rng: Random) -> Iterator[Case]:
    yield from product((1, 2, 1055, 1056, 1098, 1099), repeat=2)
    for n in rng.sample(range(2, 500), 15):
        multiple = (n + 1) * rng.randint(1, 1099 // (n + 1))
        yield from ((m, n) for m in around([multiple], 1, 1099))


SPEC = Spec(
    id="hdu2149",
    title=N_("Public Sale"),
    lesson=6,
    order=2,
    statement=STATEMENT,
    game=auction,
    board="list",
    start=start,
    default=(23, 4),
    table=(start, (range(1, 17), range(1, 9))),
    framing=UntilEnd(),
    read=lambda reader: (reader.number("M", 1), reader.number("N", 1)),
    answer=answer,
    small=lambda: product(range(1, 17), repeat=2),
    large=large,
    explain=explain,
)
