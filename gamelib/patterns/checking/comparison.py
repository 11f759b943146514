"""Comparing a formula with a table of values, and saying where it fails."""

from collections.abc import Iterable
from itertools import islice
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...engine import cells
from ...engine.limits.progress import Progress
from ...text import gettext
from ..family import Index, in_words
from ..formula import Formula
from ..frame import place

_CHUNK = 1 << 14


class Break(NamedTuple):
    """The first failure of a formula. With no `values`, it fails there or at one of its options."""

    where: Index
    said: int | None  # None if the formula raised an error
    truth: int
    values: NDArray[np.int64] | None = None
    direct: bool = False  # the truth came from the user's function, so it surely fails there


class Failure(NamedTuple):
    """A guess that fitted the table, and where it broke."""

    formula: Formula
    broken: Break

    def told(self) -> str:
        index, said, truth, values, direct = self.broken
        if values is None and not direct:
            message = gettext(
                "The simplest guess fitted the table: “{guess}” It breaks at or before {place}: "
                "there it says {said}, but the rule leads to {truth}."
            )
        else:
            message = gettext(
                "The simplest guess fitted the table: “{guess}” It breaks at {place}, "
                "where it says {said} and the truth is {truth}."
            )
        return message.format(
            guess=self.formula.pattern.sentence,
            place=place(self.formula.frame, index),
            said=gettext("nothing") if said is None else in_words(self.formula.kind, said),
            truth=in_words(self.formula.kind, truth),
        )


def nearest_break(formula: Formula, values: NDArray[np.int64], done: Index) -> Break | None:
    """Return the break nearest the origin, leaving out the corner whose shape is `done`."""
    spans = [axis.span(size) for axis, size in zip(formula.frame, values.shape, strict=True)]
    breaks = []
    with Progress(gettext("Checking the formula"), values.size) as bar:
        for axis in range(len(done)):  # the cells that first leave the corner along this axis
            if done[axis] == values.shape[axis]:
                continue
            piece = (*map(slice, done[:axis]), slice(done[axis], None))
            piece += (slice(None),) * (len(done) - len(piece))
            own = tuple(span[part] for span, part in zip(spans, piece, strict=True))
            indexes, truths = iter(cells.indexes(own)), values[piece].reshape(-1)
            for first in range(0, len(truths), _CHUNK):
                bar.update(prod(done) + first)
                chunk = truths[first : first + _CHUNK].tolist()
                if broken := _first_wrong(formula, islice(indexes, _CHUNK), chunk):
                    breaks.append(broken._replace(values=values))
                    break
    return min(breaks, key=lambda broken: (max(broken.where), broken.where), default=None)


def _first_wrong(formula: Formula, indexes: Iterable[Index], truths: list[int]) -> Break | None:
    function = formula.function
    for index, truth in zip(indexes, truths, strict=True):
        try:
            if (said := function(*index)) != truth:
                return Break(index, int(said), truth)
        except (ArithmeticError, IndexError, ValueError):
            return Break(index, None, truth)
    return None
