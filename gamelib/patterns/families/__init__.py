"""Private: the families of patterns, one to a file. Add a new one to FAMILIES.

`measures`, `links` and `surds` are not families, but parts that several of them use.
"""

from . import (
    automaton,
    beatty,
    cases,
    combinations,
    digits,
    factors,
    intervals,
    known_sets,
    modulo,
    periodic,
    products,
    quadratics,
    ratio,
    recurrence,
    residues,
    two_heaps,
)

FAMILIES = (
    periodic.FAMILY,
    quadratics.FAMILY,
    digits.FAMILY,
    recurrence.FAMILY,
    intervals.FAMILY,
    known_sets.FAMILY,
    factors.FAMILY,
    combinations.FAMILY,
    combinations.THROUGH,
    residues.FAMILY,
    modulo.FAMILY,
    ratio.FAMILY,
    beatty.FAMILY,
    two_heaps.FAMILY,
    products.FAMILY,
    automaton.FAMILY,
    cases.FAMILY,
)
