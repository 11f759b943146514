"""Georgia and Bob: the gaps within pairs of counters are Nim heaps.

The state is the sorted tuple of squares, counted from 1.
"""

from collections.abc import Iterator
from itertools import accumulate, combinations
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext

from ..formats.framing import Counted
from ..formats.reader import Reader, quote
from ..generators import heaps_with_xor, xor_all
from ..spec import Case, Spec, Statement, either, length_and_list

TOP = 10000

STATEMENT = Statement(
    story=N_(
        "Counters stand on different squares of a strip, which is numbered 1, 2, 3 and so on "
        "from the left. Georgia and Bob take turns, Georgia first, to slide one counter any "
        "distance to the left. It may not land on another counter, jump over one, or leave the "
        "strip. A player who can't move loses."
    ),
    case=N_(
        "A case is a line with the number of counters n (1 ≤ n ≤ 1000), then a line with their "
        "squares, each from 1 to 10000, in any order."
    ),
    output=N_("For each case, `Georgia will win` or `Bob will win`."),
    example=[(4,), (6, 5), (2, 9, 5)],
)


@Game
def strip(squares: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for i, square in enumerate(squares):
        wall = squares[i - 1] if i else 0
        for target in range(wall + 1, square):
            yield (*squares[:i], target, *squares[i + 1 :])


def start(*squares: int) -> Position:
    return strip(tuple(sorted(squares)))


def tell(squares: tuple[int, ...], after: tuple[int, ...]) -> str:
    (source,), (target,) = set(squares) - set(after), set(after) - set(squares)
    return gettext("slide the counter on {source} to {target}").format(source=source, target=target)


def wins(*squares: int) -> bool:
    row = [0] * (len(squares) % 2) + sorted(squares)
    return xor_all(right - left - 1 for left, right in zip(row[::2], row[1::2], strict=True)) != 0


def read(reader: Reader) -> Case:
    squares: dict[int, None] = {}
    for _ in range(reader.number(N_("the number of counters"))):
        square = reader.number(N_("the square of a counter"), 1)
        if square in squares:
            cause = gettext("two counters stand on square {square}")
            raise reader.error(cause.format(square=quote(str(square))))
        squares[square] = None
    return tuple(squares)


def small() -> Iterator[Case]:
    return (squares for n in range(1, 6) for squares in combinations(range(1, 9), n))


def large(rng: Random) -> Iterator[Case]:
    yield from [(2, 1), (3, 1, 2), (TOP,), (TOP, TOP - 1), (1, TOP), tuple(range(1000, 0, -1))]
    for n in (3, 4, 5, 8, 51, 999, 1000):
        for target in (0, 1):
            room = TOP // n - 1
            gaps = [rng.randrange(room) for _ in range(n)]
            gaps[::-2] = heaps_with_xor(rng, (n + 1) // 2, room, target)
            yield tuple(rng.sample(list(accumulate(gap + 1 for gap in gaps)), n))


SPEC = Spec(
    id="poj1704",
    title=N_("Georgia and Bob"),
    lesson=11,
    order=1,
    statement=STATEMENT,
    game=strip,
    board="strip",
    start=start,
    default=(2, 5, 7, 12),
    table=(lambda first, gap: start(first, first + gap + 1), (range(1, 11), range(10))),
    tell=tell,
    framing=Counted(20),
    read=read,
    write=length_and_list,
    answer=either(wins, "Georgia will win", "Bob will win"),
    small=small,
    large=large,
    size=lambda *squares: (max(squares), len(squares)),
)
