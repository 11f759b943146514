"""Procrastination: each tower is a number, and the numbers add.

`first` and `second` are three strings each, bottom cube first, such as `("WB", "W", "BBW")`. The
game is a `Partizan` in which Left is White. The position is `first`, beside `second` with its
colours exchanged. The answer is Yes if Right loses it when Right starts.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement, product
from random import Random

from gamelib import Partizan
from gamelib.interface import N_, PartizanPosition, gettext

from ..formats.framing import Numbered
from ..formats.reader import Field, Reader
from ..spec import Case, Spec, Statement, either, many_lines, one_line

Towers = tuple[str, ...]

TOP = 50
TALLEST = 10_000  # that the solver takes
_EXCHANGE = str.maketrans("WB", "BW")

STATEMENT = Statement(
    story=N_(
        "White and Black play with towers of white and black cubes. In a move, a player chooses "
        "a cube of their own colour, and removes it and every cube above it. A player who can't "
        "move loses. Call a set of towers good if White wins it, whoever starts.\n\n"
        "You are given two sets of three towers. Is the first at least as favourable to White "
        "as the second? This means: for every tower X, of any height, if the second set with X "
        "is good, then the first set with X is good too."
    ),
    case=N_(
        "Then come the two sets. A set is a line with three heights, each from 1 to 50, then a "
        "line for each tower: its cubes from the bottom, as letters `W` or `B` with spaces "
        "between them."
    ),
    output=N_("For case number i, `Test i: Yes` or `Test i: No`."),
    example=[
        (("WB", "WB", "B"), ("W", "BW", "BW")),
        (("WBB", "W", "B"), ("WB", "W", "B")),
    ],
    caveat=N_(
        "The formats are inferred from published solutions. The example and the limits on the "
        "heights are ours."
    ),
)


def white_moves(tower: str) -> list[str]:
    return [tower[:i] for i, cube in enumerate(tower) if cube == "W"]


def black_moves(tower: str) -> list[str]:
    return [tower[:i] for i, cube in enumerate(tower) if cube == "B"]


towers = Partizan(white_moves, black_moves, name="towers")


def start(first: Towers, second: Towers) -> PartizanPosition:
    return towers(*first, *(tower.translate(_EXCHANGE) for tower in second))


def value(tower: str) -> Fraction:
    """Return the tower's number, which is positive for White."""
    upper = tower.lstrip(tower[:1])  # the cubes from the first change of colour
    total = (len(tower) - len(upper)) * (1 if tower.startswith("W") else -1)
    for cube in upper:
        total = 2 * total + (1 if cube == "W" else -1)
    return Fraction(total, 2 ** len(upper))


def is_at_least(first: Towers, second: Towers) -> bool:
    return sum(map(value, first)) >= sum(map(value, second))


def explain(first: Towers, second: Towers) -> str:
    message = gettext("For White, the first set is worth {first} and the second is worth {second}.")
    return message.format(first=sum(map(value, first)), second=sum(map(value, second)))


def read_set(reader: Reader) -> Towers:
    heights = reader.numbers(3, Field(N_("the height of a tower"), 0, TALLEST))
    return tuple(
        "".join(reader.letters(N_("a cube of a tower"), "WB", 1) for _ in range(height))
        for height in heights
    )


def write(first: Towers, second: Towers) -> str:
    return "".join(one_line(*map(len, three)) + many_lines(three) for three in (first, second))


def small() -> Iterator[Case]:
    sets = list(combinations_with_replacement(["W", "B", "WB", "BW", "WBB"], 3))
    return product(sets, repeat=2)


def large(rng: Random) -> Iterator[Case]:
    def tower(height: int) -> str:
        return "".join(rng.choices("WB", k=height))

    white, black = ("W" * TOP,) * 3, ("B" * TOP,) * 3
    yield from [(white, black), (black, white), (white, white)]
    for height in (3, 4, 5, 8, 20, 33, TOP) * 3:
        a, b, c, d = (tower(rng.randint(height // 2, height)) for _ in range(4))
        yield from [((a, b, c), (c, a, b)), ((a, b, c), (a, b, d)), ((a, b, d), (a, b, c))]
    # These sets differ by less than a double can show beside two towers of one colour.
    for plain in (white[:2], black[:2]) * 3:
        base = rng.choice(["WB", "BW"]) + tower(TOP - 3)
        more, less = (*plain, base + "W"), (*plain, base + "B")
        yield from [(more, less), (less, more)]


SPEC = Spec(
    id="poj2931",
    title=N_("Procrastination"),
    lesson=23,
    order=2,
    statement=STATEMENT,
    game=towers,
    board="towers",
    start=start,
    default=(("WB", "WBW", "B"), ("WBB", "BW", "WBB")),
    framing=Numbered(word="Test"),
    read=lambda reader: (read_set(reader), read_set(reader)),
    write=write,
    answer=either(is_at_least, "Yes", "No"),
    label="Test {}: ",
    small=small,
    large=large,
    size=lambda first, second: sum(map(len, first + second)),
    explain=explain,
)
