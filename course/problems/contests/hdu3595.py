"""GG and MM: a turn moves in every unfinished game, so the longest game decides.

Each of `pairs` is the two heaps of one game, as in `position((2, 5), (3, 4))`. The state is the
tuple of all the pairs, and a move is a whole turn.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from math import prod
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext

from ..formats.framing import UntilEnd
from ..formats.reader import Field, Reader
from ..spec import Case, Spec, Statement, either, many_lines, one_line

Pair = tuple[int, int]

TOP = 1000

STATEMENT = Statement(
    story=N_(
        "MM and GG play N games at the same time. Each game has two heaps. A move in a game "
        "takes from the larger heap a positive multiple of the smaller heap. A game is finished "
        "when one of its heaps is empty.\n\n"
        "The players take turns, MM first. In one turn, a player must make one move in every "
        "game that is not finished. A player who finds all the games finished loses."
    ),
    case=N_(
        "A case is a line with N (1 ≤ N ≤ 1000), then a line `p q` for each game "
        "(1 ≤ p, q ≤ 1000), in either order."
    ),
    output=N_("For each case, the winner: `MM` or `GG`."),
    example=[((1, 1), (1, 1)), ((3, 2),), ((2, 5), (3, 4))],
    caveat=N_(
        "The output format is inferred from published solutions. The example and the lower "
        "limit on p and q are ours."
    ),
)


def options(a: int, b: int) -> list[Pair]:
    """Return what a move can leave of one game."""
    if 0 < a <= b:
        return [(a, rest) for rest in range(b - a, -1, -a)]
    return [(rest, b) for rest in range(a - b, -1, -b)] if 0 < b < a else []


@Game
def every_euclid(pairs: tuple[Pair, ...]) -> Iterator[tuple[Pair, ...]]:
    if any(all(pair) for pair in pairs):
        yield from product(*(options(*pair) or [pair] for pair in pairs))


def start(*pairs: Pair) -> Position:
    return every_euclid(pairs)


def step(a: int, b: int) -> int:
    """Return how many turns one game lasts when its winner delays and its loser hurries."""
    a, b = sorted((a, b))
    quotients = []
    while a:
        quotients.append(b // a)
        a, b = b % a, a
    turns = 0
    for quotient in reversed(quotients):
        # If the remainder is a win for the mover, a player with a choice leaves one multiple more.
        turns += 2 if quotient > 1 and turns % 2 else 1
    return turns


def wins(*pairs: Pair) -> bool:
    return max(step(*pair) for pair in pairs) % 2 == 1


def read(reader: Reader) -> Case:
    heap = Field(N_("a heap"))
    return reader.rows(reader.number("N", 1), heap, heap)


def small() -> Iterator[Case]:
    yield from ((pair,) for pair in product(range(1, 9), repeat=2))
    pairs = [(1, 1), (1, 3), (3, 2), (2, 5), (3, 4), (5, 3), (7, 3), (5, 7), (5, 8), (12, 5)]
    for count in (2, 3):
        yield from combinations_with_replacement(pairs, count)


def large(rng: Random) -> Iterator[Case]:
    yield from [((1, TOP),), ((TOP, TOP),), ((TOP - 1, TOP),), ((610, 987),), ((610, 377),)]
    pool = [(rng.randint(1, TOP), rng.randint(1, TOP)) for _ in range(TOP)]
    steps = {pair: step(*pair) for pair in pool}
    # Long random lists all have much the same longest game, so these cases choose its length.
    for longest in range(3, 11):
        allowed = [pair for pair in pool if steps[pair] <= longest]
        for count in (2, 3, 5, 20, TOP if longest > 8 else 50):
            yield tuple(rng.choices(allowed, k=count))


SPEC = Spec(
    id="hdu3595",
    title=N_("GG and MM"),
    lesson=21,
    order=1,
    statement=STATEMENT,
    game=every_euclid,
    board="tracks",
    start=start,
    default=((3, 10), (5, 8), (5, 17)),
    tell=lambda pairs, after: gettext("go from {before} to {after}").format(
        before=", ".join(map(str, pairs)), after=", ".join(map(str, after))
    ),
    framing=UntilEnd(most=100),
    read=read,
    write=lambda *pairs: one_line(len(pairs)) + many_lines(pairs),
    answer=either(wins, "MM", "GG"),
    small=small,
    large=large,
    searchable=lambda *pairs: prod(map(max, pairs)) <= 5000,
)
