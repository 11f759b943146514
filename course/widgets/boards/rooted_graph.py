"""A tree, or any connected graph, that stands on its root. A move cuts an edge."""

from collections import Counter
from collections.abc import Sequence
from html import escape
from typing import Any, NamedTuple

from gamelib.interface import N_, AnyPosition, gettext

from ...markup import ink_on
from ...problems.rooted import Edge, Edges, after_cut, parents, root_of
from ..base.colours import PAPER, STROKES, fill_of, stroke_of, text_of
from ..base.naming import is_count_pair
from ..drawing.canvas import INK, Box, Canvas, Point, curve, distance
from ..drawing.rooted_layout import lay_out_rooted
from .base import Board, ClickTarget, MoveClicks, PaintContext, PartGroup, clicks

_MOST = 40
_MOST_COPIES = 4
_RADIUS = 12
_LOOP = 46
_GROUND = "#9a7b55"
# Where a loop may point, as vectors of length 1.
_DIRECTIONS = [(-1, 0), (1, 0), (0, -1), *((x, y) for y in (-0.7, 0.7) for x in (-0.7, 0.7))]


class _Stroke(NamedTuple):
    """An edge as it is drawn."""

    path: str
    middle: Point


def _places_cut(old: Edges, new: Edges) -> list[int]:
    left = sorted(new)
    return [place for place in range(len(old)) if sorted(after_cut(old, place)) == left]


def _name(edge: Edge) -> str:
    return f"{edge[0]}–{edge[1]}"


class RootedGraphBoard(Board):
    requirement = N_(
        "It draws a tuple of up to {limit} edges that form a connected graph. An edge is a pair "
        "of whole numbers, and may be listed up to four times."
    )
    limit = _MOST
    advice = N_("Click an edge to cut it.")

    def holds(self, state: Any) -> bool:
        if not (
            isinstance(state, tuple) and len(state) <= _MOST and all(map(is_count_pair, state))
        ):
            return False
        linked = parents(state, root_of(state)) if state else {}
        copies = Counter(map(frozenset, state)).values()
        return all(a in linked for a, _ in state) and max(copies, default=0) <= _MOST_COPIES

    def measure(self, part: AnyPosition) -> dict[int, Point] | None:
        """Return the point of each vertex, which it keeps for the whole game."""
        if not self.holds(part.state):
            return None
        return lay_out_rooted(part.state) if part.state else {}

    def shows(self, group: PartGroup) -> bool:
        return super().shows(group) and all(v in group.dimensions for e in group.state for v in e)

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        return [clicks(place) for place in _places_cut(old, new)]

    def move_words(self, old: Any, new: Any) -> str | None:
        return next((_name(old[place]) for place in _places_cut(old, new)), None)

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        points, edges = group.dimensions, group.state
        root_x, _ = next(iter(points.values()), (0, 0))
        canvas.rect(Box(root_x, _RADIUS + 2, 96, 8), 4, fill=_GROUND)
        for x, y in points.values():
            canvas.cover(Box(x, y, 2 * _RADIUS + 8, 2 * _RADIUS + 8))
        if group.before and self.shows(group.before):
            _paint_fallen(canvas, group.previous, edges, points)
        strokes = _strokes(edges, points)
        for (a, b), stroke in zip(edges, strokes, strict=True):
            shade, other = map(context.decorations.colour, (a, b))
            colour = STROKES["green"] if shade is None or shade != other else stroke_of(shade)
            _trace(canvas, stroke, stroke=colour, stroke_width=5)
        for place in range(len(edges)):
            if spot := context.spot(group.first, place):
                _paint_target(canvas, spot, edges, place, strokes)
        standing = {*list(points)[:1], *(vertex for edge in edges for vertex in edge)}
        for vertex in sorted(standing):
            _paint_vertex(canvas, context, vertex, points[vertex])


def _strokes(edges: Edges, points: dict[int, Point]) -> list[_Stroke]:
    """Copies of an edge bend apart, and each loop points away from its vertex's other edges."""
    strokes, ends = [], [(min(edge), max(edge)) for edge in edges]
    taken: dict[int, list[Point]] = {vertex: [] for vertex in points}
    for a, b in [*ends, *(edge[::-1] for edge in ends)]:
        if length := distance(points[a], points[b]):
            (x, y), (far_x, far_y) = points[a], points[b]
            taken[a].append(((far_x - x) / length, (far_y - y) / length))
    for place, (a, b) in enumerate(ends):
        if a == b:
            free = [way for way in _DIRECTIONS if way[1] <= 0 or points[a][1] < 0]
            way = max(free, key=lambda w: min((distance(w, t) for t in taken[a]), default=0))
            taken[a].append(way)
            strokes.append(_loop(points[a], way))
        else:
            copy, copies = ends[:place].count((a, b)), ends.count((a, b))
            others = [point for vertex, point in points.items() if vertex not in (a, b)]
            bend = _clear_bend(points[a], points[b], others) + 30 * copy - 15 * (copies - 1)
            strokes.append(_arc(points[a], points[b], bend))
    return strokes


def _clear_bend(start: Point, end: Point, others: list[Point]) -> int:
    """Return a bend that takes an edge past the other vertices, or 0 if none does."""
    for bend in (0, 26, -26, 44, -44):
        path = [curve(start, end, bend, step / 16) for step in range(1, 16)]
        if all(distance(point, other) > _RADIUS + 6 for point in path for other in others):
            return bend
    return 0


def _path(pattern: str, *points: Point) -> str:
    return pattern.format(*(f"{round(x)} {round(y)}" for x, y in points))


def _arc(start: Point, end: Point, bend: float) -> _Stroke:
    pull = curve(start, end, 2 * bend, 0.5)
    return _Stroke(_path("M{}Q{} {}", start, pull, end), curve(start, end, bend, 0.5))


def _loop(point: Point, way: Point) -> _Stroke:
    (x, y), (dx, dy), reach = point, way, _LOOP * 4 / 3
    pulls = [(x + reach * dx - side * dy, y + reach * dy + side * dx) for side in (-36, 36)]
    return _Stroke(_path("M{}C{} {} {}", point, *pulls, point), (x + _LOOP * dx, y + _LOOP * dy))


def _trace(canvas: Canvas, line: _Stroke, **style: object) -> None:
    canvas.cover(Box(*line.middle, 28, 28))
    canvas.shape("path", d=line.path, fill="none", stroke_linecap="round", **style)


def _paint_fallen(canvas: Canvas, old: Edges, new: Edges, points: dict[int, Point]) -> None:
    """Dot the edges that the last move removed."""
    for edge, stroke in zip(old, _strokes(old, points), strict=True):
        if edge not in new:
            _trace(canvas, stroke, stroke=STROKES["grey"], stroke_width=2, stroke_dasharray="1 6")


def _paint_target(
    canvas: Canvas, spot: ClickTarget, edges: Edges, place: int, strokes: list[_Stroke]
) -> None:
    """Make a whole edge clickable. Under the pointer or the focus, all that would fall is lit."""
    label = gettext("cut {edge}").format(edge=_name(edges[place]))
    canvas.raw(f'<g class="sg-spot" role="button" {spot.attribute}><title>{escape(label)}</title>')
    kept = after_cut(edges, place)
    for other, stroke in enumerate(strokes):
        if other == place or edges[other] not in kept:
            _trace(canvas, stroke, class_="sg-affected", stroke=STROKES["orange"], stroke_width=7)
    _trace(canvas, strokes[place], stroke="transparent", stroke_width=20)
    middle = strokes[place].middle
    if spot.hinted:
        canvas.disc(*middle, 11, fill=STROKES["green"], stroke="#ffffff", stroke_width=1.5)
        canvas.text(*middle, "★", 14, "#ffffff")
    canvas.disc(*middle, 9, class_="sg-hit", fill="transparent")
    canvas.raw("</g>")


def _paint_vertex(canvas: Canvas, context: PaintContext, vertex: int, point: Point) -> None:
    shade, label = context.decorations.colour(vertex), context.decorations.label(vertex)
    fill = PAPER if shade is None else fill_of(shade)
    canvas.anchors[vertex] = Box(*point, 2 * _RADIUS, 2 * _RADIUS)
    canvas.disc(*point, _RADIUS, fill=fill, stroke="#7d8794", stroke_width=1.5)
    canvas.text(*point, vertex, min(13, 30 / len(str(vertex))), ink_on(fill))
    if label is not None:
        x, y = point[0] + _RADIUS + 5, point[1] + (2 if point[1] == 0 else 4)
        canvas.text(x, y, text_of(label), 15, INK, bold=True, anchor="start")


BY_NAME = {"tree": RootedGraphBoard()}
