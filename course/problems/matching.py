"""Maximum matchings of bipartite graphs, such as the squares of a maze."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TypeVar

Vertex = TypeVar("Vertex", bound=Hashable)
Square = tuple[int, int]


def squares_around(square: Square) -> tuple[Square, ...]:
    """Return the four squares that share a side with `square`."""
    row, column = square
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)


def graph_of_squares(squares: Iterable[Square]) -> dict[Square, list[Square]]:
    """Return each square's neighbours among `squares`, in row-major order."""
    present = set(squares)
    return {s: [near for near in squares_around(s) if near in present] for s in sorted(present)}


def make_maximum(
    graph: Mapping[Vertex, Sequence[Vertex]], partner: dict[Vertex, Vertex]
) -> set[Vertex]:
    """Enlarge a matching until it is maximum. Return the vertices that some maximum one omits.

    `graph` must be undirected and bipartite. `partner` holds each edge of the matching in both
    directions, and is changed in place.

    >>> partner = {}
    >>> sorted(make_maximum({"a": "b", "b": "ac", "c": "b"}, partner)), partner
    (['a', 'c'], {'a': 'b', 'b': 'a'})
    """
    # No later augmenting path can use a vertex that a failed search reached. So those vertices
    # keep their partners, and are searched only once.
    omitted: set[Vertex] = set()
    for start in graph:
        if start not in partner:
            omitted.update(_augment(graph, partner, start, omitted))
    return omitted


def _augment(
    graph: Mapping[Vertex, Sequence[Vertex]],
    partner: dict[Vertex, Vertex],
    start: Vertex,
    skipped: set[Vertex],
) -> list[Vertex]:
    """Cover `start` by an augmenting path, and return nothing.

    If there is no such path, return the ends of the even alternating paths from `start`.
    """
    two_back = {start: start}
    queue = [start]
    for vertex in queue:
        for near in graph[vertex]:
            if near not in partner:
                while vertex != start:
                    freed = partner[vertex]
                    partner[vertex], partner[near] = near, vertex
                    vertex, near = two_back[vertex], freed
                partner[start], partner[near] = near, start
                return []
            if (onward := partner[near]) not in two_back and onward not in skipped:
                two_back[onward] = vertex
                queue.append(onward)
    return queue
