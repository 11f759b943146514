"""Values that come to repeat, perhaps with a slope that may differ by remainder."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ...engine.limits import meter
from ...text import N_
from ..family import Family, Layout, Pattern, Sample
from .links import by_residue
from .measures import Measure, linked

_MOST_OFFERS = 12
# "Constant from here on" must start this early. Rare values that stop later, like the losses of
# Officers, may come back.
_LATEST_CONSTANT = 100
_LAST_CHANGES = 24  # the changes of value at the end, which rule out most periods at once


def fit(sample: Sample) -> Iterator[Pattern]:
    for sloped in (False, True)[: 1 + (sample.numeric)]:
        earliest, offers = len(sample.values), 0
        for period in _plausible(sample.values, sloped):
            meter.charge(30 + len(sample.values) // 50)
            settles = settling(sample.values, period, sloped)
            repeated = len(sample.values) - settles - period * (1 + sloped)
            # A multiple of a period that is already offered starts no earlier, and is skipped.
            if settles < earliest and repeated >= max(3, period // 3):
                earliest = settles
                late = period == 1 and settles > _LATEST_CONSTANT
                if 4 * settles <= 3 * len(sample.values) and not late:
                    yield repeating(sample, period, settles, sloped)
                    offers += 1
            if earliest == 0 or offers == _MOST_OFFERS:
                break


def repeating(sample: Sample, period: int, settles: int, sloped: bool = False) -> Pattern:
    """Return the pattern that continues the sample's last `period` entries, both ways."""
    (n,), values = sample.names, sample.values.tolist()
    slopes, bases = [0] * period, [0] * period
    for place in range(len(values) - period, len(values)):
        q, r = divmod(sample.starts[0] + place, period)
        slopes[r] = values[place] - values[place - period] if sloped else 0
        bases[r] = values[place] - slopes[r] * q
    pattern = linked(sample, Measure(n, n, 0), by_residue(sample, slopes, bases))
    steady = period > 1 and len(set(slopes)) == 1 and slopes[0] % period == 0
    layout = Layout("wrap", period * max(1, 12 // period), slope=slopes[0] // period * steady)
    return replace(pattern, layout=layout, settles=settles, numbers=pattern.numbers - 1)


def _plausible(values: NDArray[np.int64], sloped: bool) -> list[int]:
    """Return the periods that agree with a few entries near the end."""
    periods = np.arange(1, (len(values) - 3) // (1 + sloped) + 1, dtype=np.int64)
    changes = np.flatnonzero(np.diff(values))[::-1][:_LAST_CHANGES] + 1
    # Where values seldom change, the last changes say more than the last entries.
    for place in {*range(len(values) - 3, len(values)), *changes.tolist()}:
        meter.charge(60 + len(periods) // 20)
        behind = len(values) - place
        judged = (np.maximum(3, periods // 3) >= behind) & (place >= periods * (1 + sloped))
        asked = periods[judged]
        step = values[place] - values[place - asked]
        if sloped:
            step -= values[place - asked] - values[place - 2 * asked]
        periods = np.concatenate([periods[~judged], asked[step == 0]])
    return sorted(periods.tolist())


def settling(values: NDArray[np.int64], period: int, sloped: bool = False) -> int:
    """Return how many entries come before the values repeat with this period."""
    steps = values[period:] - values[:-period]
    wrong = np.flatnonzero(steps[period:] - steps[:-period] if sloped else steps)
    return int(wrong[-1]) + 1 if len(wrong) else 0


FAMILY = Family(N_("periods, with or without a slope"), (1,), 0, fit)
