"""Losses at the pairs (⌊kα⌋, ⌊kβ⌋) for quadratic irrationals α and β, as in Wythoff's game."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from math import floor

import numpy as np

from ...engine.limits import meter
from ...text import N_, gettext
from ..code.python import atom, plus
from ..family import Family, Pattern, Sample, bits
from ..notation import maths
from .links import both_ways, choice
from .measures import Measure, linked
from .surds import Surd, surds

_MOST_OFFERS = 6
_LAST_PAIRS = 6  # only numbers that give the last few losses are offered


def fit(sample: Sample) -> Iterator[Pattern]:
    values, counts = np.unique(sample.values, return_counts=True)
    if (
        len(values) != 2
        or counts.min() > 2 * max(sample.values.shape)
        or max(sample.starts) > 10**9
    ):
        return
    rare, common = values[np.argsort(counts)].tolist()
    pairs = (np.argwhere(sample.values == rare).astype(np.int64) + sample.starts).tolist()
    last = sorted({(min(pair), max(pair)) for pair in pairs})[-_LAST_PAIRS:]
    a, b = sample.names
    sides = (f"min({a}, {b})", f"max({a}, {b})")
    if not sample.symmetric:
        sides = (a, b) if pairs[-1][0] < pairs[-1][1] else (b, a)
    if len(last) >= 3:
        for alpha, beta, shift in islice(_numbers(last[len(last) // 3 :]), _MOST_OFFERS):
            yield _pattern(sample, alpha, beta, shift, sides, rare, common)


def _numbers(pairs: list[tuple[int, int]]) -> Iterator[tuple[Surd, Surd, int]]:
    for alpha in surds():
        if not 1 < (x := alpha.value) < 8:
            continue
        meter.charge(200)
        betas = [alpha.plus(gap) for gap in range(1, 13)] + [alpha.complement()] * (x < 2)
        for beta, shift in product(betas, (0, 1, -1)):
            y = beta.value
            for low, high in pairs:
                k = floor((high - shift + 1) / y)
                if (floor(k * x), floor(k * y)) != (low - shift, high - shift):
                    break
            else:
                yield alpha, beta, shift


def _pattern(
    sample: Sample, alpha: Surd, beta: Surd, shift: int, sides: tuple[str, str], yes: int, no: int
) -> Pattern:
    setup = f"x, y = {plus(sides[0], -shift)}, {plus(sides[1], -shift)}\n"
    gap = round(beta.value - alpha.value)
    if beta == alpha.plus(gap):
        apart = "abs(y - x)" if sample.symmetric else "y - x"
        setup += f"k = {apart}" if gap == 1 else f"k = {atom(apart)} // {gap}"
        equal = [("x", f"y - {gap} * k")] * (gap > 1) + [("x", alpha.times("k"))]
    else:
        setup += f"k = {beta.inverse().times('y + 1')}"
        equal = [("x", alpha.times("k")), ("y", beta.times("k"))]
    holds = " and ".join(f"{left} == {right}" for left, right in equal)
    if not sample.symmetric:
        holds = f"k >= 0 and {holds}"
    tests = holds, f"not ({holds})" if " and " in holds else holds.replace("==", "!=")
    pair = f"({maths(plus('⌊kα⌋', shift))}, {maths(plus('⌊kβ⌋', shift))})"
    index = f"({sides[0]}, {sides[1]})"
    words = both_ways(
        gettext("{index} is {pair} for some whole number k, where α = {alpha} and β = {beta}"),
        gettext("{index} is not {pair} for any whole number k, where α = {alpha} and β = {beta}"),
        index=index,
        pair=pair,
        alpha=f"{alpha} ≈ {alpha.value:.4f}",
        beta=f"{beta} ≈ {beta.value:.4f}",
    )
    link = choice(sample, tests, words, yes, no, (f"{index} = {pair}", f"{index} ≠ {pair}"))
    note = f"α = {alpha}, β = {beta}, k = 0, 1, 2, …"
    link = replace(link, formula=(*link.formula, note), numbers=3)
    cost = 12 + alpha.cost + bits(shift, 0 if beta == alpha.complement() else gap)
    return linked(sample, Measure("0", "", cost, setup), link)


FAMILY = Family(N_("Beatty pairs"), (2,), 16, fit)
