"""One value on a well-known set and another off it, and values that follow from roots."""

from collections.abc import Iterator
from dataclasses import replace

from ...text import N_
from ..code.python import plus
from ..family import Family, Layout, Pattern, Sample, bits
from ..notation import maths
from . import factors
from .links import choice, is_or_not
from .measures import Measure, MeasureTemplate, fit_with_slope, linked, read, shifted

ROOTS = [
    MeasureTemplate("isqrt(@)", N_("the square root of {number}, rounded down"), 10),
    MeasureTemplate(
        "@ - isqrt(@) * isqrt(@)", N_("the amount by which {number} passes a square"), 12
    ),
    MeasureTemplate(
        "triangular_root(@)", N_("the number of triangular numbers from 1 to {number}"), 11
    ),
    MeasureTemplate(
        "@ - triangular_root(@) * (triangular_root(@) + 1) // 2",
        N_("the amount by which {number} passes a triangular number"),
        13,
    ),
    MeasureTemplate("cube_root(@)", N_("the cube root of {number}, rounded down"), 14),
]

# Each set: its test, its name, and its cost.
_SETS = [
    MeasureTemplate("@.bit_count() == 1", N_("a power of {base}"), 7, {"base": 2}),
    *(
        MeasureTemplate(
            f"without_zeros(@, {b}) == 1", N_("a power of {base}"), 7 + bits(b), {"base": b}
        )
        for b in range(3, 11)
    ),
    MeasureTemplate("isqrt(@) * isqrt(@) == @", N_("a square"), 8),
    MeasureTemplate(
        "isqrt(8 * @ + 1) * isqrt(8 * @ + 1) == 8 * @ + 1", N_("a triangular number"), 10
    ),
    MeasureTemplate("cube_root(@) * cube_root(@) * cube_root(@) == @", N_("a cube"), 11),
    MeasureTemplate("fibonacci_terms(@) == 1", N_("a Fibonacci number"), 9),
]
_PRIME_SETS = [
    MeasureTemplate("prime_factors(@) == 1", N_("prime"), 8),
    MeasureTemplate("distinct_primes(@) == 1", N_("a power of a prime"), 11),
]


def fit(sample: Sample) -> Iterator[Pattern]:
    (n,) = sample.names
    for known in _SETS + (_PRIME_SETS if factors.affordable(sample) else []):
        for shift in (0, 1, -1, 2, -2):
            code, said = known.of(n, shift).code, maths(plus(n, shift))
            measure = Measure(code, said, known.cost + bits(shift))
            for view in (sample.views[0], sample.views[-1]):
                seen = read(measure, sample, view)
                if seen and len(set(seen.values())) == 2:
                    tests = code, code.replace("==", "!=")
                    words = is_or_not(said, known.of(n).words)
                    link = choice(sample, tests, words, seen[True], seen[False], shown=words)
                    layout = Layout("group", key=code, label=words[0])
                    yield replace(linked(sample, measure, link), layout=layout)
    yield from fit_with_slope(sample, shifted(ROOTS, n))


FAMILY = Family(N_("known sets (powers, squares, primes, Fibonacci numbers)"), (1,), 7, fit)
