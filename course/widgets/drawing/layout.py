"""Where a graph's nodes go, and how its arrows bend around them."""

from dataclasses import dataclass
from itertools import combinations, product
from math import sqrt

from .canvas import Box, Point, curve, distance, text_width
from .graph import GameGraph

_WIDTH = 850  # pixels, to fit a slide
_BENDS = (0, 12, 22, 32, 44, 56, 70, 85, 100, 120, 145)


@dataclass(frozen=True)
class GraphLayout:
    boxes: list[Box]
    bends: dict[tuple[int, int], float]


def lay_out(graph: GameGraph, height: float) -> GraphLayout:
    """Place nodes of this height: in layers with the endings on the left, if play can't loop."""
    widths = [float(round(max(44, text_width(name, 17) + 14))) for name in graph.names]
    heights = graph.heights()
    if heights is None:
        points = _separated(_relaxed(graph, max(widths) + 72), max(widths) + 26, height + 22)
    else:
        points = _layered(graph, heights, widths, height + 26)
    boxes = [Box(round(x), round(y), w, height) for (x, y), w in zip(points, widths, strict=True)]
    edges = [(node, option) for node in graph.nodes for option in graph.options[node]]
    in_line = len({box.y for box in boxes}) == 1 and heights is not None
    sides_of: dict[tuple[int, int], tuple[int, ...]]
    if in_line and heights:
        # Jumps of one length all arch on one side, so that each kind of move reads as a pattern.
        spans = sorted({heights[a] - heights[b] for a, b in edges} - {1})
        sides = {span: (-1, 1)[place % 2] for place, span in enumerate(spans)}
        sides_of = {(a, b): (sides.get(heights[a] - heights[b], 1),) for a, b in edges}
    else:
        sides_of = {(a, b): (1,) if a in graph.options[b] else (1, -1) for a, b in edges}
    bends = {(a, b): _bend(boxes, a, b, sides_of[a, b], a in graph.options[b]) for a, b in edges}
    return GraphLayout(boxes, bends)


def _layered(
    graph: GameGraph, heights: list[int], widths: list[float], pitch: float
) -> list[Point]:
    layers = [[n for n in graph.nodes if heights[n] == h] for h in range(max(heights) + 1)]
    around = [graph.options[node] + graph.predecessors(node) for node in graph.nodes]
    ys = [0.0] * len(heights)
    for sweep in range(7):
        for layer in layers[:: 1 if sweep % 2 else -1]:
            if sweep:
                layer.sort(key=lambda n: sum(ys[m] for m in around[n]) / (len(around[n]) or 1))
            for place, node in enumerate(layer):
                ys[node] = (place - (len(layer) - 1) / 2) * pitch
    spans = [max(widths[node] for node in layer) for layer in layers]
    gap = max(24.0, min(72.0, (_WIDTH - sum(spans)) / len(layers)))
    xs = [sum(spans[:h]) + spans[h] / 2 + gap * h for h in range(len(layers))]
    return [(xs[heights[node]], ys[node]) for node in graph.nodes]


def _relaxed(graph: GameGraph, edge: float) -> list[Point]:
    """Place the nodes of a graph with cycles, by stress majorisation.

    That moves each node in turn, so that its distances on the page approach its distances in the
    graph. The best of a few starts is kept, and scaled so that an arrow is about `edge` long.
    """
    nodes, count = graph.nodes, len(graph.nodes)
    hops = [[0.0 if a == b else float(count) for b in nodes] for a in nodes]
    for a in nodes:
        for b in set(graph.options[a]) - {a}:
            hops[a][b] = hops[b][a] = 1
    for via, a, b in product(nodes, repeat=3):
        hops[a][b] = min(hops[a][b], hops[a][via] + hops[via][b])
    apart = max((h for line in hops for h in line if h < count), default=0) / 2 + 1
    hops = [[apart if h >= count else h for h in line] for line in hops]

    left = max(nodes, key=lambda n: (max(hops[n]), not graph.options[n]))
    tries = [
        _relax([(hops[left][n], (n * shuffle % 11 - 5) / 5 + n / 97) for n in nodes], hops)
        for shuffle in (1, 3, 4, 7, 9)[: 5 if count <= 20 else 1]
    ]

    def stress(points: list[Point]) -> float:
        errors = (
            distance(points[a], points[b]) / hops[a][b] - 1 for a, b in combinations(nodes, 2)
        )
        return round(sum(round(error * error * 1e6) for error in errors), -3)

    points = _levelled(min(tries, key=stress), left)
    extent = [max(axis) - min(axis) or 0.1 for axis in zip(*points, strict=True)]
    flat = extent[1] < 0.4  # a path, which is best drawn straight
    x_scale = max(
        0.7 * edge, min((1 if flat else 0.9 + extent[1] / 4) * edge, (_WIDTH - edge) / extent[0])
    )
    y_scale = 0 if flat else max(80.0, min(0.85 * edge, 300 / extent[1]))
    return [(x * x_scale, y * y_scale) for x, y in points]


def _relax(points: list[Point], hops: list[list[float]]) -> list[Point]:
    for _ in range(80):
        for a, wanted in enumerate(hops):
            x = y = weights = 0.0
            for other, length in zip(points, wanted, strict=True):
                if length:
                    weight = 1 / (length * length)
                    stretch = length / (distance(points[a], other) or 1)
                    x += weight * (other[0] + stretch * (points[a][0] - other[0]))
                    y += weight * (other[1] + stretch * (points[a][1] - other[1]))
                    weights += weight
            if weights:
                points[a] = x / weights, y / weights
    return points


def _separated(points: list[Point], wide: float, tall: float) -> list[Point]:
    """From left to right, move each point right until it is clear of those before it."""
    placed: dict[int, Point] = {}
    for node in sorted(range(len(points)), key=points.__getitem__):
        x, y = points[node]
        level = [other_x + wide for other_x, other_y in placed.values() if abs(other_y - y) < tall]
        placed[node] = max([x, *level]), y
    return [placed[node] for node in range(len(points))]


def _levelled(points: list[Point], left: int) -> list[Point]:
    """Turn the points so that the one farthest from `left` is level with it, on its right."""
    x0, y0 = points[left]
    far = max(points, key=lambda point: round(distance(point, (x0, y0)), 3))
    dx, dy = far[0] - x0, far[1] - y0
    length = sqrt(dx * dx + dy * dy) or 1
    return [
        (((x - x0) * dx + (y - y0) * dy) / length, ((y - y0) * dx - (x - x0) * dy) / length)
        for x, y in points
    ]


def _bend(boxes: list[Box], a: int, b: int, sides: tuple[int, ...], mutual: bool) -> float:
    """The smallest bend that takes an arrow clear of the other nodes, or else the clearest."""
    start, end = boxes[a][:2], boxes[b][:2]
    others = [box.grown(5) for node, box in enumerate(boxes) if node not in (a, b)]
    best = len(others) + 1, 0
    sizes = (12, 0, *_BENDS[2:]) if mutual else _BENDS  # two arrows between one pair stay apart
    for bend in (size * side for size in sizes for side in sides):
        path = [curve(start, end, bend, step / 40) for step in range(41)]
        (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*path, strict=True))
        near = (
            box
            for box in others
            if left - box.width < box.x < right + box.width
            and top - box.height < box.y < bottom + box.height
        )
        hits = sum(any(map(box.holds, path)) for box in near)
        if not hits:
            return bend
        best = min(best, (hits, bend), key=lambda pair: pair[0])
    return best[1]
