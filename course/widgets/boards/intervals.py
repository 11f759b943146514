"""Half-open intervals above a number line. A move claims one."""

from collections.abc import Sequence
from typing import Any

from gamelib.interface import N_, AnyPosition, definition_of, gettext

from ...markup import DARK, NAMED
from ..base.colours import PAPER, STROKES
from ..base.naming import is_count_pair
from ..drawing.canvas import INK, Box, Canvas, text_width
from .base import Board, MoveClicks, PaintContext, PartGroup, clicks

Interval = tuple[int, int]

_MOST = 20
_WIDTH = 780
_LANE = 36


def _is_interval(value: Any) -> bool:
    return is_count_pair(value) and value[0] < value[1]


def _name(interval: Interval) -> str:
    return f"[{interval[0]}, {interval[1]})"


class IntervalsBoard(Board):
    requirement = N_(
        "It draws a frozenset of claimed pairs (L, R), in a game whose setting `intervals` holds "
        "up to {limit} of them."
    )
    limit = _MOST
    advice = N_("Click an interval to claim it.")

    def holds(self, state: Any) -> bool:
        return isinstance(state, frozenset) and all(map(_is_interval, state))

    def measure(self, part: AnyPosition) -> list[Interval] | None:
        offered = definition_of(part.game).settings.get("intervals")
        if not (self.holds(part.state) and isinstance(offered, tuple | list | frozenset | set)):
            return None
        if not all(map(_is_interval, offered)):
            return None
        intervals = sorted({*offered, *part.state})
        return intervals if 0 < len(intervals) <= _MOST else None

    def shows(self, group: PartGroup) -> bool:
        return super().shows(group) and group.state <= set(group.dimensions)

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        return [
            clicks(each) for each in group.dimensions if each not in old and new == old | {each}
        ]

    def move_words(self, old: Any, new: Any) -> str | None:
        return _name(*(new - old)) if old < new and len(new - old) == 1 else None

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        # Only the order of the ends matters, so they are evenly spaced.
        ends = sorted({end for interval in group.dimensions for end in interval})
        pitch = min(72, _WIDTH / (len(ends) - 1))
        x = {end: place * pitch for place, end in enumerate(ends)}
        lanes = _lanes(group.dimensions)
        top = -_LANE * (max(lanes.values()) + 1.2)
        for left, right in sorted(group.state):
            band = Box((x[left] + x[right]) / 2, top / 2, x[right] - x[left], -top)
            canvas.rect(band, 0, fill=STROKES["gold"], fill_opacity=0.18)
        for end in ends:
            canvas.line((x[end], top), (x[end], 4), stroke=STROKES["grey"], stroke_opacity=0.35)
            canvas.text(x[end], 17, end, min(14, 14 * pitch / text_width(f"{end} ", 14)))
        canvas.line((-8, 0), (x[ends[-1]] + 8, 0), stroke=INK, stroke_width=2)
        for (left, right), lane in lanes.items():
            middle, width = (x[left] + x[right]) / 2, x[right] - x[left] - 4
            box = Box(middle, -_LANE * (lane + 0.7), width, _LANE - 8)
            canvas.anchors[left, right] = box
            _paint_bar(canvas, box, (left, right), group.state)
            label = gettext("claim {interval}").format(interval=_name((left, right)))
            context.target(canvas, group.first, (left, right), box, label)


def _lanes(intervals: list[Interval]) -> dict[Interval, int]:
    """Give each of the sorted intervals the lowest lane in which it overlaps no other."""
    lanes: dict[Interval, int] = {}
    for left, right in intervals:
        taken = {lane for (_, stop), lane in lanes.items() if left < stop}
        lanes[left, right] = min(set(range(len(taken) + 1)) - taken)
    return lanes


def _paint_bar(canvas: Canvas, box: Box, interval: Interval, claimed: frozenset[Interval]) -> None:
    words = _name(interval)
    words = words if text_width(words, 13) < box.width else ""
    if interval in claimed:
        canvas.rect(box, 7, fill=NAMED["gold"], stroke=STROKES["gold"], stroke_width=3)
        canvas.text(box.x, box.y, words, 13, DARK, bold=True)
    elif any(interval[0] < right and left < interval[1] for left, right in claimed):
        canvas.rect(box, 7, fill="none", stroke=STROKES["grey"], stroke_dasharray="3 4")
        canvas.text(box.x, box.y, words, 13, STROKES["grey"])
    else:
        canvas.rect(box, 7, fill=PAPER, stroke=STROKES["blue"], stroke_width=2)
        canvas.text(box.x, box.y, words, 13, DARK)


BY_NAME = {"intervals": IntervalsBoard()}
