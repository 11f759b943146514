"""Prime steps: one table of outcomes, filled by marking predecessors.

The state is `(n, m)`, both at least 1. The solver takes n and m up to 4,000.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from math import isqrt
from random import Random

import numpy as np

from gamelib import Game, Position
from gamelib.interface import N_, gettext, kernel

from ..errors import InputError
from ..formats.framing import Counted
from ..spec import Case, Spec, Statement, either

TOP = 500
LARGEST = 4000

STATEMENT = Statement(
    story=N_(
        "Sora and Shiro have two numbers, n and m. They take turns, Sora first, to choose a "
        "prime and subtract it from one of the numbers, or from both. Each number must stay at "
        "least 1. A player who can't move loses."
    ),
    case=N_("A case is a line `n m` (1 ≤ n, m ≤ 500)."),
    output=N_("For each case, the winner: `Sora` or `Shiro`."),
    example=[(2, 2), (1, 4), (3, 5), (10, 10)],
    caveat=N_(
        "This statement is inferred from a published solution, not taken from the original. "
        "The title and the limits are ours."
    ),
)


def primes_below(limit: int) -> list[int]:
    return [n for n in range(2, limit) if all(n % d for d in range(2, isqrt(n) + 1))]


@Game
def prime_steps(n: int, m: int) -> Iterator[tuple[int, int]]:
    for prime in primes_below(max(n, m)):
        if prime < n:
            yield n - prime, m
        if prime < m:
            yield n, m - prime
        if prime < min(n, m):
            yield n - prime, m - prime


def start(n: int, m: int) -> Position:
    return prime_steps(n, m)


@kernel
def _mark_wins(won: np.ndarray, primes: np.ndarray) -> None:
    """Set `won[n, m]` wherever there is a move to a loss."""
    size = len(won)
    for n in range(1, size):
        for m in range(1, size):
            if not won[n, m]:
                for prime in primes:
                    if n + prime < size:
                        won[n + prime, m] = True
                    if m + prime < size:
                        won[n, m + prime] = True
                    if max(n, m) + prime < size:
                        won[n + prime, m + prime] = True


@cache
def table(top: int) -> np.ndarray:
    won = np.zeros((top + 1, top + 1), np.bool_)
    _mark_wins(won, np.array(primes_below(top)))
    return won


def wins(n: int, m: int) -> bool:
    if max(n, m) > LARGEST:
        cause = gettext("n and m must be at most {most}, where the solver's table stops")
        raise InputError(cause.format(most=LARGEST))
    return bool(table(TOP if max(n, m) <= TOP else LARGEST)[n, m])


def narrow_wins(count: int) -> list[Case]:
    """Return the wins that need the largest primes."""
    lost = ~table(TOP)[1:, 1:]
    least_prime = np.zeros(lost.shape, np.int16)
    for prime in reversed(primes_below(TOP)):
        for a, b in ((prime, 0), (0, prime), (prime, prime)):
            least_prime[a:, b:][lost[: TOP - a, : TOP - b]] = prime
    cells = np.argsort(least_prime, axis=None, kind="stable")[-count:].tolist()
    return [(cell // TOP + 1, cell % TOP + 1) for cell in cells]


def large(rng: Random) -> Iterator[Case]:
    yield from product((1, 2, TOP - 1, TOP), repeat=2)
    yield from narrow_wins(40)
    losses = (np.argwhere(~table(TOP)[1:, 1:]) + 1).tolist()
    yield from map(tuple, rng.sample(losses, 60) + losses[-5:])
    yield from ((rng.randint(1, TOP), rng.randint(1, TOP)) for _ in range(60))


SPEC = Spec(
    id="shu418",
    title=N_("Prime steps"),
    lesson=1,
    order=3,
    statement=STATEMENT,
    game=prime_steps,
    board="grid",
    start=start,
    default=(9, 12),
    table=(start, (range(1, 21), range(1, 21))),
    tell=lambda pair, after: gettext("go from {before} to {after}").format(
        before=pair, after=after
    ),
    framing=Counted(),
    read=lambda reader: (reader.number("n", 1), reader.number("m", 1)),
    answer=either(wins, "Sora", "Shiro"),
    small=lambda: product(range(1, 21), repeat=2),
    large=large,
    one_test=True,
    seconds=30,
    searchable=lambda n, m: max(n, m) <= 100,
)
