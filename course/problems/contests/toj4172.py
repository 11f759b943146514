"""Pairs of ones: each run is a heap of Dawson's Kayles.

`bits` is a string, such as `"0110111"`. A position is a sum, with one part for each run of 1s, and
runs split.
"""

from collections.abc import Hashable, Iterator
from functools import cache
from itertools import count, product
from random import Random

from gamelib import Game, Position, split
from gamelib.interface import N_, gettext, ngettext

from ..formats.framing import Counted
from ..formats.reader import Reader, quote
from ..generators import xor_all
from ..spec import Case, Spec, Statement, either

PREPERIOD, PERIOD = 53, 34

STATEMENT = Statement(
    story=N_(
        "Alice and Bob have a string of 0s and 1s. They take turns, Alice first, to choose two "
        "neighbouring 1s and turn both into 0s. A player who can't move loses."
    ),
    case=N_("A case is a line with the length n (1 ≤ n ≤ 1000), then a line with the string."),
    output=N_("For each case, the winner: `Alice` or `Bob`."),
    example=[("0110",), ("11111",), ("1101111",)],
    caveat=N_(
        "This statement is inferred from a published solution, not taken from the original. "
        "The title and the limits are ours."
    ),
)


@Game
def ones(run: int) -> Iterator[Hashable]:
    for left in range(run - 1):
        yield split(left, run - 2 - left)


def runs(bits: str) -> list[int]:
    return [len(run) for run in bits.split("0") if run]


def start(bits: str) -> Position:
    return ones(*runs(bits))


def tell(run: int, left: int, right: int) -> str:
    return gettext(
        "take a pair from a run of {run}, leaving {left} on one side and {right} on the other"
    ).format(run=run, left=left, right=right)


@cache
def first_values() -> list[int]:
    values: list[int] = []
    for run in range(PREPERIOD + PERIOD):
        options = {values[left] ^ values[run - 2 - left] for left in range(run - 1)}
        values.append(next(value for value in count() if value not in options))
    return values


def grundy(run: int) -> int:
    return first_values()[min(run, PREPERIOD + (run - PREPERIOD) % PERIOD)]


def wins(bits: str) -> bool:
    return xor_all(map(grundy, runs(bits))) != 0


def read(reader: Reader) -> Case:
    n = reader.number(N_("the length of the string"), 1)
    bits = reader.word(N_("the string"))
    if bits.strip("01"):
        cause = gettext("expected a string of 0s and 1s, but found {word}")
        raise reader.error(cause.format(word=quote(bits)))
    if len(bits) != n:
        cause = ngettext(
            "the string should have {count} bit, but has {found}",
            "the string should have {count} bits, but has {found}",
            n,
        )
        raise reader.error(cause.format(count=quote(str(n)), found=len(bits)))
    return (bits,)


def small() -> Iterator[Case]:
    return (("".join(bits),) for n in range(1, 9) for bits in product("01", repeat=n))


def large(rng: Random) -> Iterator[Case]:
    yield from [("0" * 1000,), ("10" * 500,), ("110" * 333,), ("011" * 332,)]
    yield from (("1" * run,) for run in [*range(9, 90), *range(967, 1001)])
    alike = {value: [run for run in range(1, 490) if grundy(run) == value] for value in range(10)}
    # Two runs of equal value are a loss, so these cases test each value, not just whether it is 0.
    for run in [*range(2, 90), *rng.sample(range(90, 490), 20)]:
        yield ("1" * run + "0" + "1" * rng.choice(alike[grundy(run)]),)
    for _ in range(30):
        yield ("".join(rng.choices("01", (1, 9), k=rng.randint(10, 1000))),)


SPEC = Spec(
    id="toj4172",
    title=N_("Pairs of ones"),
    lesson=4,
    order=2,
    statement=STATEMENT,
    game=ones,
    board="row",
    start=start,
    default=("1111110111111111011",),
    table=(lambda run: ones(run), (range(102),)),
    tell=tell,
    framing=Counted(),
    read=read,
    write=lambda bits: f"{len(bits)}\n{bits}\n",
    answer=either(wins, "Alice", "Bob"),
    small=small,
    large=large,
    size=lambda bits: (len(bits), bits.count("1")),
)
