"""Interval Game 2: a claimed interval leaves two independent stretches of the line.

Each interval is a pair `(L, R)`. The state is the frozenset of the intervals that are claimed. The
solver takes 300 different intervals in a case, with ends of any size.
"""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement
from random import Random

from gamelib import Game, Position, mex
from gamelib.interface import N_, gettext

from ..errors import InputError
from ..formats.framing import Counted
from ..formats.reader import Reader, quote
from ..spec import Case, Spec, Statement, either, many_lines, one_line

Interval = tuple[int, int]

TOP = 100
MOST_INTERVALS = 300

STATEMENT = Statement(
    story=N_(
        "Alice and Bob have a list of intervals. The interval [L, R) holds every real number x "
        "with L ≤ x < R. They take turns, Alice first, to claim an interval that shares no "
        "number with any interval that either player has claimed. A player who can't move loses."
    ),
    case=N_(
        "A case is a line with the number of intervals N (1 ≤ N ≤ 100), then N lines `L R` "
        "(1 ≤ L < R ≤ 100). An interval may be listed more than once."
    ),
    output=N_("For each case, the winner: `Alice` or `Bob`."),
    example=[((1, 3), (2, 4)), ((1, 2), (2, 3)), ((1, 4), (5, 8), (3, 6))],
)
_INTERVALS = ((1, 3), (2, 5), (3, 6), (5, 8), (6, 7), (7, 10), (9, 12), (10, 11))


@Game
def claims(
    claimed: frozenset[Interval], intervals: tuple[Interval, ...] = _INTERVALS
) -> Iterator[frozenset[Interval]]:
    for left, right in intervals:
        if all(right <= start or stop <= left for start, stop in claimed):
            yield claimed | {(left, right)}


def start(*intervals: Interval) -> Position:
    return claims.with_settings(intervals=tuple(sorted(set(intervals))))(frozenset())


def tell(claimed: frozenset[Interval], after: frozenset[Interval]) -> str:
    ((left, right),) = after - claimed
    return gettext("claim [{left}, {right})").format(left=left, right=right)


def grundy(*intervals: Interval) -> int:
    different = set(intervals)
    if len(different) > MOST_INTERVALS:
        cause = gettext("the case has more than {most} different intervals, too many to solve")
        raise InputError(cause.format(most=MOST_INTERVALS))
    # A free stretch starts where an interval stops, and stops where an interval starts.
    first, last = min(left for left, _ in different), max(right for _, right in different)
    starts = sorted({first, *(right for _, right in different)}, reverse=True)
    stops = sorted({last, *(left for left, _ in different)})
    values: dict[int, dict[int, int]] = {}
    for low in starts:
        row = values[low] = {}
        later = [(left, right) for left, right in different if low <= left]
        for high in stops:
            row[high] = mex({row[a] ^ values[b][high] for a, b in later if b <= high})
    return values[first][last]


def wins(*intervals: Interval) -> bool:
    return grundy(*intervals) != 0


def read(reader: Reader) -> Case:
    intervals = []
    for _ in range(reader.number(N_("the number of intervals"), 1)):
        left, right = reader.number("L"), reader.number("R")
        if left >= right:
            cause = gettext("L must be less than R, but the interval is [{left}, {right})")
            raise reader.error(cause.format(left=quote(str(left)), right=quote(str(right))))
        intervals.append((left, right))
    return tuple(intervals)


def small() -> Iterator[Case]:
    intervals = list(combinations(range(1, 6), 2))
    for count in range(1, 5):
        yield from combinations_with_replacement(intervals, count)


def random_case(rng: Random, count: int, top: int, longest: int, won: bool) -> Case:
    while True:
        lefts = [rng.randint(1, top - 1) for _ in range(count)]
        case = tuple((left, min(top, left + rng.randint(1, longest))) for left in lefts)
        if wins(*case) == won:
            return case


def large(rng: Random) -> Iterator[Case]:
    yield from [((1, TOP),), ((1, 2), (TOP - 1, TOP)), ((7, 9),) * 100, ((2, 3), (1, 2))]
    yield tuple((left, left + 1) for left in range(1, TOP))
    yield tuple((left, left + 2) for left in range(1, TOP - 1))
    for won in (True, False):
        yield from (random_case(rng, count, 2 * count, 5, won) for count in range(4, 17))
        yield from (random_case(rng, 40, TOP, longest, won) for longest in (4, 12, 30))
    yield random_case(rng, 100, TOP, 6, True)


SPEC = Spec(
    id="abc206f",
    title=N_("Interval Game 2"),
    lesson=16,
    order=2,
    statement=STATEMENT,
    game=claims,
    board="intervals",
    start=start,
    default=_INTERVALS,
    tell=tell,
    framing=Counted(20),
    read=read,
    write=lambda *intervals: one_line(len(intervals)) + many_lines(intervals),
    answer=either(wins, "Alice", "Bob"),
    small=small,
    large=large,
    seconds=10,
    searchable=lambda *intervals: len(intervals) <= 14,
)
