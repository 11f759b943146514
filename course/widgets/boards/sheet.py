"""Pieces of squared paper, which a move cuts along a line of the grid."""

from collections.abc import Iterator, Sequence
from typing import Any

from gamelib.interface import N_, AnyPosition, gettext, lazy_moves

from ...markup import NAMED, ink_on
from ..base.colours import PAPER, STROKES, fill_of, text_of
from ..base.naming import is_count_pair
from ..drawing.canvas import Box, Canvas, text_width
from .base import Board, MoveClicks, PaintContext, PartGroup, clicks

Piece = tuple[int, int]  # rows and columns
Line = tuple[str, int]  # ("row", k) has k rows above it, and ("column", k) has k on its left

_MOST = 16
_CELL = 32
_HANDLE = 20  # how far a line reaches past the top or the left of its piece
_GAP = 46
_WIDTH = 820


def _is_piece(state: Any) -> bool:
    return is_count_pair(state) and all(1 <= side <= _MOST for side in state)


def _pieces(state: Any) -> tuple[Piece, ...]:
    return (state,) if _is_piece(state) else state


def _cuts(piece: Piece) -> Iterator[tuple[Line, tuple[Piece, Piece]]]:
    rows, columns = piece
    for k in range(1, rows):
        yield ("row", k), ((k, columns), (rows - k, columns))
    for k in range(1, columns):
        yield ("column", k), ((rows, k), (rows, columns - k))


def _name(piece: Piece) -> str:
    return f"{piece[0]}×{piece[1]}"


class SheetBoard(Board):
    """A state is one piece, which a move splits, or a tuple of all the pieces.

    In a tuple, the two new pieces take the place of the old one, the top or the left one first.
    """

    requirement = N_("It draws a pair (rows, columns), each from 1 to {limit}, or a tuple of them.")
    limit = _MOST
    advice = N_("Click a line to cut along it.")
    shares_canvas = True

    def holds(self, state: Any) -> bool:
        return _is_piece(state) or (isinstance(state, tuple) and all(map(_is_piece, state)))

    def shows(self, group: PartGroup) -> bool:
        return all(self.holds(part.state) for part in group.parts)

    def ways_to_click(
        self, group: PartGroup, number: int, states: tuple[Any, ...]
    ) -> list[MoveClicks]:
        old = group.parts[number - group.first].state
        return [clicks((place, *line)) for place, line, _ in _cuts_that_leave(old, states)]

    def describe(self, old: Any, states: tuple[Any, ...], order: tuple[Any, ...]) -> str:
        for place, _, (one, other) in _cuts_that_leave(old, states) if self.holds(old) else ():
            return f"{_name(_pieces(old)[place])} → {_name(one)} + {_name(other)}"
        return super().describe(old, states, order)

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        left = top = bottom = 0
        for number, part in (pair for group in groups for pair in group.numbered()):
            forbidden = _forbidden(part)
            for place, (rows, columns) in enumerate(_pieces(part.state)):
                width, height = columns * _CELL, rows * _CELL
                if left and left + width > _WIDTH:
                    left, top = 0, bottom + _GAP + _HANDLE
                box = Box(left + width / 2, top + height / 2, width, height)
                _paint_piece(canvas, context, number, place, (rows, columns), box, forbidden)
                left, bottom = left + width + _GAP, max(bottom, top + height)


def _cuts_that_leave(
    old: Any, states: tuple[Any, ...]
) -> Iterator[tuple[int, Line, tuple[Piece, Piece]]]:
    """Yield the place of the piece, the line and the two new pieces, for each such cut."""
    for place, piece in enumerate(_pieces(old)):
        for line, two in _cuts(piece):
            if _is_piece(old):
                matches = states in (two, two[::-1])
            else:
                matches = states == ((*old[:place], *two, *old[place + 1 :]),)
            if matches:
                yield place, line, two


def _forbidden(part: AnyPosition) -> set[Line]:
    """Return the lines of a lone piece along which the rule does not cut."""
    if not _is_piece(part.state):
        return set()
    options = {states for _, states, _ in lazy_moves(part)}
    return {line for line, two in _cuts(part.state) if options.isdisjoint({two, two[::-1]})}


def _paint_piece(
    canvas: Canvas,
    context: PaintContext,
    number: int,
    place: int,
    piece: Piece,
    box: Box,
    forbidden: set[Line],
) -> None:
    left, top = box.x - box.width / 2, box.y - box.height / 2
    right, bottom = left + box.width, top + box.height
    fill = NAMED["gold"] if piece == (1, 1) else "#fbf7ee"
    canvas.rect(box, 3, fill=fill, stroke="#7d8794", stroke_width=2)
    canvas.cover(Box(left, top, 2 * _HANDLE, 2 * _HANDLE))
    canvas.text(box.x, bottom + 15, _name(piece), 15, bold=True)
    targets = []
    for line, (one, other) in _cuts(piece):
        offset = line[1] * _CELL
        if line[0] == "row":
            start, end = (left, top + offset), (right, top + offset)
            handle = left - _HANDLE / 2 - 2, top + offset
            area = Box(box.x - _HANDLE / 2, top + offset, box.width + _HANDLE, 12)
        else:
            start, end = (left + offset, top), (left + offset, bottom)
            handle = left + offset, top - _HANDLE / 2 - 2
            area = Box(left + offset, box.y - _HANDLE / 2, 12, box.height + _HANDLE)
        if line in forbidden:
            canvas.line(start, end, stroke=STROKES["red"], stroke_width=2, stroke_dasharray="2 6")
            canvas.text(*handle, "×", 17, STROKES["red"], bold=True)
        else:
            canvas.line(start, end, stroke=STROKES["blue"], stroke_width=1.5)
            if context.spot(number, (place, *line)):
                canvas.disc(*handle, 4.5, fill=STROKES["blue"])
        _label(canvas, context, line, Box(handle[0], handle[1], 0, 0))
        words = gettext("cut {piece} into {one} and {other}")
        label = words.format(piece=_name(piece), one=_name(one), other=_name(other))
        targets.append(((place, *line), area, label))
    for key, area, label in targets:
        context.target(canvas, number, key, area, label)


def _label(canvas: Canvas, context: PaintContext, line: Line, handle: Box) -> None:
    """Write the label of a line, if it has one, at its top or its left end."""
    label, shade = context.decorations.label(line), context.decorations.colour(line)
    if label is None:
        return
    width = max(22, text_width(text_of(label), 15) + 8)
    x, y = (handle.x - width / 2 + 8, handle.y) if line[0] == "row" else (handle.x, handle.y - 3)
    fill = PAPER if shade is None else fill_of(shade)
    canvas.rect(Box(x, y, width, 22), 6, fill=fill, stroke=STROKES["grey"])
    canvas.text(x, y, text_of(label), 15, ink_on(fill), bold=True)


BY_NAME = {"sheet": SheetBoard()}
