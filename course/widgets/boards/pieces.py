"""White and black pieces that alternate along a strip, and slide towards each other."""

from collections.abc import Sequence
from typing import Any

from gamelib.interface import N_, AnyPosition, definition_of, gettext

from ...markup import DARK
from ..base.colours import STROKES
from ..base.naming import is_count, state_text
from ..drawing.canvas import Box, Canvas
from .base import Board, MoveClicks, PaintContext, PartGroup, clicks

_PITCH = 44
_TURNS = {
    "white": N_("White slides to the right."),
    "black": N_("Black slides to the left."),
}


def _box(square: int) -> Box:
    return Box(square * _PITCH, 0, _PITCH - 2, _PITCH - 2)


class PiecesBoard(Board):
    requirement = N_(
        'It draws (occupied squares from 1, "white" or "black"), in a game with a setting n up to '
        "{limit}."
    )
    limit = 30
    advice = N_("Click the square where each piece lands.")

    def holds(self, state: Any) -> bool:
        pair = isinstance(state, tuple) and len(state) == 2 and isinstance(state[0], tuple)
        return pair and all(map(is_count, state[0])) and state[1] in _TURNS

    def measure(self, part: AnyPosition) -> Any:
        n = definition_of(part.game).settings.get("n")
        if not (self.holds(part.state) and is_count(n) and 0 < n <= self.limit):
            return None
        return n if all(1 <= square <= n for square in part.state[0]) else None

    def shows(self, group: PartGroup) -> bool:
        return super().shows(group) and self.measure(group.parts[0]) is not None

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        landed = set(new[0]) - set(old[0])
        on_the_strip = all(1 <= square <= group.dimensions for square in landed)
        return [clicks(*landed)] if landed and on_the_strip else []

    def move_words(self, old: Any, new: Any) -> str | None:
        if len(old[0]) != len(new[0]):
            return state_text(new[0])
        return ", ".join(f"{a} → {b}" for a, b in zip(old[0], new[0], strict=True) if a != b)

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        (pieces, mover), squares = group.state, range(1, group.dimensions + 1)
        words = _TURNS[mover] if pieces else N_("Black places all the pieces. Then White starts.")
        canvas.text(_PITCH / 2, -44, gettext(words), 16, bold=True, anchor="start")
        for square in squares:
            context.decorations.cell(canvas, square, _box(square))
            canvas.text(square * _PITCH, 33, square, 13)
        for square in group.previous[0] if self.holds(group.previous) else ():
            canvas.disc(
                square * _PITCH, 0, 13, fill="none", stroke=STROKES["grey"], stroke_dasharray="3 4"
            )
        for i, square in enumerate(sorted(pieces)):
            fill, ink, arrow = (DARK, "#ffffff", "←") if i % 2 else ("#ffffff", DARK, "→")
            canvas.disc(square * _PITCH, 0, 16, fill=fill, stroke=DARK, stroke_width=2)
            canvas.text(square * _PITCH, 0, arrow, 17, ink, bold=True)
        for square in squares:
            label = gettext("square {square}").format(square=square)
            context.target(canvas, group.first, square, _box(square), label, outlined=bool(pieces))


BY_NAME = {"pieces": PiecesBoard()}
