"""The Grundy values of heaps 0, 1, 2, ..., computed on demand and kept."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from math import gcd, inf
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...errors import SearchLimit
from ...text import brief, gettext
from ..cells import as_slice, count
from ..limits.memory import require_memory
from ..limits.progress import Progress
from ..shortcuts import Kind
from .arrays import allocate, as_kind, highest
from .cycles import Cycle

# Work is counted in steps of about a nanosecond.
SLICE = 10**8
PATIENCE = 10**10

_FIRST_CHECKPOINT = 64
_EXTRA = 4096
_TILE = 1 << 16


class HeapSequence(ABC):
    """Values of one heap game. Once a period is proved, every heap is known.

    `values[:size]` is final. A slice of work writes only past it, and moves `size` last, so that
    readers need no lock and an interrupt loses nothing but that slice.
    """

    farthest: int
    """The largest lone heap that is computed outright. Beyond it, only a period will do."""
    heaps_to_try: int
    """How many heaps are tried for a period when no limit is given."""
    growth: float
    """The factor by which the sequence grows between two looks for a period."""
    provable = True
    """Whether a theorem here can prove a period of this game."""

    def __init__(self, name: str, dtype: type[np.integer[Any]]) -> None:
        self.name = name
        self.values: NDArray[Any] = np.zeros(_FIRST_CHECKPOINT, dtype)
        self.size = 1
        self.work = 0
        self.cycle: Cycle | None = None
        self._checkpoint = _FIRST_CHECKPOINT
        self._lock = Lock()

    @abstractmethod
    def _advance(self, stop: int, goal: int) -> None:
        """Do one slice of the work up to heap `stop`. The caller wants `goal` heaps in the end."""

    @abstractmethod
    def _find_cycle(self) -> Cycle | None:
        """Return the least period, if the values so far prove one."""

    @abstractmethod
    def options_worth(self, heap: int, value: int) -> Iterator[Hashable]:
        """Yield the options with this value, in the rule's order. `heap` must be reached."""

    def _better_searched(self, heap: int, cells: int) -> bool:
        """Whether heaps this large lead to so few others that a search beats the sequence."""
        return False

    def reach(self, heap: int, cells: int = 1) -> bool:
        """Make every value up to `heap` known, for `cells` look-ups. False means: search."""
        if heap < self.size or self.cycle is not None:
            return True
        if self._better_searched(heap, cells):
            return False
        if heap <= max(self.farthest, cells):
            # A little extra, so that a loop over the heaps doesn't start a slice for each one.
            self._extend(max(heap + 1, self.size + min(self.size // 16, _EXTRA)))
        elif not self.provable or self.prove(None) is None:
            raise SearchLimit(
                gettext(
                    "A heap of {heap} in {game} is out of reach. Values are computed one by one up "
                    "to heap {farthest:,}; past that they need a period, and none is proved."
                ).format(heap=brief(heap), game=self.name, farthest=self.farthest)
            )
        return True

    def prove(self, limit: int | None) -> Cycle | None:
        """Return the period, if `limit` heaps prove it. With no limit, try PATIENCE steps."""
        self._extend(
            self.heaps_to_try if limit is None else limit, PATIENCE if limit is None else inf
        )
        with self._lock:
            cycle = self.cycle = self.cycle or self._find_cycle()
        return cycle if cycle and (limit is None or cycle.heaps <= limit) else None

    def value(self, heap: int) -> int:
        """Return the value of a heap that has been reached."""
        if self.cycle is not None and heap >= self.size:
            start, period, _ = self.cycle
            heap = start + (heap - start) % period
        return int(self.values[heap])

    def table(self, kind: Kind, axis: range) -> NDArray[Any] | None:
        """Return a new array of the axis's values or outcomes, or None for: search instead."""
        cells = count((axis,))
        require_memory(cells)
        if not self.reach(highest(axis), cells):
            return None
        if highest(axis) < self.size:
            require_memory(cells * (self.values.itemsize + 1))
            return as_kind(kind, self.values[as_slice(axis)])
        if axis.step < 0:
            return self._periodic_table(kind, axis[::-1])[::-1]
        return self._periodic_table(kind, axis)

    def _periodic_table(self, kind: Kind, axis: range) -> NDArray[Any]:
        """Look up the cells before the period and one round of it, and copy that for the rest."""
        assert self.cycle is not None
        start, period, _ = self.cycle
        early = range(axis.start, min(axis.stop, start), axis.step)
        late = axis[len(early) :]
        one_round = np.arange(min(len(late), period // gcd(period, axis.step)), dtype=np.int64)
        offsets = ((late.start - start) % period + axis.step % period * one_round) % period
        known = as_kind(kind, np.append(self.values[as_slice(early)], self.values[start + offsets]))
        table = allocate((len(axis),), known.dtype)
        table[: len(known)] = known
        rest, filled = table[len(early) :], len(one_round)
        run = filled
        with Progress(self.name, len(rest)) as bar:
            while filled < len(rest):
                run = filled if run < _TILE else run
                rest[filled : filled + run] = rest[: min(run, len(rest) - filled)]
                filled += run
                bar.update(filled)
        return table

    def _extend(self, goal: int, patience: float = inf) -> None:
        """Compute `goal` heaps, or fewer if a period is proved or the work passes `patience`."""
        with Progress(self.name, goal) as bar:
            while True:
                with self._lock:  # for one slice only: another thread may want far fewer heaps
                    if self.size >= goal or self.cycle is not None or self.work > patience:
                        return
                    if self.size < self._checkpoint:
                        if len(self.values) < self._checkpoint:
                            self._reallocate(self._checkpoint, self.values.dtype)
                        self._advance(min(goal, self._checkpoint), goal)
                    else:
                        self.cycle = self._find_cycle() if self.provable else None
                        self._checkpoint = int(self.size * self.growth)
                bar.update(self.size)

    def _reallocate(self, capacity: int, dtype: np.dtype[Any]) -> None:
        # As much again goes to working copies: the values reversed, or their comparison.
        require_memory(2 * capacity * dtype.itemsize)
        values = np.zeros(capacity, dtype)
        values[: self.size] = self.values[: self.size]
        self.values = values
