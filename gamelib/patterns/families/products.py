"""Nim products, which are the values of coin-turning games on a grid, such as Turning Corners."""

from collections.abc import Iterator
from itertools import product

from ...engine.limits import meter
from ...text import N_, gettext
from ..code.python import expression, work_of
from ..family import Family, Pattern, Sample
from ..notation import maths
from .measures import fill

# The value of one coin in a row, with its cost: for Twins and Ruler from 0 or 1, and Mock Turtles.
_ROWS = {
    "@": 0,
    "@ + 1": 3,
    "@ - 1": 3,
    "@ & -@": 8,
    "(@ + 1) & -(@ + 1)": 11,
    "odious(@)": 8,
    "odious(@ - 1)": 11,
}
_COST = 10
_PROBES = 6  # entries that a product must give before it is offered


def fit(sample: Sample) -> Iterator[Pattern]:
    a, b = sample.names
    for (x, x_cost), (y, y_cost) in product(_ROWS.items(), repeat=2):
        yield from _offer(sample, fill(x, a), fill(y, b), _COST + x_cost + y_cost)


def on_one_axis(sample: Sample) -> Iterator[Pattern]:
    """Yield the nim square of the index, or its nim product with the value at 1."""
    (n,), (start,) = sample.names, sample.starts
    yield from _offer(sample, n, n, 2 * _COST)
    if start <= 1 and (factor := int(sample.values[1 - start])) > 1:
        yield from _offer(sample, str(factor), n, 2 * _COST + sample.value_bits([factor]))


def _offer(sample: Sample, x: str, y: str, cost: float) -> Iterator[Pattern]:
    code, probes = f"nim_product({x}, {y})", sample.views[0][:_PROBES]
    if not sample.numeric:
        return
    meter.charge(200 + work_of(code, sample.farthest))
    function = expression(code, sample.names)
    if all(function(*index) == value for index, value in probes):
        sentence = gettext("{subject} is the nim product of {x} and {y}.")
        yield Pattern(
            sentence.format(subject=sample.subject, x=maths(x), y=maths(y)),
            (f"{sample.head} = nim_product({maths(x)}, {maths(y)})",),
            f"return {code}",
            cost,
            1,
            explained=code,
        )


FAMILY = Family(N_("nim products"), (2,), _COST, fit)
