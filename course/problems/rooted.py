"""Cutting the edges of a rooted graph: the game that the problems about trees share.

A graph is a tuple of edges, and an edge is a pair of vertices. An edge may be repeated.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from random import Random

from gamelib import Game, Position

Edge = tuple[int, int]
Edges = tuple[Edge, ...]


def parents(edges: Iterable[Edge], root: int) -> dict[int, int]:
    """Return the parent of each vertex that is linked to `root`, in breadth-first order.

    >>> parents([(3, 2), (1, 2), (4, 5)], 1)
    {1: 1, 2: 1, 3: 2}
    """
    neighbours = defaultdict(list)
    for a, b in edges:
        neighbours[a].append(b)
        neighbours[b].append(a)
    parent, order = {root: root}, [root]
    for vertex in order:
        for other in neighbours[vertex]:
            if other not in parent:
                parent[other] = vertex
                order.append(other)
    return parent


def root_of(edges: Edges) -> int:
    """Return the least vertex of a graph that has an edge."""
    return min(map(min, edges))


def size_of(edges: Edges) -> int:
    """Return the number of vertices in a graph whose vertices are counted from 1."""
    return max(chain.from_iterable(edges), default=1)


def edges_of(tree: Iterable[Iterable[int]]) -> Edges:
    """Return the edges of one of `cases.trees`, with its vertices counted from 1."""
    return tuple((v + 1, w + 1) for v, near in enumerate(tree) for w in near if v < w)


def after_cut(edges: Edges, place: int) -> Edges:
    """Return the edges that are still linked to the root when `edges[place]` is cut.

    >>> after_cut(((1, 2), (1, 4), (2, 3)), 0)
    ((1, 4),)
    """
    rest = edges[:place] + edges[place + 1 :]
    linked = parents(rest, root_of(edges))
    return tuple(edge for edge in rest if edge[0] in linked)


def edge_cut(edges: Edges, after: Edges) -> Edge:
    """Return an edge whose cut leaves `after`."""
    return next(edge for place, edge in enumerate(edges) if after_cut(edges, place) == after)


@Game
def cut_edges(edges: Edges) -> Iterator[Edges]:
    for place in range(len(edges)):
        yield after_cut(edges, place)


def side_by_side(*graphs: Edges) -> Position:
    """Return the sum of these graphs, each with its edges sorted and their lesser ends first."""
    return cut_edges(*(tuple(sorted((min(e), max(e)) for e in edges)) for edges in graphs))


def random_tree(rng: Random, size: int, reach: int) -> Edges:
    """Return a tree on 1..size, where each vertex's parent is one of the `reach` before it."""
    return tuple((rng.randint(max(1, v - reach), v - 1), v) for v in range(2, size + 1))


def with_stalk(edges: Edges, length: int) -> Edges:
    """Add a path of `length` new edges at vertex 1."""
    first = size_of(edges) + 1
    path = [1, *range(first, first + length)]
    return (*edges, *zip(path, path[1:], strict=False))


def shuffled(rng: Random, edges: Edges) -> Edges:
    """Return the same graph with its vertices, apart from 1, renumbered, and in a random order."""
    size = size_of(edges)
    names = [0, 1, *rng.sample(range(2, size + 1), size - 1)]
    renamed = [
        (names[a], names[b]) if rng.random() < 0.5 else (names[b], names[a]) for a, b in edges
    ]
    rng.shuffle(renamed)
    return tuple(renamed)
