"""Octal games and Grundy's game: their values, and the Guy-Smith proof of a period."""

from collections.abc import Hashable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ... import jit
from ...split import split
from . import sparse
from .cycles import Cycle, last_repeat, preperiod
from .sequence import SLICE, HeapSequence

LEAVE_NONE, LEAVE_ONE, LEAVE_TWO = 1, 2, 4

PLAIN_HEAPS = 10_000
_SPLITS_AT_ONCE = 1 << 16


class OctalSequence(HeapSequence):
    """The values of the game in which `digits[k]` says what a move that takes k may leave.

    With `unequal`, the two parts of a split must differ.
    """

    farthest = 10**8
    heaps_to_try = 5_000_000
    growth = 1.125

    def __init__(self, name: str, digits: tuple[int, ...], unequal: bool = False) -> None:
        super().__init__(name, np.uint16)
        self._digits = digits
        self._unequal = int(unequal)
        self.provable = not unequal
        self._wholes, self._singles, self._splits = (
            np.array([take for take, digit in enumerate(digits) if digit & bit], np.int64)
            for bit in (LEAVE_NONE, LEAVE_ONE, LEAVE_TWO)
        )
        self.most_taken = max((take for take, digit in enumerate(digits) if digit), default=0)
        self.can_split = len(self._splits) > 0
        self._bound = 2  # a power of two above every value, so also above every Nim-sum of two
        self._resume: tuple[int, NDArray[Any], NDArray[Any], sparse.Space] | None = None

    def options_worth(self, heap: int, value: int) -> Iterator[Hashable]:
        for take, digit in enumerate(self._digits):
            rest = heap - take
            if digit & LEAVE_NONE and rest == 0 and value == 0:
                yield 0
            if digit & LEAVE_ONE and rest > 0 and self.value(rest) == value:
                yield rest
            if digit & LEAVE_TWO and value < self._bound:
                for small in self._small_parts(rest, value):
                    yield split(small, rest - small)

    def _small_parts(self, rest: int, value: int) -> Iterator[int]:
        """Yield the smaller part of each split of `rest` that is worth `value`."""
        last = (rest - self._unequal) // 2
        latest = 0
        for first in range(1, last + 1, _SPLITS_AT_ONCE):
            if self.cycle and first > max(latest, self.cycle.preperiod) + self.cycle.period:
                return  # a whole period of splits had none, and later ones only repeat them
            stop = min(first + _SPLITS_AT_ONCE, last + 1)
            smalls = self.table("grundy", range(first, stop))
            larges = self.table("grundy", range(rest - first, rest - stop, -1))
            assert smalls is not None and larges is not None
            for offset in np.flatnonzero(smalls ^ larges == value).tolist():
                latest = first + offset
                yield latest

    def _find_cycle(self) -> Cycle | None:
        """Look for a start s >= 1 and a period p that one of two theorems proves.

        With t the most that a move takes, G(n + p) = G(n) must hold for s <= n < 2s + p + t
        (Guy and Smith), or only for s <= n < s + t if no move splits. Heap 0 is no start, since a
        move that leaves one heap can't be matched with a move that leaves none.
        """
        values = self.values[: self.size]
        most = max(self.most_taken, 0 if self.can_split else 1)
        # The proof fits in these values just when it covers their last `window`.
        window = (self.size + most + 1) // 2 if self.can_split else most
        period = last_repeat(values[1:], window)
        if period is None:
            return None
        start = preperiod(values, period)
        return Cycle(start, period, (1 + self.can_split) * (max(start, 1) + period) + most)

    def _advance(self, stop: int, goal: int) -> None:
        few = PLAIN_HEAPS // (1 + len(self._splits) // 5)
        # Even a long table starts plainly, since most games show a period early.
        small = goal <= few or stop <= few // 5
        # Once the kernel is loaded, it is quicker at any size.
        if (small and not jit.is_loaded(sparse.fill)) or not jit.available():
            self._advance_plainly(stop)
        else:
            self._advance_sparsely(stop)

    def _advance_plainly(self, stop: int) -> None:
        cost = 5_000 + len(self._splits) * (3_000 + 2 * stop)
        wholes, splits = set(self._wholes.tolist()), self._splits.tolist()
        for heap in range(self.size, min(stop, self.size + SLICE // cost + 1)):
            values = self.values
            seen = np.zeros(self._bound + 1, np.bool_)
            seen[0] = heap in wholes
            if len(self._singles):
                seen[values[heap - self._singles[self._singles < heap]]] = True
            for take in splits:
                rest = heap - take
                if (last := (rest - self._unequal) // 2) > 0:
                    seen[values[1 : last + 1] ^ values[rest - 1 : rest - last - 1 : -1]] = True
            mex = int(seen.argmin())
            if mex == self._bound:
                self._raise_bound()
            self.values[heap] = mex
            self.size = heap + 1
            self.work += cost

    def _advance_sparsely(self, stop: int) -> None:
        # The kernel's working arrays last only while they match the values exactly.
        resume, self._resume = self._resume, None
        if resume and resume[0] == self.size and resume[1] is self.values:
            _, _, backward, space = resume
        else:
            backward = self.values[::-1].copy()
            room = len(self.values) - self.size
            space = sparse.choose_space(self.values[: self.size], self._bound, self._splits, room)
        moves = self._wholes, self._singles, self._splits, self._unequal
        self.size, rare_count, work, outgrown = sparse.fill(
            self.values, backward, self.size, stop, *moves, *space, SLICE
        )
        self.work += work
        if outgrown:
            self._raise_bound()
        else:
            self._resume = self.size, self.values, backward, space._replace(rare_count=rare_count)

    def _raise_bound(self) -> None:
        if self._bound > np.iinfo(self.values.dtype).max:
            self._reallocate(len(self.values), np.dtype(np.uint32))
        self._bound *= 2


def warm() -> None:
    """Compile the sparse-space kernel."""
    OctalSequence("warm-up", (LEAVE_TWO,))._advance_sparsely(2)
