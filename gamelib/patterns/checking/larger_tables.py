"""Fresh values to test a guess on: the same table made again, ever larger."""

import sys
from collections.abc import Iterable, Iterator
from itertools import count
from math import prod

import numpy as np
from numpy.typing import NDArray

from ...engine import cells
from ...engine.limits import budget, meter
from ...errors import SearchLimit
from ...function_tables import game_of
from ...table import Table
from ...text import gettext
from ..family import Index, Kind
from ..formula import Formula
from ..frame import Frame, growing_in, settings_of, values_of
from ..own_values import HeldBack, OwnFunction, SlowFunction, UnusableValue, remade
from .allowance import Allowance
from .comparison import Break, nearest_break

Array = NDArray[np.int64]

# The most moves that all the stages together may have taken, by the end of each kind of stage.
_TO_REPEAT = 10**9
_TO_DOUBLE = 30_000_000
_SLOWNESS = 3 if sys.platform == "emscripten" else 1  # a browser gets fewer of the optional stages
_TO_TENFOLD = 10_000_000 // _SLOWNESS
_FOR_EACH_EXTRA = 2_500_000 // _SLOWNESS  # this one is added, for each stage past tenfold

_UP_TO_DOUBLE = 3  # stages: the table itself, half as far again, and twice as far
_MOST_CELLS = 1_000_000  # past double
_MOST_POSITIONS = 1_000_000  # for one cell, so that a rule which runs away is soon given up
_WORTH_REACHING = {1: 20_000, 2: 100}  # for each axis of even the smallest table
_TIMED_CELLS = 8
_MOST_CUTS = 3


class LargerTables:
    """`stages` holds the table's own values, and then each larger array that has been needed.

    `trouble` says why the stages stop early, if the rule is at fault. `changed` says that the rule
    no longer gives the values that it gave. `unusable` describes a value of the wrong type.
    """

    def __init__(
        self, table: Table, frame: Frame, kind: Kind, thresholds: list[int], allowance: Allowance
    ) -> None:
        self.stages = [values_of(table, kind)]
        self.trouble = ""
        self.changed = False
        self.unusable = ""
        self._table, self._frame, self._kind, self._allowance = table, frame, kind, allowance
        self._plan = self._sizes(thresholds)
        self._spent = 0
        self._fault: Index | None = None  # where the user's own function last raised an error
        if isinstance(table._source, HeldBack):
            self.stages.append(values_of(table._source.whole, kind))
            self._plan = iter(())

    @property
    def reach(self) -> Index:
        """The last index made so far."""
        sizes = self.stages[-1].shape
        return tuple(axis.span(size)[-1] for axis, size in zip(self._frame, sizes, strict=True))

    def first_break(self, formula: Formula) -> Break | None:
        """Compare a formula with the table and then with each stage, made when first needed."""
        done: Index = (0,) * len(self._frame)
        for number in count():
            if number == len(self.stages) and not self._grow():
                break
            values = self.stages[number]
            if broken := nearest_break(formula, values, done):
                return broken
            if number >= _UP_TO_DOUBLE:
                meter.charge((values.size - prod(done)) * formula.work(max(values.shape)))
            done = values.shape
        return None

    def _sizes(self, thresholds: list[int]) -> Iterator[tuple[Index, int]]:
        """Make the table again. Then yield each stage's shape, and the moves allowed by its end."""
        shape, axes = self.stages[0].shape, len(growing_in(self._frame))
        # "As far" is counted from zero, unless the table is a short stretch a long way out.
        skipped = [
            a.first if a.first <= 4 * n else 0 for a, n in zip(self._frame, shape, strict=True)
        ]

        def times(factor: float) -> Index:
            pairs = zip(skipped, shape, strict=True)
            return self._keeping_flags(int(factor * (s + n)) - s + 1 for s, n in pairs)

        # Whoever could wait for a costly table can wait for it to be doubled, so the allowance
        # grows by up to twelve times the cost of making the table again.
        total = self._allowance.total
        total.allowance += _TO_REPEAT
        repeated = self._try(shape, _TO_REPEAT)
        paid = self._spent
        to_double = min(12 * paid, _TO_DOUBLE + 100 * prod(shape))
        total.allowance += max(6 * paid, to_double) - _TO_REPEAT
        if not repeated:
            return
        yield times(1.5), max(_TO_TENFOLD, 6 * paid)
        yield times(2), max(_TO_TENFOLD, to_double)
        most = min(10, (_MOST_CELLS / prod(times(1))) ** (1 / axes))
        for factor in sorted({min(3, int(most)), min(5, int(most)), int(most)}):
            if factor > 2:
                yield times(factor), _TO_TENFOLD
        largest = (_MOST_CELLS / len(settings_of(self._frame))) ** (1 / axes)
        wanted = max([_WORTH_REACHING[axes], *(3 * t for t in thresholds if 3 * t < largest)])
        while True:
            now = zip(skipped, self.stages[-1].shape, strict=True)
            larger = self._keeping_flags(
                max(n, min(4 * (s + n - 1), wanted) - s + 1) for s, n in now
            )
            if larger == self.stages[-1].shape or prod(larger) > _MOST_CELLS:
                return
            yield larger, self._spent + _FOR_EACH_EXTRA

    def _keeping_flags(self, sizes: Iterable[int]) -> Index:
        return tuple(axis.flag_size or size for axis, size in zip(self._frame, sizes, strict=True))

    def _grow(self) -> bool:
        """Add a stage, if the work allows."""
        made = len(self.stages)
        for shape, moves in self._plan:
            if moves <= self._spent or not self._try(shape, moves - self._spent):
                self._plan = iter(())
                self._grow_up_to_fault(shape, moves)
                break
            if len(self.stages) > made:
                break
        return len(self.stages) > made

    def _grow_up_to_fault(self, shape: Index, moves: int) -> None:
        """Add a stage that ends where the user's function raised, as it does past its own list."""
        old = self.stages[-1].shape
        for _ in range(_MOST_CUTS):
            if self._fault is None:
                return
            ends = zip(self._frame, shape, old, self._fault, strict=True)
            shape = tuple(
                place if (place := axis.span(size).index(at)) >= before else size
                for axis, size, before, at in ends
            )
            self._fault = None
            if shape != old:
                self._try(shape, moves - self._spent)

    def _try(self, shape: Index, moves: int) -> bool:
        before = self.stages[-1]
        spans = [axis.span(size) for axis, size in zip(self._frame, shape, strict=True)]
        if not self._has_time_for(spans):
            return False
        positions = min(budget.current().positions, _MOST_POSITIONS)
        try:
            with self._allowance.for_a_table(moves) as step, budget.limits(positions=positions):
                values = self._make(spans)
        except Exception as error:  # a table's function may raise anything
            meter.charge(0)  # ends the whole call if its allowance is what ran out
            if not step.exhausted:
                self._note(error)
            return False
        self._spent += step.spent
        self.changed = not np.array_equal(values[tuple(map(slice, before.shape))], before)
        if shape != before.shape and not self.changed:
            self.stages.append(values)
        return not self.changed

    def _note(self, error: Exception) -> None:
        self.trouble, source = _in_brief(error), self._table._source
        if isinstance(error, UnusableValue):
            self.unusable = str(error)
        elif isinstance(source, OwnFunction) and not isinstance(error, SlowFunction | SearchLimit):
            self._fault = source.last_index

    def _has_time_for(self, spans: list[range]) -> bool:
        """Time a game's rule at a few cells, from the end of the last stage to that of the next."""
        if (game := game_of(self._table)) is None or getattr(game, "_in_catalogue", False):
            return True
        ends = list(zip(spans, self.stages[-1].shape, strict=True))
        indexes = dict.fromkeys(
            tuple(span[old - 1 + (len(span) - old) * k // _TIMED_CELLS] for span, old in ends)
            for k in range(1, _TIMED_CELLS + 1)
        )
        rule, size = game._solver.rule, prod(map(len, spans))
        return all(
            self._allowance.has_time_for(rule, cells.state_at(at, rule.arity), size)
            for at in indexes
        )

    def _make(self, spans: list[range]) -> Array:
        if game_of(self._table) or len(spans) > 1 or len(spans[0]) == len(self.stages[-1]):
            return values_of(remade(self._table, *spans), self._kind)
        # A function's cells don't build on each other, so only the new ones are needed.
        more = remade(self._table, spans[0][len(self.stages[-1]) :])
        return np.concatenate([self.stages[-1], values_of(more, self._kind)])


def _in_brief(error: Exception) -> str:
    if isinstance(error, SlowFunction):
        return gettext("the function is slow, so a time limit stopped it")
    if isinstance(error, SearchLimit):
        return gettext("the search ran away")
    return f"{type(error).__name__}: {str(error).partition(chr(10))[0]}"
