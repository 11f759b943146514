"""Euclid's Game: the first player with a choice wins.

The state is `(a, b)`, in the order given.
"""

from collections.abc import Iterator
from itertools import product
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext

from ..formats.framing import UntilZeros
from ..generators import around
from ..spec import Case, Spec, Statement, either

TOP = 2**31 - 1

STATEMENT = Statement(
    story=N_(
        "Two positive numbers are written on a board. Stan and Ollie take turns, Stan first, "
        "to subtract a positive multiple of the smaller number from the larger, without going "
        "below 0. Whoever makes a 0 wins."
    ),
    case=N_("A case is a line `a b` (1 ≤ a, b ≤ 2147483647), in either order."),
    output=N_("For each case, `Stan wins` or `Ollie wins`, with no full stop."),
    example=[(7, 7), (5, 8), (25, 7)],
    caveat=N_(
        "HDU gives no limit for a and b. This one comes from another edition of the problem."
    ),
)


@Game
def euclid(a: int, b: int) -> Iterator[tuple[int, int]]:
    if 0 < a <= b:
        for rest in range(b - a, -1, -a):
            yield a, rest
    elif 0 < b < a:
        for rest in range(a - b, -1, -b):
            yield rest, b


def start(a: int, b: int) -> Position:
    return euclid(a, b)


def wins(a: int, b: int) -> bool:
    a, b = sorted((a, b))
    return a == b or b * b > a * b + a * a  # b / a exceeds the golden ratio


def large(rng: Random) -> Iterator[Case]:
    yield from [(1, TOP), (TOP, 1), (TOP, TOP), (TOP - 1, TOP), (2**30, TOP), (2**30 - 1, TOP)]
    for a, b in ((1, 2), (1, 3), (2, 5)):  # ratios that close in on the golden one
        while b <= TOP:
            yield rng.choice([(a, b), (b, a)])
            a, b = b, a + b
    for _ in range(30):
        b = rng.randint(TOP - TOP // 8, TOP)
        yield rng.randint(b // 2, b), b
        yield from ((b, a) for a in around([b * 6180339887 // 10**10], 1, TOP))


SPEC = Spec(
    id="hdu1525",
    title=N_("Euclid's Game"),
    lesson=7,
    order=1,
    statement=STATEMENT,
    game=euclid,
    board="grid",
    start=start,
    default=(7, 19),
    table=(start, (range(1, 21), range(1, 21))),
    tell=lambda pair, after: gettext("go from {before} to {after}").format(
        before=pair, after=after
    ),
    framing=UntilZeros(2),
    read=lambda reader: (reader.number("a", 1), reader.number("b", 1)),
    answer=either(wins, "Stan wins", "Ollie wins"),
    small=lambda: product(range(1, 26), repeat=2),
    large=large,
)
