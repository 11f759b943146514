"""The general search for outcomes and remoteness, where Grundy values are no help."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...outcome import Outcome
from ...split import parts_of
from ...text import gettext
from ..limits.progress import Progress
from ..rule import GameRule
from .graph import Batch, StateGraph, grown
from .retrograde_kernels import solve_backwards

Result = tuple[Outcome, int]  # the int is the remoteness, which means nothing for a draw


class OutcomeSearch:
    """Retrograde analysis of a rule without splits. `ending` judges the states with no move."""

    def __init__(
        self,
        rule: GameRule,
        ending: Callable[[Any], Outcome],
        show: Callable[[Any], str] | None = None,
    ) -> None:
        self.graph = StateGraph(rule, self._solve, splits=False, show=show)
        self._ending = ending
        self._outcome = np.empty(0, np.int8)
        self._depth = np.empty(0, np.int32)

    def result(self, state: Any) -> Result:
        number = self.graph.find(state)
        return Outcome(self._outcome.item(number)), self._depth.item(number)

    def outcomes(self, states: Iterable[Any], bar: Progress) -> NDArray[np.int8]:
        numbers = self.graph.find_all(states, bar)
        return self._outcome[numbers]

    def _solve(self, batch: Batch) -> None:
        base, offsets, stream = batch
        count = len(offsets) - 1
        # States solved earlier join the graph as nodes with no move, and keep their results.
        to_old = np.flatnonzero(stream < base)
        old, place = np.unique(stream[to_old], return_inverse=True)
        stream -= base
        stream[to_old] = count + place
        outcome = np.concatenate([np.zeros(count, np.int8), self._outcome[old]])
        depth = np.concatenate([np.zeros(count, np.int32), self._depth[old]])
        for i in np.flatnonzero(offsets[1:] == offsets[:-1]).tolist():
            outcome[i] = self._ending(self.graph.state(base + i)).value
        seeds = np.flatnonzero(outcome)
        seeds = seeds[np.argsort(depth[seeds], kind="stable")]
        offsets = np.concatenate([offsets, np.full(len(old), len(stream))], dtype=np.int32)
        solve_backwards(offsets, stream, seeds, outcome, depth)
        self._outcome = grown(self._outcome, base + count)
        self._depth = grown(self._depth, base + count)
        self._outcome[base : base + count] = outcome[:count]
        self._depth[base : base + count] = depth[:count]


class SumSearch(OutcomeSearch):
    """Sums searched whole. A state here is the sorted numbers of the parts that can still move."""

    def __init__(self, stuck: Outcome) -> None:
        super().__init__(GameRule(self._moves, "sum"), lambda _: stuck, self._show)
        self.graph.why_not_compiled = gettext("a sum must be searched whole")
        self._numbers: dict[tuple[GameRule, Any], tuple[int, ...]] = {}
        self._parts: list[tuple[GameRule, Any]] = []
        self._options: dict[tuple[int, int], list[tuple[int, ...]]] = {}

    def state_of(self, parts: Iterable[tuple[GameRule, Any]]) -> tuple[int, ...]:
        numbers: list[int] = []
        for part in parts:
            if part not in self._numbers:
                rule, state = part
                rule.admit(state, self.graph.other_classes)
                can_move = any(True for _ in rule.options(state))
                self._numbers[part] = (len(self._parts),) if can_move else ()
                self._parts.append(part)
            numbers += self._numbers[part]
        return tuple(sorted(numbers))

    def _moves(self, numbers: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        return self._moves_of(0, numbers)

    def _moves_of(self, player: int, numbers: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        for i, number in enumerate(numbers):
            if i and numbers[i - 1] == number:
                continue
            if (player, number) not in self._options:
                rule, state = self._parts[number]
                self._options[player, number] = [
                    self.state_of((rule, part) for part in parts_of(option))
                    for option in rule.by_player[player].all_options(state)
                ]
            rest = numbers[:i] + numbers[i + 1 :]
            for left in self._options[player, number]:
                yield tuple(sorted(rest + left))

    def _show(self, numbers: tuple[int, ...]) -> str:
        parts = (self._parts[number] for number in numbers)
        return " + ".join(rule.show(state) for rule, state in parts) or gettext("nothing")
