"""A row of red, blue and white cells, in which a move paints two neighbours white."""

from collections.abc import Sequence
from typing import Any

from gamelib.interface import N_, gettext

from ...markup import NAMED
from ..drawing.canvas import Box, Canvas
from .base import Board, MoveClicks, PaintContext, PartGroup, clicks
from .rows import mark_changed

_MOST = 60
_ACROSS = 20
_FILLS = {"R": NAMED["red"], "B": NAMED["blue"], "W": "#ffffff"}


class ColouringBoard(Board):
    requirement = N_("It draws a string of up to {limit} letters, each R, B or W.")
    limit = _MOST
    advice = N_("Click two neighbouring cells to paint them white.")

    def holds(self, state: Any) -> bool:
        return isinstance(state, str) and len(state) <= _MOST and set(state) <= set(_FILLS)

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        return [clicks(i, i + 1) for i in range(len(old) - 1) if new == _painted(old, i)]

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        for i, letter in enumerate(group.state):
            box = Box(i % _ACROSS * 48, i // _ACROSS * 68, 44, 44)
            context.decorations.cell(canvas, i, box, letter.strip("W"), _FILLS[letter])
            canvas.cover(box._replace(y=box.y - 14))  # room for the arrowhead, on every turn
            if self.holds(group.previous) and group.previous[i : i + 1] != letter:
                mark_changed(canvas, box)
            label = gettext("cell {number}").format(number=i + 1)
            context.target(canvas, group.first, i, box, label)


def _painted(row: str, first: int) -> str:
    return row[:first] + "WW" + row[first + 2 :]


BY_NAME = {"colouring": ColouringBoard()}
