"""`draw`: still pictures of positions, graphs and cells."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from gamelib import Game, Outcome
from gamelib.interface import AnyGame, AnyPosition, BadValue, ScorePosition, gettext

from ..markup import block, prose, row
from ..problems import ContestProblem
from .base.colours import text_of, value_chip
from .base.division import division_hint, hint_html
from .base.naming import as_impartial, as_position, position_at, position_text, state_text
from .boards.base import PaintContext
from .boards.catalogue import Names, board_names, paint, place_on_boards
from .boards.tokens import TokenBoard
from .drawing.canvas import Canvas
from .drawing.cells import paint_cells
from .drawing.decorations import Decorations, arrows_from, ends, lookup, tag
from .drawing.diagram import LABELLED, PLAIN, paint_graph
from .drawing.graph import GameGraph, graph_of
from .drawing.layout import lay_out
from .drawing.values import values_line
from .showing import Picture, picture_of

_COMPUTED = ("outcome", "grundy")


def draw(
    *things: Any,
    board: Names = None,
    labels: Any = None,
    colours: Any = None,
    arrows: Iterable[Any] = (),
    links: Iterable[Any] = (),
    rows: Iterable[Any] | None = None,
    columns: Iterable[Any] | None = None,
    caption: str | None = None,
) -> Picture:
    """Return a still picture of `things`, side by side.

    - A position of any kind, or a problem, is drawn on its board, or on the one that `board` names.
      `board="graph"` draws its game graph, and `board="binary"` its heaps in binary.
    - A dict from nodes to their options is a graph.
    - A list, a tuple or a range is a row of cells, and a list of lists is a grid.
    - Anything else is shown as a notebook would show it.

    `labels` and `colours` are dicts or functions of a cell's address. On a board or a graph,
    `labels` may be "outcome" or "grundy". `arrows` and `links` list pairs of addresses to join.
    `rows` and `columns` are a grid's headings, and `caption` goes under the picture.

    Raises GameError for an unknown board, colour or address, for a board that can't show the
    state, and for more than 5,000 cells or a graph of more than 60 positions. Graphs, binary
    columns and Grundy values need a position of a Game.

    >>> from gamelib import games
    >>> draw(games.nim(2), board="graph", labels="grundy")
    2 [2] → 0, 1
    0 [0] → no move
    1 [1] → 0
    """
    if not things:
        raise BadValue(gettext("draw needs something to draw."))
    computed = labels if isinstance(labels, str) and labels in _COMPUTED else None
    decorations = Decorations(
        lookup(None if computed else labels, "labels"),
        lookup(colours, "colours"),
        arrows_from(arrows, "arrows", "blue"),
        arrows_from(links, "links", "purple"),
    )
    headings = [None if given is None else list(given) for given in (rows, columns)]
    pictures = []
    for thing in things:
        thing = thing.tolist() if isinstance(thing, np.ndarray) else thing
        is_position = isinstance(thing, AnyPosition | AnyGame | ContestProblem)
        if isinstance(thing, Mapping) or (is_position and board == "graph"):
            source = as_position(thing, "draw") if is_position else thing
            pictures.append(_of_graph(source, decorations, computed))
        elif is_position:
            pictures.append(_of_position(as_position(thing, "draw"), board, decorations, computed))
        elif isinstance(thing, list | tuple | range):
            if computed:
                message = gettext('labels="{labels}" needs a position or a graph, not cells.')
                raise BadValue(message.format(labels=computed))
            canvas = Canvas()
            text = paint_cells(canvas, thing, decorations, *headings)
            decorations.overlay(canvas)
            pictures.append(_of_canvas(canvas, text + _joins(decorations)))
        else:
            pictures.append(picture_of(thing))
    return _side_by_side(pictures, caption)


def _side_by_side(pictures: Sequence[Picture], caption: str | None) -> Picture:
    def html(parts: Iterable[str]) -> str:
        # Each picture is as tall as the row, so that the captions under them line up.
        centred = "display:flex;align-items:center;max-width:100%"
        body = row((block(part, centred) for part in parts), gap=24, align="stretch")
        if caption is None:
            return body
        words = block(prose(caption), "font-size:15px;text-align:center;max-width:720px")
        column = "display:flex;flex-direction:column;align-items:center;max-width:100%"
        stack = block(block(body, "display:flex;flex:1;align-items:center") + words, column)
        return block(stack, "display:flex;align-self:stretch;max-width:100%")

    text = "\n".join([*map(repr, pictures), *([] if caption is None else [str(caption)])])
    return Picture(html(p.live for p in pictures), html(p.still for p in pictures), text)


def _of_canvas(canvas: Canvas, text: str) -> Picture:
    description = " / ".join(text.splitlines())[:300]
    return Picture(canvas.html(True, description), canvas.html(False, description), text)


def _joins(decorations: Decorations) -> str:
    joins = [
        f"{state_text(join.source)} {sign} {state_text(join.target)} {text_of(join.text)}".strip()
        for sign, group in (("→", decorations.arrows), ("—", decorations.links))
        for join in group
    ]
    return "\n" + ", ".join(joins) if joins else ""


def _value(computed: str, position: AnyPosition) -> Outcome | int:
    if computed == "outcome" and isinstance(position, ScorePosition):
        return position.outcome()
    impartial = as_impartial(position, f'labels="{computed}"')
    return impartial.outcome() if computed == "outcome" else impartial.grundy()


def _of_position(
    position: AnyPosition, board: Any, decorations: Decorations, computed: str | None
) -> Picture:
    if binary := board == "binary":
        as_impartial(position, 'board="binary"')
    groups = place_on_boards(position, board_names(position, "heaps" if binary else board))
    text = position_text(position) + _joins(decorations)
    below = ""
    if computed and len(groups) == 1 and isinstance(groups[0].board, TokenBoard):
        game, given = position.parts[0].game, decorations.colour

        def value(state: Any) -> Outcome | int:
            return _value(computed, position_at(game, state))

        decorations = replace(decorations, label=value, colour=lambda s: _first(given(s), value(s)))
    elif computed == "grundy":
        below = values_line(position)
    elif computed:
        below = block(value_chip(_value(computed, position)), "text-align:center")
    if computed:
        text += f"\n{computed}: {text_of(_value(computed, position))}"
    live, still = (paint(groups, PaintContext(decorations, binary), form) for form in (True, False))
    return Picture(
        block(live + below, "max-width:100%"), block(still + below, "max-width:100%"), text
    )


def _first(*values: Any) -> Any:
    return next((value for value in values if value is not None), None)


def _graph_values(graph: GameGraph, computed: str) -> list[Outcome | int]:
    if graph.positions:
        return [_value(computed, position) for position in graph.positions]
    game = Game(lambda node: graph.options[node])
    return [_value(computed, game(node)) for node in graph.nodes]


def _of_graph(source: Any, decorations: Decorations, computed: str | None) -> Picture:
    graph = graph_of(source, 'board="graph"')
    found = _graph_values(graph, computed) if computed else map(decorations.label, graph.addresses)
    labels = {node: label for node, label in enumerate(found) if label is not None}
    shades = {node: x for node, x in labels.items() if computed or isinstance(x, Outcome)}
    for node, address in enumerate(graph.addresses):
        if (shade := decorations.colour(address)) is not None:
            shades[node] = shade
    layout = lay_out(graph, LABELLED if labels else PLAIN)
    canvas = Canvas()
    canvas.anchors = dict(zip(graph.addresses, layout.boxes, strict=True))
    picked = {}
    for arrow in decorations.arrows:
        source_node, target_node = (layout.boxes.index(box) for box in ends(canvas, arrow))
        if target_node not in graph.options[source_node]:
            message = gettext("There is no move from {old} to {new}.")
            raise BadValue(
                message.format(old=graph.names[source_node], new=graph.names[target_node])
            )
        picked[source_node, target_node] = arrow
    edges = {edge: arrow.colour for edge, arrow in picked.items()}
    middles = paint_graph(canvas, graph, layout, labels, shades, edges)
    replace(decorations, arrows=()).overlay(canvas)
    for edge, arrow in picked.items():
        tag(canvas, middles[edge], arrow)
    no_move = gettext("no move")
    lines = [
        graph.names[node]
        + (f" [{text_of(labels[node])}]" if node in labels else "")
        + f" → {', '.join(graph.names[option] for option in graph.options[node]) or no_move}"
        for node in graph.nodes
    ]
    picture = _of_canvas(canvas, "\n".join(lines))
    if hint := division_hint(graph.positions):
        live, still = (block(html + hint_html(hint)) for html in (picture.live, picture.still))
        return Picture(live, still, f"{picture.text}\n{hint}")
    return picture
