"""A grid of lights, on which a move flips the corners of a rectangle.

Lights are numbered from (1, 1). Row 0 and column 0 have none, but a corner may lie there.
"""

from collections.abc import Sequence
from itertools import product
from typing import Any

from gamelib.interface import N_, AnyPosition, gettext

from ...markup import NAMED
from ..base.colours import PAPER, STROKES
from ..base.naming import is_count_pair
from ..drawing.canvas import INK, Box, Canvas
from .base import Board, MoveClicks, PaintContext, PartGroup, clicks

Square = tuple[int, int]

_SIDE = 16


def _corners(one: Square, opposite: Square) -> list[Square]:
    return list(product((one[0], opposite[0]), (one[1], opposite[1])))


def _rectangle(flipped: frozenset[Square]) -> tuple[Square, Square] | None:
    """Return the last and the first corner of the rectangle that flips just these lights."""
    if not flipped:
        return None
    rows, columns = (sorted({0, *axis}) for axis in zip(*flipped, strict=True))
    last, first = (rows[-1], columns[-1]), (rows[-2], columns[-2])
    return (last, first) if set(filter(all, _corners(last, first))) == flipped else None


def _size(lights: frozenset[Square]) -> Square:
    """Return the last row and the last column to draw."""
    return max([3, *(x for x, _ in lights)]), max([3, *(y for _, y in lights)])


class LightsBoard(Board):
    requirement = N_("It draws a frozenset of lit (row, column) pairs, each from 1 to {limit}.")
    limit = _SIDE
    advice = N_(
        "Click a light that is on. Then click the opposite corner, above it and to its left."
    )

    def holds(self, state: Any) -> bool:
        return isinstance(state, frozenset) and all(
            is_count_pair(light) and all(1 <= n <= _SIDE for n in light) for light in state
        )

    def measure(self, part: AnyPosition) -> Any:
        return _size(part.state) if self.holds(part.state) else None

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        rectangle = _rectangle(old ^ new)
        return [clicks(*rectangle)] if rectangle and rectangle[0] in old else []

    def move_words(self, old: Any, new: Any) -> str | None:
        if rectangle := _rectangle(old ^ new):
            words = gettext("the rectangle from {first} to {last}")
            return words.format(first=rectangle[0], last=rectangle[1])
        return None

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        rows, columns = _size(group.state | {group.dimensions})
        pitch = max(30, min(60, 400 // (max(rows, columns) + 1)))
        boxes = {
            (x, y): Box(y * pitch, x * pitch, pitch - 4, pitch - 4)
            for x, y in product(range(rows + 1), range(columns + 1))
        }
        for x in range(rows + 1):
            canvas.text(-pitch / 2 - 8, x * pitch, x, 14, anchor="end")
        for y in range(columns + 1):
            canvas.text(y * pitch, -pitch / 2 - 10, y, 14)
        for square, box in boxes.items():
            _paint_square(canvas, context, square, box, square in group.state)
        last_move = _rectangle(group.previous ^ group.state) if self.holds(group.previous) else None
        if last_move and last_move[0] in boxes:
            _outline(canvas, *(boxes[corner] for corner in last_move))
        clicked: tuple[Any, ...] = context.clicked(group.first)
        for square, box in boxes.items():
            affected = [box]
            if clicked and _are_opposite(clicked[0], square):
                corners = [boxes[corner] for corner in _corners(clicked[0], square) if all(corner)]
                affected = [box.reaching(boxes[clicked[0]]), *corners]
            label = gettext("corner {square}").format(square=square)
            context.target(canvas, group.first, square, box, label, affected=affected)


def _are_opposite(one: Square, other: Square) -> bool:
    """Return whether one square is both above the other and to its left."""
    return (one[0] - other[0]) * (one[1] - other[1]) > 0


def _paint_square(
    canvas: Canvas, context: PaintContext, square: Square, box: Box, lit: bool
) -> None:
    if not all(square):
        canvas.anchors[square] = box
        canvas.rect(box, 7, fill=STROKES["grey"], opacity=0.1)
        canvas.disc(box.x, box.y, 2, fill=INK, opacity=0.5)
        return
    context.decorations.cell(canvas, square, box, fill=NAMED["gold"] if lit else PAPER)
    has_label = context.decorations.label(square) is not None
    if lit:
        fill = "none" if has_label else "#fffbe6"
        canvas.disc(*box[:2], box.width * 0.36, fill=fill, stroke=STROKES["gold"], stroke_width=3)
    elif not has_label:
        canvas.disc(*box[:2], box.width * 0.2, fill=NAMED["grey"], stroke=STROKES["grey"])


def _outline(canvas: Canvas, one: Box, opposite: Box) -> None:
    """Show the rectangle of the last move."""
    canvas.rect(
        one.reaching(opposite).grown(2), 9, fill="none", stroke=STROKES["blue"], stroke_width=2.5
    )


BY_NAME = {"lights": LightsBoard()}
