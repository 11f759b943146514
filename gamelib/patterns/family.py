"""The interface of a family: given a Sample, it offers Patterns.

A family may offer a pattern that fails at the first few entries. The search runs every offer on
the sample, writes in the exceptions, and drops what doesn't fit, so a family needn't be careful.

Fitting is part of the work that `discover` counts. Each loop that can be long charges the meter
with about as many moves as take the same time, whether or not a cache saved it the work.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from math import log2
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from ..engine.limits import meter
from ..text import brief, gettext
from .code.python import define

Index = tuple[int, ...]
Points = list[tuple[Index, int]]

# "wins" has 1 for a win and 0 for a loss. "outcome" is for tables with draws: 1, -1 and 0.
# "value" is for the ints of a user's own function or list. Those and leads may be negative.
Kind = Literal["grundy", "lead", "value", "wins", "outcome"]
AS_WINS = (2, 1, 0)  # indexed by `Outcome.value`; a draw is 2, which no "wins" formula gives
NUMERIC = ("grundy", "lead", "value")

MOST_FLAG_VALUES = 4  # an axis that is no longer than this may be a flag
UNKNOWN = -(2**63)  # in an array of values, a cell that the table does not have
_MOST_POINTS = 4096


@dataclass(frozen=True)
class Layout:
    """How to arrange a one-axis table so that the pattern shows."""

    style: Literal["wrap", "group", "runs"] = "wrap"
    width: int = 0  # for "wrap": entries in a row
    key: str = ""  # for "group": code whose value chooses the row
    label: str = ""  # for "group": that code in words
    echo: bool = False  # for "group": rows may copy the whole table, so show that too
    slope: int = 0  # the pattern is in the value less this many times the index


@dataclass(frozen=True)
class Pattern:
    """One description of a table."""

    sentence: str
    formula: tuple[str, ...]
    body: str  # the statements of a function of the sample's names
    cost: float  # the length of the description, roughly in bits
    numbers: int  # how many numbers were fitted to the table
    helpers: tuple[str, ...] = ()  # sources of the functions that the body calls
    layout: Layout = Layout()
    settles: int | None = None  # the entries before this one may all be exceptions
    exceptions: tuple[Index, ...] = ()
    marks: tuple[int, ...] = ()  # where the value changes, if that is seldom
    explained: str = ""  # code that the sentence has put into words

    def as_call(
        self, name: str, parameter: str, apart: bool = False
    ) -> tuple[str, tuple[str, ...]]:
        """Return the pattern as an expression in `parameter`, and the functions that it needs.

        With `apart`, the name of every such function starts with `name`.
        """
        if re.fullmatch(r"return .*", self.body) and not (apart and self.helpers):
            return self.body.removeprefix("return "), self.helpers
        sources = (*self.helpers, define(name, [parameter], self.body))
        for helper in dict.fromkeys(self.helpers):  # two patterns' helpers may have one name
            old = helper[len("def ") : helper.index("(")]
            sources = tuple(re.sub(rf"\b{old}\(", f"{name}_{old}(", text) for text in sources)
        return f"{name}({parameter})", sources


@dataclass(frozen=True, eq=False)
class Sample:
    """The values of a table, at consecutive indexes from `starts`."""

    values: NDArray[np.int64]
    starts: Index
    names: tuple[str, ...]
    kind: Kind
    simplest: Callable[["Sample"], Pattern | None]  # the search, for families that nest a pattern

    def solve_line(
        self, values: Sequence[int] | NDArray[np.int64], start: int, name: str, kind: Kind
    ) -> Pattern | None:
        """Return the simplest pattern of a sequence that a family has drawn from this sample."""
        line = np.array(values, dtype=np.int64)
        return self.simplest(replace(self, values=line, starts=(start,), names=(name,), kind=kind))

    @property
    def farthest(self) -> int:
        """The size of the greatest index."""
        return max(self.starts) + max(self.values.shape)

    @property
    def early(self) -> int:
        """How many entries, at the start of each axis, may hold exceptions."""
        if self.values.ndim == 1:
            return min(32, len(self.values) // 3)
        return min(10, max(self.values.shape) // 2)

    @cached_property
    def views(self) -> list[Points]:
        """Ever larger sets of entries. The first leaves out all places where exceptions are usual.

        The last has every entry. Each is shuffled, with rare values early, so that a wrong guess
        fails within a few entries.
        """
        window = self.values[corner(self.values.shape, _MOST_POINTS)]
        meter.charge(8 * window.size)
        axes = [range(s, s + size) for s, size in zip(self.starts, window.shape, strict=True)]
        points = list(zip(product(*axes), window.ravel().tolist(), strict=True))
        _, which, counts = np.unique(window.ravel(), return_inverse=True, return_counts=True)
        scatter = np.arange(len(points), dtype=np.int64) * 2654435761 % 65521
        points = [points[i] for i in np.argsort(scatter * counts[which], kind="stable")]
        if window.ndim == 1:
            cuts = sorted({min(cut, self.early) for cut in (32, 8, 3, 1, 0)}, reverse=True)
            return [[p for p in points if p[0][0] >= self.starts[0] + cut] for cut in cuts]
        a0, b0 = self.starts
        inner: Points = [((a, b), y) for (a, b), y in points if a > a0 and b > b0]
        core: Points = [
            ((a, b), y) for (a, b), y in inner if 1 < min(a - a0, b - b0) < a - a0 + b - b0 - 3
        ]
        return [[((a, b), y) for (a, b), y in core if a != b], core, inner, points]

    @cached_property
    def information(self) -> float:
        """The bits that it would take to list the values, giving the common ones short names."""
        _, counts = np.unique(self.values, return_counts=True)
        return float((counts * np.log2(self.values.size / counts)).sum())

    @cached_property
    def symmetric(self) -> bool:
        """Whether swapping the two indexes changes nothing, wherever the table has both."""
        first = max(self.starts)
        square = self.values[first - self.starts[0] :, first - self.starts[1] :]
        side = min(square.shape)
        return side > 3 and np.array_equal(square[:side, :side], square[:side, :side].T)

    @property
    def numeric(self) -> bool:
        """Whether the values are numbers, which can be added, rather than outcomes."""
        return self.kind in NUMERIC

    @property
    def symbol(self) -> str:
        """The name that a formula gives to the values."""
        return {"grundy": "g", "lead": "lead", "value": "f"}.get(self.kind, "outcome")

    @property
    def head(self) -> str:
        """The left side of a formula, such as g(n)."""
        return f"{self.symbol}({', '.join(self.names)})"

    @property
    def subject(self) -> str:
        """The words that start a sentence about the values."""
        subjects = {
            "grundy": gettext("The Grundy value"),
            "lead": gettext("The lead"),
            "value": gettext("The value"),
        }
        return subjects.get(self.kind, gettext("The outcome"))

    def literal(self, value: int) -> str:
        """Return a value as code."""
        return str(bool(value)) if self.kind == "wins" else str(value)

    def show(self, value: int) -> str:
        """Return a value as a reader sees it."""
        if self.numeric:
            return str(value)
        return "PN"[value] if self.kind == "wins" else "DNP"[value]

    def table(self, values: Iterable[int]) -> str:
        """Return the code for a tuple of values."""
        return as_tuple(map(self.literal, values))

    def value_bits(self, values: Iterable[int]) -> float:
        """Return the cost of listing these values."""
        return sum(bits(value) if self.numeric else 1.5 for value in values)


@dataclass(frozen=True)
class Family:
    """A kind of pattern."""

    name: str  # marked for translation, and listed among what was tried
    axes: tuple[int, ...]  # the numbers of axes that it can describe
    least_cost: float  # no pattern of this family costs less, so cheaper ones are tried first
    fit: Callable[[Sample], Iterable[Pattern]]
    kinds: tuple[Kind, ...] = get_args(Kind)  # of the samples that it is tried on


def in_words(kind: Kind, value: int) -> str:
    """Return a value as it is named in a sentence."""
    win, loss, draw = gettext("a win"), gettext("a loss"), gettext("a draw")
    words = {"wins": (loss, win, draw), "outcome": (draw, win, loss)}
    return words[kind][value] if kind in words else brief(value)


def bits(*numbers: int) -> float:
    """Return the cost of writing these numbers down."""
    return sum(1 + 1.5 * log2(abs(number) + 1) for number in numbers)


def as_tuple(items: Iterable[object]) -> str:
    texts = list(map(str, items))
    return f"({', '.join(texts)}{',' * (len(texts) == 1)})"


def corner(shape: Sequence[int], cells: int) -> tuple[slice, ...]:
    """Return the slices of a corner with at most this many cells, as square as the shape allows."""
    if len(shape) == 1:
        return (slice(cells),)
    side = max(int(cells**0.5), cells // max(min(shape), 1))
    return slice(side), slice(side)
