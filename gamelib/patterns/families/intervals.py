"""Runs of one value, or lone losses, at places that grow geometrically or quadratically."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, product
from math import gcd, inf

import numpy as np

from ...engine.limits import meter
from ...text import N_, gettext
from ..code.python import atom, define, linear, load, plus
from ..family import Family, Layout, Pattern, Sample, as_tuple, bits
from ..notation import maths, sequence
from .links import both_ways, choice, fit_links
from .measures import Measure, linked

_MOST_MARKS = 1500  # also the most terms that a recurrence may take to pass 10^18
_MOST_SEEDS = 24


@dataclass(frozen=True)
class _Growth:
    """A rising sequence, continued for ever, in terms of the index n."""

    setup: str
    count: str  # code: how many terms are at most n
    member: tuple[str, str]  # code: n is a term; n is not
    formula: str
    terms: list[int]  # the first few, at least
    manner: str  # in words, how the terms grow
    cost: float
    numbers: int
    helpers: tuple[str, ...] = ()

    @property
    def words(self) -> str:
        words = gettext("{terms}, …, which grow {manner}")
        return words.format(terms=sequence(self.terms[:8]), manner=self.manner)


def fit(sample: Sample) -> Iterator[Pattern]:
    yield from _lone(sample)
    yield from _runs(sample, 0)
    if sample.numeric:
        yield from _runs(sample, 1)


def _lone(sample: Sample) -> Iterator[Pattern]:
    """One value at the terms of a sequence, and another everywhere else."""
    (n,), late = sample.names, sample.values[sample.early :]
    values, counts = np.unique(sample.values if np.ptp(late) == 0 else late, return_counts=True)
    if len(values) != 2:
        return
    rare, common = values[np.argsort(counts, kind="stable")].tolist()
    marks = [sample.starts[0] + i for i in np.flatnonzero(sample.values == rare).tolist()]
    for growth in _growths(marks, n):
        holds, fails = gettext("{n} is one of {terms}"), gettext("{n} is not one of {terms}")
        words = both_ways(holds, fails, n=n, terms=growth.words)
        shown = both_ways(gettext("{n} is some x[k]"), gettext("{n} is no x[k]"), n=n)
        link = choice(sample, growth.member, words, rare, common, shown)
        yield _with(growth, linked(sample, Measure(n, n, 0, growth.setup, growth.helpers), link))


def _runs(sample: Sample, slope: int) -> Iterator[Pattern]:
    """Runs that start at the terms of a sequence, and hold one value or count up from it."""
    (n,), (start,) = sample.names, sample.starts
    places = (np.flatnonzero(np.diff(sample.values) != slope) + 1).tolist()
    for growth in _growths([start + place for place in places], n):
        meter.charge(500 + len(places) * (10 + len(places) // 2))
        count = load(_program(growth, n), "f")
        seen = {count(start + place): int(sample.values[place]) for place in places}
        if not slope:
            seen.setdefault(0, int(sample.values[0]))
        measure = Measure("run", gettext("the number of the run"), 2, helpers=growth.helpers)
        measure = replace(measure, setup=f"{growth.setup}\nrun = {growth.count}")
        for link in fit_links(sample, seen):
            sentence = gettext("{subject} changes only where {n} is one of {terms}.").format(
                subject=sample.subject, n=n, terms=growth.words
            )
            if sample.kind == "wins" and link.code.startswith("@ % 2") and not link.specials:
                sentence = _lost_stretches(growth, start, seen[max(seen)] != max(seen) % 2)
            if slope:
                if link.specials:
                    continue
                begins = "mark(run - 1)" if growth.helpers else "marks[run - 1]"
                code = linear([(1, n), (-1, begins), (link.code != "0", link.code)])
                line = f"{sample.head} = {maths(code.replace(begins, 'x[run - 1]'))}"
                link = replace(link, code=code, formula=(line, *link.formula[1:]))
                sentence = gettext(
                    "{subject} counts up, starting afresh at each of {terms}."
                ).format(subject=sample.subject, terms=growth.words)
            note = gettext("run = how many x[k] are at most {n}").format(n=n)
            link = replace(link, sentence=sentence, formula=(*link.formula, note))
            yield _with(growth, replace(linked(sample, measure, link), sentence=sentence))


def _lost_stretches(growth: _Growth, start: int, odd_runs: bool) -> str:
    edges = [start, *growth.terms]
    stretches = [
        gettext("{low} to {high}").format(low=low, high=high - 1) if low < high - 1 else str(low)
        for low, high in zip(edges[odd_runs::2], edges[odd_runs + 1 :: 2], strict=False)
        if low < high
    ]
    sentence = gettext(
        "The player to move loses in stretches that grow {manner}: {stretches}, and so on."
    )
    return sentence.format(manner=growth.manner, stretches=sequence(stretches[:4]))


def _program(growth: _Growth, n: str) -> str:
    body = f"{growth.setup}\nreturn {growth.count}"
    return "\n".join(["from bisect import bisect_right", *growth.helpers, define("f", [n], body)])


def _with(growth: _Growth, pattern: Pattern) -> Pattern:
    return replace(
        pattern,
        formula=(*pattern.formula, growth.formula),
        cost=pattern.cost + growth.cost,
        numbers=max(0, pattern.numbers - 3) + growth.numbers,  # alternating runs need no numbers
        layout=Layout("runs"),
        marks=tuple(growth.terms),
    )


def _growths(marks: list[int], n: str) -> list[_Growth]:
    if not 3 <= len(marks) <= _MOST_MARKS:
        return []
    meter.charge(min(len(marks), _MOST_SEEDS) * 700 + 10 * len(marks))
    found = [*_quadratic(marks, n), *_scaled(marks, n), *_summed(marks, n)]
    return sorted(found, key=lambda growth: growth.cost)[:4]


def _scaled(marks: list[int], n: str) -> Iterator[_Growth]:
    """x[k] = (up * x[k - lag] + c) // down, where c may depend on k mod lag."""
    for lag, down in product(range(1, min(7, len(marks))), range(1, 21)):
        if marks[-1 - lag] <= 0 or (down > 4 and lag > 1):
            continue
        near = round(down * marks[-1] / marks[-1 - lag])
        for up in range(max(near - 2, down + 1), near + 3):
            if gcd(up, down) > 1:
                continue
            for phases in {1, lag}:
                spans = [(-inf, inf)] * phases
                seeds = len(marks)
                while seeds > lag:
                    k = seeds - 1
                    least = down * marks[k] - up * marks[k - lag]
                    low, high = spans[k % phases]
                    if max(low, least) > min(high, least + down - 1):
                        break
                    spans[k % phases] = max(low, least), min(high, least + down - 1)
                    seeds -= 1
                if len(marks) - seeds < phases:
                    continue
                added = [int(min(max(0, low), high)) for low, high in spans]
                # Adding 1 - up means that the last index of each run is multiplied by `up`.
                free = added in ([0], [1 - up]) and down == 1
                if len(marks) - seeds < (1 if free else phases + 1 + (down > 1)):
                    continue
                step = linear([(up, f"marks[-{lag}]")], added[0] if phases == 1 else 0)
                if phases > 1:
                    step += f" + added[len(marks) % {lag}]"
                step = f"{atom(step)} // {down}" if down > 1 else step
                numbers = [lag - 1, up, down - 1, *([0] if free else added)]
                yield from _recurrence(marks[:seeds], step, numbers, n, added * (phases > 1))


def _summed(marks: list[int], n: str) -> Iterator[_Growth]:
    """x[k] = u * x[k - near] + v * x[k - far] + c, as with the Fibonacci numbers."""
    for near, far in product((1, 2), range(2, min(_MOST_SEEDS, len(marks) - 2))):
        for u, v in product(range(1, 7), (1, -1, 2, -2, 3) if far <= 4 else (1, -1)):
            rests = (
                marks[k] - u * marks[k - near] - v * marks[k - far]
                for k in range(len(marks) - 1, far - 1, -1)
            )
            added, held = next(rests), 1
            while next(rests, None) == added:
                held += 1
            if near < far and held >= 3:
                step = linear([(u, f"marks[-{near}]"), (v, f"marks[-{far}]")], added)
                yield from _recurrence(marks[:-held], step, [u, v, far, added], n, [])


def _recurrence(
    seeds: list[int], step: str, numbers: list[int], n: str, added: list[int]
) -> Iterator[_Growth]:
    if len(seeds) > _MOST_SEEDS:
        return
    meter.charge(1000)
    table = f"added = {as_tuple(added)}\n" if added else ""
    following = load(define("f", ["marks"], f"{table}return {step}"), "f")
    terms = list(seeds)
    while terms[-1] <= 10**18:
        terms.append(following(terms))
        if terms[-1] <= terms[-2] or len(terms) > _MOST_MARKS:
            return
    shown = step.replace("marks[-", "x[k - ").replace("len(marks)", "k")
    formula = (
        gettext("x = {seeds}, and then x[k] = {step}, with added = {added}")
        if added
        else gettext("x = {seeds}, and then x[k] = {step}")
    )
    yield _Growth(
        f"{table}marks = {seeds}\nwhile marks[-1] < {n}:\n    marks.append({step})",
        f"bisect_right(marks, {n})",
        (f"{n} in marks", f"{n} not in marks"),
        formula.format(seeds=sequence(seeds), step=maths(shown), added=maths(sequence(added))),
        terms,
        gettext("geometrically"),
        10 + bits(*numbers, *(b - a for a, b in pairwise([0, *seeds]))),
        len(seeds) + 1 + len(added),
    )


def _quadratic(marks: list[int], n: str) -> Iterator[_Growth]:
    """x[k] is quadratic in k for each remainder of k, once a few early terms are dropped."""
    for lag, dropped in product(range(1, 5), range(5)):
        terms = np.array(marks[dropped:], dtype=object)
        if len(terms) < 3 * lag + 3:
            continue
        steps = terms[lag:] - terms[:-lag]
        bends = set(steps[lag:] - steps[:-lag])
        if len(bends) > 1 or (bend := bends.pop()) <= 0:
            continue
        first, gap = terms[:lag].tolist(), steps[:lag].tolist()
        if lag == 1:
            body = f"return {plus(linear([(gap[0], 'k'), (bend, 'k * (k - 1) // 2')]), first[0])}"
            shown = body.removeprefix("return ")
        else:
            shown = f"first[r] + gap[r] * q + {linear([(bend, 'q * (q - 1) // 2')])}"
            tables = f"first = {as_tuple(first)}\ngap = {as_tuple(gap)}"
            body = f"{tables}\nq, r = k // {lag}, k % {lag}\nreturn {shown}"
            shown = gettext("{term}, where k = {lag}q + r, {tables}").format(
                term=shown, lag=lag, tables=tables.replace("\n", ", ")
            )
        yield _Growth(
            f"passed, leap = 0, 1\nwhile mark(leap) <= {n}:\n    leap *= 2\n"
            f"while leap > 0:\n    if mark(passed + leap - 1) <= {n}:\n        passed += leap\n"
            "    leap //= 2",
            "passed",
            (f"passed > 0 and mark(passed - 1) == {n}", f"passed == 0 or mark(passed - 1) != {n}"),
            gettext("x[k] = {term}, for k = 0, 1, 2, …").format(term=maths(shown)),
            terms.tolist(),
            gettext("quadratically"),
            12 + bits(lag - 1, bend, *first, *gap),
            2 * lag + 1,
            (define("mark", ["k"], body),),
        )
        return


FAMILY = Family(N_("runs or lone losses at geometric or quadratic places"), (1,), 14, fit)
