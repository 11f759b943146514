"""A simple stone game: each move takes at most k times the move before it.

The state is `(stones, allowance)`, which starts at `(n, n - 1)`, and `k` is a setting. The solver
takes n up to 10^18, provided that at most 300,000 of the terms are below n / k. That holds for
every k if n is at most 10^10.
"""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import chain, product
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext

from ..errors import InputError
from ..formats.framing import Counted
from ..generators import around
from ..spec import Case, Spec, Statement

TOP_N, TOP_K = 10**8, 10**5
MOST_STONES = 10**18
MOST_RUNS = 300_000

STATEMENT = Statement(
    story=N_(
        "There is one heap of n stones. The first player takes at least one stone, but not all. "
        "After that, each move takes at least one stone and at most k times as many as the move "
        "before it. Whoever takes the last stone wins. What is the smallest first move that wins?"
    ),
    case=N_("A case is a line `n k` (2 ≤ n ≤ 100000000, 1 ≤ k ≤ 100000)."),
    output=N_(
        "For case number i, counting from 1, `Case i: x`, where x is the smallest number of "
        "stones that the first player can take and win. If there is none, `Case i: lose`."
    ),
    example=[(12, 1), (13, 2), (27, 3)],
)


@Game
def k_times(stones: int, allowance: int, k: int = 3) -> Iterator[tuple[int, int]]:
    for take in range(1, min(stones, allowance) + 1):
        yield stones - take, k * take


def start(n: int, k: int) -> Position:
    return k_times.with_settings(k=k)(n, n - 1)


def runs_of_terms(n: int, k: int) -> list[range]:
    """Return the terms of lesson 24, at least as far as n, in runs that have one step each.

    After the term a comes a + step, where step is the least term with k * step >= a. So each term
    in turn is the step, until the terms pass k * step.

    >>> [list(run) for run in runs_of_terms(15, 3)]
    [[1], [2, 3, 4], [6, 8], [11], [15]]
    """
    runs, last = [range(1, 2)], 1
    steps = chain.from_iterable(runs)  # it also reaches the runs that are appended below
    while last < n:
        if len(runs) > MOST_RUNS:
            cause = gettext(
                "n = {n} with k = {k} is too large to solve: more than {most:,} losing heaps are "
                "below n / k"
            )
            raise InputError(cause.format(n=n, k=k, most=MOST_RUNS))
        step = next(steps)
        runs.append(range(last + step, k * step + step + 1, step))
        last = runs[-1][-1]
    return runs


def spaced_sum(n: int, k: int) -> list[int]:
    """Return the terms that add up to n, each more than k times the next, largest first."""
    runs, parts = runs_of_terms(n, k), []
    while n:
        run = runs[bisect_right(runs, n, key=lambda run: run.start) - 1]
        parts.append(min(run[-1], n - (n - run.start) % run.step))
        n -= parts[-1]
    return parts


def answer(n: int, k: int) -> str:
    parts = spaced_sum(n, k)
    return str(parts[-1]) if len(parts) > 1 else "lose"


def large(rng: Random) -> Iterator[Case]:
    yield from product(range(6, 16), (3, 4))
    for k in (1, 2, 3, 4, 7, 30, 1000):
        term = spaced_sum(rng.randint(TOP_N // 2, TOP_N), k)[0]
        yield from ((n, k) for n in [*around([term], 2, TOP_N), TOP_N, rng.randint(100, 10**5)])
    yield from ((n, TOP_K) for n in (2, TOP_K + 1, TOP_K + 2, TOP_N))
    yield spaced_sum(TOP_N, TOP_K)[0], TOP_K


SPEC = Spec(
    id="hdu2486",
    title=N_("A simple stone game"),
    lesson=24,
    order=1,
    other_ids=("poj3922",),
    statement=STATEMENT,
    game=k_times,
    board="heap",
    start=start,
    default=(19, 3),
    table=(start, (range(2, 31), range(1, 9))),
    tell=lambda state, after: gettext("take {take}").format(take=state[0] - after[0]),
    framing=Counted(20),
    read=lambda reader: (reader.number("n", 1, MOST_STONES), reader.number("k", 1)),
    answer=answer,
    label="Case {}: ",
    small=lambda: product(range(2, 41), range(1, 7)),
    large=large,
    heavy=lambda rng: [(TOP_N - rng.randrange(10**4), TOP_K - i) for i in range(20)],
    searchable=lambda n, k: n <= 100,
)
