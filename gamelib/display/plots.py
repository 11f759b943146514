"""Tables drawn with matplotlib, for those too large to read cell by cell."""

from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import CenteredNorm, ListedColormap
from matplotlib.patches import Patch

from ..engine.cells import Axis
from ..errors import BadValue
from ..text import gettext
from .palette import LETTERS, outcome_colour
from .shapes import shape_of
from .table_data import TableData

_MOST_POINTS = 2_000_000
_MOST_TICKS = 24
_LONGEST_TICK = 24
_OUTCOMES = (-1, 0, 1)


def plot_table(table: TableData, ax: Axes | None) -> Axes:
    if len(table.axes) > 2 or not table.array.size:
        raise BadValue(
            gettext("Only a table of one or two axes, with some entries, can be plotted.")
        )
    if table.array.dtype == object and np.abs(table.array).max() > 10**300:
        raise BadValue(gettext("This table's values are too large to plot."))
    flat = len(table.axes) == 1
    if ax is None:
        _, ax = plt.subplots(figsize=(8, 3) if flat else (5.5, 4.5), layout="constrained")
    # Names that the default font can't draw would come out as boxes, with a warning.
    names = [name if name.isascii() else "" for name in table.names]
    title = table.plot_title()
    ax.set_xlabel(names[-1])
    if flat:
        stride = -(-table.array.size // _MOST_POINTS)
        _points(ax, table, stride)
        if stride > 1:
            title += f" (one entry in {stride})"
    else:
        _image(ax, table)
        ax.set_ylabel(names[0])
        _name_cases(ax.yaxis, table.axes[0], rotation=0)
    _name_cases(ax.xaxis, table.axes[-1], rotation=90)
    ax.set_title(title)
    return ax


def _places(axis: Axis) -> range:
    """Return where an axis's entries are drawn. Cases stand at their places in the list."""
    return axis if isinstance(axis, range) else range(len(axis))


def _name_cases(side: Any, axis: Axis, rotation: int) -> None:
    if isinstance(axis, range):
        return
    places = range(0, len(axis), -(-len(axis) // _MOST_TICKS))
    shown = [axis[place] for place in places]
    texts = (
        t.encode("ascii", "backslashreplace").decode() for t in map(shape_of(shown).text, shown)
    )
    labels = [t if len(t) <= _LONGEST_TICK else t[: _LONGEST_TICK - 3] + "..." for t in texts]
    side.set_ticks(places, labels, rotation=rotation, fontsize="small", parse_math=False)


def _points(ax: Axes, table: TableData, stride: int) -> None:
    axis = _places(table.axes[0])[::stride]
    table = table._replace(array=table.array[::stride])
    x = float(axis.start) + axis.step * np.arange(len(axis), dtype=float)
    size = 6 if len(axis) <= 200 else 2 if len(axis) <= 20_000 else 0.5
    values, lost = table.array, table.lost()
    ax.plot(x[~lost], values[~lost], ".", color="#2f6fb3", markersize=size, markeredgewidth=0)
    ax.plot(x[lost], values[lost], "D", color=outcome_colour(-1), markersize=max(2, size / 2))
    if table.kind == "outcome":
        ax.set_yticks(_OUTCOMES, [LETTERS[k] for k in _OUTCOMES])


def _image(ax: Axes, table: TableData) -> None:
    down, across = map(_places, table.axes)
    left, right, bottom, top = (
        end for a in (across, down) for end in (a[0] - a.step / 2, a[-1] + a.step / 2)
    )
    values = table.array.astype(float)
    image = ax.imshow(values, origin="lower", extent=(left, right, bottom, top), aspect="auto")
    if table.kind == "lead":
        image.set_cmap("RdBu")
        image.set_norm(CenteredNorm(halfrange=max(1, np.abs(values).max())))
    if table.kind != "outcome":
        ax.figure.colorbar(image, ax=ax)
        return
    image.set_cmap(ListedColormap([outcome_colour(k) for k in _OUTCOMES]))
    image.set_clim(-1.5, 1.5)
    keys = [Patch(color=outcome_colour(k), label=LETTERS[k]) for k in _OUTCOMES if k in values]
    ax.legend(handles=keys, loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
