"""Stalks of coloured edges and towers of cubes. A move removes one piece, and all above it."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import ceil
from typing import Any

from gamelib import GameError, RuleError, SearchLimit
from gamelib.interface import N_, AnyPosition, PartizanPosition, gettext

from ...markup import NAMED, ink_on
from ..base.colours import STROKES
from ..drawing.canvas import INK, Box, Canvas
from .base import Board, MoveClicks, PaintContext, PartGroup, clicks

_TALLEST = 12
_PITCH = 72  # from one stalk to the next
_RISE = 42  # the height of one piece
_HALF_LINE = 200  # the number line's length on each side of 0


class StalksBoard(Board):
    """A state is a string of colours, read from the ground. A spot's key is its height, from 0."""

    requirement = N_("It draws a string of up to {limit} letters, each B, R or G.")
    limit = _TALLEST
    advice = N_("Click an edge of your colour to cut it. Everything above it falls.")
    shares_canvas = True
    fills = {"B": NAMED["blue"], "R": NAMED["red"], "G": NAMED["green"]}

    def holds(self, state: Any) -> bool:
        return isinstance(state, str) and len(state) <= _TALLEST and set(state) <= set(self.fills)

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        return [clicks(len(new))] if old != new and old.startswith(new) else []

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        ground = (-_PITCH / 2, 3), ((len(groups) - 0.5) * _PITCH, 3)
        canvas.line(*ground, stroke=STROKES["grey"], stroke_width=5)
        for column, group in enumerate(groups):
            x, stalk = column * _PITCH, group.state
            tallest = len(group.opening.state)  # the picture keeps its size as pieces fall
            canvas.cover(Box(x, -tallest * _RISE / 2, _PITCH, tallest * _RISE + 12))
            previous = group.previous if self.holds(group.previous) else stalk
            for height in range(len(stalk), len(previous)):
                fallen = _place(x, height)._replace(width=20).grown(-2)
                canvas.rect(fallen, fill="none", stroke=INK, stroke_dasharray="2 4", opacity=0.6)
            boxes = [_place(x, height) for height in range(len(stalk))]
            for letter, box in zip(stalk, boxes, strict=True):
                self._piece(canvas, box, self.fills[letter])
                canvas.text(box.x, box.y, letter, 15, ink_on(self.fills[letter]), bold=True)
            for height, box in enumerate(boxes):
                canvas.anchors[column, height] = box
                if (note := context.decorations.label((column, height))) is not None:
                    canvas.text(x + 24, box.y, note, 15, anchor="start")
                label = gettext("part {part}, height {height}").format(
                    part=group.first + 1, height=height + 1
                )
                falling = [box.reaching(boxes[-1])]
                context.target(canvas, group.first, height, box, label, affected=falling)

    def _piece(self, canvas: Canvas, box: Box, fill: str) -> None:
        canvas.rect(box._replace(width=20, height=_RISE - 2), 9, fill=fill)
        for y in (box.y - _RISE / 2, box.y + _RISE / 2):
            canvas.disc(box.x, y, 5, fill=STROKES["grey"])


class TowersBoard(StalksBoard):
    requirement = N_("It draws a string of up to {limit} letters, each W or B.")
    advice = N_("Click a cube of your colour to remove it and all above it. Left is White.")
    fills = {"W": "#fbf7ee", "B": "#2b313a"}

    def _piece(self, canvas: Canvas, box: Box, fill: str) -> None:
        canvas.rect(box.grown(-1), 4, fill=fill, stroke=STROKES["grey"], stroke_width=1.5)


class NumberLineBoard(StalksBoard):
    """Stalks with each one's number under it, and their sum on a number line."""

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        super().paint(canvas, groups, context)
        numbers = [_sum_of(group.parts) for group in groups]
        for column, number in enumerate(numbers):
            words = gettext("no value") if number is None else _written(number)
            canvas.text(column * _PITCH, 24, words, 13 if number is None else 17, bold=True)
        total = _sum_of(part for group in groups for part in group.parts)
        before = _sum_of(part for group in groups for part in (group.before or group).parts)
        if total is not None:
            zero = len(groups) * _PITCH + _HALF_LINE + 30
            _number_line(canvas, zero, total, total if before is None else before)


def _place(x: float, height: int) -> Box:
    return Box(x, -(height + 0.5) * _RISE, _RISE, _RISE)


def _written(number: Fraction | int) -> str:
    return str(number).replace("-", "−")


def _sum_of(parts: Iterable[AnyPosition]) -> Fraction | None:
    """Return the sum of the parts' numbers, or None if a part has no number."""
    total = Fraction(0)
    for part in parts:
        if not isinstance(part, PartizanPosition):
            return None
        try:
            total += part.number()
        except (RuleError, SearchLimit):
            raise
        except GameError:
            return None
    return total


def _number_line(canvas: Canvas, zero: float, total: Fraction, before: Fraction) -> None:
    """Draw a line whose 0 is at x = `zero`, with a dot at `total` and a ring at `before`."""
    reach, y = max(2, ceil(abs(total)), ceil(abs(before))), -26

    def x_of(number: Fraction | int) -> float:
        return zero + float(number * _HALF_LINE / reach)

    for sign, colour, words in [
        (-1, "red", gettext("Right wins")),
        (1, "blue", gettext("Left wins")),
    ]:
        canvas.line((zero, y), (x_of(sign * reach), y), stroke=STROKES[colour], stroke_width=4)
        canvas.text(zero + sign * _HALF_LINE * 0.7, y + 46, words, 14, STROKES[colour], bold=True)
    canvas.text(zero, y + 46, gettext("the mover loses"), 13)
    for whole in range(-reach, reach + 1) if reach <= 8 else (-reach, 0, reach):
        canvas.line((x_of(whole), y - 8), (x_of(whole), y + 8), stroke=INK, stroke_width=1.5)
        canvas.text(x_of(whole), y + 21, _written(whole), 14)
    if before != total:
        canvas.disc(x_of(before), y, 7, fill="none", stroke=INK, stroke_width=1.5)
    canvas.disc(x_of(total), y, 8, fill=NAMED["gold"], stroke=STROKES["gold"], stroke_width=2)
    words = gettext("sum {number}").format(number=_written(total))
    canvas.text(x_of(total), y - 24, words, 17, bold=True)


BY_NAME = {"stalks": StalksBoard(), "towers": TowersBoard(), "numberline": NumberLineBoard()}
