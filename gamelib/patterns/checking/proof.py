"""The status "proved", which needs a theorem that `period` applies."""

import numpy as np

from ...errors import GameError
from ...function_tables import game_of, remade
from ...table import Table
from ...text import gettext
from ..exact_fit import made_exact
from ..families.periodic import repeating, settling
from ..family import Sample
from ..formula import Formula
from ..frame import Axis, kind_of, values_of
from ..period import period
from ..search import simplest

_FEWEST_HEAPS = 20_000
_MOST_HEAPS = 1_000_000
_SHOWN = 96


def prove(table: Table) -> tuple[Formula, Sample, str] | None:
    """Return a formula for every heap, the values that it was read from, and its proof."""
    if (game := game_of(table)) is None or len(table.axes) != 1 or table.kind == "lead":
        return None
    last = max(table.axes[0][0], table.axes[0][-1])
    try:
        proof = period(game, limit=min(max(_FEWEST_HEAPS, 10 * last), _MOST_HEAPS))
    except GameError:  # there is no theorem for this game
        return None
    if proof is None:
        return None
    kind = kind_of(table)
    size = max(proof.preperiod + 3 * proof.period, min(last + 1, _SHOWN), _SHOWN // 2)
    values = values_of(remade(table, size), kind).astype(np.int64)
    # Outcomes may repeat sooner, and more often, than Grundy values.
    divisors = (p for p in range(1, proof.period + 1) if proof.period % p == 0)
    least = next(p for p in divisors if settling(values, p) <= proof.preperiod)
    sample = Sample(values, (0,), ("n",), kind, simplest)
    pattern = made_exact(sample, repeating(sample, least, settling(values, least)))
    assert pattern is not None
    reason = gettext("Proved for every n by {theorem}, from heaps 0 to {last:,}.").format(
        theorem=proof.reason, last=proof.heaps - 1
    )
    return Formula(pattern, (Axis("n", "n", 0, 1, 0),), kind), sample, reason
