"""The work that one call of `discover` may do.

It is counted in moves, so that a result doesn't depend on the machine or its load. The clock is a
backstop, for a rule that does much besides making moves.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from itertools import islice
from time import monotonic
from typing import Any

from ...engine.limits.meter import Meter, metered
from ...engine.rule import GameRule
from ...engine.search.explorer import POSITION_WORK
from ...text import gettext

MOVES = 35_000_000
SECONDS = 60.0
_SPOT_CHECK_SECONDS = 10.0  # the last part of those, in which no table is made
_MOVES_BETWEEN_CHARGES = 20_000  # at most, while the engine fills a table
_MOST_OPTIONS = 2000


class Allowance:
    """`total` counts all the work. `out_of_time` says that the clock has stopped some of it."""

    def __init__(self, total: Meter) -> None:
        self.total = total
        self.out_of_time = False
        self.fitting_left: int | None = None  # a tighter limit on fitting, while there is one
        self._tables_end = monotonic() + SECONDS - _SPOT_CHECK_SECONDS

    @contextmanager
    def for_fitting(self) -> Iterator[None]:
        """Raise SearchLimit if the block passes `fitting_left`."""
        if self.fitting_left is None:
            yield
            return
        with metered(self.fitting_left) as step:
            try:
                yield
            finally:
                self.fitting_left -= step.spent

    def for_a_table(self, moves: int) -> AbstractContextManager[Meter]:
        """Raise SearchLimit if the block passes `moves`, or the time for making tables is over."""
        return self._step(moves, self._tables_end)

    def for_spot_checks(self) -> AbstractContextManager[Meter]:
        """Do the same for spot checks, which have their own time however late the tables were."""
        deadline = max(self._tables_end, monotonic()) + _SPOT_CHECK_SECONDS
        return self._step(self.total.allowance, deadline)

    @contextmanager
    def _step(self, moves: int, deadline: float) -> Iterator[Meter]:
        with metered(moves, deadline) as step:
            try:
                yield step
            finally:
                self.out_of_time |= step.late

    def has_time_for(self, rule: GameRule, state: Any, cells: int) -> bool:
        """Return False if a table would run far past the deadline before the clock was looked at.

        The engine looks at it only every few thousand moves, so a slow rule is timed here first.
        """
        for _ in range(3):  # one slow call may be only a pause of the machine
            began, options = monotonic(), 0
            with suppress(Exception):  # making the table will report a fault in the rule
                options = sum(1 for _ in islice(rule.call(state), _MOST_OPTIONS))
            seconds, left = monotonic() - began, self._tables_end - monotonic()
            if seconds * min(cells, _MOVES_BETWEEN_CHARGES / (options + POSITION_WORK)) < left:
                return True
            if seconds > 1:
                break
        self.out_of_time = True
        return False

    def note(self) -> str:
        """Return a sentence about the limit that was reached, if one was."""
        if self.out_of_time:
            return gettext(
                "The time limit of {seconds:g} seconds cut the work short, so a faster machine "
                "may give another result."
            ).format(seconds=SECONDS)
        if self.total.exhausted:
            return gettext("The allowance of work ran out before everything was tried.")
        return ""


@contextmanager
def allowed() -> Iterator[Allowance]:
    with metered(MOVES) as total:
        yield Allowance(total)
