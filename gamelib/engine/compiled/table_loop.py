"""A program that fills a table, cell after cell, with the rule inlined."""

from functools import reduce
from typing import Any, Literal

import numpy as np
from llvmlite import ir
from numpy.typing import NDArray

from ..cells import Axes
from ..rule import GameRule
from .lookups import Lookups
from .machine import I64, MOST, MOST_TURNS, Int, Machine, Status, const
from .rule import State, emit_rule

# "grundy" stores each cell's mex. The others store 1 for a win and 0 for a loss.
Mode = Literal["grundy", "normal", "misere"]

_BYTE = ir.IntType(8)
_SLICE = 30_000_000  # turns of loops between returns to Python, for Ctrl-C and the progress bar
_CELL_TURNS = 8  # what a cell with no loop counts as
_CELL, _SPENT, _LARGEST = range(3)


class NeedsGrundyValues(Exception):
    """The rule makes splits, so the outcomes of its parts are not enough."""


def no_value(table: NDArray[Any]) -> int:
    """Return what marks a cell with no value: one more than the largest that `table` can hold."""
    return min(int(np.iinfo(table.dtype).max), 2 * MOST_TURNS - 1)


class TableLoop:
    """Fills the flat, unsigned `table` over `box`, whose axes have step 1 or -1.

    With `has_gaps`, earlier cells may hold `no_value`.
    """

    def __init__(
        self,
        rule: GameRule,
        lookups: Lookups,
        mode: Mode,
        box: Axes,
        table: NDArray[Any],
        has_gaps: bool,
    ) -> None:
        self.m = m = Machine()
        self._mode, self._box, self._has_gaps = mode, box, has_gaps
        self._size, self._no_value = len(table), no_value(table)
        self._table = m.pointer(table)
        self._shared = np.zeros(3, np.int64)  # the variables that Python reads and sets
        cell, spent, self._largest = (m.b.gep(m.pointer(self._shared), [I64(k)]) for k in range(3))
        # seen[v] == stamp means that the current cell has an option worth v.
        self._seen = m.pointer(np.zeros(self._no_value + 16, np.uint8))
        self._stamp, self._result, self._done = m.slot(I64(255)), m.slot(), m.block()
        b = m.b
        with m.loop() as paused:
            self._here = Int(b.load(cell), 0, self._size - 1)
            m.jump_if(b.icmp_unsigned(">=", self._here.ir, I64(self._size)), paused)
            m.jump_if(m.test(Int(b.load(spent)), ">", _SLICE), paused)
            b.store(I64(0), m.turns)
            b.store(I64(int(mode == "misere")), self._result)
            if mode == "grundy":
                self._next_stamp()
            emit_rule(m, rule, lookups, self._state(), self._mark)
            m.enter(self._done)
            value = self._mex() if mode == "grundy" else b.load(self._result)
            m.store(value, self._table, self._here.ir)
            b.store(b.add(self._here.ir, I64(1)), cell)
            b.store(b.add(b.load(spent), b.add(b.load(m.turns), I64(_CELL_TURNS))), spent)
        self._run = m.finish()

    def run(self, cell: int, largest: int) -> tuple[Status, int, int, int]:
        """Work for a while from `cell`, given the largest value so far.

        Return why it stopped, the first cell not done, the largest value and the turns spent.
        """
        self._shared[[_CELL, _SPENT, _LARGEST]] = cell, 0, largest
        status = Status(self._run())
        cell, spent, largest = self._shared.tolist()
        return status, cell, largest, spent

    def _state(self) -> State:
        m, rest, places = self.m, self._here, []
        for axis in self._box[:0:-1]:
            rest, place = m.divmod(rest, const(len(axis)))
            places.append(place)
        places.append(rest._replace(high=len(self._box[0]) - 1))
        pairs = zip(self._box, reversed(places), strict=True)
        return [m.add(m.mul(place, const(axis.step)), const(axis.start)) for axis, place in pairs]

    def _look_up(self, state: State) -> Any:
        m, b = self.m, self.m.b
        index = I64(0)
        for k, (axis, x) in enumerate(zip(self._box, state, strict=True)):
            place = b.mul(b.sub(x.ir, I64(axis.start)), I64(axis.step))
            # The last test covers the first axis as well, unless the index could wrap around.
            covered = k == 0 and max(axis.start - x.low, x.high - axis.start) * self._size < MOST
            if len(state) > 1 and not covered and not (x.low in axis and x.high in axis):
                m.stop_if(b.icmp_unsigned(">=", place, I64(len(axis))), Status.OUTSIDE)
            index = b.add(b.mul(index, I64(len(axis))), place)
        m.stop_if(b.icmp_unsigned(">=", index, self._here.ir), Status.OUTSIDE)
        value = b.zext(m.load(self._table, index), I64)
        if self._has_gaps:
            m.stop_if(m.test(Int(value), "==", self._no_value), Status.OUTSIDE)
        return value

    def _mark(self, parts: list[State], is_split: bool) -> None:
        m, b = self.m, self.m.b
        if is_split and self._mode != "grundy":
            raise NeedsGrundyValues
        value = reduce(b.xor, map(self._look_up, parts), I64(0))
        if self._mode == "grundy":
            m.store(b.load(self._stamp), self._seen, value)
        else:  # the first losing option settles it
            lost = m.test(Int(value), "==", 0)
            b.store(m.flag(lost).ir, self._result)
            m.jump_if(lost, self._done)

    def _next_stamp(self) -> None:
        m, b = self.m, self.m.b
        with b.if_then(m.test(Int(b.load(self._stamp)), "==", 255), likely=False):
            # No Nim-sum of values is more than twice the largest.
            largest = Int(b.load(self._largest), 0, self._no_value)
            used = m.least(m.add(m.add(largest, largest), const(1)), const(self._no_value + 1))
            memset = m.module.declare_intrinsic("llvm.memset", [_BYTE.as_pointer(), I64])
            b.call(memset, [self._seen, _BYTE(0), used.ir, ir.IntType(1)(0)])
            b.store(I64(0), self._stamp)
        b.store(b.add(b.load(self._stamp), I64(1)), self._stamp)

    def _mex(self) -> Any:
        """Look for the first unmarked value, eight at a time."""
        m, b = self.m, self.m.b
        marked, start = b.mul(b.load(self._stamp), I64(0x0101010101010101)), m.slot(I64(0))
        with m.loop() as found:
            eight = b.bitcast(b.gep(self._seen, [b.load(start)]), I64.as_pointer())
            differ = b.xor(b.load(eight, align=1), marked)
            m.jump_if(m.test(Int(differ), "!=", 0), found)
            b.store(b.add(b.load(start), I64(8)), start)
        mex = Int(b.add(b.load(start), b.lshr(b.cttz(differ, ir.IntType(1)(1)), I64(3))), 0)
        m.within(mex, 0, self._no_value - 1, Status.WIDEN)
        b.store(m.greatest(mex, Int(b.load(self._largest))).ir, self._largest)
        return mex.ir
