"""A row of pins that keeps its gaps when it splits."""

from collections.abc import Sequence
from typing import Any

from gamelib.interface import N_, AnyPosition, gettext

from ..base.colours import STROKES
from ..base.naming import is_count
from ..drawing.canvas import INK, Box, Canvas
from .base import Board, MoveClicks, PaintContext, PartGroup

_MOST = 100
_PITCH = 36
_HEIGHT = 62
_ACROSS = 25
_PIN = (
    "M0-26c5 0 7 4 7 8c0 4-3 7-3 10c0 5 8 10 8 20c0 6-3 11-5 14h-14"
    "c-2-3-5-8-5-14c0-10 8-15 8-20c0-3-3-6-3-10c0-4 2-8 7-8z"
)


class PinsBoard(Board):
    requirement = N_("It draws a whole number up to {limit}.")
    limit = _MOST
    advice = N_("Click the first and the last pin to knock down.")
    shares_canvas = True

    def holds(self, state: Any) -> bool:
        return is_count(state) and state <= _MOST

    def measure(self, part: AnyPosition) -> Any:
        return part.state if self.holds(part.state) else None

    def shows(self, group: PartGroup) -> bool:
        if not all(self.holds(part.state) for part in group.parts):
            return False
        standing = _standing(group)
        apart = len(standing) == sum(part.state for part in group.parts)
        return apart and all(pin < group.dimensions for pin in standing)

    def ways_to_click(
        self, group: PartGroup, number: int, states: tuple[Any, ...]
    ) -> list[MoveClicks]:
        at = number - group.first
        start, length = group.places[at], group.parts[at].state
        if len(states) > 2 or not all(map(self.holds, states)) or sum(states) > length:
            return []
        left, right = (*states, 0, 0)[:2]
        end, found = start + length, []
        for before, after, places in [
            (left, right, (start, end - right)),
            (right, left, (end - left, start)),
        ]:
            first, last = start + before, end - after - 1
            keys = {first, last} if first <= last else {("cut", first)}
            found.append(MoveClicks(frozenset(keys), places[: len(states)]))
        return found[:1] if left == right else found

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        top = 0.0
        for group in groups:
            boxes = [
                Box(i % _ACROSS * _PITCH, top + i // _ACROSS * (_HEIGHT + 26), _PITCH, _HEIGHT)
                for i in range(group.dimensions)
            ]
            standing = _standing(group)
            before = group.before
            fallen = _standing(before) - standing if before and self.shows(before) else set()
            for pin, box in enumerate(boxes):
                canvas.anchors.setdefault(pin, box)
                canvas.cover(box._replace(y=box.y + 11, height=_HEIGHT + 22))
                _pin(canvas, box, pin in standing, pin in fallen)
            for (number, part), start in zip(group.numbered(), group.places, strict=True):
                row = boxes[start : start + part.state]
                _brace(canvas, row)
                for pin, box in enumerate(row, start):
                    label = gettext("pin {number}").format(number=pin + 1)
                    context.target(canvas, number, pin, box, label)
                for pin, box in enumerate(row, start):
                    gap = Box(box.x - _PITCH / 2, box.y, 12, _HEIGHT)
                    context.target(
                        canvas, number, ("cut", pin), gap, gettext("split here"), outlined=True
                    )
            top = (boxes[-1].y if boxes else top) + _HEIGHT + 30


def _standing(group: PartGroup) -> set[int]:
    rows = zip(group.places, group.parts, strict=True)
    return {pin for start, part in rows for pin in range(start, start + part.state)}


def _pin(canvas: Canvas, box: Box, standing: bool, just_fell: bool) -> None:
    place = f"translate({box.x:g} {box.y:g})"
    if standing:
        canvas.shape(
            "path", d=_PIN, transform=place, fill="#fbf7ee", stroke="#7d8794", stroke_width=1.5
        )
        canvas.rect(Box(box.x, box.y - 8, 9, 5), 1, fill=STROKES["red"])
    elif just_fell:
        canvas.shape(
            "path", d=_PIN, transform=place, fill="none", stroke=INK, stroke_dasharray="2 4"
        )
    else:
        canvas.disc(box.x, box.y + 23, 3, fill=STROKES["grey"], opacity=0.6)


def _brace(canvas: Canvas, row: Sequence[Box]) -> None:
    """Underline an unbroken row, and write its length."""
    for y in dict.fromkeys(box.y for box in row):
        xs = [box.x for box in row if box.y == y]
        under = y + _HEIGHT / 2 + 2
        canvas.line((xs[0] - 12, under), (xs[-1] + 12, under), stroke="#3b7de9", stroke_width=3)
        if y == row[0].y:
            canvas.text((xs[0] + xs[-1]) / 2, under + 13, len(row), 15, bold=True)


BY_NAME = dict.fromkeys(["pins", "row"], PinsBoard())
