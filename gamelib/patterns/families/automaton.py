"""A small machine that reads the digits of the indexes, learnt from the table.

A state stands for the digits read so far. Two readings share a state when the table agrees on
every way of going on that it shows for both. If it shows too few, nothing is offered.
"""

from collections.abc import Iterator
from itertools import product
from math import log2

import numpy as np
from numpy.typing import NDArray

from ...engine.limits import meter
from ...text import N_, gettext, listed, ngettext
from ..code.python import plus
from ..family import UNKNOWN, Family, Index, Layout, Pattern, Sample, as_tuple, bits, corner
from ..notation import maths, sequence

_MOST_STATES = 24
_FEWEST_ENTRIES = 3  # that the table must have for each reading
_WINDOW = 16384

Array = NDArray[np.int64]
Reading = tuple[int, Index]  # a power of the base, and the digits read as one number for each axis


def fit(sample: Sample) -> Iterator[Pattern]:
    values, axes = sample.values[corner(sample.values.shape, _WINDOW)], sample.values.ndim
    if len(np.unique(values)) > _MOST_STATES or max(sample.starts) > 64:
        return
    origins = {(0,) * axes, sample.starts}
    cuts = (0, 1, 2, 4, 8) if axes == 1 else (0, 1)
    for origin, base in product(sorted(origins), (2, 3, 4, 5, 6, 10) if axes == 1 else (2, 3)):
        for from_left, cut in product((False, True)[: 3 - axes], cuts):
            meter.charge(200 + values.size // 100)
            padding = [(s - o + cut, 0) for s, o in zip(sample.starts, origin, strict=True)]
            known = np.pad(values[(slice(cut, None),) * axes], padding, constant_values=UNKNOWN)
            if machine := _learn(known, base, from_left):
                pattern = _pattern(sample, origin, base, from_left, *machine)
                # A machine with enough states fits any table that has only a few rare values.
                if pattern.cost < FAMILY.least_cost + sample.information / 2:
                    yield pattern


def _learn(known: Array, base: int, from_left: bool) -> tuple[list[list[int]], list[int]] | None:
    """Return each state's next states and its answer.

    The "future" of a reading is the array of values at every index whose digits go on from it.
    """

    def from_the_right(reading: Reading) -> Array:
        return known[tuple(slice(low, None, reading[0]) for low in reading[1])]

    def from_the_left(reading: Reading) -> Array:
        (high,), powers = reading[1], [base**k for k in range(len(known).bit_length())]
        return np.concatenate([known[high * p : (high + 1) * p] for p in powers if p <= len(known)])

    future = from_the_left if from_left else from_the_right
    readings: list[Reading] = [(1, (0,) * known.ndim)]
    futures, steps = [future(readings[0])], []
    answers = [int(known.flat[0]) if known.size else UNKNOWN]
    for power, read in readings:  # the list grows as states are found
        row = []
        reading: Reading
        for digits in product(range(base), repeat=known.ndim):
            if from_left:
                reading = power, (read[0] * base + digits[0],)
            else:
                reading = (
                    power * base,
                    tuple(r + power * d for r, d in zip(read, digits, strict=True)),
                )
            seen = future(reading)
            meter.charge((60 + seen.size // 100) * (1 + len(futures) // 2))
            if (seen != UNKNOWN).sum() < _FEWEST_ENTRIES:
                return None
            state = next(
                (i for i, other in enumerate(futures) if _agree(seen, other)), len(futures)
            )
            if state == len(futures):
                if state == _MOST_STATES:
                    return None
                readings.append(reading)
                futures.append(seen)
                answers.append(UNKNOWN)
            if answers[state] == UNKNOWN:
                answers[state] = int(seen.flat[0])
            row.append(state)
        steps.append(row)
    return (steps, answers) if max(answers) != UNKNOWN else None


def _agree(one: Array, other: Array) -> bool:
    shared = tuple(slice(min(x, y)) for x, y in zip(one.shape, other.shape, strict=True))
    one, other = one[shared], other[shared]
    both = (one != UNKNOWN) & (other != UNKNOWN)
    return bool(both.sum() >= _FEWEST_ENTRIES - 1 and (one == other)[both].all())


def _pattern(
    sample: Sample,
    origin: Index,
    base: int,
    from_left: bool,
    steps: list[list[int]],
    answers: list[int],
) -> Pattern:
    names, n = sample.names, sample.names[0]
    for _ in steps:  # a state with no known answer has the answer that a leading zero leads to
        for state, row in enumerate(steps):
            if answers[state] == UNKNOWN and not from_left:
                answers[state] = answers[row[0]]
    answers = [max(answers) if answer == UNKNOWN else answer for answer in answers]
    lines = [f"step = {as_tuple(map(as_tuple, steps))}", f"answer = {sample.table(answers)}"]
    lines += [f"{name} -= {first}" for name, first in zip(names, origin, strict=True) if first]
    if from_left:
        lines += [
            f"state, power = 0, 1\nwhile power <= {n} // {base}:\n    power *= {base}",
            f"while power > 0:\n    state = step[state][{n} // power % {base}]",
            f"    power //= {base}",
        ]
    else:
        digit = f" * {base} + ".join(f"{name} % {base}" for name in names)
        lines += [f"state = 0\nwhile {' or '.join(f'{name} > 0' for name in names)}:"]
        lines += [
            f"    state = step[state][{digit}]",
            *(f"    {name} //= {base}" for name in names),
        ]
    read = listed(maths(plus(name, -first)) for name, first in zip(names, origin, strict=True))
    digits = ["".join(map(str, each)) for each in product(range(base), repeat=len(names))]
    moves = len(steps) * len(digits)
    if from_left:
        sentence = ngettext(
            "{subject} comes from a machine with {count} state, which reads the digits of "
            "{numbers} in base {base} from the left.",
            "{subject} comes from a machine with {count} states, which reads the digits of "
            "{numbers} in base {base} from the left.",
            len(steps),
        )
    else:
        sentence = ngettext(
            "{subject} comes from a machine with {count} state, which reads the digits of "
            "{numbers} in base {base} from the right.",
            "{subject} comes from a machine with {count} states, which reads the digits of "
            "{numbers} in base {base} from the right.",
            len(steps),
        )
    formula = [gettext("Start in state 0; the state after the last digit gives the answer.")]
    for state, row in enumerate(steps):
        arrows = sequence(f"{digit} → {to}" for digit, to in zip(digits, row, strict=True))
        line = gettext("state {state}: answer {answer}; {arrows}")
        formula.append(line.format(state=state, answer=sample.show(answers[state]), arrows=arrows))
    return Pattern(
        sentence.format(subject=sample.subject, count=len(steps), numbers=read, base=base),
        tuple(formula),
        "\n".join([*lines, "return answer[state]"]),
        18 + bits(base, *origin) + moves * log2(len(steps) + 1) + sample.value_bits(answers),
        moves + len(steps),
        layout=Layout("wrap", max(base**k for k in range(6) if base**k <= 36)),
    )


FAMILY = Family(N_("a small machine that reads digits"), (1, 2), 26, fit)
