"""Values that depend on one combination of two indexes: a - b, a XOR b, gcd(a, b) and so on."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, product, takewhile
from math import gcd

from ...engine.limits import meter
from ...text import N_, gettext
from ..code.python import atom, linear, plus
from ..family import Family, Pattern, Sample, bits
from ..notation import later_clause, maths
from . import digits, factors, known_sets
from .links import constant
from .measures import Measure, fit_measures, linked, read

_FEWEST_READINGS = 10


def plain(code: str, cost: float) -> Measure:
    """Return a measure that is named by its notation, not in words."""
    meter.charge(150)
    return Measure(code, maths(code), cost)


def orders(sample: Sample) -> list[tuple[str, str]]:
    """Return the ways to tell the two indexes apart: by axis, or by size."""
    a, b = sample.names
    by_size = [(f"max({a}, {b})", f"min({a}, {b})"), (f"min({a}, {b})", f"max({a}, {b})")]
    return [(a, b), (b, a), *by_size * sample.symmetric]


def simple(sample: Sample) -> list[Measure]:
    """Return the combinations that are worth a whole one-axis search."""
    a, b = sample.names
    found = [plain(code, 2) for code in (a, b)]
    found += [plain(code, 4) for code in (f"{a} + {b}", f"{a} - {b}", f"{b} - {a}")]
    found += [plain(f"{name}({a}, {b})", 6) for name in ("min", "max", "gcd")]
    found += [plain(f"abs({a} - {b})", 6), plain(f"{a} * {b}", 7)]
    for sign, s, t in product("^|&", (0, -1, 1), (0, -1, 1)):
        code = f"{atom(plus(a, s))} {sign} {atom(plus(b, t))}"
        found.append(plain(code, 3 + (sign != "^") * 2 + bits(s, t) + (s != t)))
    found += [plain(f"{x} // {y}", 9) for x, y in orders(sample)]
    return found


def measures(sample: Sample) -> list[Measure]:
    a, b = sample.names
    found = simple(sample)
    for (x, y), u, v in product(orders(sample)[::2], range(1, 8), range(-7, 8)):
        if gcd(u, v) == 1 and v:
            found.append(plain(linear([(u, x), (v, y)]), 3 + bits(u, v) + 2 * (x != a)))
    found += [
        plain(f"abs({a} * {a} - {b} * {b}) // ({a} * {b})", 16),
        Measure(
            f"quotient_sum({a}, {b})", gettext("the sum of the quotients in Euclid's algorithm"), 14
        ),
    ]
    if sample.numeric:  # for outcomes, a ratio says the same more plainly
        said = gettext("the value of Euclid's quotients, as a stack of Nim heaps emptied in turn")
        found.append(Measure(f"quotient_stack({a}, {b})", said, 18))
    unary = digits.BINARY + digits.FIBONACCI + digits.in_base(3) + known_sets.ROOTS[::2]
    for measure, shift in product(unary + factors.affordable(sample)[:3], (0, 1, -1)):
        of_a, of_b = measure.of(a, shift), measure.of(b, shift)
        x, y = atom(of_a.code), atom(of_b.code)
        codes = [f"{x} - {y}", f"{x} + {y}", f"{x} ^ {y}", f"min({x}, {y})", f"max({x}, {y})"]
        found += [plain(code, of_a.cost + 6) for code in (*codes, f"{x} - {b}", f"{y} - {a}")]
    return found


def fit(sample: Sample) -> Iterator[Pattern]:
    for view in sample.views:
        if len({y for _, y in view}) == 1:
            yield linked(sample, plain("0", 2), constant(sample, view[0][1]))
    yield from (pattern for pattern, _ in fit_measures(sample, measures(sample)))


def fit_through(sample: Sample) -> Iterator[Pattern]:
    """Yield patterns in which a combination is the index of any one-axis pattern."""
    for measure in simple(sample):
        readings = [read(measure, sample, view) for view in sample.views[::-1]]
        if not (seen := next(filter(None, readings), None)) or len(set(seen.values())) == 1:
            continue
        start = min(seen)
        line = [seen[t] for t in takewhile(seen.__contains__, count(start))]
        if start < 0 or len(line) < _FEWEST_READINGS:
            continue
        if inner := sample.solve_line(line, start, "y", sample.kind):
            code, helpers = inner.as_call("along", "y")
            yield replace(
                inner,
                sentence=gettext("With y = {measure}, {claim}.").format(
                    measure=measure.words, claim=later_clause(inner.sentence)
                ),
                formula=(f"y = {measure.words}", *inner.formula),
                body=f"y = {measure.code}\nreturn {code}",
                cost=inner.cost + measure.cost + 2,
                helpers=helpers,
                settles=None,
                exceptions=(),
            )


FAMILY = Family(N_("one combination of the indexes, such as a − b or a ⊕ b"), (2,), 0, fit)
THROUGH = Family(N_("any one-axis pattern in such a combination"), (2,), 14, fit_through)
