"""The search for the numbers that partizan positions equal, by the simplicity rule."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import Any, NamedTuple

from ..rule import GameRule
from .graph import Batch, StateGraph
from .grundy import cycle_through_split
from .order import options_first


class NoNumber(NamedTuple):
    """Why a state is not a number: the simplicity rule fails at `state`, which it can reach.

    `bounds` are Left's best option there and Right's, or None if the state is on a cycle.
    """

    state: Any
    bounds: tuple[Fraction, Fraction] | None


class _Number(NamedTuple):
    """A Fraction behind a rounded copy, which settles most comparisons far more quickly."""

    rounded: int
    exact: Fraction


def _number(exact: Fraction) -> _Number:
    return _Number((exact.numerator << 64) // exact.denominator, exact)


def simplest_between(low: Fraction | None, high: Fraction | None) -> Fraction:
    """Return the simplest number strictly between two others. None stands for no bound.

    That is the integer nearest 0, or else the fraction whose denominator is the least power of two.
    """
    if low is None or low < 0:
        return (
            Fraction(0)
            if high is None or high > 0
            else -simplest_between(-high, None if low is None else -low)
        )
    above = low.numerator // low.denominator + 1
    if high is None or above < high:
        return Fraction(above)
    # In units this small, some number lies strictly between. Take the one with the most factors 2.
    unit = 2 * max(low.denominator, high.denominator)
    before = low.numerator * (unit // low.denominator)
    last = high.numerator * (unit // high.denominator) - 1
    zeros = (before ^ last).bit_length() - 1
    return Fraction(last >> zeros << zeros, unit)


class NumberSearch:
    """What is known of every state that either player can reach, in any order of turns."""

    def __init__(self, rule: GameRule) -> None:
        self._recorder = _SideRecorder(rule)
        self.graph = StateGraph(self._recorder, self._solve, splits=True)
        self._values: list[Any] = []  # each a _Number or a NoNumber, and None until it is solved

    def value(self, state: Any) -> Fraction | NoNumber:
        value = self._values[self.graph.find(state)]
        return value.exact if type(value) is _Number else value

    def _solve(self, batch: Batch) -> None:
        base, offsets, stream = batch.base, batch.offsets.data, batch.stream.data
        left_counts, self._recorder.left_counts = self._recorder.left_counts, []
        order, component = options_first(batch)
        assert len(left_counts) == len(order)
        known = self._values
        known += [None] * len(order)
        for i in order:
            values, entries = [], iter(stream[offsets[i] : offsets[i + 1]])
            for entry in entries:
                if entry >= 0:
                    values.append(known[entry])
                    continue
                parts = list(islice(entries, -1 - entry))
                if any(n >= base and component[n - base] == component[i] for n in parts):
                    raise cycle_through_split(self.graph.show(self.graph.state(base + i)))
                values.append(_sum([known[n] for n in parts]))
            known[base + i] = _from_options(self.graph.state(base + i), values, left_counts[i])


def _from_options(state: Any, values: list[Any], left: int) -> _Number | NoNumber:
    """Apply the simplicity rule. The first `left` of the values are those of Left's options."""
    for value in values:
        if type(value) is not _Number:
            return value or NoNumber(state, None)  # only a cycle leaves an option unsolved
    low = max(values[:left]).exact if left else None
    high = min(values[left:]).exact if left < len(values) else None
    if low is not None and high is not None and low >= high:
        return NoNumber(state, (low, high))
    return _number(simplest_between(low, high))


def _sum(values: list[Any]) -> _Number | NoNumber:
    total = add_numbers([value.exact if type(value) is _Number else value for value in values])
    return _number(total) if isinstance(total, Fraction) else total


def add_numbers(values: list[Any]) -> Fraction | NoNumber:
    """Return the sum, or the first NoNumber."""
    for value in values:
        if type(value) is NoNumber:
            return value
    return sum(values, Fraction(0))


class _SideRecorder(GameRule):
    """Gives the graph both players' options, and keeps how many of each state's are Left's."""

    def __init__(self, rule: GameRule) -> None:
        super().__init__(rule.function, rule.name)
        self._rule = rule
        self.left_counts: list[int] = []

    def call(self, state: Any) -> Iterator[Any]:
        left, right = self._rule.by_player
        count = 0
        for option in left.call(state):
            count += 1
            yield option
        self.left_counts.append(count)
        yield from right.call(state)

    def options(self, state: Any) -> Iterator[Any]:
        """After any error, the graph calls this to learn exactly what is wrong."""
        return self._rule.options(state)
