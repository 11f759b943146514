"""Proved periods of subtraction games and octal games."""

from dataclasses import dataclass, field
from numbers import Integral

from ..display.discovery import period_html
from ..engine.tuned.cycles import Cycle
from ..engine.tuned.octal import OctalSequence
from ..engine.tuned.sequence import HeapSequence
from ..errors import BadType, BadValue
from ..game import Game
from ..games._heaps import SequenceShortcuts
from ..text import brief, gettext

_MOST_COLUMNS = 36
_MOST_ROWS = 12
_BEFORE_THE_PERIOD = 4  # columns, when a whole period is too wide to show
_FEWER_COLUMNS = 20


@dataclass(frozen=True, repr=False)
class Period:
    """A proof that g(n + period) = g(n) for every n >= preperiod. Both numbers are the least.

    `heaps` is how many heaps, counted from heap 0, the proof looks at, and `reason` is its theorem.
    """

    preperiod: int
    period: int
    heaps: int
    reason: str
    _name: str
    _rows: tuple[tuple[int, tuple[int, ...]], ...] = field(compare=False)

    def __repr__(self) -> str:
        return f"{self._claim()}\n{self._proof()}"

    def _claim(self) -> str:
        return gettext("{game} has period {period:,} from heap {heap:,} on.").format(
            game=self._name, period=self.period, heap=self.preperiod
        )

    def _proof(self) -> str:
        return gettext("Proved from heaps 0 to {last:,} by {theorem}.").format(
            last=self.heaps - 1, theorem=self.reason
        )

    def _repr_html_(self) -> str:
        key = gettext("Each row starts at the heap on its left, one period after the row above.")
        if self.preperiod:
            key += " " + gettext("Underlined values differ from the last row.")
        return period_html(self._claim(), self._rows, [key, self._proof()])


def period(game: Game, limit: int | None = None) -> Period | None:
    """Return the proved period of a subtraction or octal game's Grundy values, from heap 0.

    The result has `preperiod`, `period`, `heaps` and `reason`. It is None if the first `limit`
    heaps hold no proof.

    Args:
        game: a normal-play game from `games.subtraction` or `games.octal`.
        limit: how many heaps to look at. Without one, it gives up after a fixed amount of work,
            10 to 20 seconds' worth, or at 5 million heaps of an octal game and 100 million of a
            subtraction game.

    Raises:
        GameError: for any other game, or if `limit` is not an int of at least 0.

    >>> from gamelib import games
    >>> period(games.octal("0.77"))
    octal("0.77") has period 12 from heap 71 on.
    Proved from heaps 0 to 167 by the Guy-Smith theorem.
    >>> period(games.octal("0.77"), limit=167) is None
    True
    """
    sequence = _sequence_of(game)
    if limit is not None:
        if isinstance(limit, bool) or not isinstance(limit, Integral):
            message = gettext("The limit is a whole number of heaps, such as 10**6, not {given}.")
            raise BadType(message.format(given=brief(limit)))
        if limit < 0:
            message = gettext("The limit is a number of heaps, so it can't be {given}.")
            raise BadValue(message.format(given=brief(limit)))
        limit = int(limit)
    cycle = sequence.prove(limit)
    if cycle is None:
        return None
    if isinstance(sequence, OctalSequence) and sequence.can_split:
        reason = gettext("the Guy-Smith theorem")
    else:
        reason = gettext("the periodicity theorem for subtraction games")
    return Period(*cycle, reason, game.name, _sample(sequence, cycle))


def _sequence_of(game: Game) -> HeapSequence:
    if not isinstance(game, Game):
        message = gettext('period needs a Game, such as games.octal("0.77"), not {given}.')
        raise BadType(message.format(given=brief(game)))
    if game._is_misere:
        raise BadValue(gettext("period is about Grundy values, and a misère game has none."))
    if not isinstance(game._shortcuts, SequenceShortcuts) or not game._shortcuts.sequence.provable:
        raise BadValue(
            gettext(
                "period has theorems only for games.subtraction and games.octal, not for {game}. "
                "To look for a pattern in any game, call discover on its table."
            ).format(game=game.name)
        )
    return game._shortcuts.sequence


def _sample(sequence: HeapSequence, cycle: Cycle) -> tuple[tuple[int, tuple[int, ...]], ...]:
    """Return rows of values, one period apart: all that differ, or those by the last exception."""
    start, length, _ = cycle
    rows = -(-start // length) + 2
    if length <= _MOST_COLUMNS and rows <= _MOST_ROWS:
        first, columns = 0, length
    else:
        first, rows, columns = max(0, start - _BEFORE_THE_PERIOD), 2, _FEWER_COLUMNS
        if length <= _MOST_COLUMNS:
            first, rows, columns = max(0, start - 2 * length), 4, length
    return tuple(
        (heap, tuple(map(sequence.value, range(heap, heap + columns))))
        for heap in range(first, first + rows * length, length)
    )
