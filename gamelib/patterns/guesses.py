"""The current guess at a table: one pattern, or one for each setting of the table's flags."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from ..text import gettext, join_sentences, listed
from .code.python import indent
from .family import Index, Kind, Pattern, Sample, corner
from .formula import Formula
from .frame import Frame, flags_in, growing_in, part_for, place, settings_of
from .naming import in_own_names, stand_ins
from .notation import first_clause, later_clause, maths
from .search import Remembering, fitting, simplest

FITTED_CELLS = {1: 1 << 16, 2: 160 * 160}  # the rest of a larger table only tests the guesses
_MOST_GUESSES = 12  # for each setting
_MOST_TOLD = 4  # a sentence with more cases than this only says that there are cases


class Guesses:
    """`samples` and `patterns` are keyed by the flags' values. With no flag, the one key is ()."""

    def __init__(self, values: NDArray[np.int64], frame: Frame, kind: Kind) -> None:
        self._frame, self._kind = frame, kind
        starts, names = zip(*((axis.first, axis.inner) for axis in growing_in(frame)), strict=True)
        self.samples: dict[Index, Sample] = {}
        for setting in settings_of(frame):
            part = part_for(setting, frame, values)
            fitted = part[corner(part.shape, FITTED_CELLS[part.ndim])].astype(np.int64)
            self.samples[setting] = Sample(fitted, starts, names, kind, simplest)
        self.patterns: dict[Index, Pattern] = {}
        self.unfitted: Index | None = None  # the setting that has run out of patterns
        self._nested = Remembering()
        self._offers = {setting: self._fit(sample) for setting, sample in self.samples.items()}

    def current(self) -> Formula | None:
        """Return the simplest formula that has not been rejected, if there is one."""
        for setting, offers in self._offers.items():
            if setting not in self.patterns:
                if (pattern := next(offers, None)) is None:
                    self.unfitted = setting
                    return None
                self.patterns[setting] = pattern
        pattern = self._joined() if flags_in(self._frame) else self.patterns[()]
        return Formula(pattern, self._frame, self._kind)

    def reject(self, setting: Index) -> None:
        del self.patterns[setting]

    def _fit(self, sample: Sample) -> Iterator[Pattern]:
        others = tuple(axis.name for axis in self._frame if axis.name not in sample.names)
        disguised = replace(sample, names=stand_ins(sample.names), simplest=self._nested)
        for pattern in islice(fitting(disguised), _MOST_GUESSES):
            yield in_own_names(pattern, sample.names, others)

    def _joined(self) -> Pattern:
        flags = flags_in(self._frame)
        parameters = ", ".join(axis.inner for axis in growing_in(self._frame))
        alike = defaultdict(list)
        for setting in self.samples:
            alike[self.patterns[setting].body, self.patterns[setting].helpers].append(setting)
        lines, formula, clauses = [], [], []
        helpers: list[str] = []
        for number, settings in enumerate(alike.values(), 1):
            pattern, test = self.patterns[settings[0]], _test(flags, settings)
            code, sources = pattern.as_call(f"part{number}", parameters, apart=True)
            helpers += sources
            last = number == len(alike)
            lines.append(f"return {code}" if last else f"if {test}:\n{indent(f'return {code}')}")
            formula.append(gettext("if {test}:").format(test=maths(test)))
            formula += map(indent, pattern.formula)
            where = listed((place(flags, setting) for setting in settings), either=True)
            clause = gettext("When {test}, {claim}.")
            clauses.append(clause.format(test=where, claim=later_clause(pattern.sentence)))
        names, sentence = listed(axis.name for axis in flags), join_sentences(*clauses)
        if len(alike) == 1:
            sentence = gettext("{claim}, for each value of {flags} in the table.").format(
                claim=first_clause(pattern.sentence), flags=names
            )
        elif len(self.samples) > _MOST_TOLD:
            sentence = gettext("{subject} has a formula for each value of {flags}.").format(
                subject=self.samples[settings[0]].subject, flags=names
            )
        return Pattern(
            sentence,
            tuple(formula),
            "\n".join(lines),
            sum(pattern.cost for pattern in self.patterns.values()),
            sum(pattern.numbers for pattern in self.patterns.values()),
            tuple(helpers),
        )


def _test(flags: Frame, settings: list[Index]) -> str:
    """Return the code that is true for just these settings."""
    tests = [
        " and ".join(f"{flag.name} == {at}" for flag, at in zip(flags, setting, strict=True))
        for setting in settings
    ]
    return " or ".join(f"({test})" if flags[1:] and tests[1:] else test for test in tests)
