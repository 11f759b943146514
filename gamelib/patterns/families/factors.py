"""Values that follow from the factorisation of n or a neighbour."""

from collections.abc import Iterator

from ...text import N_
from ..family import Family, Pattern, Sample
from .measures import MeasureTemplate, fit_with_slope, shifted

_FACTORS = [
    MeasureTemplate(
        "prime_factors(@)", N_("the number of prime factors of {number} (repeats count)"), 12
    ),
    MeasureTemplate(
        "distinct_primes(@)", N_("the number of different primes that divide {number}"), 13
    ),
    MeasureTemplate(
        "prime_factors(without_zeros(@, 2))",
        N_("the number of odd prime factors of {number} (repeats count)"),
        14,
    ),
    MeasureTemplate(
        "distinct_primes(without_zeros(@, 2))",
        N_("the number of odd primes that divide {number}"),
        15,
    ),
    MeasureTemplate(
        "exponents_xor(@)", N_("the Nim-sum of the exponents in the factorisation of {number}"), 14
    ),
    MeasureTemplate(
        "greatest_exponent(@)", N_("the greatest exponent in the factorisation of {number}"), 15
    ),
    MeasureTemplate("divisor_count(@)", N_("the number of divisors of {number}"), 14),
    MeasureTemplate("least_factor(@)", N_("the least prime factor of {number}"), 14),
]


def affordable(sample: Sample) -> list[MeasureTemplate]:
    """Return the measures, unless the indexes are too large to factorise by the thousand."""
    return _FACTORS if max(sample.starts) <= 10**6 else []


def fit(sample: Sample) -> Iterator[Pattern]:
    return fit_with_slope(sample, shifted(affordable(sample), sample.names[0]))


FAMILY = Family(N_("factorisation"), (1,), 12, fit)
