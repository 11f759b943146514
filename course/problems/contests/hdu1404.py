"""Digital Deletions: no formula, but a sieve fills the whole table.

The state is the string, such as `"2031"`. The solver takes 7 digits, or any number if the first is
0. Python is tested up to 299999, and C++ up to 999999.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

import numpy as np

from gamelib import Game, Position
from gamelib.interface import N_, gettext, kernel, ngettext

from ..errors import InputError
from ..formats.framing import UntilEnd
from ..formats.reader import Reader, quote
from ..spec import Case, Spec, Statement, either

LONGEST = 7

STATEMENT = Statement(
    story=N_(
        "A string of digits is written on a board. A move either replaces one digit with a "
        "smaller one, or rubs out a 0 together with all the digits to its right. Whoever rubs "
        "out the last digit wins."
    ),
    case=N_("A case is a line with a string of 1 to 6 digits, which may begin with 0."),
    output=N_("For each case, `Yes` if the first player wins, and `No` if not."),
    example=[("7",), ("11",), ("01",), ("32",), ("2031",)],
)


@Game
def deletions(digits: str) -> Iterator[str]:
    for place, digit in enumerate(digits):
        if digit == "0":
            yield digits[:place]
        for lower in range(int(digit)):
            yield f"{digits[:place]}{lower}{digits[place + 1 :]}"


def start(digits: str) -> Position:
    return deletions(digits)


def tell(digits: str, after: str) -> str:
    if not after:
        return gettext("rub out the whole string")
    return gettext("turn {before} into {after}").format(before=digits, after=after)


@kernel
def _sieve(won: np.ndarray) -> None:
    """Set `won[n]` for each winning string n, by marking all that can move to a loss."""
    for n in range(1, len(won)):
        if won[n]:
            continue
        unit = 1
        while unit <= n:
            for rise in range(1, 10 - n // unit % 10):
                won[n + rise * unit] = True
            unit *= 10
        first, tails = n * 10, 1  # n, then a 0, then any tail
        while first < len(won):
            won[first : first + tails] = True
            first, tails = first * 10, tails * 10


@cache
def table(length: int) -> np.ndarray:
    won = np.zeros(10**length, np.bool_)
    _sieve(won)
    return won


def wins(digits: str) -> bool:
    if digits[0] == "0":
        return True
    if len(digits) > LONGEST:
        cause = ngettext(
            "{word} has {count} digit, and the solver's table stops at {most}",
            "{word} has {count} digits, and the solver's table stops at {most}",
            len(digits),
        )
        raise InputError(cause.format(word=quote(digits), count=len(digits), most=LONGEST))
    return bool(table(max(len(digits), 6))[int(digits)])


def read(reader: Reader) -> Case:
    digits = reader.word(N_("a string of digits"))
    if not (digits.isascii() and digits.isdigit()):
        cause = gettext("expected a string of digits, but found {word}")
        raise reader.error(cause.format(word=quote(digits)))
    return (digits,)


def small() -> Iterator[Case]:
    for length in (1, 2, 3):
        yield from (("".join(digits),) for digits in product("0123456789", repeat=length))


def long_strings(rng: Random, top: int) -> Iterator[Case]:
    yield from [("000000",), ("099999",), ("100000",), (str(top - 1),)]
    for length in (4, 5, 6):
        low, high = 10 ** (length - 1), min(10**length, top)
        losses = (low + np.flatnonzero(~table(6)[low:high])).tolist()
        for loss in rng.sample(losses, 15):
            yield from [(str(loss),), (str(rng.randrange(low, high)),)]
            if length < 6:
                yield from [(f"{loss}0",), (f"0{loss}",)]


SPEC = Spec(
    id="hdu1404",
    title=N_("Digital Deletions"),
    lesson=9,
    order=2,
    statement=STATEMENT,
    game=deletions,
    board="digits",
    start=start,
    default=("2031",),
    table=(lambda n: start(str(n)), (range(100),)),
    tell=tell,
    framing=UntilEnd(),
    read=read,
    answer=either(wins, "Yes", "No"),
    small=small,
    large=lambda rng: long_strings(rng, 300_000),  # a memoised search can afford these
    heavy=lambda rng: long_strings(rng, 10**6),
    size=lambda digits: (len(digits), digits),
    one_test=True,
    seconds=30,
)
