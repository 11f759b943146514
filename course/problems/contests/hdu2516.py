"""Fibonacci Nim: the state includes how much may be taken.

The state is `(stones, allowance)`, which starts at `(n, n - 1)`.
"""

from collections.abc import Iterator
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext

from ..formats.framing import UntilZeros
from ..generators import around
from ..spec import Case, Spec, Statement, either

TOP = 2**31 - 1

STATEMENT = Statement(
    story=N_(
        "There is one heap of n stones. The first player takes as many as they like, but at "
        "least one and not all. After that, each move takes at least one stone and at most "
        "twice as many as the move before it. Whoever takes the last stone wins."
    ),
    case=N_("A case is a line with n (2 ≤ n ≤ 2147483647)."),
    output=N_("For each case, `First win` or `Second win`."),
    example=[(3,), (4,), (100,)],
)


@Game
def fibonacci_nim(stones: int, allowance: int) -> Iterator[tuple[int, int]]:
    for take in range(1, min(stones, allowance) + 1):
        yield stones - take, 2 * take


def start(n: int) -> Position:
    return fibonacci_nim(n, n - 1)


def fibonacci_numbers(most: int) -> Iterator[int]:
    a, b = 1, 2
    while a <= most:
        yield a
        a, b = b, a + b


def wins(n: int) -> bool:
    return n not in fibonacci_numbers(n)


def large(rng: Random) -> Iterator[Case]:
    yield from ((n,) for n in around([*fibonacci_numbers(TOP), TOP], 61, TOP))
    yield from ((rng.randint(61, TOP),) for _ in range(20))


SPEC = Spec(
    id="hdu2516",
    title=N_("Fibonacci Nim"),
    lesson=8,
    order=5,
    statement=STATEMENT,
    game=fibonacci_nim,
    board="heap",
    start=start,
    default=(20,),
    table=(start, (range(2, 61),)),
    tell=lambda state, after: gettext("take {take}").format(take=state[0] - after[0]),
    framing=UntilZeros(1),
    read=lambda reader: (reader.number("n", 1),),
    answer=either(wins, "First win", "Second win"),
    small=lambda: ((n,) for n in range(2, 61)),
    large=large,
)
