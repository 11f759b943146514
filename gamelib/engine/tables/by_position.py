"""Filling a table by asking about each of its positions in turn."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...text import gettext
from .. import cells
from ..cells import Axes
from ..limits import meter
from ..limits.memory import require_memory
from ..limits.progress import Progress
from ..solver import one_job

_QUERY_WORK = 100  # asking about one position costs about as much as this many moves


def fill_by_position(result: Callable[..., int], axes: Axes) -> NDArray[Any]:
    """Return `result(*index)` for every cell, in row-major order."""
    count = cells.count(axes)
    require_memory(16 * count)
    values = []
    with one_job(), Progress(gettext("Tabulating"), count) as bar:
        for index in cells.indexes(axes):
            meter.charge(_QUERY_WORK)
            values.append(result(*index))
            bar.update(len(values))
    return np.array(values, object)
