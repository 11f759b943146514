"""One index modulo, or divided by, a linear function of the other, as in "take 1 to b"."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.typing import NDArray

from ...engine.limits import meter
from ...text import N_
from ..code.python import atom, linear, plus
from ..family import Family, Pattern, Sample, bits
from .combinations import orders, plain
from .measures import Measure, fit_measures


def measures(sample: Sample) -> list[Measure]:
    found = []
    for x, y in orders(sample):
        moduli = {(1, 0), (1, 1), (1, 2), (1, -1), (2, 0), (2, 1), (2, 2), *_moduli(sample, x)}
        for (slope, offset), shift in product(sorted(moduli), (0, -1, 1)):
            top, modulus = atom(plus(x, shift)), atom(linear([(slope, y)], offset))
            rest, cost = f"{top} % {modulus}", 6 + bits(slope - 1, offset, shift)
            found += [plain(rest, cost), plain(f"{top} // {modulus}", cost + 1)]
            found += [plain(f"{rest} - {y}", cost + 3), plain(f"{rest} // {y}", cost + 4)]
            found.append(plain(f"({top} // {modulus} + {rest}) % 2", cost + 8))
    return found


def fit(sample: Sample) -> Iterator[Pattern]:
    return (pattern for pattern, _ in fit_measures(sample, measures(sample)))


def _moduli(sample: Sample, name: str) -> list[tuple[int, int]]:
    """Return the likeliest (slope, offset) of the periods along one axis, by the other index."""
    if name not in sample.names:
        return []
    axis = sample.names.index(name)
    lines = (sample.values.T if axis == 0 else sample.values)[:24]
    periods = {
        sample.starts[1 - axis] + i: p for i, line in enumerate(lines) if (p := _period(line))
    }
    votes = Counter(
        (slope, period - slope * y) for y, period in periods.items() for slope in range(1, 7)
    )
    return [modulus for modulus, count in votes.most_common(2) if count > 1]


def _period(line: NDArray[np.int64]) -> int | None:
    late = line[2:400]
    meter.charge(5 * len(late))
    return next((p for p in range(2, len(late) // 2) if (late[p:] == late[:-p]).all()), None)


FAMILY = Family(N_("one index modulo a function of the other"), (2,), 9, fit)
