"""Where the vertices of a rooted graph go: the root at the bottom, and a level for each depth."""

from ...problems.rooted import Edges, after_cut, parents, root_of
from .canvas import Point

_PITCH = 70
_HEIGHT = 300  # of a deep graph, as long as that leaves room to click its edges


def lay_out_rooted(edges: Edges) -> dict[int, Point]:
    """Return a point for each vertex of a connected graph, the root first and at height 0.

    >>> lay_out_rooted(((0, 1), (0, 2)))
    {0: (35.0, 0), 1: (0.0, -62), 2: (70.0, -62)}
    """
    root = root_of(edges)
    parent, depth = parents(edges, root), {root: 0}
    children: dict[int, list[int]] = {vertex: [] for vertex in parent}
    for vertex in list(parent)[1:]:
        depth[vertex] = depth[parent[vertex]] + 1
    for vertex in _depth_first(edges, root)[1:]:
        children[parent[vertex]].append(vertex)

    def subtree(vertex: int) -> list[int]:
        return [vertex, *(other for child in children[vertex] for other in subtree(child))]

    leaves = [vertex for vertex in subtree(root) if not children[vertex]]
    x = {leaf: float(place * _PITCH) for place, leaf in enumerate(leaves)}
    for vertex in reversed(parent):
        if children[vertex]:
            x[vertex] = (x[children[vertex][0]] + x[children[vertex][-1]]) / 2
    # The top of a cycle of even length goes between its two lower neighbours, if there is room.
    for vertex in parent:
        lower = sorted(x[v] for v in _neighbours(edges, vertex) if depth[v] < depth[vertex])
        if len(lower) > 1:
            moving, shift = subtree(vertex), (lower[0] + lower[-1]) / 2 - x[vertex]
            pairs = [(a, b) for a in moving for b in parent if b not in moving]
            if all(depth[a] != depth[b] or abs(x[a] + shift - x[b]) > 50 for a, b in pairs):
                x |= {other: x[other] + shift for other in moving}
    level = max(46, min(62, _HEIGHT // (max(depth.values()) or 1)))
    return {vertex: (x[vertex], -level * depth[vertex]) for vertex in parent}


def _neighbours(edges: Edges, vertex: int) -> set[int]:
    return {a + b - vertex for a, b in edges if vertex in (a, b)}


def _depth_first(edges: Edges, root: int) -> list[int]:
    """List the vertices depth first, taking bridges first, which keeps branches outside cycles."""
    size = len(parents(edges, root))
    bridges = {
        frozenset(edge)
        for place, edge in enumerate(edges)
        if len(parents(after_cut(edges, place), root)) < size
    }
    order: list[int] = []

    def visit(vertex: int) -> None:
        order.append(vertex)
        near = _neighbours(edges, vertex)
        for other in sorted(near, key=lambda v: (frozenset((vertex, v)) not in bridges, v)):
            if other not in order:
                visit(other)

    visit(root)
    return order
