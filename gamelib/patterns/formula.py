"""A pattern as a finished program: one source, which is run, shown, and translated to C++."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

from ..text import N_, gettext
from .code import cpp, python
from .family import NUMERIC, Kind, Pattern
from .frame import Frame, growing_in, settings_of, with_flags

_MOST_BITS = 123  # of a value, which leaves room in an __int128 for the steps that lead to it


@dataclass(frozen=True)
class Formula:
    pattern: Pattern
    frame: Frame
    kind: Kind

    @cached_property
    def source(self) -> str:
        names = [axis.name for axis in self.frame]
        body = [line for axis in self.frame for line in axis.conversion()]
        own = [python.define(self.kind, names, "\n".join([*body, self.pattern.body]))]
        if self.kind == "outcome":
            own.append(python.define("wins", names, f"return outcome({', '.join(names)}) == 1"))
        return python.program([*self.pattern.helpers, *own])

    @cached_property
    def function(self) -> Callable[..., Any]:
        """The value at an index, in the terms of a Sample."""
        return python.load(self.source, self.kind)

    @cached_property
    def exponent(self) -> int:
        """Indexes may go up to ten to this power."""
        return 12 if python.needs_primes(self.source) else 18

    def notation(self) -> str:
        """Return the formula as a reader sees it, with any names that the sentence leaves open."""
        lines = [*self.pattern.formula]
        meanings = [line for axis in self.frame for line in axis.meanings()]
        lines += [gettext("where {meaning}").format(meaning=line) for line in meanings]
        glossary = python.glossary("\n".join(lines))
        lines += [line for tool, line in glossary.items() if tool not in self.pattern.explained]
        return "\n".join(lines)

    def covers(self, index: tuple[Any, ...]) -> bool:
        return len(index) == len(self.frame) and all(
            type(at) in (int, bool) and axis.covers(at) and at <= 10**self.exponent
            for axis, at in zip(self.frame, index, strict=True)
        )

    def domain(self, translate: Callable[[str], str] = gettext) -> list[str]:
        """Return, for each axis, the indexes that the formula is for."""
        plain = N_("{name} from {start} to 10^{exponent}")
        stepped = N_("{name} from {start} to 10^{exponent} in steps of {step}")
        flag = N_("{name} in {values}")
        return [
            translate(flag if axis.flag_size else stepped if axis.step > 1 else plain).format(
                name=axis.name,
                start=axis.start,
                exponent=self.exponent,
                step=axis.step,
                values=f"{{{', '.join(map(str, axis.flag_values))}}}",
            )
            for axis in self.frame
        ]

    def work(self, size: int) -> int:
        """Return about how many moves' work one call of `function` is, at indexes of this size."""
        return python.work_of(self.source, size)

    def outgrows_cpp(self) -> bool:
        """Whether a number in the source, or a value, is too large for the C++ to be exact."""
        if any(int(number) >> 63 for number in re.findall(r"\b\d+\b", self.source)):
            return True
        has_powers = "<<" in "".join([self.pattern.body, *self.pattern.helpers])
        if self.kind not in NUMERIC or (self.exponent < 18 and not has_powers):
            return False
        limit, axes = 10**self.exponent, growing_in(self.frame)
        # Small sizes come first, so that 1 << n is never worked out for a large n.
        sizes = [2**k + more for k in range(2, limit.bit_length()) for more in (-1, 0, 1)]
        for size in [*sizes, limit] if has_powers else [limit]:
            ends = [[a.index_at(a.first + k // a.step) for k in (3, size // 2, size)] for a in axes]
            for setting, index in product(settings_of(self.frame), product(*ends)):
                with suppress(ArithmeticError, IndexError, ValueError):
                    if abs(self.function(*with_flags(setting, self.frame, index))) >> _MOST_BITS:
                        return True
        return False

    def cpp(self) -> str:
        result = "bool"
        if self.kind in NUMERIC:
            result = "long long" if self._greatest() < 2**63 else "__int128"
        starts = tuple(axis.start for axis in self.frame)
        return cpp.translate(self.source, starts, 10**self.exponent, result)

    def _greatest(self) -> int:
        """Return about the greatest size. Values that outgrow the index do so near its limit."""
        if self.exponent < 18:
            return 0
        if "nim_product(" in self.source:  # it fills all 64 bits, and is slow to work out there
            return 2**64
        ends = []
        axes = growing_in(self.frame)
        for axis in axes:
            span = axis.span((10**18 - axis.start) // axis.step + 1)
            last = 4096 if len(axes) == 1 else 48
            ends.append(
                [
                    *span[:3],
                    *span[-last:],
                    *span[:: max(1, (span[-1] - span[0]) // axis.step // 24)],
                ]
            )
        places = product(settings_of(self.frame), product(*ends))
        indexes = (with_flags(setting, self.frame, index) for setting, index in places)
        return max((abs(self.function(*index)) for index in indexes), default=0)

    def __reduce__(self) -> tuple[Any, ...]:
        return Formula, (self.pattern, self.frame, self.kind)
