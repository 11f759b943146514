"""Named rules on the digits of n or a neighbour, in small bases and in Fibonacci numbers."""

from collections.abc import Iterator

from ...text import N_
from ..family import Family, Pattern, Sample, bits
from . import products
from .measures import Measure, MeasureTemplate, fit_with_slope, shifted

BINARY = [
    MeasureTemplate("@.bit_count()", N_("the number of binary ones in {number}"), 8),
    MeasureTemplate("trailing_zeros(@)", N_("the number of trailing binary zeros in {number}"), 8),
    MeasureTemplate("@ & -@", N_("the lowest binary bit of {number}"), 8.5),
    MeasureTemplate("@.bit_length()", N_("the number of binary digits in {number}"), 8),
    MeasureTemplate("highest_bit(@)", N_("the highest binary bit of {number}"), 9),
    MeasureTemplate(
        "@ - highest_bit(@)", N_("what is left of {number} without its highest binary bit"), 10
    ),
    MeasureTemplate("without_zeros(@, 2)", N_("the odd part of {number}"), 10),
    MeasureTemplate(
        "@.bit_length() - @.bit_count()", N_("the number of binary zeros in {number}"), 11
    ),
    MeasureTemplate("@ ^ (@ // 2)", N_("the Gray code of {number}"), 12),
]
FIBONACCI = [
    MeasureTemplate(
        "fibonacci_term(@)",
        N_("the least term of {number} as a greedy sum of Fibonacci numbers"),
        14,
    ),
    MeasureTemplate(
        "fibonacci_place(@)", N_("the place of the last 1 of {number} in Fibonacci digits"), 14
    ),
    MeasureTemplate(
        "fibonacci_terms(@)", N_("the number of terms in {number} as a greedy Fibonacci sum"), 14
    ),
]


def in_base(base: int) -> list[MeasureTemplate]:
    words = {
        "digit_sum": N_("the sum of the digits of {number} in base {base}"),
        "digit_count": N_("the number of digits in {number} in base {base}"),
        "first_digit": N_("the first digit of {number} in base {base}"),
        "final_zeros": N_("the number of zeros that end {number} in base {base}"),
        "without_zeros": N_("what is left of {number} without its final zeros in base {base}"),
    }
    cost = 8 + bits(3 if base == 10 else base)
    found = [
        MeasureTemplate(f"{tool}(@, {base})", said, cost, {"base": base})
        for tool, said in words.items()
    ]
    said = N_("the place of the last digit {digit} of {number} in base {base}")
    for digit in range(1, base) if base <= 4 else ():
        fields = {"digit": digit, "base": base}
        found.append(MeasureTemplate(f"place_of(@, {digit}, {base})", said, cost, fields))
    return found


def measures(name: str) -> list[Measure]:
    others = [measure for base in range(3, 11) for measure in in_base(base)]
    return shifted(BINARY, name, 3) + shifted(others + FIBONACCI, name)


def fit(sample: Sample) -> Iterator[Pattern]:
    yield from fit_with_slope(sample, measures(sample.names[0]))
    yield from products.on_one_axis(sample)


FAMILY = Family(N_("named rules on digits"), (1,), 8, fit)
