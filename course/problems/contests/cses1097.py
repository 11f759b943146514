"""Removal Game: the mover's lead on every stretch of the row.

The game is a `ScoreGame` whose state is the tuple of the numbers that are left. The solver takes
20,000 numbers, each from −10^14 to 10^14. Python is tested on 300 numbers, and C++ on 5,000.
"""

from collections.abc import Iterator
from random import Random

import numpy as np

from gamelib import ScoreGame
from gamelib.interface import N_, ScorePosition, gettext

from ..formats.framing import Single
from ..formats.reader import Field, Reader
from ..generators import all_lists
from ..spec import Case, Spec, Statement, length_and_list

Row = tuple[int, ...]

TOP = 10**9
# The solver's limits. Their product fits in 64 bits.
LONGEST, LARGEST = 20_000, 10**14

STATEMENT = Statement(
    story=N_(
        "Numbers lie in a row. Two players take turns to remove the first or the last number, "
        "and add it to their own score. Play ends when the row is empty. Each player wants "
        "their own score to be as large as possible."
    ),
    case=N_(
        "It is a line with n (1 ≤ n ≤ 5000), then a line with n numbers, each from −10⁹ to 10⁹."
    ),
    output=N_("The first player's score, when both play perfectly."),
    example=[(3, 9, 1, 2)],
)


@ScoreGame
def ends(row: Row) -> Iterator[tuple[int, Row]]:
    if row:
        yield row[0], row[1:]
        yield row[-1], row[:-1]


def start(*numbers: int) -> ScorePosition:
    return ends(numbers)


def lead(row: Row) -> int:
    """Return the first player's score minus the second player's."""
    numbers = np.array(row, dtype=np.int64)
    leads = np.zeros(len(row) + 1, dtype=np.int64)  # of the stretches of one length, by left end
    for length in range(1, len(row) + 1):
        firsts, lasts = numbers[: len(row) - length + 1], numbers[length - 1 :]
        leads = np.maximum(firsts - leads[1:], lasts - leads[:-1])
    return int(leads[0])


def score(*row: int) -> int:
    return (sum(row) + lead(row)) // 2


def explain(*row: int) -> str:
    if row[0] - lead(row[1:]) == lead(row):
        message = gettext("A best move takes the first number. The scores end {first} to {second}.")
    else:
        message = gettext("A best move takes the last number. The scores end {first} to {second}.")
    return message.format(first=score(*row), second=sum(row) - score(*row))


def read(reader: Reader) -> Case:
    count = reader.number("n", 1, LONGEST)
    return tuple(reader.numbers(count, Field(N_("a number of the row"), -LARGEST, LARGEST)))


def random_row(rng: Random, length: int, least: int = -TOP, most: int = TOP) -> Row:
    return tuple(rng.randint(least, most) for _ in range(length))


def large(rng: Random) -> Iterator[Case]:
    yield from [(3, 9, 1, 2), (-TOP,), (TOP,) * 7, random_row(rng, 12, -9, 9)]
    yield from [random_row(rng, 60, most=-1), random_row(rng, 299, 1), random_row(rng, 300)]


SPEC = Spec(
    id="cses1097",
    title=N_("Removal Game"),
    lesson=12,
    order=2,
    statement=STATEMENT,
    game=ends,
    board="ends",
    start=start,
    default=(5, 9, 2, 7, 1, 3),
    framing=Single(),
    read=read,
    write=length_and_list,
    answer=lambda *row: str(score(*row)),
    small=lambda: all_lists(range(1, 5), range(-1, 4)),
    large=large,
    heavy=lambda rng: [random_row(rng, 5000), random_row(rng, 4999, TOP // 2)],
    size=lambda *row: (len(row), sum(map(abs, row))),
    explain=explain,
)
