"""Boards on which every square has its own state: bits, a stone's trail, and a minefield."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from gamelib.interface import N_, AnyPosition, definition_of, gettext, ngettext

from ...markup import DARK, NAMED
from ..base.colours import PAPER, STROKES
from ..base.naming import is_count
from ..drawing.canvas import Box, Canvas
from ..drawing.decorations import token
from .base import Board, MoveClicks, PaintContext, PartGroup, clicks
from .tokens import chequer, is_square

Square = tuple[int, int]

_SIDE = 20
_PITCH = 46


def _box(square: Square) -> Box:
    return Box(square[1] * _PITCH, square[0] * _PITCH, _PITCH - 2, _PITCH - 2)


def _squares(rows: int, columns: int) -> Iterator[Square]:
    return product(range(rows), range(columns))


def _is_side(length: object) -> bool:
    return is_count(length) and 0 < length <= _SIDE


def _changed(canvas: Canvas, box: Box) -> None:
    """Mark a square that the last move changed."""
    canvas.disc(box.x - 15, box.y - 15, 3.5, fill=STROKES["blue"], stroke=PAPER)


class BitsBoard(Board):
    requirement = N_("It draws a tuple of up to {limit} equal rows of 0 and 1.")
    limit = _SIDE
    advice = N_("Click a 1 to flip the rectangle from it to the bottom right corner.")

    def holds(self, state: Any) -> bool:
        return (
            isinstance(state, tuple)
            and _is_side(len(state))
            and all(isinstance(row, tuple) and set(row) <= {0, 1} for row in state)
            and len({len(row) for row in state}) == 1
            and _is_side(len(state[0]))
        )

    def _flipped(self, old: Any, new: Any) -> list[Square]:
        if not self.holds(old) or (len(old), len(old[0])) != (len(new), len(new[0])):
            return []
        return [(i, j) for i, j in _squares(len(old), len(old[0])) if old[i][j] != new[i][j]]

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        return [clicks(corner) for corner in self._flipped(old, new)[:1]]

    def move_words(self, old: Any, new: Any) -> str | None:
        flipped = self._flipped(old, new)
        words = gettext("the rectangle from {first} to {last}")
        return words.format(first=flipped[0], last=flipped[-1]) if flipped else None

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        squares = list(_squares(len(group.state), len(group.state[0])))
        for i, j in squares:
            bit = int(group.state[i][j])
            context.decorations.cell(
                canvas, (i, j), _box((i, j)), bit, NAMED["gold"] if bit else PAPER
            )
        for square in self._flipped(group.previous, group.state):
            _changed(canvas, _box(square))
        for square in squares:
            label = gettext("flip {square}").format(square=square)
            affected = [_box(square).reaching(_box(squares[-1]))]
            context.target(canvas, group.first, square, _box(square), label, affected=affected)


class TrailBoard(Board):
    requirement = N_(
        "It draws (square, visited squares), in a game with a setting n up to {limit}."
    )
    limit = _SIDE
    advice = N_("Click an outlined square to step there.")

    def holds(self, state: Any) -> bool:
        pair = isinstance(state, tuple) and len(state) == 2
        return pair and is_square(state[0]) and isinstance(state[1], frozenset)

    def measure(self, part: AnyPosition) -> Any:
        side = definition_of(part.game).settings.get("n")
        return side if self.holds(part.state) and _is_side(side) else None

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        return [clicks(new[0])] if all(0 <= n < group.dimensions for n in new[0]) else []

    def move_words(self, old: Any, new: Any) -> str | None:
        return f"{old[0]} → {new[0]}"

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        here, visited = group.state
        for square in _squares(group.dimensions, group.dimensions):
            box, used = _box(square), square in visited
            fill = "#8f9bab" if used else chequer(*square)
            context.decorations.cell(canvas, square, box, "×" if used else "", fill)
            label = gettext("step to {square}").format(square=square)
            context.target(canvas, group.first, square, box, label, outlined=True)
        token(canvas, _box(here))
        if self.holds(group.previous) and group.previous[0] != here:
            start = _box(group.previous[0]).grown(-12)
            canvas.arrow(start, _box(here).grown(-10), 0, DARK, 2.5)


class MinefieldBoard(Board):
    requirement = N_(
        "It draws a frozenset of closed squares, in a game with settings n, m (up "
        "to {limit}) and mines."
    )
    limit = _SIDE
    advice = N_(
        "Click a closed square. A blank one opens its whole region, and the numbers around it."
    )

    def holds(self, state: Any) -> bool:
        return isinstance(state, frozenset) and all(map(is_square, state))

    def measure(self, part: AnyPosition) -> Any:
        """Return the number of mines next to each square, or None for a mine."""
        rows, columns, mines = (
            definition_of(part.game).settings.get(name) for name in ("n", "m", "mines")
        )
        if not (self.holds(part.state) and _is_side(rows) and _is_side(columns)) or mines is None:
            return None
        return {
            (i, j): None
            if (i, j) in mines
            else sum((i + di, j + dj) in mines for di, dj in product((-1, 0, 1), repeat=2))
            for i, j in _squares(rows or 0, columns or 0)
        }

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        opened = sorted(old - new)
        blanks = [square for square in opened if group.dimensions.get(square) == 0]
        return [clicks(square) for square in blanks or opened]

    def move_words(self, old: Any, new: Any) -> str | None:
        opened = sorted(old - new)
        if len(opened) > 1:
            return ngettext(
                "the {count} square from {first} to {last}",
                "the {count} squares from {first} to {last}",
                len(opened),
            ).format(count=len(opened), first=opened[0], last=opened[-1])
        return gettext("square {square}").format(square=opened[0]) if opened else None

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        for square, count in group.dimensions.items():
            box = _box(square)
            if count is None:
                context.decorations.cell(canvas, square, box, fill=NAMED["red"])
                _mine(canvas, box)
            elif square in group.state:
                fill = NAMED["blue"] if count else "#cfe1fb"
                context.decorations.cell(canvas, square, box, count or "", fill)
                canvas.rect(box.grown(-1), 5, fill="none", stroke=STROKES["blue"], stroke_width=2)
            else:
                canvas.anchors[square] = box
                canvas.rect(box, 5, fill=STROKES["grey"], opacity=0.13)
                canvas.text(box.x, box.y, count or "", 16, opacity=0.5)
                if self.holds(group.previous) and square in group.previous:
                    _changed(canvas, box)
            label = gettext("open {square}").format(square=square)
            context.target(canvas, group.first, square, box, label)


def _mine(canvas: Canvas, box: Box) -> None:
    for dx, dy in ((14, 0), (0, 14), (10, 10), (10, -10)):
        canvas.line((box.x - dx, box.y - dy), (box.x + dx, box.y + dy), stroke=DARK, stroke_width=2)
    canvas.disc(box.x, box.y, 10, fill=DARK)
    canvas.disc(box.x - 3, box.y - 3, 2.5, fill=PAPER)


BY_NAME = {"bits": BitsBoard(), "trail": TrailBoard(), "minefield": MinefieldBoard()}
