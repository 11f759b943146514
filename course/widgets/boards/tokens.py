"""Boards on which one token moves: a grid, a number line and a calendar."""

import calendar
from collections.abc import Sequence
from datetime import date
from typing import Any

from gamelib.interface import N_, AnyPosition, definition_of, gettext

from ...markup import DARK
from ..base.colours import PAPER, STROKES, text_of
from ..base.naming import state_text
from ..drawing.canvas import Box, Canvas, distance
from ..drawing.decorations import token
from .base import Board, MoveClicks, PaintContext, PartGroup, clicks, reachable

PIECES = {"king": "♚", "rook": "♜", "knight": "♞", "queen": "♛"}
_SIDE = 32
_TRACK = 120
# The calendar module's names follow the computer's locale, not the course's language.
_MONTHS = (
    N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"), N_("July"),
    N_("August"), N_("September"), N_("October"), N_("November"), N_("December"),
)  # fmt: skip


def is_square(state: Any) -> bool:
    return isinstance(state, tuple) and len(state) == 2 and all(type(n) is int for n in state)


def chequer(row: int, column: int) -> str:
    return "#d5dce6" if (row + column) % 2 else PAPER


class TokenBoard(Board):
    """A board whose squares are the states."""

    advice = N_("Click an outlined square to move there.")

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        return [clicks(new)]

    def paint_token(
        self, canvas: Canvas, group: PartGroup, context: PaintContext, glyph: str
    ) -> None:
        """Draw the last move, the token, and the squares that it can reach."""
        here, there = canvas.anchors[group.state], canvas.anchors.get(group.previous)
        if there and there != here:
            dashed = {"fill": "none", "stroke": STROKES["blue"], "stroke_dasharray": "4 3"}
            canvas.disc(there.x, there.y, there.height * 0.42, stroke_width=2, **dashed)
            if distance(here[:2], there[:2]) > 1.6 * here.width:
                canvas.arrow(there.grown(-3), here.grown(-2), 8, STROKES["blue"], 3)
        token(canvas, here, glyph)
        if (label := context.decorations.label(group.state)) is not None:
            corner = here.x + here.width * 0.33, here.y + here.height * 0.33
            canvas.disc(*corner, 8, fill=PAPER, stroke=STROKES["grey"])
            canvas.text(*corner, text_of(label), 11, DARK, bold=True)
        for state, box in canvas.anchors.items():
            context.target(canvas, group.first, state, box, state_text(state), outlined=True)


class GridBoard(TokenBoard):
    requirement = N_("It draws a pair of ints that stays within {limit} rows and columns.")
    limit = _SIDE

    def __init__(self, piece: str = "", turned: bool = False) -> None:
        self._piece = piece
        self._turned = turned  # (0, 0) is at the bottom right

    def holds(self, state: Any) -> bool:
        return is_square(state)

    def measure(self, part: AnyPosition) -> Any:
        squares = reachable(part, self, _SIDE * _SIDE)
        if squares is None:
            return None
        spans = [(min(axis), max(axis)) for axis in zip(*squares, strict=True)]
        # A knight may never reach the first row, which belongs to the board all the same.
        spans = [(0 if 1 < low <= high < _SIDE else low, high) for low, high in spans]
        dimensions = [range(low, high + 1) for low, high in spans]
        return dimensions if all(high - low < _SIDE for low, high in spans) else None

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        rows, columns = (axis[::-1] if self._turned else axis for axis in group.dimensions)
        pitch = max(24, min(48, 340 // len(rows), 800 // len(columns)))
        for j, column in enumerate(columns):
            canvas.text(j * pitch, -pitch / 2 - 10, column, 13)
        for i, row in enumerate(rows):
            canvas.text(-pitch / 2 - 6, i * pitch, row, 13, anchor="end")
            for j, column in enumerate(columns):
                box = Box(j * pitch, i * pitch, pitch - 1, pitch - 1)
                context.decorations.cell(canvas, (row, column), box, fill=chequer(row, column))
        piece = self._piece or definition_of(group.opening.game).settings.get("piece")
        self.paint_token(canvas, group, context, PIECES.get(str(piece), ""))


class TrackBoard(TokenBoard):
    requirement = N_("It draws an int that stays within a stretch of {limit}.")
    limit = _TRACK

    def holds(self, state: Any) -> bool:
        return type(state) is int

    def measure(self, part: AnyPosition) -> Any:
        squares = reachable(part, self, _TRACK)
        if squares is None or max(squares) - min(squares) >= _TRACK:
            return None
        return range(min(squares), max(squares) + 1)

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        across = len(group.dimensions) if len(group.dimensions) <= 24 else 20
        for i, square in enumerate(group.dimensions):
            box = Box(i % across * 42, i // across * 48, 39, 42)
            context.decorations.cell(canvas, square, box, square)
        self.paint_token(canvas, group, context, str(group.state))


class CalendarBoard(TokenBoard):
    requirement = N_("It draws a datetime.date.")
    advice = N_("Click an outlined date to move there.")

    def holds(self, state: Any) -> bool:
        return type(state) is date

    def measure(self, part: AnyPosition) -> Any:
        """Return the last date that play can reach, if it is within a few years."""
        return max(reachable(part, self, 1500) or [date.max]) if self.holds(part.state) else None

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        return [clicks(new)] if 0 <= _month(new) - _month(old) < 3 else []

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        first = _month(group.state)
        last = group.dimensions
        if last < date.max:
            ending = gettext("The last date is {day} {month} {year}.").format(
                day=last.day, month=gettext(_MONTHS[last.month - 1]), year=last.year
            )
            canvas.text(-19, -88, ending, 15, anchor="start")
        for place, month in enumerate(range(first, min(_month(last), first + 2) + 1)):
            year, number = month // 12, month % 12 + 1
            left = place * (7 * 40 + 20)
            title = gettext("{month} {year}").format(month=gettext(_MONTHS[number - 1]), year=year)
            canvas.text(left + 120, -58, title, 17, bold=True)
            # Translators: the days of the week from Monday, with spaces between them.
            for column, letter in enumerate(gettext("M T W T F S S").split()):
                canvas.text(left + column * 40, -32, letter, 12)
            offset, days = calendar.monthrange(year, number)
            for day in range(1, days + 1):
                week, column = divmod(offset + day - 1, 7)
                box = Box(left + column * 40, week * 40, 38, 38)
                if date(year, number, day) <= last:
                    context.decorations.cell(canvas, date(year, number, day), box, day)
                else:
                    canvas.text(box.x, box.y, day, 15, opacity=0.4)
        self.paint_token(canvas, group, context, str(group.state.day))


def _month(day: date) -> int:
    return day.year * 12 + day.month - 1


BY_NAME = {
    "track": TrackBoard(),
    "grid": GridBoard(),
    **{piece: GridBoard(piece) for piece in PIECES},
    "chessboard": GridBoard(turned=True),
    "calendar": CalendarBoard(),
}
