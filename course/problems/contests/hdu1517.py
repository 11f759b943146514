"""A Multiplication Game: losses in intervals that grow by a factor of 18.

The state is the product so far, which starts at 1.
"""

from collections.abc import Iterator
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext

from ..formats.framing import UntilEnd
from ..generators import around
from ..spec import Case, Spec, Statement, either

TOP = 2**32 - 2

STATEMENT = Statement(
    story=N_(
        "Stan and Ollie keep a running product, which starts at 1. They take turns, Stan "
        "first, to multiply it by any whole number from 2 to 9. Whoever brings it to n or more "
        "wins."
    ),
    case=N_("A case is a line with n (2 ≤ n ≤ 4294967294)."),
    output=N_("For each case, `Stan wins.` or `Ollie wins.`, with the full stop."),
    example=[(9,), (10,), (100,), (3000000000,)],
    caveat=N_("This problem is also POJ 2505."),
)


@Game
def multiplication(product: int, n: int = 1000) -> Iterator[int]:
    if product < n:
        for factor in range(2, 10):
            yield product * factor


def start(n: int) -> Position:
    return multiplication.with_settings(n=n)(1)


def wins(n: int) -> bool:
    power = 1
    while 18 * power < n:
        power *= 18
    return n <= 9 * power


def large(rng: Random) -> Iterator[Case]:
    ends = [factor * 18**k for k in range(2, 8) for factor in (9, 18)]
    yield from ((n,) for n in around([*ends, 2**31, TOP], 2, TOP))
    yield from ((rng.randint(2**31, TOP),) for _ in range(20))
    yield from [(2**31 + 10,), (2**32 - 10,)]  # a lost sign bit makes these 10, which loses
    yield from ((rng.randint(2 ** (bits - 1), 2**bits - 2),) for bits in range(10, 33))


SPEC = Spec(
    id="hdu1517",
    title=N_("A Multiplication Game"),
    lesson=8,
    order=4,
    other_ids=("poj2505",),
    statement=STATEMENT,
    game=multiplication,
    board="list",
    start=start,
    default=(1000,),
    table=(start, (range(2, 200),)),
    tell=lambda product, after: gettext("multiply by {factor}").format(factor=after // product),
    framing=UntilEnd(),
    read=lambda reader: (reader.number("n", 2),),
    answer=either(wins, "Stan wins.", "Ollie wins."),
    small=lambda: ((n,) for n in range(2, 341)),
    large=large,
)
