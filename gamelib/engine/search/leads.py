"""The search for leads in a score game. Its arithmetic is on Python's ints, so none overflows."""

from array import array
from collections.abc import Iterable, Iterator, MutableSequence
from operator import add
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...again import Again
from ...errors import GameError
from ...split import Split
from ...text import gettext
from ..limits.progress import Progress
from ..rule import GameRule
from ..score_rule import ScoreRule
from .graph import Batch, StateGraph
from .order import options_first


class LeadSearch:
    """The leads of all states met so far. Their moves are forgotten once they are solved."""

    def __init__(self, rule: ScoreRule) -> None:
        self._recorder = _PointsRecorder(rule)
        self.graph = StateGraph(self._recorder, self._solve, splits=False)
        # What a move to state n adds to its points: entry 2n if the turn passes, which is minus
        # the lead there, and entry 2n + 1 if it doesn't, which is the lead.
        self._gains: list[int] = []

    def lead(self, state: Any) -> int:
        return self._gains[2 * self.graph.find(state) + 1]

    def leads(self, states: Iterable[Any], bar: Progress) -> NDArray[Any]:
        numbers = self.graph.find_all(states, bar).tolist()
        return np.array([self._gains[2 * number + 1] for number in numbers], object)

    def _solve(self, batch: Batch) -> None:
        base, offsets, stream = batch
        points, agains = self._recorder.take()
        assert len(points) == len(stream)
        order = self._order(batch)
        places = stream.view(np.uint32)  # in `_gains`
        places *= 2
        places[np.frombuffer(agains, np.int64)] += 1
        gains, entries, starts = self._gains, places.data, offsets.data
        gains += [0] * (2 * len(order))
        gain = gains.__getitem__
        for i in order:
            start, stop = starts[i], starts[i + 1]
            if start < stop:
                lead = max(map(add, points[start:stop], map(gain, entries[start:stop])))
                gains[2 * (base + i)], gains[2 * (base + i) + 1] = -lead, lead

    def _order(self, batch: Batch) -> list[int]:
        order, component = options_first(batch)
        numbers = np.arange(batch.base, batch.base + len(order), dtype=np.int32)
        to_itself = batch.stream[batch.stream == np.repeat(numbers, np.diff(batch.offsets))]
        on_cycles = np.concatenate([to_itself, component[component != numbers]])
        if len(on_cycles):
            raise GameError(
                gettext(
                    "Play can return to {state}, so the game may never end and has no final score. "
                    "A ScoreGame may not have a cycle."
                ).format(state=self.graph.show(self.graph.state(int(on_cycles.min()))))
            )
        return order


class _PointsRecorder(GameRule):
    """Gives the graph the bare options of a score rule, and keeps the rest in the same order."""

    def __init__(self, rule: ScoreRule) -> None:
        super().__init__(rule.function, rule.name)
        self._rule = rule
        self._points: MutableSequence[int] = array("q")  # a list, once one doesn't fit in 64 bits
        self._agains = array("q")  # the places in `_points` of the moves that keep the turn

    def take(self) -> tuple[MutableSequence[int], "array[int]"]:
        """Return and forget what was recorded."""
        recorded = self._points, self._agains
        self._points, self._agains = array("q"), array("q")
        return recorded

    def call(self, state: Any) -> Iterator[Any]:
        for move in self._rule.call(state):
            points, option = move if type(move) is tuple else self._rule.pair(move, state)
            if type(option) is Again:
                option = option.option
                self._agains.append(len(self._points))
            if type(points) is not int or type(option) is Split:
                points, _ = self._rule.pair(move, state)
            try:
                self._points.append(points)
            except OverflowError:
                self._points = [*self._points, points]
            yield option

    def options(self, state: Any) -> Iterator[Any]:
        """After any error, the graph calls this to learn exactly what is wrong."""
        return self._rule.options(state)
