"""Filling a table cell after cell with a compiled rule, and doing in Python what that can't."""

from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...errors import SearchLimit
from ...outcome import DRAW, WIN
from ...split import parts_of
from ...text import gettext
from .. import cells
from ..cells import Axes
from ..compiled import NotCompiled
from ..compiled.lookups import Lookups
from ..compiled.machine import REASONS, Status
from ..compiled.table_loop import Mode, NeedsGrundyValues, TableLoop, no_value
from ..limits import meter
from ..limits.memory import require_memory
from ..limits.progress import Progress
from ..play import analyse, value_of
from ..shortcuts import Kind
from ..solver import Query, Solver
from ..values import Infinite
from .order import Index, NoOrder, choose_box, is_inside, options_of

_REPLAYED_MOVES = 10_000
_MOST_RESTARTS = 2
_OPTIONS_TO_COVER = 100_000


def fill_in_order(solver: Solver, kind: Kind, misere: bool, axes: Axes, bar: Progress) -> Any:
    """Return the table's array, or raise NotCompiled or NoOrder."""
    if solver.ending:
        raise NoOrder
    mode: Mode = "misere" if misere else "grundy" if kind == "grundy" else "normal"
    lookups, needed, restarts = Lookups(), list[Index](), _MOST_RESTARTS
    while True:
        box = choose_box(solver.rule, axes, needed)
        try:
            with Query() as query:
                table = _Fill(query, solver, lookups, mode, axes, box).run(bar, restarts > 0)
            break
        except NeedsGrundyValues:
            if misere:
                raise NotCompiled(gettext("misère splits must be searched whole")) from None
            mode = "grundy"
        except _BoxTooSmall as missing:
            needed += missing.args[0]
            restarts -= 1
    picked = table.reshape(cells.shape_of(box))[tuple(slice(None, None, side.step) for side in box)]
    first = [min(side[0], side[-1]) for side in box]
    picked = picked[tuple(map(cells.as_slice, axes, first))]
    if kind == "outcome":
        return np.where(picked, np.int8(1), np.int8(-1))
    return np.ascontiguousarray(picked)


class _BoxTooSmall(Exception):
    """Early in the work, a cell had the options given, which are not among the cells to compute."""


class _Fill:
    """Computes every cell of `box`, which covers the `axes` that were asked for."""

    def __init__(
        self, query: Query, solver: Solver, lookups: Lookups, mode: Mode, axes: Axes, box: Axes
    ) -> None:
        self._query, self._solver, self._lookups = query, solver, lookups
        self._mode, self._axes, self._box = mode, axes, box
        self._size = cells.count(box)
        self._table = self._allocate(1)
        self._has_gaps = False
        self._largest = 0
        self._program = self._compile()

    def run(self, bar: Progress, may_restart: bool) -> NDArray[Any]:
        cell, asked = 0, cells.count(self._axes)
        left_to_python = 256 + asked // 50  # past this many cells, the search is quicker
        while cell < self._size:
            status, cell, self._largest, turns = self._program.run(cell, self._largest)
            meter.charge(turns // 100)
            bar.update(cell * asked // self._size)
            if status is Status.WIDEN:
                self._widen()
            elif status is not Status.DONE:
                if status is Status.OUTSIDE and may_restart and 2 * cell < self._size:
                    self._check_box(cell)
                left_to_python -= 1
                if left_to_python < 0 or status is Status.TOO_LONG:
                    raise (
                        NoOrder
                        if status is Status.OUTSIDE
                        else NotCompiled(gettext(REASONS[status]))
                    )
                self._do_in_python(cell)
                cell += 1
        self._replay()
        return self._table

    def _compile(self) -> TableLoop:
        rule = self._solver.rule
        return TableLoop(rule, self._lookups, self._mode, self._box, self._table, self._has_gaps)

    def _allocate(self, width: int) -> NDArray[Any]:
        require_memory(2 * width * self._size)  # the copy that is handed back needs as much again
        return np.zeros(self._size, f"u{width}")

    def _widen(self) -> None:
        narrow = self._table
        if narrow.itemsize == 4:
            raise NoOrder
        self._table = self._allocate(2 * narrow.itemsize)
        self._table[:] = narrow
        if self._has_gaps:
            self._table[narrow == no_value(narrow)] = no_value(self._table)
        self._program = self._compile()

    def _asked_for(self, cell: int) -> bool:
        return is_inside(cells.index_at(self._box, cell), self._axes)

    def _state(self, cell: int) -> Any:
        return cells.bare(cells.index_at(self._box, cell))

    def _check_box(self, cell: int) -> None:
        if self._asked_for(cell):
            index = cells.index_at(self._box, cell)
            options = options_of(self._solver.rule, index, _OPTIONS_TO_COVER)
            if outside := [option for option in options if not is_inside(option, self._box)]:
                raise _BoxTooSmall(outside)

    def _do_in_python(self, cell: int) -> None:
        """A cell that nobody asked for is left with no value, as the rule may fail there."""
        if not self._asked_for(cell):
            self._table[cell] = no_value(self._table)
            if not self._has_gaps:
                self._has_gaps = True
                self._program = self._compile()
            return
        try:
            value = self._value_by_python(cell)
        except SearchLimit:
            if cell < 1000:  # the search, which builds on earlier cells, would reach the limit too
                raise
            raise NoOrder from None
        while value >= no_value(self._table):
            self._widen()
        self._table[cell] = value
        self._largest = max(self._largest, value)

    def _value_by_python(self, cell: int) -> int:
        seen = set()
        for option in self._solver.rule.options(self._state(cell)):
            meter.charge(1)
            total = 0
            for state in parts_of(option):
                total ^= self._value(state, cell)
            seen.add(total)
            if total == 0 and self._mode != "grundy":
                return 1
        if self._mode != "grundy":
            return int(self._mode == "misere" and not seen)
        return next(value for value in range(len(seen) + 1) if value not in seen)

    def _value(self, state: Any, before: int) -> int:
        """Return what the table holds, or would hold, for a state."""
        cell = 0
        for at, side in zip(state if len(self._box) > 1 else [state], self._box, strict=True):
            if type(at) is not int or at not in side:
                break
            cell = cell * len(side) + side.index(at)
        else:
            if cell < before and self._table.item(cell) != no_value(self._table):
                return self._table.item(cell)
        if self._mode == "grundy":
            value = value_of(self._query, self._solver, state)
            if not isinstance(value, Infinite):
                return value
        else:
            alone = analyse(self._query, [(self._solver, state)], self._mode == "misere")
            if (outcome := alone.outcome()) is not DRAW:
                return int(outcome is WIN)
        raise NoOrder  # play can go round a cycle

    def _replay(self) -> None:
        """Check a sample of cells against Python, as a guard against a fault in the compiler."""
        left = _REPLAYED_MOVES
        for cell in [*(3**k for k in range(40) if 3**k < self._size), self._size - 1]:
            if not self._asked_for(cell):
                continue
            try:
                left -= sum(1 for _ in islice(self._solver.rule.call(self._state(cell)), left + 1))
            except Exception:  # past a losing option, where an outcome table doesn't look
                continue
            if left < 0:
                return
            if self._value_by_python(cell) != self._table[cell]:
                message = gettext("the compiled rule disagrees with Python at {state}")
                raise NotCompiled(message.format(state=self._state(cell)))
