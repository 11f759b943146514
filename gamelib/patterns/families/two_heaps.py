"""Two independent heaps: each index has a value of its own, with any one-axis pattern."""

import re
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ...text import N_, gettext
from ..code.python import atom, operand
from ..family import Family, Pattern, Sample, bits
from ..notation import maths

Array = NDArray[np.int64]


def fit(sample: Sample) -> Iterator[Pattern]:
    if sample.kind == "outcome":
        return
    for cut in (0, 1):
        grid = sample.values[cut:, cut:]
        if min(grid.shape) < 4:
            return
        down, across = grid[:, 0], grid[0] ^ grid[0, 0]
        if (grid == down[:, None] ^ across).all():
            # The two values are known only up to a common Nim-sum.
            for mask in range(4 if sample.numeric and max(sample.starts) + cut else 1):
                yield from _patterns(sample, cut, down ^ mask, across ^ mask, "^")
        across = grid[0] - grid[0, 0]
        if sample.numeric and (grid == down[:, None] + across).all():
            half = grid[0, 0] // 2
            yield from _patterns(sample, cut, down - half, across + half, "+")
        if sample.kind == "wins" and (classes := _classes(grid == 0)):
            yield from _patterns(sample, cut, *classes, "!=")


def _classes(lost: NDArray[np.bool_]) -> tuple[Array, Array] | None:
    """Number the rows and columns so that the losses are where the numbers are equal."""
    rows, columns = (np.full(size, -1, np.int64) for size in lost.shape)
    numbers: dict[bytes, int] = {}
    for i, row in enumerate(lost):
        if row.any():
            rows[i] = columns[row] = numbers.setdefault(row.tobytes(), len(numbers))
    if not (lost == ((rows[:, None] == columns) & (columns >= 0))).all():
        return None
    return rows[: np.argmin([*(rows >= 0), False])], columns[: np.argmin([*(columns >= 0), False])]


def _patterns(sample: Sample, cut: int, down: Array, across: Array, sign: str) -> Iterator[Pattern]:
    (a, b), (a0, b0) = sample.names, sample.starts
    shared = min(len(down), len(across))
    same = a0 == b0 and np.array_equal(down[:shared], across[:shared])
    lines = {"heap": (max(down, across, key=len), a0)}
    if not same:
        lines = {"first_heap": (down, a0), "second_heap": (across, b0)}
    helpers: list[str] = []
    codes, formula, cost, numbers = [], [], 6 + bits(cut), 0
    for name, (line, start) in lines.items():
        if not (own := sample.solve_line(line, start + cut, "t", "grundy")):
            return
        code, sources = own.as_call(name, "t")
        codes.append(code)
        helpers += sources
        formula += [re.sub(r"\bg\(", f"{name}(", text) for text in own.formula]
        cost, numbers = cost + own.cost, numbers + own.numbers
    x, y = (atom(re.sub(r"\bt\b", n, code)) for n, code in ((a, codes[0]), (b, codes[-1])))
    first, second = f"{[*lines][0]}({a})", f"{[*lines][-1]}({b})"
    if sample.kind == "wins":
        sentence = gettext(
            "The player to move loses exactly when the two indexes have the same value, "
            "as if they were separate heaps."
        )
        head, sign = f"P ⟺ {first} = {second}", "!="
    else:
        sentence = gettext(
            "{subject} is the {total} of a value for each index, as if they were separate heaps."
        ).format(
            subject=sample.subject, total=gettext("Nim-sum") if sign == "^" else gettext("sum")
        )
        head = f"{sample.head} = {maths(f'{first} {sign} {second}')}"
    yield Pattern(
        sentence,
        (head, *formula),
        f"return {operand(x)} {sign} {operand(y)}",
        cost,
        numbers,
        tuple(helpers),
    )


FAMILY = Family(N_("two independent heaps"), (2,), 10, fit)
