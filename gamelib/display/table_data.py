"""A table as plain data, which is all that its views see."""

from typing import Any, NamedTuple

from numpy.typing import NDArray

from ..engine.cells import Axes, Axis
from ..engine.shortcuts import Kind
from ..text import N_, gettext, ngettext

_TITLES = {
    "grundy": (N_("Grundy values"), N_("Grundy values of {game}")),
    "outcome": (N_("Outcomes"), N_("Outcomes of {game}")),
    "lead": (N_("Leads"), N_("Leads of {game}")),
}


class TableData(NamedTuple):
    kind: Kind
    game: str  # its name, or ""
    names: tuple[str, ...]
    axes: Axes
    array: NDArray[Any]

    def lost(self) -> NDArray[Any]:
        """Return, for each entry, whether the player to move loses."""
        return self.array == 0 if self.kind == "grundy" else self.array < 0

    def title(self) -> str:
        return gettext(_TITLES[self.kind][bool(self.game)]).format(game=self.game)

    def plot_title(self) -> str:
        """Return the title in English and ASCII, because matplotlib's font has no Chinese."""
        game = self.game if self.game.isascii() else ""
        return _TITLES[self.kind][bool(game)].format(game=game)

    def heading(self) -> str:
        """Return the title, with the extent of each axis."""
        extents = map(_extent, self.names, self.axes) if self.array.size else ()
        if not (sizes := ", ".join(extents)):
            return self.title()
        return gettext("{title}, {sizes}").format(title=self.title(), sizes=sizes)


def _extent(name: str, axis: Axis) -> str:
    if not isinstance(axis, range):
        message = ngettext("{name}: {count:,} case", "{name}: {count:,} cases", len(axis))
        return message.format(name=name, count=len(axis))
    if axis.step == 1:
        return f"{name} = {axis[0]}..{axis[-1]}"
    message = gettext("{name} = {first}..{last} by {step}")
    return message.format(name=name, first=axis[0], last=axis[-1], step=axis.step)
