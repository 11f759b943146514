"""The labels, colours, arrows and links that `draw` lays over a picture."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gamelib import Outcome
from gamelib.interface import BadType, BadValue, brief, gettext

from ...markup import DARK, NAMED, ink_on
from ..base.colours import PAPER, STROKES, Shade, fill_of, stroke_of, text_of
from .canvas import Box, Canvas, Point, curve, distance, text_width

Lookup = Callable[[Any], Any]


def nothing(_address: Any) -> None:
    return None


def lookup(source: Any, name: str) -> Lookup:
    """Turn a dict, a list or a function of an address into a function that may return None."""
    if source is None:
        return nothing
    if isinstance(source, Mapping):
        return source.get
    if isinstance(source, list | tuple):
        return dict(enumerate(source)).get
    if not callable(source):
        message = gettext("{name} must be a dict or a function here; got {value}.")
        raise BadType(message.format(name=name, value=brief(source)))
    # A function of several parameters gets an address such as (row, column) as separate arguments.
    code = getattr(source, "__code__", None)
    spread = code is not None and code.co_argcount - len(source.__defaults__ or ()) > 1
    spread = spread and not hasattr(source, "__self__")
    return (lambda address: source(*address)) if spread else source


@dataclass(frozen=True)
class Arrow:
    source: Hashable
    target: Hashable
    text: object = ""
    colour: Shade = "blue"


def arrows_from(items: Iterable[Any], name: str, colour: str) -> tuple[Arrow, ...]:
    arrows = []
    for item in items:
        if not isinstance(item, tuple | list) or not 2 <= len(item) <= 4:
            message = gettext(
                "Each of {name} is (from, to), (from, to, text) or (from, to, text, colour); "
                "got {value}."
            )
            raise BadValue(message.format(name=name, value=brief(item)))
        arrows.append(Arrow(*item, *("", colour)[len(item) - 2 :]))
    return tuple(arrows)


@dataclass(frozen=True)
class Decorations:
    label: Lookup = nothing
    colour: Lookup = nothing
    arrows: Sequence[Arrow] = ()
    links: Sequence[Arrow] = ()

    def cell(
        self, canvas: Canvas, address: Hashable, box: Box, text: object = "", fill: str = PAPER
    ) -> None:
        """Draw a cell. Its label goes under its text, or fills it if it has none."""
        label, shade = self.label(address), self.colour(address)
        if shade is None:
            shade = next((x for x in (label, text) if isinstance(x, Outcome)), None)
        fill = fill if shade is None else fill_of(shade)
        canvas.anchors[address] = box
        canvas.rect(box, box.height / 8, fill=fill, stroke="#8a94a1", stroke_opacity=0.45)
        ink, words = ink_on(fill), text_of(text)
        note = "" if label is None else text_of(label)
        size = min(19.0, box.height * 0.5)
        if words and note:
            canvas.text(box.x, box.y - box.height * 0.19, words, size * 0.88, ink, bold=True)
            canvas.text(box.x, box.y + box.height * 0.25, note, size * 0.72, ink)
        else:
            canvas.text(box.x, box.y, words or note, size, ink, bold=True)

    def overlay(self, canvas: Canvas) -> None:
        """Draw the links and arrows between the cells that `canvas` knows."""
        in_a_row = len({box.y for box in canvas.anchors.values()}) == 1
        tags: list[tuple[Point, Arrow]] = []
        for link in self.links:
            tags.append((_link(canvas, *ends(canvas, link), stroke_of(link.colour)), link))
        for arrow in self.arrows:
            source, target = ends(canvas, arrow)
            colour = stroke_of(arrow.colour)
            if in_a_row and source != target:
                middle = _arch(
                    canvas, source, target, arrow, [_tag_box(*t) for t in tags if t[1].text != ""]
                )
            else:
                inset = -min(source.height, source.width) / 4
                far = distance(source[:2], target[:2]) > 1.6 * source.width
                middle = canvas.arrow(source.grown(inset), target.grown(inset), 9 * far, colour, 3)
            tags.append((middle, arrow))
        for middle, arrow in tags:
            tag(canvas, middle, arrow)


def ends(canvas: Canvas, arrow: Arrow) -> tuple[Box, Box]:
    for address in (arrow.source, arrow.target):
        if not isinstance(address, Hashable) or address not in canvas.anchors:
            known = brief(list(canvas.anchors)[:4])[1:-1]
            if known:
                message = gettext(
                    "There is nothing at {address} in this picture. Its addresses begin {known}."
                )
            else:
                message = gettext(
                    "There is nothing at {address} in this picture. It has no addresses."
                )
            raise BadValue(message.format(address=brief(address), known=known))
    return canvas.anchors[arrow.source], canvas.anchors[arrow.target]


def _tag_box(middle: Point, arrow: Arrow) -> Box:
    return Box(*middle, text_width(text_of(arrow.text), 15) + 12, 19)


def tag(canvas: Canvas, middle: Point, arrow: Arrow) -> None:
    """Write an arrow's text on it."""
    if words := text_of(arrow.text):
        box = _tag_box(middle, arrow)
        canvas.rect(box, 9, fill=PAPER, stroke=stroke_of(arrow.colour), stroke_width=1.5)
        canvas.text(*middle, words, 13, DARK, bold=True)


def _arch(canvas: Canvas, source: Box, target: Box, arrow: Arrow, tags: list[Box]) -> Point:
    """Draw an arrow over a row, high enough that its text clears the `tags` already there."""
    start, end = (Box(box.x, box.y - box.height / 2 - 2, 0, 0) for box in (source, target))
    side = 1 if end.x > start.x else -1
    # The ends sit off centre, so that an arrow that arrives and one that leaves don't collide.
    start, end = start._replace(x=start.x + 5 * side), end._replace(x=end.x - 5 * side)
    height = 14 + abs(end.x - start.x) * 0.2
    if arrow.text != "":
        height = max(height, 32)
        while any(
            _tag_box(((start.x + end.x) / 2, start.y - height), arrow).meets(t) for t in tags
        ):
            height += 6
    return canvas.arrow(start, end, side * height, stroke_of(arrow.colour), 2.5)


def _link(canvas: Canvas, one: Box, other: Box, colour: str) -> Point:
    across, down = abs(one.x - other.x), abs(one.y - other.y)
    if (down == 0 and across < 1.5 * one.width) or (across == 0 and down < 1.5 * one.height):
        domino = one.reaching(other).grown(-3)
        canvas.rect(domino, 11, fill=colour, fill_opacity=0.16, stroke=colour, stroke_width=3)
        return domino.x, domino.y + (domino.height / 2 + 6 if down == 0 else 0)
    if len({box.y for box in canvas.anchors.values()}) > 1:
        canvas.line(one[:2], other[:2], stroke=colour, stroke_width=7, stroke_opacity=0.55)
        return curve(one[:2], other[:2], 0, 0.5)
    floor = one.y + one.height / 2 + 3
    depth = floor + 10 + across * 0.08
    for x in (one.x, other.x):
        canvas.line((x, floor), (x, depth), stroke=colour, stroke_width=3)
    canvas.line((one.x, depth), (other.x, depth), stroke=colour, stroke_width=3)
    return (one.x + other.x) / 2, depth


def token(canvas: Canvas, box: Box, glyph: str = "", colour: str = "gold") -> None:
    """Draw a counter, or a chess piece on a disc."""
    radius = min(box.width, box.height) * 0.42
    canvas.disc(box.x, box.y, radius, fill=NAMED[colour], stroke=STROKES[colour], stroke_width=2)
    if glyph:
        canvas.text(
            box.x, box.y, glyph, radius * (1.6 if glyph > "~" else 1), DARK, bold=glyph < "~"
        )
    else:
        canvas.disc(box.x, box.y, radius * 0.6, fill="none", stroke=STROKES[colour], opacity=0.45)
