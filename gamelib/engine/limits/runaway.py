"""Noticing a search that will never end, and showing where it was going."""

from collections.abc import Callable
from time import monotonic
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...errors import SearchLimit
from ...text import N_, gettext, join_sentences, ngettext
from ..states import bits_in, nested_size_exceeds, size_of
from . import budget
from .memory import free_memory, resident_memory

_LARGEST_STATE = 1 << 20  # bytes
_MOST_GROWTH = 20_000  # bits
_RESERVE = 10**8  # bytes that a search leaves free
_CAUSES = {
    "positions": N_("Solving {start} needs more than {positions:,} positions."),
    "moves": N_("Solving {start} needs more than {moves:,} moves."),
    "memory": N_("Solving {start} needs more than {memory:,} bytes."),
    "free memory": N_("Solving {start} needs more memory than is free."),
    "growth": N_("Solving {start} needs numbers that grow by more than {bits:,} bits."),
    "size": N_("Solving {start} needs a state of more than 1 MB."),
}


class LimitReached(Exception):
    """A search must stop. The argument is a key of `_CAUSES`."""


class MemoryWatch:
    """Stops a search whose states grow without end, long before there are millions of them."""

    def __init__(self) -> None:
        self.due = monotonic() + 0.05  # the time for the next `check`
        self._root = -1
        self._used_before = 0  # when the search from `_root` was first checked

    def check(self, state: Any, start: Any, root: int, count: int) -> None:
        """Look at the newest of `count` states reached from `start`, whose number is `root`."""
        # Doubling for ever would take minutes to fill the memory: powers of two share their hashes.
        if bits_in(state) > 2 * bits_in(start) + _MOST_GROWTH:
            raise LimitReached("growth")
        if size_of(state) > _LARGEST_STATE or (
            nested_size_exceeds(state, _LARGEST_STATE)
            and not nested_size_exceeds(start, _LARGEST_STATE)  # a whole game tree may be the start
        ):
            raise LimitReached("size")
        # Memory comes last, because one huge state misleads the estimate made without psutil.
        used = resident_memory()
        if self._root != root:
            self._root, self._used_before = root, used or 0
        added = count * size_of(state) if used is None else used - self._used_before
        is_small_int = type(state) is int and state.bit_length() < 64  # `positions` limits these
        if added > budget.current().memory and not is_small_int:
            raise LimitReached("memory")
        if added > _RESERVE // 2 and free_memory() < _RESERVE + added // 2:
            raise LimitReached("free memory")  # a dict that grows needs room for its old copy too
        self.due = monotonic() + 0.01


def runaway_error(cause: str, line: list[int], show: Callable[[int], str]) -> SearchLimit:
    """Describe a `LimitReached`, with a line of play given by the numbers of its states."""
    shown = [show(n) for n in (line if len(line) < 9 else line[:5])]
    if len(line) >= 9:
        shown += ["...", *map(show, line[-2:])]
    allowed, length = budget.current()._asdict(), len(line) - 1
    why = gettext(_CAUSES[cause]).format(start=shown[0], bits=_MOST_GROWTH, **allowed)
    example = ngettext(
        "One line of play, {length:,} move long:",
        "One line of play, {length:,} moves long:",
        length,
    ).format(length=length)
    advice = gettext("Does the rule lack a base case, where it gives no move?")
    if cause in allowed:
        advice += " " + gettext("If the game really is this big:")
        advice += f"\n    {budget.how_to_raise(cause)}"
    return SearchLimit(f"{join_sentences(why, example)}\n    {' -> '.join(shown)}\n{advice}")


def line_of_play(
    root: int, base: int, offsets: NDArray[np.int64], stream: NDArray[np.int32]
) -> list[int]:
    """Return the numbers of the states on the way from `root` to the newest one of a batch."""
    skipped = offsets[root - base]
    # Numbers are handed out in order, so each first appears where the running maximum reaches it.
    newest = np.maximum.accumulate(stream[skipped:])
    if not len(newest) or newest[-1] <= root:
        return [root]
    first = np.searchsorted(newest, np.arange(root, newest[-1] + 1, dtype=np.int32)) + skipped
    parent = memoryview(np.searchsorted(offsets, first, "right") - 1 + base)
    line = [int(newest[-1])]
    while line[-1] > root:
        line.append(min(parent[line[-1] - root], line[-1] - 1))
    return line[::-1]
