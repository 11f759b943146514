"""Links: the simple ways in which a table's value can follow from one number.

In a link, `@` stands for that number, which `measures.linked` fills in. In a sentence it may become
words, such as "the sum of the digits of n". Where only a symbol would read well, as in "# mod 3",
the sentence has `#` instead.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice
from math import log2

from ...engine.limits import meter
from ...text import gettext, listed
from ..code.python import atom, linear, plus
from ..code.toolbox import odious
from ..family import Sample, as_tuple, bits, in_words
from ..notation import maths, sequence

Pairs = Sequence[tuple[int, int]]  # each number with the table's value there, ascending
Sides = tuple[str, str]  # something said where a test holds, and where it fails

_LONGEST_CYCLE = 12
_MOST_SPECIALS = 4


@dataclass(frozen=True)
class Link:
    """A function from one number to the table's value, in code, in words and in notation."""

    code: str
    sentence: str
    formula: tuple[str, ...]
    cost: float
    numbers: int
    tables: tuple[str, ...] = ()  # statements that the code needs first
    specials: Pairs = ()  # the smallest numbers, where the code doesn't apply


def fit_links(sample: Sample, seen: dict[int, int]) -> Iterator[Link]:
    """Yield the links that give `seen[t]` from each t, with more t's than they have parameters."""
    pairs = sorted(seen.items())
    for skipped in range(min(_MOST_SPECIALS, len(pairs) - 2) + 1):
        meter.charge(100 + len(pairs))
        specials, rest = pairs[:skipped], pairs[skipped:]
        found = [*_steps(sample, rest), *_cycles(sample, rest), *_growth(sample, rest)]
        for link in found:
            cost = link.cost + 5 * skipped + sample.value_bits(y for _, y in specials)
            yield replace(link, specials=specials, cost=cost, numbers=link.numbers + skipped)
        if found:
            return


def constant(sample: Sample, value: int) -> Link:
    formula = f"{sample.head} = {sample.show(value)}"
    sentence = gettext("{subject} is always {value}.").format(
        subject=sample.subject, value=in_words(sample.kind, value)
    )
    return Link(sample.literal(value), sentence, (formula,), sample.value_bits([value]), 1)


def choice(
    sample: Sample, test: Sides, words: Sides, yes: int, no: int, shown: Sides | None = None
) -> Link:
    """Return the link with value `yes` where a test holds, and `no` where it fails.

    `test` is code. The formula has that code in notation, unless `shown` is given.
    """
    shown = shown or (maths(test[0]), maths(test[1]))
    if sample.kind == "wins":
        losing = 1 if yes else 0
        sentence = gettext("The player to move loses exactly when {test}.")
        formula = f"P ⟺ {shown[losing]}"
        return Link(test[1 - losing], sentence.format(test=words[losing]), (formula,), 1, 0)
    values = {"yes": sample.show(yes), "no": sample.show(no)}
    sentence = gettext("{subject} is {yes} when {test}, and {no} otherwise.")
    formula = gettext("{head} = {yes} if {test}, else {no}")
    return Link(
        f"{yes} if {test[0]} else {no}",
        sentence.format(subject=sample.subject, test=words[0], **values),
        (formula.format(head=sample.head, test=shown[0], **values),),
        2 + sample.value_bits([yes, no]),
        1,
    )


def both_ways(holds: str, fails: str, **fields: object) -> Sides:
    """Fill the same fields into a clause and its opposite."""
    return holds.format(**fields), fails.format(**fields)


def is_or_not(number: str, value: object) -> Sides:
    holds, fails = gettext("{number} is {value}"), gettext("{number} is not {value}")
    return both_ways(holds, fails, number=number, value=value)


def _below(number: str, bound: int) -> Sides:
    holds, fails = gettext("{number} is less than {bound}"), gettext("{number} is at least {bound}")
    return both_ways(holds, fails, number=number, bound=bound)


def by_residue(sample: Sample, slopes: Sequence[int], bases: Sequence[int]) -> Link:
    """Return the link slopes[r] * q + bases[r], where @ = period * q + r, in its neatest form."""
    period = len(bases)
    meter.charge(100 + 10 * period)
    if not any(slopes):
        return _cycle(sample, bases)
    slope, rest = slopes[0], f"[@ % {period}]"
    sentence = gettext(
        "{subject} is linear in {number} for each remainder of {number} mod {period}."
    ).format(subject=sample.subject, number="#", period=period)
    if len(set(slopes)) > 1:
        code, tables = (
            f"slope{rest} * (@ // {period}) + base{rest}",
            {"slope": slopes, "base": bases},
        )
    elif period == 1:
        code = linear([(slope, "@")], bases[0])
        return _plain(sample, code, bits(slope - 1, bases[0]), 2)
    elif slope % period == 0:
        shifts = [base - slope // period * r for r, base in enumerate(bases)]
        code, tables = f"{linear([(slope // period, '@')])} + shift{rest}", {"shift": shifts}
        if shifts in ([0, 1], [1, 0]):
            code = f"{linear([(slope // period, '@')])} + {atom(plus('@', shifts[0]))} % 2"
            tables = {}
    else:
        offset = max(base * period - slope * r for r, base in enumerate(bases))
        if all((slope * r + offset) // period == base for r, base in enumerate(bases)):
            code = f"{atom(linear([(slope, '@')], offset))} // {period}"
            return _plain(sample, code, bits(slope - 1, offset, period), 3)
        code, tables = f"{linear([(slope, f'@ // {period}')])} + base{rest}", {"base": bases}
    numbers = [number for table in tables.values() for number in table]
    notes = [maths(f"{name} = {sequence(table)}") for name, table in tables.items()]
    return Link(
        code,
        sentence,
        (f"{sample.head} = {maths(code)}", *notes),
        2 + bits(period, slope - 1, *numbers),
        len(numbers) + 1,
        tuple(f"{name} = {as_tuple(table)}" for name, table in tables.items()),
    )


def _plain(sample: Sample, code: str, cost: float, numbers: int) -> Link:
    value = "@" if code == "@" else maths(code).replace("@", "#")
    sentence = gettext("{subject} is {value}.").format(subject=sample.subject, value=value)
    return Link(code, sentence, (f"{sample.head} = {maths(code)}",), cost, numbers)


def _cycle(sample: Sample, cycle: Sequence[int]) -> Link:
    period = len(cycle)
    if period == 1:
        return constant(sample, cycle[0])
    sentence = gettext("{subject} repeats with period {period:,} in {number}.").format(
        subject=sample.subject, period=period, number="#"
    )
    if sample.numeric and period <= 10_000:
        width = cycle.count(0) or 1
        for shift in {-r % period for r in range(period) if cycle[r] == 0 != cycle[r - 1]}:
            if all((r + shift) % period // width == value for r, value in enumerate(cycle)):
                code = f"{atom(plus('@', shift))} % {period}" + f" // {width}" * (width > 1)
                return _plain(sample, code, bits(period, shift, width - 1), 3)
    if len(set(cycle)) == 2:
        rare, common = sorted(set(cycle), key=lambda value: (cycle.count(value), value))
        places = [r for r, value in enumerate(cycle) if value == rare]
        if len(places) <= 8 or places[-1] - places[0] < len(places):
            return _remainders(sample, period, places, rare, common)
    return Link(
        f"cycle[@ % {period}]",
        sentence,
        (f"{sample.head} = cycle[@ mod {period}]", f"cycle = {sequence(map(sample.show, cycle))}"),
        bits(period) + sample.value_bits(cycle),
        period,
        (f"cycle = {sample.table(cycle)}",),
    )


def _remainders(sample: Sample, period: int, places: list[int], yes: int, no: int) -> Link:
    rest, said = f"@ % {period}", f"# mod {period}"
    if len(places) == 1:
        test = f"{rest} == {places[0]}", f"{rest} != {places[0]}"
        words = is_or_not(said, places[0])
        if period == 2:
            even, odd = both_ways(
                gettext("{number} is even"), gettext("{number} is odd"), number="@"
            )
            words = (even, odd) if places == [0] else (odd, even)
    elif places[-1] + 1 == len(places) > 1:
        test = f"{rest} < {len(places)}", f"{rest} >= {len(places)}"
        words = _below(said, len(places))
        places = places[-1:]
    elif places[-1] - places[0] < len(places) > 2:
        places = [places[0], places[-1]]
        test, words = _between(rest, said, *places)
    else:
        test = f"{rest} in {as_tuple(places)}", f"{rest} not in {as_tuple(places)}"
        words = is_or_not(said, listed(places, either=True))
    link = choice(sample, test, words, yes, no)
    cost = link.cost + bits(period) + len(places) * log2(period)
    return replace(link, cost=cost, numbers=link.numbers + 1 + len(places))


def _between(code: str, said: str, low: int, high: int) -> tuple[Sides, Sides]:
    test = f"{low} <= {code} <= {high}"
    words = both_ways(
        gettext("{number} is from {low} to {high}"),
        gettext("{number} is not from {low} to {high}"),
        number=said,
        low=maths(str(low)),
        high=maths(str(high)),
    )
    return (test, f"not ({test})"), words


def _steps(sample: Sample, pairs: Pairs) -> Iterator[Link]:
    """One value everywhere, or another below a threshold or in one stretch."""
    runs = [(y, [t for t, _ in run]) for y, run in islice(groupby(pairs, lambda p: p[1]), 4)]
    if len(runs) == 1:
        yield constant(sample, runs[0][0])
        return
    if len(runs) > 3 or len(runs[-1][1]) < 2 or (len(runs) == 3 and runs[0][0] != runs[2][0]):
        return
    (yes, inside), (no, after) = runs[-2:]
    if len(inside) == 1:
        test = f"@ == {inside[0]}", f"@ != {inside[0]}"
        words, fitted = is_or_not("@", inside[0]), inside
    elif len(runs) == 2:
        edge = min(inside[-1] + 1, after[0], key=abs)
        test, fitted = (f"@ < {edge}", f"@ >= {edge}"), [edge]
        words = _below("@", edge)
    else:
        fitted = [inside[0], inside[-1]]
        test, words = _between("@", "@", *fitted)
    link = choice(sample, test, words, yes, no)
    yield replace(link, cost=link.cost + 1 + bits(*fitted), numbers=link.numbers + len(fitted))


def _cycles(sample: Sample, pairs: Pairs) -> Iterator[Link]:
    """Values that repeat, perhaps with a slope for each remainder."""
    for period in range(1, min(_LONGEST_CYCLE, len(pairs) - 2) + 1):
        first: dict[int, tuple[int, int]] = {}
        slopes: dict[int, int] = {}
        for t, y in pairs:
            q, r = divmod(t, period)
            q0, y0 = first.setdefault(r, (q, y))
            if q != q0 and y != y0 + slopes.setdefault(r, (y - y0) // (q - q0)) * (q - q0):
                break
        else:
            sloped = any(slopes.values())
            needed = 2 * period + (period + 1) // 2 if sloped else 2 * period
            if len(slopes) < period or len(pairs) < needed or (sloped and not sample.numeric):
                continue
            if sloped or period > 1:
                bases = [first[r][1] - slopes[r] * first[r][0] for r in range(period)]
                yield by_residue(sample, [slopes[r] for r in range(period)], bases)
            return


def _growth(sample: Sample, pairs: Pairs) -> Iterator[Link]:
    """Powers of two and odious numbers, which are common in coin-turning games."""
    if not sample.numeric or len(pairs) < 4:
        return
    last, value = pairs[-1]
    shift = value.bit_length() - 1 - last
    if last < 64 and all(t + shift >= 0 and y == 1 << t + shift for t, y in pairs):
        yield _plain(sample, f"1 << {atom(plus('@', shift))}", 4 + bits(shift), 1)
    shift = value // 2 - last
    if all(t + shift >= 0 and y == odious(t + shift) for t, y in pairs):
        link = _plain(sample, f"odious({plus('@', shift)})", 6 + bits(shift), 1)
        sentence = gettext(
            "{subject} runs through the odious numbers 1, 2, 4, 7, … in step with {number}."
        )
        yield replace(link, sentence=sentence.format(subject=sample.subject, number="@"))
