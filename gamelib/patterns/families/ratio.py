"""One value while the ratio of the indexes is below a quadratic irrational, as in Euclid's game."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product

from ...engine.limits import meter
from ...text import N_, gettext
from ..code.python import linear, plus
from ..family import Family, Pattern, Sample, bits
from ..notation import maths
from .links import both_ways, choice
from .measures import Measure, linked
from .surds import surds

_MOST_OFFERS = 3


def fit(sample: Sample) -> Iterator[Pattern]:
    points = sample.views[0]
    if len({y for _, y in points}) != 2:
        return
    a, b = sample.names
    for by_size, shift in product((True, False), (0, 1, -1)):
        meter.charge(2 * len(points) + 3000)
        ratios: dict[int, list[float]] = {}
        for index, value in points:
            low, high = sorted(index) if by_size else index
            ratios.setdefault(value, []).append((high + shift) / (low + shift))
        below, above = sorted(ratios, key=lambda value: min(ratios[value]))
        floor, ceiling = max(ratios[below]), min(ratios[above])
        # With c > 0 the other root is negative, so one comparison settles the side.
        between = (s for s in surds() if s.c > 0 and floor < s.value < ceiling)
        codes = (f"min({a}, {b})", f"max({a}, {b})") if by_size else (a, b)
        x, y = (plus(code, shift) for code in codes)
        for surd in islice(between, _MOST_OFFERS):
            left = linear([(surd.a, "y")]) + " * y"
            right = " + ".join(
                [
                    f"{linear([(surd.c, 'x')])} * x",
                    *[f"{linear([(surd.b, 'x')])} * y"] * bool(surd.b),
                ]
            ).replace("+ -", "- ")
            tests = f"{left} < {right}", f"{left} >= {right}"
            words = both_ways(
                gettext("{y} is less than {ratio} times {x}"),
                gettext("{y} is more than {ratio} times {x}"),
                x=maths(x),
                y=maths(y),
                ratio=f"{surd} ≈ {surd.value:.4f}",
            )
            link = choice(sample, tests, words, below, above)
            link = replace(link, formula=(*link.formula, f"x = {maths(x)}, y = {maths(y)}"))
            cost = 10 + surd.cost + bits(shift)
            yield linked(sample, Measure("0", "", cost, f"x, y = {x}, {y}"), link)


FAMILY = Family(N_("a threshold on the ratio of the indexes"), (2,), 14, fit)
