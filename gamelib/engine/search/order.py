"""An order in which to solve the states of a batch, each after its options."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .graph import Batch
from .sg_kernels import COMPONENT, components


def options_first(batch: Batch) -> tuple[list[int], NDArray[Any]]:
    """Return the batch's states (less its base), each after its options, cycles apart.

    Also return a label for each, which is the number of one state of the batch. States share a
    label exactly if each can reach the other.
    """
    loop = np.empty((batch.base + len(batch.offsets) - 1, 4), np.int64)  # old rows are never read
    order = components(*batch, loop)
    return order.tolist(), loop[batch.base :, COMPONENT].copy()
