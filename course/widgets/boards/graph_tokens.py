"""A sum drawn as one game graph, with a token for each part."""

from collections.abc import Hashable, Sequence
from itertools import islice
from typing import Any

from gamelib.interface import N_, AnyPosition, gettext, lazy_moves

from ..base.colours import STROKES
from ..base.naming import state_text
from ..drawing.canvas import Box, Canvas
from ..drawing.diagram import LABELLED, PLAIN, paint_graph
from ..drawing.graph import graph_of
from ..drawing.layout import lay_out
from .base import Board, MoveClicks, PaintContext, PartGroup, clicks

Graph = dict[Hashable, list[Hashable]]

_MOST = 30
_PITCH = 24
_TOKEN = "token"


class GraphTokensBoard(Board):
    requirement = N_("It draws a token that can reach up to {limit} states, and never splits.")
    limit = _MOST
    advice = N_("Click a token, and then the vertex where it goes.")
    shares_canvas = True

    def measure(self, part: AnyPosition) -> Graph | None:
        """Return the options of each state that the token can reach."""
        graph: Graph = {part.state: []}
        waiting = [part]
        for position in waiting:
            for _, states, option in islice(lazy_moves(position), 2 * _MOST + 1):
                if len(states) != 1:
                    return None
                graph[position.state].append(states[0])
                if states[0] not in graph:
                    graph[states[0]] = []
                    waiting.append(option)
                if len(graph) > _MOST:
                    return None
        return graph

    def canvas_key(self, group: PartGroup, binary: bool) -> object:
        return group.opening.game  # two games with one name may have different arrows

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        return [clicks(_TOKEN, _landing(group, new))] if new in group.dimensions else []

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        options: Graph = {}
        for group in groups:
            options |= group.dimensions
        graph = graph_of(options, 'board="tokens"')
        decorations, node_of = context.decorations, graph.addresses.index
        labels, shades = (
            {node: x for node, x in enumerate(map(look, graph.addresses)) if x is not None}
            for look in (decorations.label, decorations.colour)
        )
        layout = lay_out(graph, LABELLED if labels else PLAIN)
        moved = {(node_of(g.previous), node_of(g.state)): "blue" for g in groups if g.before}
        paint_graph(canvas, graph, layout, labels, shades, moved)
        for box in layout.boxes:  # room for tokens, so that the picture keeps its size
            canvas.cover(Box(box.x, box.y - box.height / 2 - 6, 2 * _PITCH, _PITCH + 8))
        for group in groups:
            _paint_landings(canvas, context, group)
        for group in groups:
            together = [other.first for other in groups if other.state == group.state]
            box = canvas.anchors[group.state]
            x = box.x + _PITCH * (together.index(group.first) - (len(together) - 1) / 2)
            y = box.y - box.height / 2 - 4
            canvas.disc(x, y, 10, fill=STROKES["purple"], stroke="#ffffff", stroke_width=2)
            label = gettext("the token on {vertex}").format(vertex=state_text(group.state))
            context.target(canvas, group.first, _TOKEN, Box(x, y, _PITCH, _PITCH + 2), label)


def _landing(group: PartGroup, state: Hashable) -> int:
    """Return the key of a vertex. States that print alike get different keys."""
    return list(group.dimensions).index(state)


def _paint_landings(canvas: Canvas, context: PaintContext, group: PartGroup) -> None:
    """Tokens may share a vertex to go to, so only the chosen or the hinted token offers any."""
    for state in dict.fromkeys(group.dimensions[group.state]):
        key = _landing(group, state)
        spot = context.spot(group.first, key)
        if spot and (spot.continues or spot.chosen or spot.hinted):
            label = gettext("move to {vertex}").format(vertex=state_text(state))
            context.target(canvas, group.first, key, canvas.anchors[state].grown(4), label)


BY_NAME = {"tokens": GraphTokensBoard()}
