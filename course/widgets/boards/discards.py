"""Nim that begins with a choice of heaps. The state is the heaps, and the stage of the game."""

from collections.abc import Sequence
from typing import Any

from gamelib.interface import N_, gettext

from ...markup import DARK
from ..base.colours import PAPER, STROKES
from ..base.naming import is_count, state_text
from ..drawing.canvas import Box, Canvas, text_width
from .base import Board, Key, MoveClicks, PaintContext, PartGroup, clicks
from .columns import (
    LARGEST_HEAP,
    PITCH,
    ROW_HEIGHT,
    are_heaps,
    paint_columns,
    paint_heaps,
)
from .heaps import taking_clicks

_BUTTONS_END = -68  # the buttons stand to the left of the heaps' sizes


def _button(canvas: Canvas, right: float, y: float, words: str) -> Box:
    width = text_width(words, 14) + 16
    box = Box(right - width / 2, y, width, 30)
    canvas.rect(box, 7, fill=PAPER, stroke=STROKES["grey"])
    canvas.text(box.x, y, words, 14, DARK)
    return box


class DiscardBoard(Board):
    """The stage is the number of turns of discarding that remain before Nim."""

    requirement = N_(
        "It draws (heaps, turns of discarding left), with up to 10 heaps of up to {limit} counters."
    )
    limit = LARGEST_HEAP
    advice = N_(
        "To discard, choose the heaps and press Play. In Nim, click the first counter to take."
    )

    def holds(self, state: Any) -> bool:
        pair = isinstance(state, tuple) and len(state) == 2
        return pair and are_heaps(state[0]) and self.is_stage(*state)

    def is_stage(self, heaps: tuple[int, ...], stage: Any) -> bool:
        return is_count(stage)

    def is_choosing(self, stage: Any) -> bool:
        return stage > 0

    def heading(self, heaps: tuple[int, ...], stage: Any) -> str:
        if not self.is_choosing(stage):
            return gettext("Now it is Nim.")
        return gettext("Turns of discarding left: {count}").format(count=stage)

    def choice_keys(self, discards: list[Key], stage: Any) -> list[Key]:
        """Return all the spots of a choice that makes these discards and leads to `stage`."""
        return discards or ["keep"]

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        if not self.is_choosing(old[1]):
            return taking_clicks(old[0], new[0])
        if len(old[0]) != len(new[0]):
            return []
        changed = [heap for heap, size in enumerate(new[0]) if size != old[0][heap]]
        if any(new[0][heap] for heap in changed):
            return []
        return [clicks(*self.choice_keys([("discard", heap) for heap in changed], new[1]))]

    def move_words(self, old: Any, new: Any) -> str | None:
        if old[0] == new[0]:
            return gettext("no discard")
        return f"{state_text(old[0])} → {state_text(new[0])}"

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        (heaps, stage), number = group.state, group.first
        before = group.previous[0] if self.holds(group.previous) else ()
        largest = max(*group.opening.state[0], *heaps, *before)
        canvas.cover(Box((largest - 1) * PITCH, 0, PITCH, PITCH))
        canvas.text(-PITCH * 1.3, -52, self.heading(heaps, stage), 16, bold=True, anchor="start")
        paint_heaps(canvas, context, number, heaps, before)
        if self.is_choosing(stage):
            self.paint_buttons(canvas, context, number, heaps)
        if context.binary:
            clicked = context.clicked(number)
            kept = tuple(0 if ("discard", i) in clicked else size for i, size in enumerate(heaps))
            paint_columns(canvas, kept, largest, 2)

    def paint_buttons(
        self, canvas: Canvas, context: PaintContext, number: int, heaps: tuple[int, ...]
    ) -> None:
        _discard_buttons(canvas, context, number, heaps)
        words = gettext("keep all")
        box = _button(canvas, _BUTTONS_END, len(heaps) * ROW_HEIGHT, words)
        context.target(canvas, number, "keep", box, words)


class NamedHeapBoard(DiscardBoard):
    """The stage is "choose", then the index of the heap for the first move of Nim, then "any"."""

    requirement = N_(
        'It draws (heaps, "choose" or "any" or the index of a heap), with up to 10 heaps of up to '
        "{limit} counters."
    )
    advice = N_(
        "To choose, discard any heaps, name one, and press Play. "
        "In Nim, click the first counter to take."
    )

    def is_stage(self, heaps: tuple[int, ...], stage: Any) -> bool:
        return stage in ("choose", "any") or (is_count(stage) and stage < len(heaps))

    def is_choosing(self, stage: Any) -> bool:
        return stage == "choose"

    def heading(self, heaps: tuple[int, ...], stage: Any) -> str:
        if is_count(stage):
            words = gettext("This move must be in heap {heap} from the top.")
            return words.format(heap=stage + 1)
        return gettext("Choose the heaps.") if stage == "choose" else gettext("Now it is Nim.")

    def choice_keys(self, discards: list[Key], stage: Any) -> list[Key]:
        return [*discards, ("name", stage)]

    def move_words(self, old: Any, new: Any) -> str | None:
        if not is_count(new[1]):
            return super().move_words(old, new)
        words = gettext("{heaps}, with heap {heap} named")
        return words.format(heaps=state_text(new[0]), heap=new[1] + 1)

    def paint_buttons(
        self, canvas: Canvas, context: PaintContext, number: int, heaps: tuple[int, ...]
    ) -> None:
        for heap, beside in _discard_buttons(canvas, context, number, heaps).items():
            box = _button(canvas, beside.x - beside.width / 2 - 8, beside.y, gettext("name"))
            label = gettext("name heap {heap}").format(heap=heap + 1)
            context.target(canvas, number, ("name", heap), box, label)


def _discard_buttons(
    canvas: Canvas, context: PaintContext, number: int, heaps: tuple[int, ...]
) -> dict[int, Box]:
    """Draw a button beside each heap that is not empty, and return the buttons by heap."""
    boxes = {}
    for heap, size in enumerate(heaps):
        if size:
            box = boxes[heap] = _button(canvas, _BUTTONS_END, heap * ROW_HEIGHT, gettext("discard"))
            row = box.reaching(Box((size - 1) * PITCH, box.y, PITCH, PITCH))
            label = gettext("discard heap {heap}").format(heap=heap + 1)
            context.target(canvas, number, ("discard", heap), box, label, affected=[row])
    return boxes


BY_NAME = {"discard": DiscardBoard(), "named-heap": NamedHeapBoard()}
