"""A quadratic in the index, rounded down, such as the total of 1 to n points."""

from collections.abc import Iterator
from math import gcd

from ...text import N_, gettext
from ..code.python import atom, linear
from ..family import Family, Pattern, Sample, bits
from ..notation import maths

_LONGEST_LAG = 6  # the rounding repeats after this many indexes at most
_GREATEST_FACTOR = 100  # times 10^36, it still fits in __int128


def fit(sample: Sample) -> Iterator[Pattern]:
    (n,), last = sample.names, sample.farthest - 1
    latest = sample.values[::-1][: 2 * _LONGEST_LAG + 1].tolist()  # at last, last - 1, ...
    for lag in range(1, (len(latest) + 1) // 2):
        # Over the divisor 2 * lag², three values that are `lag` apart give both factors.
        square = latest[0] - 2 * latest[lag] + latest[2 * lag]
        single = 2 * lag * (latest[0] - latest[lag]) - square * (2 * last - lag)
        common = gcd(square, single, 2 * lag * lag)
        square, single, divisor = square // common, single // common, 2 * lag * lag // common
        if not 0 < abs(square) <= _GREATEST_FACTOR:
            continue
        added = max(
            divisor * value - (square * (last - back) + single) * (last - back)
            for back, value in enumerate(latest)
        )
        code = linear([(square, "@"), (single, n)], added)
        shown, code = maths(code).replace("@", f"{n}²"), code.replace("@", f"{n} * {n}")
        if divisor > 1:
            shown, code = f"{atom(shown)} div {divisor}", f"{atom(code)} // {divisor}"
        yield Pattern(
            gettext("{subject} is {value}.").format(subject=sample.subject, value=shown),
            (f"{sample.head} = {shown}",),
            f"return {code}",
            FAMILY.least_cost + bits(square - 1, single, added, divisor - 1),
            3,
        )


FAMILY = Family(N_("quadratics"), (1,), 4, fit, kinds=("lead", "value"))
