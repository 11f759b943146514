"""The graph of a game: its states, numbered as they are met, and the moves between them."""

from array import array
from collections.abc import Callable, Iterable
from itertools import islice
from time import process_time
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...errors import SearchLimit
from ...text import gettext
from ..compiled import THRESHOLD, NotCompiled
from ..limits import meter
from ..limits.progress import Progress
from ..limits.runaway import LimitReached, line_of_play, runaway_error
from ..rule import GameRule
from .explorer import Exploration, PythonExplorer
from .int_explorer import IntExplorer

_ROOTS_AT_ONCE = 1 << 14
_SLOW = 0.5  # processor seconds in Python, after which even a rule with few moves is compiled


class Batch(NamedTuple):
    """The moves of the states numbered from `base` on.

    State `base + i` owns `stream[offsets[i]:offsets[i + 1]]`. An entry is the number of an option,
    or -1 - k for a split, followed by the numbers of its k parts. Solving may overwrite the arrays.
    """

    base: int
    offsets: NDArray[np.int64]
    stream: NDArray[np.int32]


class StateGraph:
    """The states met so far. It is unusable after an exception.

    `solve` is given each batch of new states, once the moves of all that they can reach are known.
    Without `splits`, a rule that makes a split raises SplitFound.

    The rule runs in Python until the search is large. Then it is compiled if it can be, and runs in
    Python again from the first state that the machine code can't do exactly.
    """

    def __init__(
        self,
        rule: GameRule,
        solve: Callable[[Batch], None],
        *,
        splits: bool,
        show: Callable[[Any], str] | None = None,
    ) -> None:
        self.other_classes: set[type] = set()  # of the states that aren't plain values
        self.show = show or rule.show
        self._solve = solve
        self._rule, self._splits = rule, splits
        self._explorer: PythonExplorer | IntExplorer = self._in_python([])
        self.why_not_compiled: str | None = None  # known once compiling has been tried
        if type(rule) is not GameRule:  # a subclass reads the function's results in its own way
            self.why_not_compiled = gettext("only the rule of an impartial game can be compiled")
        self._work, self._seconds = 0, 0.0

    @property
    def is_compiled(self) -> bool:
        return isinstance(self._explorer, IntExplorer)

    def __len__(self) -> int:
        return len(self._explorer)

    def state(self, number: int) -> Any:
        return self._explorer.state(number)

    def number(self, state: Any) -> int | None:
        """Return the number of a state, if it has been met."""
        try:
            return self._explorer.number(state)
        except NotCompiled as reason:
            self._stop_compiling(reason)
            return self._explorer.number(state)

    def find(self, state: Any) -> int:
        """Return the number of a state, once it and all that follow it are solved."""
        number = self.number(state)
        if number is None:
            with Progress(gettext("Searching positions")) as bar:
                (number,) = self._solve_from([state], bar, lambda _: len(self))
        return number

    def find_all(self, roots: Iterable[Any], bar: Progress) -> NDArray[np.int32]:
        """Do the same for the cells of a table, each with the budget to itself."""
        numbers, remaining = array("i"), iter(roots)
        while some := list(islice(remaining, _ROOTS_AT_ONCE)):
            while some:
                covered = self._solve_from(some, bar, lambda found: len(numbers) + found)
                numbers.fromlist(covered)
                del some[: len(covered)]
        return np.frombuffer(numbers, np.int32)

    def _solve_from(self, roots: list[Any], bar: Progress, done: Callable[[int], int]) -> list[int]:
        """Solve one batch, and return the numbers of the first few roots, which it covers.

        `done` turns the count of those roots into the count for the progress bar.
        """
        exploration = Exploration(len(self), roots)
        try:
            while not exploration.is_finished(len(self)):
                self._explore_a_slice(exploration)
                bar.why_not_compiled = bar.why_not_compiled or self.why_not_compiled
                bar.update(done(len(exploration.root_numbers)))
            if len(self) > exploration.base:
                self._solve(_batch_of(exploration))
        except LimitReached as limit:
            exploration.offsets.append(len(exploration.stream))
            line = line_of_play(exploration.root, *_batch_of(exploration))
            raise runaway_error(limit.args[0], line, lambda n: self.show(self.state(n))) from None
        except MemoryError:
            message = gettext("The search ran out of memory after {count:,} positions.")
            raise SearchLimit(message.format(count=len(self))) from None
        return exploration.root_numbers

    def _explore_a_slice(self, exploration: Exploration) -> None:
        work, started = exploration.work, process_time()
        try:
            if not self.is_compiled and self._is_worth_compiling():
                self._explorer = IntExplorer(self._rule, self._explorer.states(), self._splits)
            meter.charge(self._explorer.explore(exploration))
        except NotCompiled as reason:
            self._stop_compiling(reason)
        self._work += exploration.work - work
        self._seconds += process_time() - started

    def _is_worth_compiling(self) -> bool:
        threshold = THRESHOLD.get()
        if threshold is None or self.why_not_compiled:
            return False
        if self._work >= threshold // 4:  # Python has now taken about as long as compiling will
            return True
        # Work that is being counted must not depend on the speed of the machine.
        return self._seconds > _SLOW and meter.current() is None

    def _stop_compiling(self, reason: NotCompiled) -> None:
        self.why_not_compiled = str(reason)
        if self.is_compiled:
            self._explorer = self._in_python(self._explorer.states())

    def _in_python(self, states: list[Any]) -> PythonExplorer:
        return PythonExplorer(self._rule, states, self._splits, self.other_classes, self.show)


def _batch_of(exploration: Exploration) -> Batch:
    offsets, stream = exploration.offsets, exploration.stream
    return Batch(
        exploration.base, np.frombuffer(offsets, np.int64), np.frombuffer(stream, np.int32)
    )


def grown(numbers: NDArray[Any], size: int) -> NDArray[Any]:
    """Return `numbers` with room for at least `size` rows."""
    if size <= len(numbers):
        return numbers
    larger = np.empty((size + size // 4, *numbers.shape[1:]), numbers.dtype)
    larger[: len(numbers)] = numbers
    return larger
