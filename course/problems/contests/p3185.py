"""Splitting Game: each bean is a game of its own.

The state is the tuple of counts, jar 0 first. The solver takes 100 jars.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from random import Random

from gamelib import Game, Position, mex
from gamelib.interface import N_, gettext

from ..errors import InputError
from ..formats.framing import Counted
from ..formats.reader import Field
from ..generators import all_lists, xor_all
from ..spec import Case, Spec, Statement, length_and_list

TOP = 10000
MOST_JARS = 100

STATEMENT = Statement(
    story=N_(
        "A row of n jars, numbered from 0, holds some beans. Two players take turns. A move "
        "chooses three numbers i < j ≤ k, where jar i is not empty. It takes one bean out of "
        "jar i, then puts one new bean into jar j, and one into jar k. A player who can't move "
        "loses."
    ),
    case=N_(
        "A case is a line with n (2 ≤ n ≤ 21), then a line with the number of beans in each "
        "jar, from 0 to 10000."
    ),
    output=N_(
        "For each case, two lines. The first is the first player's winning move `i j k`. Of "
        "several, choose the least i, then the least j, then the least k. If no move wins, the "
        "line is `-1 -1 -1`. The second line is the number of winning moves."
    ),
    example=[(1, 0, 0), (2, 0, 7), (2, 1, 1, 0)],
)


def moves(counts: tuple[int, ...]) -> Iterator[tuple[int, int, int]]:
    """Yield each legal move, in lexicographic order."""
    for i, count in enumerate(counts):
        if count:
            for j, k in combinations_with_replacement(range(i + 1, len(counts)), 2):
                yield i, j, k


def after_move(counts: tuple[int, ...], i: int, j: int, k: int) -> tuple[int, ...]:
    return tuple(count - (jar == i) + (jar == j) + (jar == k) for jar, count in enumerate(counts))


@Game
def jars(counts: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for move in moves(counts):
        yield after_move(counts, *move)


def start(*counts: int) -> Position:
    return jars(counts)


def tell(counts: tuple[int, ...], after: tuple[int, ...]) -> str:
    i, j, k = next(move for move in moves(counts) if after_move(counts, *move) == after)
    return gettext("choose i = {i}, j = {j} and k = {k}").format(i=i, j=j, k=k)


@cache
def bean_value(later_jars: int) -> int:
    """Return the Grundy value of one bean that has this many jars to its right."""
    pairs = combinations_with_replacement(map(bean_value, range(later_jars)), 2)
    return mex({one ^ other for one, other in pairs})


def answer(*counts: int) -> str:
    if len(counts) > MOST_JARS:
        cause = gettext("the case has more than {most} jars, too many to solve")
        raise InputError(cause.format(most=MOST_JARS))
    values = [bean_value(later) for later in range(len(counts))][::-1]
    total = xor_all(value for value, count in zip(values, counts, strict=True) if count % 2)
    winning = [(i, j, k) for i, j, k in moves(counts) if values[i] ^ values[j] ^ values[k] == total]
    i, j, k = winning[0] if winning else (-1, -1, -1)
    return f"{i} {j} {k}\n{len(winning)}"


def small() -> Iterator[Case]:
    yield from all_lists((2, 3), range(4))
    yield from all_lists((4,), range(3))
    yield from (counts for counts in all_lists((5,), range(2)) if sum(counts) <= 3)


def large(rng: Random) -> Iterator[Case]:
    yield from [(0,) * 21, (TOP,) * 21, (TOP - 1,) * 21, (1,) + (0,) * 20, (0,) * 20 + (TOP,)]
    yield from [(2, 1, 1, 0), (0, 1, 1, 0), (2, 0, 1, 1, 0), (0, 1, 1, 1, 0, 1)]
    for n in [*range(5, 22), 21, 21, 21, 21]:
        yield tuple(rng.choice((0, rng.randint(1, 4), rng.randint(1, TOP))) for _ in range(n))
    for n in (6, 13, 20, 21):
        yield tuple(rng.randint(1, TOP) for _ in range(n))


SPEC = Spec(
    id="p3185",
    title=N_("Splitting Game"),
    lesson=16,
    order=3,
    statement=STATEMENT,
    game=jars,
    board="jars",
    start=start,
    default=(0, 2, 1, 1, 0),
    table=(lambda later: start(1, *[0] * later), (range(6),)),
    tell=tell,
    framing=Counted(10),
    read=lambda reader: reader.counted(Field(N_("the number of beans in a jar")), 1),
    write=length_and_list,
    answer=answer,
    small=small,
    large=large,
    # A bean with d jars to its right can become 2^d beans.
    searchable=lambda *counts: sum(count << d for d, count in enumerate(counts[::-1])) <= 64,
)
