"""Heaps beside their sizes in binary, for games in which a move involves several heaps."""

from collections.abc import Sequence
from typing import Any

from gamelib.interface import N_, AnyPosition, definition_of, gettext

from ...markup import DARK, NAMED
from ..base.colours import PAPER, STROKES
from ..base.naming import is_count
from ..drawing.canvas import INK, Box, Canvas
from ..drawing.decorations import token
from .base import Board, MoveClicks, PaintContext, PartGroup
from .heaps import HUES, taking_clicks

Heaps = tuple[int, ...]

MOST_HEAPS = 10
LARGEST_HEAP = 20
PITCH = 34  # between counters
ROW_HEIGHT = 40
_BIT = 32


def are_heaps(state: Any) -> bool:
    """Return whether `state` is a tuple of heaps that fits on these boards."""
    return (
        isinstance(state, tuple)
        and 0 < len(state) <= MOST_HEAPS
        and all(is_count(size) and size <= LARGEST_HEAP for size in state)
    )


def paint_heaps(
    canvas: Canvas, context: PaintContext, number: int, heaps: Heaps, before: Heaps
) -> None:
    """Draw a row for each heap, with outlines for the counters that it had `before`."""
    for heap, size in enumerate(heaps):
        y = heap * ROW_HEIGHT
        canvas.text(-PITCH * 0.8, y, size, 20, bold=True, anchor="end")
        canvas.cover(Box(-PITCH * 1.3, y, PITCH, PITCH))
        for i in range(size, before[heap] if heap < len(before) else 0):
            canvas.disc(
                i * PITCH, y, 12, fill="none", stroke=INK, stroke_dasharray="3 4", opacity=0.55
            )
        boxes = [Box(i * PITCH, y, PITCH, PITCH) for i in range(size)]
        for box in boxes:
            token(canvas, box.grown(-1), colour=HUES[heap % len(HUES)])
        for i, box in enumerate(boxes):
            label = gettext("heap {heap}: take {taken}, leave {left}")
            label = label.format(heap=heap + 1, taken=size - i, left=i)
            context.target(
                canvas, number, (heap, i), box, label, affected=[box.reaching(boxes[-1])]
            )


def paint_columns(canvas: Canvas, heaps: Heaps, largest: int, modulus: int) -> None:
    """Write the heaps in binary, past the room for `largest` counters, and count each column."""
    bits = max(3, largest.bit_length())
    left, floor = largest * PITCH + 30, len(heaps) * ROW_HEIGHT
    right = left + (bits - 1) * _BIT
    for bit in range(bits):
        x, digits = right - bit * _BIT, [size >> bit & 1 for size in heaps]
        remainder = sum(digits) % modulus
        colour = NAMED["orange" if remainder else "blue"]
        canvas.text(x, -28, 1 << bit, 12)
        for heap, digit in enumerate(digits):
            _digit(canvas, x, heap * ROW_HEIGHT, digit, colour)
        canvas.text(x, floor, sum(digits), 17)
        _digit(canvas, x, floor + 30, remainder, colour)
    for heap, size in enumerate(heaps):
        canvas.text(right + 24, heap * ROW_HEIGHT, f"= {size}", 17, anchor="start")
    rule = floor - 17
    canvas.line((left - 16, rule), (right + 16, rule), stroke=STROKES["grey"], stroke_width=2)
    canvas.text(left - 26, floor, gettext("number of 1s"), 15, anchor="end")
    words = gettext("mod {modulus}").format(modulus=modulus)
    canvas.text(left - 26, floor + 30, words, 16, anchor="end", bold=True)


def _digit(canvas: Canvas, x: float, y: float, digit: int, colour: str) -> None:
    canvas.rect(Box(x, y, _BIT - 3, _BIT - 2), 5, fill=colour if digit else PAPER)
    canvas.text(x, y, digit, 17, DARK if digit else "#667180", bold=bool(digit))


class ColumnsBoard(Board):
    """Moore's Nim. The columns show what the counters clicked so far would leave."""

    requirement = N_(
        "It draws a tuple of up to 10 heaps of up to {limit} counters, in a game with a setting k."
    )
    limit = LARGEST_HEAP
    advice = N_("In each heap that you want to lower, click the first counter to take.")

    def holds(self, state: Any) -> bool:
        return are_heaps(state)

    def measure(self, part: AnyPosition) -> Any:
        """Return the most heaps that a move may lower."""
        k = definition_of(part.game).settings.get("k")
        return k if self.holds(part.state) and is_count(k) and k > 0 else None

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        return taking_clicks(old, new)

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        before = group.previous if self.holds(group.previous) else ()
        paint_heaps(canvas, context, group.first, group.state, before)
        clicked: tuple[Any, ...] = context.clicked(group.first)
        lowered = dict(clicked)
        left = tuple(lowered.get(heap, size) for heap, size in enumerate(group.state))
        largest = max(*group.opening.state, *group.state, *before)
        paint_columns(canvas, left, largest, group.dimensions + 1)


BY_NAME = {"columns": ColumnsBoard()}
