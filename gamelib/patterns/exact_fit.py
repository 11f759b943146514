"""Running a pattern on a sample, and writing in the few places where it fails."""

from collections import defaultdict
from dataclasses import replace
from itertools import product

import numpy as np

from ..engine.limits import meter
from ..text import gettext, join_sentences, listed, ngettext
from .code.python import define, indent, load, plus, program, work_of
from .family import Index, Pattern, Sample, as_tuple, bits
from .notation import later_clause, maths, sequence

MOST_EXCEPTIONS = 10
_EDGES = 2  # rows and columns, at the start of a grid, that may have patterns of their own
_EXCEPTION_COST = 4


def made_exact(sample: Sample, pattern: Pattern) -> Pattern | None:
    """Return the pattern with its exceptions, exact on the whole sample; None if it doesn't fit."""
    wrong = _failures(sample, pattern)
    if wrong and sample.values.ndim == 2:
        with_lines = _with_lines(sample, pattern, wrong)
        if with_lines is None:
            return None
        pattern, wrong = with_lines
    if wrong is None or (len(wrong) > MOST_EXCEPTIONS and pattern.settles is None):
        return None
    return _with_points(sample, pattern, dict(sorted(wrong.items()))) if wrong else pattern


def _failures(sample: Sample, pattern: Pattern) -> dict[Index, int] | None:
    """Return the true values where the pattern is wrong, or None if one can't be an exception."""
    source = program([*pattern.helpers, define("f", sample.names, pattern.body)])
    function, work = load(source, "f"), 1 + work_of(source, sample.farthest)
    meter.charge(500 + 3 * len(source) + sample.values.size // 5)
    shape = sample.values.shape
    axes = [range(s + size - 1, s - 1, -1) for s, size in zip(sample.starts, shape, strict=True)]
    early = max(sample.early, pattern.settles or 0)
    wrong = {}
    entries = zip(product(*axes), sample.values.ravel()[::-1].tolist(), strict=True)
    for done, (index, value) in enumerate(entries):
        if done % 16 == 0:
            meter.charge(16 * work)
        try:
            if function(*index) == value:
                continue
        except (ArithmeticError, IndexError, ValueError):
            pass
        places = [i - start for i, start in zip(index, sample.starts, strict=True)]
        on_line = len(index) == 2 and (min(places) < _EDGES or index[0] == index[1])
        if max(places) >= early and not on_line:
            return None
        wrong[index] = value
    return wrong


def _with_points(sample: Sample, pattern: Pattern, wrong: dict[Index, int]) -> Pattern:
    """List the wrong entries as exceptions, or list all the first entries if that is shorter."""
    groups = defaultdict(list)
    for index, value in wrong.items():
        groups[value].append(index)
    guards = [
        f"if {_test(sample.names, indexes)}:\n    return {sample.literal(value)}"
        for value, indexes in groups.items()
    ]
    places = [i - start for index in wrong for i, start in zip(index, sample.starts, strict=True)]
    cost = _EXCEPTION_COST * len(wrong) + bits(*places) + sample.value_bits(wrong.values())
    numbers = 2 * len(wrong)
    if len(sample.names) == 1 and len(wrong) > 3 and (len(wrong) > 20 or numbers > places[-1]):
        (n,), (start,), count = sample.names, sample.starts, places[-1] + 1
        values = sample.values[:count].tolist()
        guards = [
            f"opening = {sample.table(values)}",
            f"if {n} < {start + count}:\n    return opening[{plus(n, -start)}]",
        ]
        cost = min(cost, _EXCEPTION_COST * 3 + bits(count) + sample.value_bits(values))
        numbers = min(numbers, count)
    entries = [f"{sample.symbol}({sequence(at)}) = {sample.show(y)}" for at, y in wrong.items()]
    last = [*wrong][-1]
    place = f"{as_tuple(sample.names)} = {last}" if last[1:] else f"{sample.names[0]} = {last[0]}"
    note = ngettext(
        "The one exception is {place}.",
        "There are {count:,} exceptions, the last at {place}.",
        len(wrong),
    ).format(count=len(wrong), place=place)
    line = gettext("except {entries}").format(entries=sequence(entries, 14))
    return replace(
        pattern,
        sentence=join_sentences(pattern.sentence, note),
        formula=(*pattern.formula, line),
        body="\n".join([*guards, pattern.body]),
        cost=pattern.cost + cost,
        numbers=pattern.numbers + numbers,
        exceptions=tuple(wrong),
    )


def _test(names: tuple[str, ...], indexes: list[Index]) -> str:
    if len(names) == 1:
        numbers = [n for (n,) in indexes]
        return f"{names[0]} {f'in {as_tuple(numbers)}' if numbers[1:] else f'== {numbers[0]}'}"
    tests = [f"{names[0]} == {a} and {names[1]} == {b}" for a, b in indexes]
    return " or ".join(f"({test})" for test in tests) if tests[1:] else tests[0]


def _with_lines(
    sample: Sample, pattern: Pattern, wrong: dict[Index, int]
) -> tuple[Pattern, dict[Index, int]] | None:
    """Give an edge or the diagonal its own pattern, where it is wrong past the early corner."""
    (a, b), (a0, b0), values = sample.names, sample.starts, sample.values
    first = max(a0, b0)
    lines = [(f"{a} == {a0 + i}", f"row{i}", b, b0, row) for i, row in enumerate(values[:_EDGES])]
    lines += [(f"{b} == {b0 + i}", f"column{i}", a, a0, c) for i, c in enumerate(values.T[:_EDGES])]
    lines.append((f"{a} == {b}", "diagonal", a, first, np.diag(values[first - a0 :, first - b0 :])))
    guards, tests = [], []
    for test, name, along, start, line in lines:
        meter.charge(200 + len(wrong))
        holds = load(define("f", sample.names, f"return {test}"), "f")
        mine = [index for index in wrong if holds(*index)]
        if all(index[sample.names.index(along)] - start < sample.early for index in mine):
            continue
        own = sample.solve_line(line, start, along, sample.kind)
        if own is None:
            return None
        code, helpers = own.as_call(name, along)
        guards.append(f"if {test}:\n{indent(f'return {code}')}")
        tests.append(maths(test))
        wrong = {index: value for index, value in wrong.items() if not holds(*index)}
        but = gettext("but if {test}: {formula}")
        pattern = replace(
            pattern,
            formula=(*pattern.formula, but.format(test=tests[-1], formula="; ".join(own.formula))),
            cost=pattern.cost + _EXCEPTION_COST + own.cost,
            numbers=pattern.numbers + own.numbers,
            helpers=pattern.helpers + helpers,
        )
    if guards:
        sentence = gettext("Except where {tests}, {claim}.").format(
            tests=listed(tests, either=True), claim=later_clause(pattern.sentence)
        )
        pattern = replace(pattern, sentence=sentence, body="\n".join([*guards, pattern.body]))
    return pattern, wrong
