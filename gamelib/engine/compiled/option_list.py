"""A program that lists the options of one state, for the search."""

import numpy as np

from ..rule import GameRule
from .lookups import Lookups
from .machine import I64, Int, Machine, Status, const
from .rule import State, emit_rule

_MOST_ENTRIES = 1 << 22  # for one state


class OptionList:
    """`run()` reads `state`, and returns a Status. If that is DONE, it has filled the other arrays.

    There are `counts[0]` entries, found in `counts[1]` turns of loops. Entry e is the state
    `options[e]` if `headers[e]` is 0. A header of -1 - k is a split, whose k parts follow it.
    """

    def __init__(self, rule: GameRule) -> None:
        self.state = np.zeros(len(rule.names), np.int64)
        self.options = np.empty((_MOST_ENTRIES, len(self.state)), np.int64)
        self.headers = np.empty(_MOST_ENTRIES, np.int32)
        self.counts = np.zeros(2, np.int64)
        self._m = m = Machine()
        self._entries = m.slot(I64(0))
        state = [Int(m.load(m.pointer(self.state), I64(k))) for k in range(len(self.state))]
        emit_rule(m, rule, Lookups(), state, self._write)
        for place, count in enumerate((self._entries, m.turns)):
            m.store(m.b.load(count), m.pointer(self.counts), I64(place))
        self.run = m.finish()

    def _write(self, parts: list[State], is_split: bool) -> None:
        m = self._m
        entry, last = Int(m.b.load(self._entries), 0), _MOST_ENTRIES - len(parts) - 1
        entry = m.within(entry, 0, last, Status.TOO_LONG)
        for header, part in [(-1 - len(parts), [])] * is_split + [(0, part) for part in parts]:
            m.store(I64(header), m.pointer(self.headers), entry.ir)
            for k, x in enumerate(part):
                place = m.add(m.mul(entry, const(len(part))), const(k))
                m.store(x.ir, m.pointer(self.options), place.ir)
            entry = m.add(entry, const(1))
        m.b.store(entry.ir, self._entries)
