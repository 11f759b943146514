"""Wythoff's game: the golden ratio, in whole numbers.

The state is `(a, b)`, in the order given. Answers are exact, so a program that uses floating point
may fail here although the original judge accepts it.
"""

from collections.abc import Iterator
from itertools import product
from math import isqrt
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext

from ..formats.framing import UntilEnd
from ..generators import around
from ..spec import Case, Spec, Statement, either

TOP = 10**9
LARGEST_DIFFERENCE = 381_966_011  # of a P position with both heaps at most TOP

STATEMENT = Statement(
    story=N_(
        "There are two heaps of stones, and two players take turns. A move takes any positive "
        "number of stones from one heap, or the same positive number from both. A player who "
        "can't move loses."
    ),
    case=N_("A case is a line `a b` (0 ≤ a, b ≤ 1000000000), the two heaps in either order."),
    output=N_("For each case, `1` if the first player wins, and `0` if not."),
    example=[(3, 5), (6, 6), (10, 6), (0, 0), (7, 12)],
    caveat=N_(
        "Our answers are exact. A program that uses floating point may fail here, although the "
        "original judge accepts it."
    ),
)


@Game
def wythoff(a: int, b: int) -> Iterator[tuple[int, int]]:
    for take in range(1, a + 1):
        yield a - take, b
    for take in range(1, b + 1):
        yield a, b - take
    for take in range(1, min(a, b) + 1):
        yield a - take, b - take


def start(a: int, b: int) -> Position:
    return wythoff(a, b)


def smaller_heap(difference: int) -> int:
    """Return the smaller heap of the P position with this difference: ⌊difference × φ⌋."""
    return (difference + isqrt(5 * difference**2)) // 2


def wins(a: int, b: int) -> bool:
    return min(a, b) != smaller_heap(abs(a - b))


def large(rng: Random) -> Iterator[Case]:
    yield from [(0, TOP), (TOP, 0), (TOP, TOP), (1, TOP)]
    differences = [LARGEST_DIFFERENCE, *(rng.randint(25, LARGEST_DIFFERENCE) for _ in range(30))]
    d, following = 21, 34
    while d <= LARGEST_DIFFERENCE:  # for a Fibonacci number d, dφ is very near a whole number
        differences.append(d)
        d, following = following, d + following
    for d in differences:
        for low in around([smaller_heap(d)], 0, TOP - d):
            yield rng.choice([(low, low + d), (low + d, low)])


SPEC = Spec(
    id="poj1067",
    title=N_("Wythoff's game"),
    lesson=13,
    order=1,
    statement=STATEMENT,
    game=wythoff,
    board="queen",
    start=start,
    default=(7, 9),
    table=(start, (range(21), range(21))),
    tell=lambda pair, after: gettext("go from {before} to {after}").format(
        before=pair, after=after
    ),
    framing=UntilEnd(),
    read=lambda reader: (reader.number("a"), reader.number("b")),
    answer=either(wins, "1", "0"),
    small=lambda: product(range(25), repeat=2),
    large=large,
)
