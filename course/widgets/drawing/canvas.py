"""An SVG drawing that grows to fit what is put on it."""

import base64
import re
import unicodedata
from collections.abc import Hashable
from html import escape
from math import sqrt
from typing import NamedTuple

Point = tuple[float, float]

INK = "currentColor"
# A still picture is an <img>, which can't follow the theme. This grey reads on both.
_STILL_INK = "#788494"
_MARGIN = 5
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Box(NamedTuple):
    """A rectangle, by its centre and size."""

    x: float
    y: float
    width: float
    height: float

    def grown(self, by: float) -> "Box":
        return Box(self.x, self.y, self.width + 2 * by, self.height + 2 * by)

    def holds(self, point: Point) -> bool:
        return 2 * abs(point[0] - self.x) < self.width and 2 * abs(point[1] - self.y) < self.height

    def meets(self, other: "Box") -> bool:
        around = Box(self.x, self.y, self.width + other.width, self.height + other.height)
        return around.holds(other[:2])

    def reaching(self, other: "Box") -> "Box":
        """The smallest box around this one and `other`."""
        left = min(box.x - box.width / 2 for box in (self, other))
        right = max(box.x + box.width / 2 for box in (self, other))
        top = min(box.y - box.height / 2 for box in (self, other))
        bottom = max(box.y + box.height / 2 for box in (self, other))
        return Box((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)


def text_width(text: str, size: float) -> float:
    """Estimate the width of `text`, generously."""
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    narrow = sum(letter in " ,.()il:;'|" for letter in text)
    return size * (0.62 * len(text) + 0.4 * wide - 0.28 * narrow)


def distance(a: Point, b: Point) -> float:
    # sqrt is exactly rounded everywhere, so stored pictures match on every machine.
    return sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]))


def curve(start: Point, end: Point, bend: float, t: float) -> Point:
    """The point at `t` on a parabola that bulges by `bend` to the left of its chord."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    lift = 4 * t * (1 - t) * bend / (distance(start, end) or 1)
    return start[0] + t * dx + lift * dy, start[1] + t * dy - lift * dx


def _number(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def _attributes(values: dict[str, object]) -> str:
    return "".join(
        f" {name.strip('_').replace('_', '-')}="
        f'"{_number(value) if isinstance(value, float) and "opacity" not in name else value}"'
        for name, value in values.items()
        if value is not None
    )


class Canvas:
    """Shapes in painting order. `anchors` remembers where each cell is, for arrows and links."""

    def __init__(self) -> None:
        self.anchors: dict[Hashable, Box] = {}
        self._shapes: list[str] = []
        self._extent: Box | None = None

    def raw(self, svg: str) -> None:
        self._shapes.append(svg)

    def cover(self, box: Box) -> None:
        """Make the picture big enough to hold `box`."""
        self._extent = self._extent.reaching(box) if self._extent else box

    def shape(self, tag: str, **style: object) -> None:
        self.raw(f"<{tag}{_attributes(style)}/>")

    def rect(self, box: Box, radius: float = 6, **style: object) -> None:
        self.cover(box)
        x, y, width, height = box
        left, top = x - width / 2, y - height / 2
        self.shape("rect", x=left, y=top, width=width, height=height, rx=radius, **style)

    def disc(self, x: float, y: float, radius: float, **style: object) -> None:
        self.cover(Box(x, y, 2 * radius, 2 * radius))
        self.shape("circle", cx=x, cy=y, r=radius, **style)

    def line(self, start: Point, end: Point, **style: object) -> None:
        self.cover(Box(*start, 0, 0).reaching(Box(*end, 0, 0)))
        (x1, y1), (x2, y2) = start, end
        self.shape("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke_linecap="round", **style)

    def text(
        self,
        x: float,
        y: float,
        text: object,
        size: float = 16,
        fill: str = INK,
        *,
        bold: bool = False,
        anchor: str = "middle",
        **style: object,
    ) -> None:
        words = _NOT_XML.sub("\ufffd", str(text))
        if not words:
            return
        width = text_width(words, size)
        shift = {"start": width / 2, "middle": 0, "end": -width / 2}[anchor]
        self.cover(Box(x + shift, y, width, size * 1.2))
        style |= {"x": x, "y": y + 0.35 * size, "font_size": size, "fill": fill}
        style |= {"font_weight": 700 if bold else None}
        style |= {"text_anchor": None if anchor == "middle" else anchor}
        self.raw(f"<text{_attributes(style)}>{escape(words)}</text>")

    def arrow(
        self, source: Box, target: Box, bend: float = 0, colour: str = INK, width: float = 2
    ) -> Point:
        """Draw an arrow from the edge of one box to the edge of another. Return its middle."""
        if source[:2] == target[:2]:
            return self._loop(source, colour, width)
        points = [curve(source[:2], target[:2], bend, step / 200) for step in range(201)]
        shown = [p for p in points if not source.holds(p) and not target.holds(p)] or points
        tip, size = shown[-1], 7 + 1.6 * width
        shaft = [p for p in shown if distance(p, tip) >= 0.8 * size] or points[:1]
        first, middle, last = shaft[0], shaft[(len(shaft) - 1) // 2], shaft[-1]
        pull = [2 * middle[i] - (first[i] + last[i]) / 2 for i in (0, 1)]
        path = "M{} {}Q{} {} {} {}".format(*map(_number, (*first, *pull, *last)))
        self.shape("path", d=path, fill="none", stroke=colour, stroke_width=width)
        self._head(last, tip, size, colour)
        self.cover(Box(*points[100], 8, 8))
        return points[100]

    def _loop(self, box: Box, colour: str, width: float) -> Point:
        x, y = box.x, box.y - box.height / 2
        path = f"M{_number(x - 9)} {_number(y)}c-16 -36 34 -36 21 -8"
        self.shape("path", d=path, fill="none", stroke=colour, stroke_width=width)
        self._head((x + 12, y - 8), (x + 8, y), 7 + 1.6 * width, colour)
        self.cover(Box(x, y - 16, 32, 32))
        return x, y - 28

    def _head(self, behind: Point, tip: Point, size: float, colour: str) -> None:
        length = distance(behind, tip) or 1
        dx, dy = (size * (tip[i] - behind[i]) / length for i in (0, 1))
        wings = [(tip[0] - dx + side * dy, tip[1] - dy - side * dx) for side in (0.42, -0.42)]
        corners = " ".join(f"{_number(x)},{_number(y)}" for x, y in (tip, *wings))
        self.shape("polygon", points=corners, fill=colour)

    def html(self, live: bool, description: str) -> str:
        """Inline SVG if live, or else an image: the only form that an untrusted notebook keeps."""
        x, y, width, height = (self._extent or Box(0, 0, 0, 0)).grown(_MARGIN)
        view = " ".join(map(_number, (x - width / 2, y - height / 2, width, height)))
        opening = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" width="{round(width)}" '
            f'height="{round(height)}" text-anchor="middle" '
            'font-family="system-ui,Helvetica,Arial,sans-serif"'
        )
        body, fit = (
            "".join(self._shapes),
            'style="display:block;margin:0;max-width:100%;height:auto"',
        )
        if live:
            return f'{opening} role="group" aria-label="{escape(description)}" {fit}>{body}</svg>'
        data = base64.b64encode(f'{opening} color="{_STILL_INK}">{body}</svg>'.encode()).decode()
        return f'<img src="data:image/svg+xml;base64,{data}" alt="{escape(description)}" {fit}>'
