"""Finding the patterns that fit a sample, shortest description first."""

import heapq
from collections.abc import Iterator
from itertools import count

from ..engine.limits import meter
from .exact_fit import made_exact
from .families import FAMILIES
from .family import Family, Kind, Pattern, Sample

FEWEST_ENTRIES = 6
_MOST_TRIALS = 150
_FAMILY_WORK = 1000


def families_for(axes: int, kind: Kind) -> list[Family]:
    return [family for family in FAMILIES if axes in family.axes and kind in family.kinds]


def fitting(sample: Sample) -> Iterator[Pattern]:
    """Yield the patterns that give every entry, with at most half as many fitted numbers.

    One queue holds families, the patterns that they offer, and those patterns with their
    exceptions. Each is ranked by the least cost that it can lead to, so no work is done on
    anything that costs more than the answer.
    """
    if sample.values.size < FEWEST_ENTRIES:
        return
    order = count()
    queue: list[tuple[float, int, Family | Pattern, bool]] = [
        (family.least_cost, next(order), family, False)
        for family in families_for(sample.values.ndim, sample.kind)
    ]
    heapq.heapify(queue)
    tried: set[tuple[str, ...]] = set()
    while queue:
        _, _, item, exact = heapq.heappop(queue)
        if isinstance(item, Family):
            meter.charge(_FAMILY_WORK + sample.values.size // 10)
            for offer in item.fit(sample):
                heapq.heappush(queue, (offer.cost, next(order), offer, False))
        elif 2 * item.numbers > sample.values.size:
            continue
        elif exact:
            yield item
        elif (item.body, *item.helpers) not in tried and len(tried) < _MOST_TRIALS:
            tried.add((item.body, *item.helpers))
            if fitted := made_exact(sample, item):
                heapq.heappush(queue, (fitted.cost, next(order), fitted, True))


def simplest(sample: Sample) -> Pattern | None:
    return next(fitting(sample), None)


class Remembering:
    """`simplest`, for one call of `discover`, in which families ask about one line many times."""

    def __init__(self) -> None:
        self._known: dict[object, Pattern | None] = {}

    def __call__(self, sample: Sample) -> Pattern | None:
        key = sample.values.tobytes(), sample.starts, sample.names, sample.kind
        if key not in self._known:
            self._known[key] = simplest(sample)
        return self._known[key]
