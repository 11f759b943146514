"""Heaps of counters, if wanted beside their Grundy values in binary."""

import operator
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from gamelib import Position, nim_sum
from gamelib.interface import N_, AnyPosition, definition_of, gettext

from ...markup import DARK, NAMED
from ..base.colours import PAPER, STROKES
from ..base.naming import is_count, position_at, state_text
from ..drawing.canvas import INK, Box, Canvas
from ..drawing.decorations import token
from .base import Board, MoveClicks, PaintContext, PartGroup, clicks

MOST_COUNTERS = 100
_PITCH = 34
_BIT = 30
HUES = ("blue", "gold", "green", "purple", "red", "orange")


def taking_clicks(old: tuple[int, ...], new: tuple[int, ...]) -> list[MoveClicks]:
    """Return the way to lower some heaps: a click on the first counter to take from each."""
    if len(new) != len(old) or new == old or any(map(operator.gt, new, old)):
        return []
    return [clicks(*((heap, left) for heap, left in enumerate(new) if left != old[heap]))]


class HeapsBoard(Board):
    requirement = N_("It draws a whole number, or a tuple of them.")
    advice = N_("Click a counter to take it and all those after it.")
    shares_canvas = True
    room = 0  # pixels under each part, for `annotate`

    def sizes(self, state: Any) -> tuple[Any, ...]:
        return state if isinstance(state, tuple) else (state,)

    def holds(self, state: Any) -> bool:
        return 0 < len(self.sizes(state)) <= 20 and all(map(is_count, self.sizes(state)))

    def shows(self, group: PartGroup) -> bool:
        return all(self.holds(part.state) for part in group.parts)

    def ways_to_click(
        self, group: PartGroup, number: int, states: tuple[Any, ...]
    ) -> list[MoveClicks]:
        old = self.sizes(group.parts[number - group.first].state)
        if not all(map(self.holds, states)) or max(old) > MOST_COUNTERS:
            return []
        if len(states) > 1:
            whole = len(old) == 1 and all(map(is_count, states)) and sum(states) == old[0]
            if not whole or 0 in states:
                return []
            orders = dict.fromkeys([states, states[::-1]])
            return [clicks(*(("cut", at) for at in accumulate(order[:-1]))) for order in orders]
        new = self.sizes(states[0]) if states else (0,) * len(old)
        return taking_clicks(old, new)

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        opening = [n for group in groups for n in self.sizes(group.opening.state)]
        across = max([n for n in opening if n <= MOST_COUNTERS], default=1) or 1
        across = (
            across if across <= (16 if context.binary else 25) else 10 if context.binary else 20
        )
        y, lines = 0.0, []
        for hue, group in enumerate(groups):
            if not group.parts:
                canvas.text(-_PITCH * 0.8, y, 0, 20, bold=True, anchor="end")
                y += _PITCH + 8
            for number, part in group.numbered():
                lines.append((y, part))
                for heap, size in enumerate(self.sizes(part.state)):
                    was = self._size_before(group, number, heap, size)
                    colour = HUES[(hue + heap) % len(HUES)]
                    y = _heap(canvas, context, (number, heap), size, was, across, y, colour) + 8
                self.annotate(canvas, part, y)
                y += self.room
        if context.binary and lines:
            _binary(canvas, lines, across * _PITCH + 30, y)

    def annotate(self, canvas: Canvas, part: AnyPosition, y: float) -> None:
        """Write anything that the counters leave out, in the `room` under them."""

    def _size_before(self, group: PartGroup, number: int, heap: int, size: int) -> int:
        before = group.before
        if before is None or len(before.parts) != len(group.parts) or not self.shows(before):
            return size
        sizes = self.sizes(before.parts[number - group.first].state)
        return sizes[heap] if heap < len(sizes) else size


class FirstHeapBoard(HeapsBoard):
    """One heap, with the rest of the state in words: Fibonacci Nim's allowance, say."""

    requirement = N_("It draws a tuple that starts with a whole number.")
    room = 22

    def sizes(self, state: Any) -> tuple[Any, ...]:
        return super().sizes(state)[:1]

    def annotate(self, canvas: Canvas, part: AnyPosition, y: float) -> None:
        if isinstance(part.state, tuple):
            names = definition_of(part.game).parameters[1:] or [gettext("then")] * len(part.state)
            pairs = zip(names, part.state[1:], strict=False)
            words = ", ".join(f"{name} = {state_text(value)}" for name, value in pairs)
            canvas.text(-_PITCH * 0.4, y - 8, words, 16, anchor="start")


def _heap(
    canvas: Canvas,
    context: PaintContext,
    which: tuple[int, int],
    size: int,
    was: int,
    across: int,
    y: float,
    colour: str,
) -> float:
    """Draw a heap at height `y`, with outlines for the counters just taken. Return the next y."""
    number, heap = which
    if size > MOST_COUNTERS:
        token(canvas, Box(-_PITCH, y, _PITCH, _PITCH), colour=colour)
        canvas.text(-8, y, f"× {state_text(size)}", 20, bold=True, anchor="start")
        return y + _PITCH
    canvas.text(-_PITCH * 0.8, y, size, 20, bold=True, anchor="end")
    canvas.cover(Box(-_PITCH * 1.3, y, _PITCH, _PITCH))
    canvas.cover(Box((across - 1) * _PITCH, y, _PITCH, _PITCH))
    shown = max(size, was if was <= MOST_COUNTERS else 0)
    boxes = [
        Box(i % across * _PITCH, y + i // across * _PITCH, _PITCH, _PITCH) for i in range(shown)
    ]
    takeable = [i for i in range(size) if context.spot(number, (heap, i))]
    for i, box in enumerate(boxes[:size]):
        # If only some amounts may be taken, each counter that can be clicked shows its amount.
        marked = i in takeable and len(takeable) < size
        token(canvas, box.grown(-1), str(size - i) if marked else "", colour)
    for box in boxes[size:]:
        canvas.disc(*box[:2], 12, fill="none", stroke=INK, stroke_dasharray="3 4", opacity=0.55)
    for i, box in enumerate(boxes[:size]):
        if i in takeable:
            starts = [i, *range((i // across + 1) * across, size, across)]
            affected = [
                boxes[start].reaching(boxes[min(size, (start // across + 1) * across) - 1])
                for start in starts
            ]
            label = gettext("take {taken}, leave {left}").format(taken=size - i, left=i)
            context.target(canvas, number, (heap, i), box, label, affected=affected)
    for i, box in enumerate(boxes[:size]):
        if context.spot(number, ("cut", i)):
            gap = Box(box.x - _PITCH / 2, box.y, 11, _PITCH)
            canvas.line(
                (gap.x, gap.y - 15), (gap.x, gap.y + 15), stroke=INK, stroke_dasharray="1 4"
            )
            label = gettext("split after {count}").format(count=i)
            context.target(canvas, number, ("cut", i), gap, label)
    return (boxes[-1].y if boxes else y) + _PITCH


def _normal_value(part: AnyPosition) -> int:
    """Misère play has no Grundy values, but the strategy for misère Nim uses the normal ones."""
    assert isinstance(part, Position)
    game = part.game.misere() if definition_of(part.game).is_misere else part.game
    return position_at(game, part.state).grundy()


def _binary(
    canvas: Canvas, lines: list[tuple[float, AnyPosition]], left: float, floor: float
) -> None:
    """Write each part's value in binary, and under them the parity of each column."""
    values = [_normal_value(part) for _, part in lines]
    total = nim_sum(values)
    bits = max(3, *(value.bit_length() for value in values))
    if any(is_count(part.state) and part.state > MOST_COUNTERS for _, part in lines):
        left = max(left, 14 * max(len(state_text(part.state)) for _, part in lines) + 50)
    right = left + (bits - 1) * _BIT
    for bit in range(min(bits, 10)):
        canvas.text(right - bit * _BIT, -28, 1 << bit, 12)
    heights = [*(y for y, _ in lines), floor + 6]
    for y, value in zip(heights, [*values, total], strict=True):
        for bit in reversed(range(bits)):
            one, odd = value >> bit & 1, total >> bit & 1
            fill = NAMED["orange" if odd else "blue"] if one else PAPER
            canvas.rect(Box(right - bit * _BIT, y, _BIT - 3, _BIT), 5, fill=fill)
            ink = DARK if one else "#667180"
            canvas.text(right - bit * _BIT, y, one, 17, ink, bold=bool(one))
        canvas.text(right + 24, y, f"= {value}", 17, anchor="start", bold=y == heights[-1])
    rule = floor - 17
    canvas.line((left - 16, rule), (right + 16, rule), stroke=STROKES["grey"], stroke_width=2)
    canvas.text(left - 26, floor + 6, gettext("Nim-sum"), 16, anchor="end", bold=True)


BY_NAME = {"heaps": HeapsBoard(), "heap": FirstHeapBoard()}
