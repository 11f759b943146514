"""A maze in which a token is placed and then moved, with or without a maximum matching."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from gamelib.interface import N_, AnyPosition, gettext

from ...markup import DARK
from ...problems.matching import Square, graph_of_squares, make_maximum
from ..drawing.canvas import Box, Canvas
from ..drawing.decorations import Arrow, Decorations, token
from .base import Board, MoveClicks, PaintContext, PartGroup, clicks
from .tokens import chequer, is_square

_SIDE = 20
_PITCH = 52
_WALL, _VISITED = "#454e5b", "#a9b3c0"


def _box(square: Square) -> Box:
    return Box(square[1] * _PITCH, square[0] * _PITCH, _PITCH - 2, _PITCH - 2)


def _in_play(state: Any) -> frozenset[Square]:
    """The unvisited squares, and the token's."""
    here, unvisited = state
    return unvisited if here is None else unvisited | {here}


class MazeBoard(Board):
    requirement = N_(
        "It draws (token, unvisited squares), with rows and columns from 1 to {limit}. "
        "The token is None until it is placed."
    )
    limit = _SIDE
    advice = N_("Click an outlined square to put the token there.")

    def holds(self, state: Any) -> bool:
        return (
            isinstance(state, tuple)
            and len(state) == 2
            and isinstance(state[1], frozenset)
            and all(is_square(s) and min(s) >= 1 and max(s) <= _SIDE for s in _in_play(state))
        )

    def measure(self, part: AnyPosition) -> Any:
        """Return the open squares."""
        return _in_play(part.state) if self.holds(part.state) else None

    def shows(self, group: PartGroup) -> bool:
        return super().shows(group) and _in_play(group.state) <= group.dimensions

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        return [clicks(new[0])] if new[0] in group.dimensions else []

    def move_words(self, old: Any, new: Any) -> str | None:
        if old[0] is None:
            return gettext("the token on {square}").format(square=new[0])
        return f"{old[0]} → {new[0]}"

    def dominoes(self, group: PartGroup) -> list[tuple[Square, Square]]:
        return []

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        here, in_play = group.state[0], _in_play(group.state)
        rows, columns = (
            range(1, max((square[axis] for square in group.dimensions), default=1) + 1)
            for axis in (0, 1)
        )
        for row in rows:
            canvas.text(_PITCH * 0.28, row * _PITCH, row, 13)
        for column in columns:
            canvas.text(column * _PITCH, _PITCH * 0.28, column, 13)
        for square in product(rows, columns):
            if square not in group.dimensions:
                canvas.rect(_box(square), 3, fill=_WALL)
            elif square in in_play:
                context.decorations.cell(canvas, square, _box(square), "", chequer(*square))
            else:
                context.decorations.cell(canvas, square, _box(square), "×", _VISITED)
        links = [Arrow(*domino, colour="purple") for domino in self.dominoes(group)]
        Decorations(links=links).overlay(canvas)
        if here is not None:
            token(canvas, _box(here).grown(-5))
            last = group.previous[0] if self.holds(group.previous) else None
            if last is not None and last != here:
                canvas.arrow(_box(last).grown(-14), _box(here).grown(-12), 0, DARK, 2.5)
        for square in sorted(group.dimensions):
            label = gettext("square {square}").format(square=square)
            context.target(
                canvas, group.first, square, _box(square).grown(-7), label, outlined=True
            )


class MatchedMazeBoard(MazeBoard):
    def dominoes(self, group: PartGroup) -> list[tuple[Square, Square]]:
        """Return a maximum matching of the squares in play, which omits the token's if one does.

        It grows from the opening's matching, so that few dominoes move between turns.
        """
        unvisited = group.state[1]
        opening: dict[Square, Square] = {}
        make_maximum(graph_of_squares(group.dimensions), opening)
        partner = {a: b for a, b in opening.items() if a in unvisited and b in unvisited}
        make_maximum(graph_of_squares(unvisited), partner)
        make_maximum(graph_of_squares(_in_play(group.state)), partner)
        return sorted((a, b) for a, b in partner.items() if a < b)


BY_NAME = {"maze": MazeBoard(), "maze-dominoes": MatchedMazeBoard()}
