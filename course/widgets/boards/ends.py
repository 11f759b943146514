"""A row of numbers, from which a move takes the first or the last."""

from collections.abc import Sequence
from typing import Any

from gamelib.interface import N_, gettext

from ...markup import NAMED
from ..base.colours import STROKES
from ..drawing.canvas import Box, Canvas, text_width
from .base import Board, MoveClicks, PaintContext, PartGroup

_MOST = 40
_WIDTH = 860  # pixels, to fit a slide


class EndsBoard(Board):
    """A spot's key is the number's index in the opening row, and taken numbers keep their place."""

    requirement = N_("It draws a tuple of up to {limit} whole numbers, each of up to 15 digits.")
    limit = _MOST
    advice = N_("Click the number at either end to take it.")

    def holds(self, state: Any) -> bool:
        is_row = isinstance(state, tuple) and len(state) <= _MOST
        return is_row and all(isinstance(n, int) and abs(n) < 10**15 for n in state)

    def shows(self, group: PartGroup) -> bool:
        if not super().shows(group):
            return False
        left = _left_in(group)
        return group.opening.state[left.start : left.stop] == group.state

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        left, ways = _left_in(group), []
        if old and new == old[1:]:
            ways.append(MoveClicks(frozenset({left[0]}), (left.start + 1,)))
        if len(old) > 1 and new == old[:-1]:
            ways.append(MoveClicks(frozenset({left[-1]}), (left.start,)))
        return ways

    def move_words(self, old: Any, new: Any) -> str | None:
        if new == old[1:]:
            return gettext("an end") if new == old[:-1] else gettext("the left end")
        return gettext("the right end") if new == old[:-1] else None

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        numbers, left = group.opening.state, _left_in(group)
        before = _left_in(group.before) if group.before else left
        pitch = round(max([58, *(text_width(str(n), 20) + 18 for n in numbers)]))
        across = _WIDTH // pitch
        for i, number in enumerate(numbers):
            box = Box(i % across * pitch, i // across * 60, pitch - 6, 52)
            if i in left:
                context.decorations.cell(canvas, i, box, number, NAMED["gold"])
            else:
                stroke = STROKES["blue" if i in before else "grey"]
                canvas.rect(box, fill="none", stroke=stroke, stroke_dasharray="4 4")
                canvas.text(box.x, box.y, number, 17, opacity=0.45)
            label = gettext("take {number}, in place {place}").format(number=number, place=i + 1)
            context.target(canvas, group.first, i, box, label, outlined=True)


def _left_in(group: PartGroup) -> range:
    """Return the indexes, in the opening row, of the numbers that are left."""
    return range(group.places[0], group.places[0] + len(group.state))


BY_NAME = {"ends": EndsBoard()}
