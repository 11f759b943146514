"""Recurrences by remainder: g(kq + r) is linear in q, or follows from g at a smaller index."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from ...engine.limits import meter
from ...text import N_, gettext, listed
from ..code.python import atom, indent, linear, plus
from ..family import UNKNOWN, Family, Layout, Pattern, Sample, as_tuple, bits
from ..notation import maths

_FEWEST_CASES = 5  # for each remainder
_WINDOW = 4096


class _Step(NamedTuple):
    """scale * g(slope * q + shift) + added; with no scale, slope * q + shift itself.

    With `rest`, the remainder r is part of the shift.
    """

    scale: int
    slope: int
    shift: int
    rest: bool = False
    added: int = 0

    @property
    def cost(self) -> float:
        jump = 2 + bits(self.scale - 1, self.added) + self.rest if self.scale else 0
        return 2 + jump + bits(self.slope, self.shift)

    def code(self) -> str:
        return linear([(self.slope, "q"), (self.rest, "r")], self.shift)


def fit(sample: Sample) -> Iterator[Pattern]:
    for modulus in range(2, 21):
        covers = defaultdict(list)
        for remainder in range(modulus):
            rules = list(_rules(sample, modulus, remainder))
            if not rules:
                break
            for rule in rules:
                covers[rule].append(remainder)
        else:
            chosen = _cheapest_cover(covers)
            if any(rule.scale for rule in chosen):
                # With a rule for each of many remainders, luck can fit a short table.
                most = 2 * FAMILY.least_cost + sample.information / 2
                yield from (p for p in _pattern(sample, modulus, chosen) if p.cost < most)


def _rules(sample: Sample, modulus: int, remainder: int) -> Iterator[_Step]:
    (start,), values = sample.starts, sample.values[:_WINDOW]
    first = -(-(start + sample.early // 2 - remainder) // modulus)
    q = np.arange(first, (start + len(values) - 1 - remainder) // modulus + 1, dtype=np.int64)
    if len(q) < _FEWEST_CASES:
        return
    meter.charge(60)
    wanted = values[modulus * q + remainder - start]
    slope = int(wanted[1] - wanted[0])
    if (np.diff(wanted) == slope).all() and (slope == 0 or sample.numeric):
        yield _Step(0, slope, int(wanted[0]) - slope * first)
        return
    for slope, shift in product(range(1, modulus), range(-3, modulus + 3)):
        meter.charge(80 + len(q) // 20)
        places = slope * q + shift - start
        usable = (places >= 0) & (places < modulus * q + remainder - start)
        if usable.sum() < max(_FEWEST_CASES, len(q) // 2):
            continue
        earlier = values[places[usable]]
        for scale in {1, 2, modulus} if sample.numeric else {1}:
            added = wanted[usable] - scale * earlier
            same = (added == added[0]).all() and (added[0] == 0 or sample.numeric)
            if same and scale * slope <= modulus:  # so that values stay near the index in size
                yield _Step(scale, slope, shift, False, int(added[0]))
                yield _Step(scale, slope, shift - remainder, True, int(added[0]))


def _cheapest_cover(covers: dict[_Step, list[int]]) -> dict[_Step, list[int]]:
    chosen: dict[_Step, list[int]] = {}
    while covers:
        best = min(covers, key=lambda rule: rule.cost / len(covers[rule]))
        done = chosen[best] = covers[best]
        covers = {
            rule: left for rule, rs in covers.items() if (left := [r for r in rs if r not in done])
        }
    return dict(sorted(chosen.items(), key=lambda item: (len(item[1]), item[1])))


def _base(sample: Sample, modulus: int, rules: dict[_Step, list[int]]) -> int:
    """Return the index from which every rule holds and steps down within the table."""
    (start,), values = sample.starts, sample.values[:_WINDOW].tolist()
    meter.charge(3 * len(values))
    rule_for = {r: rule for rule, remainders in rules.items() for r in remainders}
    for place in reversed(range(len(values))):
        q, r = divmod(start + place, modulus)
        rule = rule_for[r]
        value = rule.slope * q + rule.rest * r + rule.shift
        if rule.scale:
            inside = 0 <= value - start < place
            value = rule.scale * values[value - start] + rule.added if inside else UNKNOWN
        if value != values[place]:
            return start + place + 1
    return start + 1


def _pattern(sample: Sample, modulus: int, rules: dict[_Step, list[int]]) -> Iterator[Pattern]:
    (n,), (start,) = sample.names, sample.starts
    base = _base(sample, modulus, rules)
    if base - start > max(sample.early, modulus):
        return
    opening = sample.values[: base - start].tolist()
    scaled = any(rule.scale > 1 for rule in rules)
    offset = scaled or any(rule.added for rule in rules)
    g = sample.symbol

    def result(code: str) -> str:
        if not offset:
            return f"return {code}"
        return f"return extra + {f'scale * {atom(code)}' if scaled else code}"

    branches, formula = [], []
    for number, (rule, remainders) in enumerate(rules.items()):
        if rule.scale:
            steps = [f"extra += {linear([(rule.added, 'scale')]) if scaled else rule.added}"]
            steps = steps * bool(rule.added) + [f"scale *= {rule.scale}"] * (rule.scale > 1)
            action = "\n".join([*steps, f"{n} = {rule.code()}"])
            shown = linear([(rule.scale, f"{g}({rule.code()})")], rule.added)
        else:
            action = result(rule.code() if rule.slope else sample.literal(rule.shift))
            shown = rule.code() if rule.slope else sample.show(rule.shift)
        test = f"r in {as_tuple(remainders)}" if remainders[1:] else f"r == {remainders[0]}"
        opener = "else" if number == len(rules) - 1 else f"{'el' * bool(number)}if {test}"
        branches.append(f"{opener}:\n{indent(action)}" if len(rules) > 1 else action)
        several = len(remainders) > 1 or rule.rest
        index = f"{modulus}q + r" if several else plus(f"{modulus}q", remainders[0])
        stretch = remainders[-1] - remainders[0] < len(remainders) > 3
        which = listed(remainders, either=True)
        if stretch:
            which = gettext("{low} to {high}").format(low=remainders[0], high=remainders[-1])
        line = f"{g}({index}) = {maths(shown)}"
        if several:
            line = gettext("{formula}, for r = {remainders}").format(formula=line, remainders=which)
        formula.append(line)
    loop = "\n".join([f"q, r = {n} // {modulus}, {n} % {modulus}", *branches])
    lines = ["extra, scale = 0, 1" if scaled else "extra = 0"] * offset
    lines.append(f"while {n} >= {base}:\n{indent(loop)}")
    if len(set(opening)) == 1:
        lines.append(result(sample.literal(opening[0])))
    else:
        lines += [f"first = {sample.table(opening)}", result(f"first[{plus(n, -start)}]")]
    firsts = ", ".join(f"{g}({start + i}) = {sample.show(y)}" for i, y in enumerate(opening))
    yield Pattern(
        gettext(
            "{subject} at {n} is given outright or by a smaller {n}, "
            "according to the remainder of {n} mod {modulus}."
        ).format(subject=sample.subject, n=n, modulus=modulus),
        (*formula, gettext("starting from {entries}").format(entries=firsts)),
        "\n".join(lines),
        8 + bits(modulus) + sum(rule.cost for rule in rules) + sample.value_bits(opening),
        2 * len(rules) + len(opening),
        layout=Layout("group", key=f"{n} % {modulus}", label=f"{n} mod {modulus}", echo=True),
    )


FAMILY = Family(N_("recurrences by remainder"), (1,), 20, fit)
