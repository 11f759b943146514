"""Painting a laid-out graph."""

from collections.abc import Collection, Mapping
from typing import Any

from ...markup import DARK, ink_on
from ..base.colours import PAPER, STROKES, Shade, fill_of, stroke_of, text_of
from .canvas import Box, Canvas, Point, text_width
from .graph import GameGraph
from .layout import GraphLayout

PLAIN, LABELLED = 40, 56  # a node's height, without and with a label


def paint_graph(
    canvas: Canvas,
    graph: GameGraph,
    layout: GraphLayout,
    labels: Mapping[int, Any],
    shades: Mapping[int, Shade],
    edges: Mapping[tuple[int, int], Shade],
    focus: int | None = None,
    waiting: Collection[int] = (),
) -> dict[tuple[int, int], Point]:
    """Draw the graph, with `edges` picked out. Return the middle of each arrow."""
    middles = {}
    for edge in sorted(layout.bends, key=edges.__contains__):
        source, target = (layout.boxes[node].grown(2) for node in edge)
        colour, width = (stroke_of(edges[edge]), 3.5) if edge in edges else (STROKES["grey"], 1.5)
        middles[edge] = canvas.arrow(source, target, layout.bends[edge], colour, width)
    for node, box in enumerate(layout.boxes):
        canvas.anchors[graph.addresses[node]] = box
        canvas.cover(box.grown(7))
        ring: dict[str, Any] = {"fill": "none", "stroke": STROKES["orange"]}
        if node == focus:
            canvas.rect(box.grown(4), 14, stroke_width=4, **ring)
        elif node in waiting:
            canvas.rect(box.grown(4), 14, stroke_width=2, stroke_dasharray="5 4", **ring)
        _node(canvas, box, graph.names[node], labels.get(node), shades.get(node))
    return middles


def _node(canvas: Canvas, box: Box, name: str, label: Any, shade: Shade | None) -> None:
    fill = PAPER if shade is None else fill_of(shade)
    canvas.rect(box, 10, fill=fill, stroke=STROKES["grey"], stroke_width=1.5)
    if box.height == PLAIN:
        canvas.text(box.x, box.y, name, 17, ink_on(fill), bold=True)
        return
    plate = Box(box.x, box.y - 13, box.width - 6, 24)
    canvas.rect(plate, 7, fill="#ffffff")
    canvas.text(plate.x, plate.y, name, 17, DARK)
    words = "" if label is None else text_of(label)
    size = min(20.0, 20 * (box.width - 4) / (text_width(words, 20) or 1))
    canvas.text(box.x, box.y + 13, words, size, ink_on(fill), bold=shade is not None)
