"""Running a compiled rule, breadth first, to number states that are 64-bit ints or tuples of them.

It does just what `PythonExplorer` does, with a hash table of arrays in place of the dict.
"""

from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ... import jit
from ...jit import helper, kernel
from ...text import gettext
from ..compiled import NotCompiled, require_llvm
from ..limits import budget
from ..limits.memory import require_memory
from ..limits.runaway import LimitReached
from ..rule import GameRule
from . import explorer
from .explorer import Exploration, SplitFound

Ints = NDArray[Any]

_SLICE_ENTRIES = 1 << 18
_SLICE_TURNS = 30_000_000
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)  # multiplying by it spreads numbers over the high bits
_HUGE = 2**61  # a larger limit is the same as none

# The kernel's variables. USED, LISTED and TAKEN count the entries, states and roots of this slice.
_COUNT, _EXPLORED, _ROOT, _MOST_STATES, _MOST_ENTRIES, _USED, _LISTED, _TAKEN, _TURNS = range(9)
# Why the kernel stopped. A positive number is the Status of the compiled rule.
_PAUSED, _NEEDS_ROOM, _MET_SPLIT, _TOO_MANY_POSITIONS, _TOO_MANY_MOVES = range(0, -5, -1)


class IntExplorer:
    """Takes over the states met so far. Any method may raise NotCompiled, and lose no state."""

    def __init__(self, rule: GameRule, states: list[Any], splits: bool) -> None:
        require_llvm()
        from ..compiled.option_list import OptionList

        self._program, self._width, self._splits = OptionList(rule), len(rule.names), splits
        if not jit.available():
            raise NotCompiled(gettext("numba is missing or switched off"))
        self._keys, self._count = self._as_rows(states), len(states)
        self._roots: tuple[Exploration | None, Ints] = None, self._keys
        self._stream = np.empty(_SLICE_ENTRIES, np.int32)
        self._ends, self._numbers = np.empty((2, _SLICE_ENTRIES), np.int64)
        self._make_room(1)

    def __len__(self) -> int:
        return self._count

    def states(self) -> list[Any]:
        keys = self._keys[: self._count]
        return keys[:, 0].tolist() if self._width == 1 else list(map(tuple, keys.tolist()))

    def state(self, number: int) -> Any:
        return self._keys.item(number) if self._width == 1 else tuple(self._keys[number].tolist())

    def number(self, state: Any) -> int | None:
        number = _look_up(self._slots, self._keys, self._as_rows([state]))
        return None if number < 0 else number

    def explore(self, batch: Exploration) -> int:
        """Do one short slice of the work, and return its cost for the meter."""
        from ..compiled.machine import REASONS, Status

        if self._roots[0] is not batch:
            self._roots = batch, self._as_rows(batch.roots)
        roots, program = self._roots[1][len(batch.root_numbers) :], self._program
        before, allowed, work = len(batch.stream), budget.current(), batch.work
        at = np.zeros(9, np.int64)
        at[:_USED] = (
            *(self._count, batch.explored, batch.root, min(batch.most_states, _HUGE)),
            min(batch.most_entries - before, _HUGE),
        )
        stop = _explore(
            *(program.run, program.state, program.options, program.headers, program.counts),
            *(self._slots, self._keys, roots, self._stream, self._ends, self._numbers, at),
            *(min(allowed.positions, _HUGE), min(allowed.moves, _HUGE)),
            *(explorer.BATCH_MOVES - before, self._splits),
        )
        self._count, _, batch.root, batch.most_states, most, used, listed, taken, turns = (
            at.tolist()
        )
        batch.most_entries = before + most
        batch.stream.frombytes(self._stream[:used].data.cast("B"))
        batch.offsets.frombytes((before + self._ends[:listed]).tobytes())
        batch.root_numbers += self._numbers[:taken].tolist()
        if stop == _NEEDS_ROOM:
            self._make_room(int(program.counts[0]) + 1)
        elif stop == _MET_SPLIT:
            raise SplitFound
        elif stop in (_TOO_MANY_POSITIONS, _TOO_MANY_MOVES):
            raise LimitReached("moves" if stop == _TOO_MANY_MOVES else "positions")
        elif stop != _PAUSED:
            raise NotCompiled(gettext(REASONS[Status(stop)]))
        return (batch.work - work) // 10 + turns // 100

    def _as_rows(self, states: Sequence[Any]) -> NDArray[np.int64]:
        numbers, width = states, self._width
        if width > 1 and all(type(state) is tuple and len(state) == width for state in states):
            numbers = list(chain.from_iterable(states))
        try:
            if len(numbers) == len(states) * width and {int, bool}.issuperset(map(type, numbers)):
                return np.array(numbers, np.int64).reshape(-1, width)
        except OverflowError:
            pass
        raise NotCompiled(gettext("its states are not 64-bit ints"))

    def _make_room(self, entries: int) -> None:
        """Make room for one state with this many entries. The hash table stays half empty."""
        if entries > len(self._stream):
            self._stream = np.empty(2 * entries, np.int32)
        if self._count + entries > len(self._keys):
            size = 1 << (self._count + max(entries, self._count // 2, 1 << 16)).bit_length()
            if size > 2**31:  # a state's number has 32 bits
                raise MemoryError
            require_memory(8 * size * (self._width + 1))
            keys = np.empty((size, self._width), np.int64)
            keys[: self._count] = self._keys[: self._count]
            self._keys, self._slots = keys, np.full(2 * size, -1, np.int32)
            _insert_all(self._slots, keys, self._count)


# `slots` is a hash table of state numbers, with -1 for none. State n is the row `keys[n]`.


@helper
def _slot_of(slots: Ints, keys: Ints, rows: Ints, row: int) -> Any:
    """Return the slot that holds the state `rows[row]`, or the empty one where it belongs.

    Most states are one int, so the first is handled outside the loops. Indexes are unsigned, which
    spares numba its test for negative ones.
    """
    first, size, half = rows[np.uint64(row), 0], np.uint64(len(slots)), np.uint64(32)
    mixed = np.uint64(first ^ (first >> 29)) * _GOLDEN  # unshifted, Fibonacci numbers collide
    for k in range(1, keys.shape[1]):
        mixed = ((mixed ^ (mixed >> half)) + np.uint64(rows[row, k])) * _GOLDEN
    slot = (mixed >> half) * size >> half
    while slots[slot] >= 0:
        number = np.uint64(slots[slot])
        if keys[number, 0] == first:
            k = 1
            while k < keys.shape[1] and keys[number, k] == rows[row, k]:
                k += 1
            if k == keys.shape[1]:
                break
        slot = (slot + np.uint64(1)) & (size - np.uint64(1))
    return slot


@helper
def _add(slots: Ints, slot: Any, keys: Ints, rows: Ints, row: int, at: Ints) -> None:
    """Give the next number to the state `rows[row]`."""
    for k in range(keys.shape[1]):
        keys[at[_COUNT], k] = rows[row, k]
    slots[slot] = at[_COUNT]
    at[_COUNT] += 1


@kernel
def _look_up(slots: Ints, keys: Ints, rows: Ints) -> int:
    return slots[_slot_of(slots, keys, rows, 0)]


@kernel
def _insert_all(slots: Ints, keys: Ints, count: int) -> None:
    for number in range(count):
        slots[_slot_of(slots, keys, keys, number)] = number


@kernel
def _explore(
    list_options: Any,
    state: Ints,
    options: Ints,
    headers: Ints,
    counts: Ints,
    slots: Ints,
    keys: Ints,
    roots: Ints,
    stream: Ints,
    ends: Ints,
    numbers: Ints,
    at: Ints,
    positions: int,
    moves: int,
    batch_moves: int,
    splits: bool,
) -> int:
    """Explore for a while, and return why it stopped. The first five arguments are an OptionList.

    It writes the entries to `stream`, the end of each state's entries to `ends`, and the numbers of
    the roots to `numbers`. `positions` and `moves` are each root's budget. No root is taken once
    there are `batch_moves` entries.
    """
    while max(at[_LISTED], at[_TAKEN]) < len(ends) and at[_TURNS] < _SLICE_TURNS:
        if at[_EXPLORED] == at[_COUNT]:
            if at[_TAKEN] == len(roots) or at[_USED] >= batch_moves:
                break
            if at[_COUNT] == len(keys):
                return _NEEDS_ROOM
            slot = _slot_of(slots, keys, roots, at[_TAKEN])
            if slots[slot] < 0:
                _add(slots, slot, keys, roots, at[_TAKEN], at)
            numbers[at[_TAKEN]] = slots[slot]
            at[_TAKEN] += 1
            if at[_EXPLORED] == at[_COUNT]:
                continue
            at[_ROOT] = at[_EXPLORED]
            at[_MOST_STATES] = at[_ROOT] + positions
            at[_MOST_ENTRIES] = at[_USED] + moves
        for k in range(len(state)):
            state[k] = keys[at[_EXPLORED], k]
        status = list_options()
        if status:
            return status
        if at[_COUNT] + counts[0] > len(keys) or at[_USED] + counts[0] > len(stream):
            return _NEEDS_ROOM
        entries = stream[at[_USED] :]
        for e in range(counts[0]):
            if headers[e] == 0:
                slot = _slot_of(slots, keys, options, e)
                if slots[slot] < 0:
                    if at[_COUNT] >= at[_MOST_STATES]:
                        at[_USED] += e
                        return _TOO_MANY_POSITIONS
                    _add(slots, slot, keys, options, e, at)
                entries[e] = slots[slot]
            elif splits:
                entries[e] = headers[e]
                at[_MOST_ENTRIES] += headers[e] < -1  # a split counts once for each part
            else:
                return _MET_SPLIT
        at[_USED] += counts[0]
        if at[_USED] > at[_MOST_ENTRIES]:
            return _TOO_MANY_MOVES
        ends[at[_LISTED]] = at[_USED]
        at[_LISTED] += 1
        at[_EXPLORED] += 1
        at[_TURNS] += counts[1]
    return _PAUSED
