"""Calendar Game: a parity pattern with two exceptions.

The state is a `datetime.date`. The solver takes dates from the year 1 to 4 November 2001, by
Gregorian rules.
"""

from calendar import monthrange
from collections.abc import Iterator
from datetime import date, timedelta
from random import Random

from gamelib import Game, Position
from gamelib.interface import N_, gettext, ngettext

from ..formats.framing import Counted
from ..formats.reader import Reader
from ..spec import Case, Spec, Statement, either

FIRST, LAST = date(1900, 1, 1), date(2001, 11, 4)

STATEMENT = Statement(
    story=N_(
        "Two players share one date on the Gregorian calendar. A move changes it to the next "
        "day, or to the same day of the next month, provided that month has such a day. "
        "Whoever moves to 4 November 2001 wins, and whoever moves past it loses. A player who "
        "starts on that date has lost."
    ),
    case=N_("A case is a line `year month day`, a date from 1 January 1900 to 4 November 2001."),
    output=N_("For each case, `YES` if the first player wins, and `NO` if not."),
    example=[(2001, 10, 4), (2001, 11, 1), (1984, 2, 29)],
)


@Game
def calendar(today: date) -> Iterator[date]:
    if today < LAST:
        yield today + timedelta(days=1)
        year, month = today.year + today.month // 12, today.month % 12 + 1
        if today.day <= monthrange(year, month)[1] and date(year, month, today.day) <= LAST:
            yield date(year, month, today.day)


def start(year: int, month: int, day: int) -> Position:
    return calendar(date(year, month, day))


def wins(year: int, month: int, day: int) -> bool:
    return (month + day) % 2 == 0 or (month, day) in ((9, 30), (11, 30))


def read(reader: Reader) -> Case:
    year = reader.number(N_("the year"), 1, 9999)
    month = reader.number(N_("the month"), 1, 12)
    day = reader.number(N_("the day"), 1, 31)
    if day > (days := monthrange(year, month)[1]):
        cause = ngettext(
            "there is no date {date}: that month has {count} day",
            "there is no date {date}: that month has {count} days",
            days,
        )
        raise reader.error(cause.format(date=f"{year}-{month:02}-{day}", count=days))
    if date(year, month, day) > LAST:
        cause = gettext("{date} is after {last}, when the game ends")
        raise reader.error(cause.format(date=date(year, month, day), last=LAST))
    return year, month, day


def days_before_last(days: int) -> Case:
    return (LAST - timedelta(days=days)).timetuple()[:3]


def large(rng: Random) -> Iterator[Case]:
    for year in (1900, 1904, 1999, rng.randrange(1901, 1999)):
        for month in range(1, 13):
            days = monthrange(year, month)[1]
            yield from ((year, month, day) for day in (1, days - 1, days))
    for _ in range(100):
        yield days_before_last(rng.randint(0, (LAST - FIRST).days))


SPEC = Spec(
    id="hdu1079",
    title=N_("Calendar Game"),
    lesson=9,
    order=1,
    statement=STATEMENT,
    game=calendar,
    board="calendar",
    start=start,
    default=(2001, 8, 20),
    table=(lambda month, day: start(2001, month, day), (range(1, 11), range(1, 29))),
    tell=lambda today, later: gettext("move to {date}").format(date=later),
    framing=Counted(),
    read=read,
    answer=either(wins, "YES", "NO"),
    small=lambda: map(days_before_last, range(700)),
    large=large,
    size=lambda *case: LAST - date(*case),
)
