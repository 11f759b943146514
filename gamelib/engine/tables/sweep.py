"""Outcome tables in Python, where each cell stops at its first losing option."""

from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...outcome import LOSS, WIN
from .. import cells
from ..cells import Axes
from ..limits import budget, meter
from ..limits.progress import Progress
from ..rule import GameRule


def sweep_outcomes(rule: GameRule, misere: bool, axes: Axes, bar: Progress) -> NDArray[Any] | None:
    """Fill the table in order. Return None, for the search to take over, at any difficulty.

    An option that is not an earlier cell is one, and so is a fault in the rule.
    """
    known: dict[Any, int] = {}
    most, win, loss = budget.current().moves, WIN.value, LOSS.value
    work = 0
    for state in cells.states(axes, rule.arity):
        looked, result = 0, loss
        try:
            for looked, option in enumerate(islice(rule.call(state), most), 1):  # noqa: B007
                if known[option] == loss:
                    result = win
                    break
        except Exception:
            return None
        if looked == most:
            return None
        known[state] = win if misere and not looked else result
        work += looked + 4
        if work > 20_000:
            meter.charge(work)
            bar.update(len(known))
            work = 0
    meter.charge(work)
    return np.fromiter(known.values(), np.int8, len(known))
