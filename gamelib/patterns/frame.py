"""A table's axes as the families want them: rising by one, from no less than zero."""

from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..table import Table
from ..text import gettext
from .code.python import atom, linear, plus
from .family import AS_WINS, MOST_FLAG_VALUES, Index, Kind, as_tuple
from .naming import is_usable
from .notation import maths
from .own_values import is_own


class Axis(NamedTuple):
    """The indexes origin + step * k, for each k from `first` on. A formula calls k `inner`."""

    name: str
    inner: str
    origin: int
    step: int
    first: int
    given: str = ""  # the table's own name for it
    flag_size: int = 0  # a flag has just this many indexes; any other axis has no end

    @property
    def start(self) -> int:
        return self.index_at(self.first)

    def index_at(self, k: int) -> int:
        return self.origin + self.step * k

    @property
    def flag_values(self) -> range:
        return self.span(self.flag_size)

    def covers(self, index: int) -> bool:
        if self.flag_size:
            return index in self.flag_values
        return index >= self.start and (index - self.origin) % self.step == 0

    def span(self, size: int) -> range:
        return range(self.start, self.index_at(self.first + size), self.step)

    def conversion(self) -> list[str]:
        """Return the statements that work out k, or that check a flag."""
        if self.flag_size:
            return [f"assert {self.name} in {as_tuple(self.flag_values)}"]
        if self.inner == self.name:
            return []
        moved = plus(self.name, -self.origin)
        if self.step == 1:
            return [f"{self.inner} = {moved}"]
        return [
            f"assert {atom(moved)} % {self.step} == 0",
            f"{self.inner} = {atom(moved)} // {self.step}",
        ]

    def meanings(self) -> list[str]:
        """Return the lines that explain the letters, if the table doesn't use them."""
        lines = []
        if self.given not in ("", self.name):
            line = gettext("{letter} stands for {name}")
            lines.append(line.format(letter=self.name, name=self.given))
        if self.inner != self.name:
            lines.append(f"{self.name} = {maths(linear([(self.step, self.inner)], self.origin))}")
        return lines


Frame = tuple[Axis, ...]


def frame_of(table: Table, flags: bool = False) -> Frame:
    """Return a table's axes. With `flags`, the short ones are flags."""
    letters = "nm" if table.names[:1] in (("n",), table.names) else "ab"
    free = (c for c in f"{letters}cdehlpswzABCEFHIKLM" if c not in table.names)
    names = [name if is_usable(name) else next(free) for name in table.names]
    spare = (letter for letter in "ijuvwzsp" if letter not in names)
    axes = []
    for name, span, given in zip(names, table.axes, table.names, strict=True):
        start, step = min(span[0], span[-1]), abs(span.step) if span[1:] else 1
        if flags and is_short(span):
            axes.append(Axis(name, name, start, step, 0, given, len(span)))
            continue
        origin, letter = start if start < 0 else start % step, next(spare)
        inner = name if (origin, step) == (0, 1) else letter
        axes.append(Axis(name, inner, origin, step, (start - origin) // step, given))
    return tuple(axes)


def is_short(span: range) -> bool:
    """Whether an axis has so few values that it may be a flag."""
    return not span[MOST_FLAG_VALUES:]


def flags_in(frame: Frame) -> Frame:
    return tuple(axis for axis in frame if axis.flag_size)


def growing_in(frame: Frame) -> Frame:
    """Return the axes that are not flags."""
    return tuple(axis for axis in frame if not axis.flag_size)


def settings_of(frame: Frame) -> list[Index]:
    """Return every way to give the flags values. With no flag there is one way: ()."""
    return list(product(*(axis.flag_values for axis in flags_in(frame))))


def setting_at(frame: Frame, index: Index) -> Index:
    return tuple(at for axis, at in zip(frame, index, strict=True) if axis.flag_size)


def without_flags(frame: Frame, numbers: Index) -> Index:
    """Return the part of an index or a shape that is on the axes that grow."""
    return tuple(at for axis, at in zip(frame, numbers, strict=True) if not axis.flag_size)


def with_flags(setting: Index, frame: Frame, index: Index) -> Index:
    """Return a whole index, from the flags' values and the index on the other axes."""
    flags, others = iter(setting), iter(index)
    return tuple(next(flags if axis.flag_size else others) for axis in frame)


def part_for(setting: Index, frame: Frame, values: NDArray[np.int64]) -> NDArray[np.int64]:
    """Return the values where the flags have this setting."""
    flags = iter(setting)
    return values[
        tuple(a.flag_values.index(next(flags)) if a.flag_size else slice(None) for a in frame)
    ]


def values_of(table: Table, kind: Kind) -> NDArray[np.int64]:
    """Return the values along rising axes, in the terms of a Sample of this kind."""
    values = table._array[tuple(slice(None, None, 1 if a.step > 0 else -1) for a in table.axes)]
    return np.array(AS_WINS, np.int8)[values] if kind == "wins" else values


def kind_of(table: Table) -> Kind:
    if table.kind != "outcome":
        return "value" if is_own(table) else table.kind
    return "wins" if table._array.all() else "outcome"


def place(frame: Frame, index: Index) -> str:
    """Return an index as it is named in a sentence."""
    return ", ".join(f"{axis.name} = {at}" for axis, at in zip(frame, index, strict=True))
