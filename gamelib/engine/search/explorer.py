"""Running a rule in Python, breadth first, to number its states and list their moves."""

from array import array
from collections.abc import Callable
from itertools import islice
from time import monotonic
from typing import Any

import numpy as np

from ...errors import GameError, RuleError, SearchLimit
from ...split import Split
from ...text import gettext
from ..limits import budget
from ..limits.runaway import LimitReached, MemoryWatch
from ..rule import GameRule
from ..states import ATOMS, plain

POSITION_WORK = 4  # a position costs the search about as much as this many moves
BATCH_MOVES = 1 << 20  # once this many wait to be solved, a batch takes no further root
_SLICE_WORK = 4096  # in moves, between two updates of the progress bar
_NO_ROOT = object()


class SplitFound(Exception):
    """The rule made a split, in a graph that can't hold one."""


class Exploration:
    """A batch that is being built. `base`, `offsets` and `stream` are as in a `Batch`.

    The states in `roots` are taken one at a time, each when all that came before it is explored.
    """

    def __init__(self, base: int, roots: list[Any]) -> None:
        self.base = base
        self.offsets = array("q", [0])
        self.stream = array("i")
        self.roots = roots
        self.root_numbers: list[int] = []  # of the roots taken so far
        self.root = base  # the number of the latest root that was new
        # That root's budget, as the most states in the graph and the most entries in the stream.
        self.most_states = self.most_entries = 0

    @property
    def explored(self) -> int:
        """The number of the first state whose moves are not yet listed."""
        return self.base + len(self.offsets) - 1

    @property
    def work(self) -> int:
        return len(self.stream) + POSITION_WORK * (len(self.offsets) - 1)

    def is_finished(self, states: int) -> bool:
        no_more_roots = len(self.root_numbers) == len(self.roots) or len(self.stream) >= BATCH_MOVES
        return self.explored == states and no_more_roots


class PythonExplorer:
    """Keeps states of any kind in a dict."""

    def __init__(
        self,
        rule: GameRule,
        states: list[Any],
        splits: bool,
        other_classes: set[type],
        show: Callable[[Any], str],
    ) -> None:
        self._rule, self._splits, self._other_classes, self._show = (
            rule,
            splits,
            other_classes,
            show,
        )
        self._states = states
        self._numbers = {state: number for number, state in enumerate(states)}
        self._watch = MemoryWatch()

    def __len__(self) -> int:
        return len(self._states)

    def states(self) -> list[Any]:
        return self._states

    def state(self, number: int) -> Any:
        return self._states[number]

    def number(self, state: Any) -> int | None:
        return self._numbers.get(state)

    def explore(self, batch: Exploration) -> int:
        """Do one short slice of the work, and return its cost for the meter."""
        work, entries = batch.work, list[int]()
        try:
            self._list_moves(batch, entries, min(64 + work, _SLICE_WORK))  # a rule may be slow
        finally:
            batch.stream.frombytes(np.fromiter(entries, np.int32, len(entries)).tobytes())
        return batch.work - work

    def _list_moves(self, batch: Exploration, entries: list[int], pause: int) -> None:
        """Add about `pause` entries, which continue the stream. A list is quicker to add to."""
        states, numbers, root_numbers = self._states, self._numbers, batch.root_numbers
        call, number_of, add = self._rule.call, numbers.get, self._add
        part_number = number_of if self._splits else lambda _: None
        positions, moves, _ = budget.current()
        explored, before = batch.explored, len(batch.stream)
        most_entries, room_for_roots = batch.most_entries - before, BATCH_MOVES - before
        roots = iter(batch.roots[len(root_numbers) : len(root_numbers) + pause])
        while len(entries) < pause:
            pause -= POSITION_WORK
            if explored == len(states):
                root = next(roots, _NO_ROOT) if len(entries) < room_for_roots else _NO_ROOT
                if root is _NO_ROOT:
                    break
                root_numbers.append(numbers.setdefault(root, explored))
                if root_numbers[-1] != explored:
                    continue
                states.append(root if type(root) is int else plain(root, self._other_classes))
                batch.root, batch.most_states = explored, explored + positions
                most_entries = len(entries) + moves
            try:
                for option in islice(call(states[explored]), moves + 1):
                    if type(option) is not Split:
                        number = number_of(option)
                        entries.append(add(option, batch) if number is None else number)
                        continue
                    parts = option.given
                    if (  # most splits have two parts that were met before
                        len(parts) == 2
                        and (first := part_number(parts[0])) is not None
                        and (second := part_number(parts[1])) is not None
                    ):
                        entries += -3, first, second
                    else:
                        parts = self._number_parts(option, batch)
                        entries += -1 - len(parts), *parts
                    if parts:
                        most_entries += 1  # a split counts once for each part, not for its header
                    if len(entries) > most_entries:
                        break
            except (LimitReached, SplitFound, SearchLimit, RuleError, MemoryError):
                raise  # the rule may have made a query that failed, and must not make it again
            except Exception as error:
                raise self._explain(states[explored], error) from error
            if len(entries) > most_entries:
                raise LimitReached("moves")
            batch.offsets.append(before + len(entries))
            explored += 1
        batch.most_entries = before + most_entries

    def _add(self, state: Any, batch: Exploration) -> int:
        """Number a new state."""
        number, arity = len(self._states), self._rule.arity
        if number >= batch.most_states:
            raise LimitReached("positions")
        if type(state) is tuple and len(state) == arity:
            is_plain = ATOMS.issuperset(map(type, state))
        else:
            is_plain = type(state) is int and arity == 1
        if not is_plain:
            state = self._rule.admit(state, self._other_classes)
        self._numbers[state] = number
        self._states.append(state)
        if monotonic() > self._watch.due:
            self._watch.check(state, self._states[batch.root], batch.root, number - batch.root)
        return number

    def _number_parts(self, option: Split, batch: Exploration) -> tuple[Any, ...]:
        if not self._splits:
            raise SplitFound from None
        numbers = self._numbers
        found = (*map(numbers.get, option.given),)
        if None not in found:
            return found
        return tuple(numbers[x] if x in numbers else self._add(x, batch) for x in option.parts)

    def _explain(self, state: Any, error: Exception) -> GameError:
        """Run the rule on a state again, checking each option, to say exactly what is wrong."""
        try:
            for _ in self._rule.options(state):
                pass
        except RuleError as explained:
            return explained
        except RecursionError:
            pass
        if isinstance(error, RecursionError):
            return SearchLimit(
                gettext(
                    "The states are nested too deeply at {state}. Does the rule lack a base case?"
                ).format(state=self._show(state))
            )
        return self._rule.failure(state, error)
