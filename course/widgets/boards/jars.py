"""A row of jars, where a move takes a bean from one jar and adds beans to others."""

from collections.abc import Sequence
from typing import Any

from gamelib.interface import N_, gettext

from ...markup import DARK
from ..base.colours import STROKES, fill_of, text_of
from ..base.naming import is_count
from ..drawing.canvas import INK, Box, Canvas
from .base import Board, MoveClicks, PaintContext, PartGroup, clicks

_MOST = 21
_ACROSS = 11
_PITCH = 78
_ROW_PITCH = 190
_MOST_BEANS = 12  # a fuller jar shows its count
_JAR = "M-20-44h40v7c0 5 11 5 11 16v54q0 11-11 11h-40q-11 0-11-11v-54c0-11 11-11 11-16z"


def _change(old: tuple[int, ...], new: tuple[int, ...]) -> tuple[int, list[int]] | None:
    """Return the jar that lost a bean and the jar of each new bean, if one became one or two."""
    if len(old) != len(new):
        return None
    gains = [after - before for before, after in zip(old, new, strict=True)]
    if [gain for gain in gains if gain < 0] != [-1] or sum(gains) not in (0, 1):
        return None
    return gains.index(-1), [jar for jar, gain in enumerate(gains) for _ in range(gain)]


class JarsBoard(Board):
    requirement = N_("It draws a tuple of up to {limit} counts.")
    limit = _MOST
    advice = N_(
        "Click the jar that loses a bean. Then click + above a jar, once for each new bean."
    )

    def holds(self, state: Any) -> bool:
        return isinstance(state, tuple) and 0 < len(state) <= _MOST and all(map(is_count, state))

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        change = _change(old, new)
        return [clicks(("from", change[0]), *(("to", jar) for jar in change[1]))] if change else []

    def move_words(self, old: Any, new: Any) -> str | None:
        if change := _change(old, new):
            text = gettext("jar {source} → {targets}")
            return text.format(source=change[0], targets=", ".join(map(str, change[1])))
        return None

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        earlier = group.previous if self.holds(group.previous) else ()
        for jar, count in enumerate(group.state):
            box = Box(jar % _ACROSS * _PITCH, jar // _ACROSS * _ROW_PITCH, 68, 94)
            canvas.anchors[jar] = box
            canvas.cover(box)
            shade, label = context.decorations.colour(jar), context.decorations.label(jar)
            canvas.shape(
                "path",
                d=_JAR,
                transform=f"translate({box.x:g} {box.y:g})",
                fill="#e6f0fa" if shade is None else fill_of(shade),
                stroke="#7d8794",
                stroke_width=2,
            )
            _paint_beans(canvas, box, count, earlier[jar] if jar < len(earlier) else count)
            name = gettext("jar {number}").format(number=jar)
            canvas.text(box.x, box.y + 60, name, 15)
            if label is not None:
                canvas.text(box.x, box.y + 81, text_of(label), 16, bold=True)
            context.target(canvas, group.first, ("from", jar), box, name)
            _paint_plus(canvas, context, group.first, jar, Box(box.x, box.y - 68, 34, 30))


def _paint_beans(canvas: Canvas, box: Box, count: int, earlier: int) -> None:
    """The beans that the last move added are orange."""
    if count > _MOST_BEANS:
        canvas.text(box.x, box.y + 8, count, min(22, 80 / len(str(count))), DARK, bold=True)
        return
    for bean in range(count):
        x, y = box.x + (bean % 3 - 1) * 18, box.y + 33 - bean // 3 * 16
        fill = "#8a4b2a" if bean < earlier else STROKES["orange"]
        canvas.shape("ellipse", cx=x, cy=y, rx=8, ry=6.5, fill=fill, stroke="#ffffff")


def _paint_plus(canvas: Canvas, context: PaintContext, number: int, jar: int, box: Box) -> None:
    canvas.cover(box.grown(5))
    spot = context.spot(number, ("to", jar))
    if spot and (spot.continues or spot.chosen or spot.hinted):
        canvas.text(box.x, box.y, "+", 22, INK, bold=True)
        label = gettext("add a bean to jar {number}").format(number=jar)
        context.target(canvas, number, ("to", jar), box, label)


BY_NAME = {"jars": JarsBoard()}
