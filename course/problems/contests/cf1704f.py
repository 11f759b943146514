"""Colouring Game: the colour with more cells wins, and equal counts leave Dawson's Kayles.

`row` is a string, such as `"RBBR"`, and `W` in a state is a white cell. The game is a `Partizan` in
which Left is blue. So Alice is Right: ask `outcome("right")`, and play with `side="right"`.
"""

import re
from collections.abc import Iterator
from itertools import product
from random import Random

from gamelib import WIN, Partizan
from gamelib.interface import N_, PartizanPosition, gettext

from ..formats.framing import Counted
from ..formats.reader import Reader
from ..generators import xor_all
from ..spec import Case, Spec, Statement, either
from .toj4172 import grundy

MOST_CELLS = 500_000  # in one input

STATEMENT = Statement(
    story=N_(
        "Each cell of a row is red or blue. Alice and Bob take turns, Alice first, to choose two "
        "neighbouring cells and paint both white. At least one of Alice's two cells must be red, "
        "and at least one of Bob's must be blue. The other cell may have any colour, even "
        "white. A player who can't move loses."
    ),
    case=N_(
        "A case is a line with the length n (n ≥ 2), then a line with n letters, each `R` or "
        "`B`. The lengths in one input add up to at most 500000."
    ),
    output=N_("For each case, the winner: `Alice` or `Bob`."),
    example=[("RRB",), ("BRBB",), ("RBRB",), ("BRRB",)],
)


def whitened(row: str, colour: str) -> Iterator[str]:
    for i in range(len(row) - 1):
        if colour in row[i : i + 2]:
            yield row[:i] + "WW" + row[i + 2 :]


def blue_moves(row: str) -> Iterator[str]:
    return whitened(row, "B")


def red_moves(row: str) -> Iterator[str]:
    return whitened(row, "R")


colouring = Partizan(blue_moves, red_moves, name="colouring")


def start(row: str) -> PartizanPosition:
    return colouring(row)


def wins(row: str) -> bool:
    if surplus := row.count("R") - row.count("B"):
        return surplus > 0
    stretches = re.split("(?<=R)(?=R)|(?<=B)(?=B)", row)
    return xor_all(grundy(len(stretch)) for stretch in stretches) != 0


def explain(row: str) -> str:
    position = start(row)
    best = position.best_move("right")
    if best is None:
        return gettext("The first player has no move, and loses.")
    if position.outcome("right") is WIN:
        message = gettext("Alice wins. A winning move leaves {row}, where W is a white cell.")
        return message.format(row=best.state)
    return gettext("The first player loses: every move leaves the opponent a win.")


def read(reader: Reader) -> Case:
    return (reader.letters(N_("the row"), "RB", reader.number("n", 2)),)


def small() -> Iterator[Case]:
    return (("".join(row),) for n in range(2, 9) for row in product("RB", repeat=n))


def row_of(*lengths: int) -> str:
    """Return the row that starts with R, and whose alternating stretches have these lengths."""
    row = ""
    for length in lengths:
        row += (("BR" if row.endswith("B") else "RB") * length)[:length]
    return row


def large(rng: Random) -> Iterator[Case]:
    yield from [("R" * 1000,), ("B" * 1000,), ("R" * 500 + "B" * 500,), (row_of(1001),)]
    alike = {value: [n for n in range(1, 400) if grundy(n) == value] for value in range(10)}
    # Two stretches of equal value cancel, so these cases test each value. The cells that are
    # added at the end make the two counts equal.
    for length in range(2, 125):
        for other in (rng.choice(alike[grundy(length)]), rng.randint(2, 400)):
            row = row_of(length, other)
            surplus = row.count("R") - row.count("B")
            yield (row + "B" * surplus + "R" * -surplus,)
    for extra in ("", "R", "B") * 8:
        cells = list("RB" * rng.randint(5, 200) + extra)
        rng.shuffle(cells)
        yield ("".join(cells),)
    half = 2 * rng.randint(25_000, 26_000)  # too long for a table of every length
    yield from [(row_of(half, half),), (row_of(2 * half),)]


SPEC = Spec(
    id="cf1704f",
    title=N_("Colouring Game"),
    lesson=23,
    order=1,
    statement=STATEMENT,
    game=colouring,
    board="colouring",
    start=start,
    default=("RBRBRBBRBR",),
    framing=Counted(most=10_000),
    read=read,
    write=lambda row: f"{len(row)}\n{row}\n",
    answer=either(wins, "Alice", "Bob"),
    small=small,
    large=large,
    heavy=lambda rng: [(row_of(MOST_CELLS),)],
    size=lambda row: (len(row), row),
    searchable=lambda row: len(row) <= 12,
    explain=explain,
)
