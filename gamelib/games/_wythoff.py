"""Wythoff's game: its losses in closed form, and its Grundy values from bitsets."""

from collections.abc import Iterator
from math import isqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..engine.limits.memory import require_memory
from ..engine.shortcuts import Kind
from ..engine.tuned.wythoff import WythoffValues
from ..outcome import LOSS, WIN, Outcome
from ._common import TwoHeaps, named


def _rule(a: int, b: int) -> Iterator[tuple[int, int]]:
    """Wythoff's game: take any positive number from one heap, or the same number from both."""
    for k in range(1, a + 1):
        yield a - k, b
    for k in range(1, b + 1):
        yield a, b - k
    for k in range(1, min(a, b) + 1):
        yield a - k, b - k


def _golden(k: int) -> int:
    """Return k times the golden ratio, rounded down. The k-th loss is this and k more."""
    return (k + isqrt(5 * k * k)) // 2


def _partner(a: int) -> int:
    """Return the only b for which (a, b) is a loss."""
    k = _golden(a + 1) - (a + 1)  # how many of _golden(1), _golden(2), ... are at most a
    return a + k if _golden(k) == a else k


def _losing_options(a: int, b: int) -> list[tuple[int, int]]:
    both = min(a, b) - _golden(abs(a - b))
    losses = [(_partner(b), b), (a, _partner(a)), (a - both, b - both)]
    return [(x, y) for x, y in losses if x + y < a + b]


def _outcomes(rows: range, columns: range) -> NDArray[np.int8]:
    require_memory(len(rows) * len(columns))
    table = np.full((len(rows), len(columns)), WIN.value, np.int8)
    few, many, view = (
        (rows, columns, table) if len(rows) < len(columns) else (columns, rows, table.T)
    )
    for index, heap in enumerate(few):
        if (other := _partner(heap)) in many:
            view[index, many.index(other)] = LOSS.value
    return table


class _GoldenPairs(TwoHeaps):
    def __init__(self) -> None:
        self._values = WythoffValues()

    def outcome(self, state: tuple[int, int]) -> Outcome:
        a, b = state
        return LOSS if _partner(a) == b else WIN

    def grundy(self, state: tuple[int, int]) -> int:
        a, b = state
        if a == 0 or b == 0:
            return a + b
        return 0 if _partner(a) == b else int(self._values.up_to(a, b)[a, b])

    def options_worth(self, state: tuple[int, int], value: int) -> list[tuple[int, int]]:
        a, b = state
        if value == 0:
            return _losing_options(a, b)
        if a == 0 or b == 0:
            return [(min(a, value), min(b, value))] if value < a + b else []
        back = self._values.up_to(a, b)[::-1, ::-1]  # back[i, j] is the value of (a - i, b - j)
        lines = [(back[:, 0], 1, 0), (back[0], 0, 1), (back.diagonal(), 1, 1)]
        return [
            (a - k * from_a, b - k * from_b)
            for line, from_a, from_b in lines
            for k in np.flatnonzero(line == value).tolist()
            if k > 0
        ]

    def table(self, kind: Kind, axes: tuple[range, ...]) -> NDArray[Any]:
        return _outcomes(*axes) if kind == "outcome" else self._values.table(*axes)


wythoff = named("wythoff", _rule, _GoldenPairs())
