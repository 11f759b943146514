"""The general search for Grundy values."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...errors import GameError
from ...text import gettext
from ..limits.progress import Progress
from ..rule import GameRule
from ..values import Infinite, Value, outcome_of
from . import sg_kernels as kernels
from .graph import Batch, StateGraph, grown
from .sg_kernels import COMPONENT, FIRST, INFINITE, LAST, RANK


class GrundySearch:
    """The values of all states met so far. Their moves are forgotten once they are solved."""

    def __init__(self, rule: GameRule) -> None:
        self.graph = StateGraph(rule, self._solve, splits=True)
        self._value = np.empty(0, np.int32)
        self._loop = np.empty((0, 4), np.int64)
        self._looped = 0  # rows of `_loop` that are filled in
        self._exits = np.empty(0, np.int32)
        self._exits_used = 0

    def value(self, state: Any) -> Value:
        return self._value_of(self.graph.find(state))

    def values(self, states: Iterable[Any], bar: Progress) -> NDArray[np.int32]:
        """Return the values of many states, with INFINITE for those that have none."""
        numbers = self.graph.find_all(states, bar)
        return self._value[numbers]

    def outcomes(self, states: Iterable[Any], bar: Progress) -> NDArray[np.int8]:
        numbers = self.graph.find_all(states, bar)
        values = self._value[numbers]
        outcomes = np.where(values == 0, np.int8(-1), np.int8(1))
        for cell in np.flatnonzero(values == INFINITE):
            outcomes[cell] = outcome_of(self._value_of(numbers[cell])).value
        return outcomes

    def rank_change(self, state: Any, option: Any) -> int | None:
        """Return how a move changes the rank, or None if play can never come back to `state`."""
        here, there = self.graph.number(state), self.graph.number(option)
        if here is None or there is None or max(here, there) >= self._looped:
            return None
        if self._loop[here, COMPONENT] != self._loop[there, COMPONENT]:
            return None
        return int(self._loop[there, RANK] - self._loop[here, RANK])

    def _value_of(self, number: int) -> Value:
        value = self._value.item(number)
        if value != INFINITE:
            return value
        row = self._loop[number]
        return Infinite(frozenset(self._exits[row[FIRST] : row[LAST]].tolist()))

    def _solve(self, batch: Batch) -> None:
        size = len(self.graph)
        self._value = grown(self._value, size)
        if kernels.sg_pass(*batch, self._value):
            return
        self._loop = grown(self._loop, size)
        self._loop[self._looped : batch.base, COMPONENT] = np.arange(self._looped, batch.base)
        self._looped = size
        self._exits = grown(self._exits, self._exits_used + len(batch.stream))
        order = kernels.components(*batch, self._loop)
        used = kernels.smith_pass(
            *batch, order, self._value, self._loop, self._exits, self._exits_used
        )
        if used < 0:
            raise cycle_through_split(self.graph.show(self.graph.state(-1 - used)))
        self._exits_used = used


def cycle_through_split(state: str) -> GameError:
    return GameError(
        gettext(
            "{state} can split into parts from which play returns to {state}, so the "
            "number of parts could grow for ever. A cycle may not pass through a split. "
            "(Does the rule split off an empty part, leaving the rest unchanged?)"
        ).format(state=state)
    )
