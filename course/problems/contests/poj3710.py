"""Christmas Game: a polygon is worth 1 if it has an odd number of edges, and otherwise 0.

Each tree is a list of pairs of vertices, counted from 1. A position is a sum, with a sorted tuple
of edges for each tree. The solver refuses polygons that break the statement's promise;
`.position` takes any connected graphs.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, combinations_with_replacement, count, product
from random import Random

from gamelib import cases
from gamelib.interface import N_, gettext

from ..errors import InputError
from ..formats.framing import UntilEnd
from ..formats.reader import Field, Reader
from ..generators import xor_all
from ..rooted import (
    Edges,
    cut_edges,
    edge_cut,
    edges_of,
    parents,
    random_tree,
    shuffled,
    side_by_side,
    size_of,
    with_stalk,
)
from ..spec import Case, Spec, Statement, either, many_lines, one_line

TOP = 99

STATEMENT = Statement(
    story=N_(
        "Sally and Harry have several trees. The root of each is its vertex 1. Polygons hang on "
        "the trees: a polygon is a cycle that shares one vertex with its tree, and has no other "
        "edge at any of its other vertices. Several polygons may hang at the same vertex.\n\n"
        "They take turns, Sally first, to remove one edge of a tree or of a polygon. Everything "
        "that is then no longer linked to a root is thrown away. A player who can't move loses."
    ),
    case=N_(
        "A case starts with the number of trees, from 1 to 99. Each tree, with its polygons, is "
        "a line `m k` for m vertices and k edges (1 ≤ m ≤ 99, 0 ≤ k < 500), then k lines `a b`, "
        "one for each edge. An edge that is listed twice is a polygon with two sides."
    ),
    output=N_("For each case, the winner: `Sally` or `Harry`."),
    example=[
        (((1, 2), (2, 3), (3, 1)), ((1, 2),)),
        (((1, 2), (2, 3), (3, 2)),),
    ],
    caveat=N_(
        "That an input holds several cases, and that an edge may be listed twice, is inferred "
        "from published solutions."
    ),
)


def tell(edges: Edges, after: Edges) -> str:
    a, b = edge_cut(edges, after)
    text = gettext("remove the edge {a}–{b} from the tree whose edges are {edges}")
    return text.format(a=a, b=b, edges=", ".join(f"{x}–{y}" for x, y in edges))


def grundy(edges: Edges, number: int = 1) -> int:
    """Return the value of one tree with its polygons. `number` names it in an error."""
    parent = parents(edges, 1)
    place = {vertex: i for i, vertex in enumerate(parent)}
    degree = Counter(chain.from_iterable(edges))
    # Each edge that the search did not use closes one polygon.
    closing = Counter((min(edge), max(edge)) for edge in edges)
    closing -= Counter((min(edge), max(edge)) for edge in parent.items() if edge != (1, 1))
    values, on_polygon = dict.fromkeys(parent, 0), set()
    for a, b in closing.elements():
        sides = 1
        while a != b:  # the two ends move towards the root, and meet where the polygon hangs
            a, b = (a, b) if place[a] > place[b] else (b, a)
            if degree[a] != 2:
                cause = gettext(
                    "tree {number} breaks the statement's promise: vertex {vertex} is on a "
                    "polygon that hangs at another vertex, but has more than two edges"
                )
                raise InputError(cause.format(number=number, vertex=a))
            on_polygon.add(a)
            a, sides = parent[a], sides + 1
        values[a] ^= sides % 2
    for vertex in reversed(parent):
        if vertex != 1 and vertex not in on_polygon:
            values[parent[vertex]] ^= values[vertex] + 1
    return values[1]


def wins(*trees: Edges) -> bool:
    return xor_all(map(grundy, trees, count(1))) != 0


def read_tree(reader: Reader, number: int) -> Edges:
    m, k = reader.number(N_("the number of vertices"), 1), reader.number(N_("the number of edges"))
    end = Field(N_("a vertex"), 1, m)
    edges = tuple((a, b) for a, b in reader.rows(k, end, end))
    linked = parents(edges, 1)
    if len(linked) < m:
        cause = gettext("in tree {number}, no path links vertex {vertex} to vertex 1")
        vertex = next(vertex for vertex in count(1) if vertex not in linked)
        raise reader.error(cause.format(number=number, vertex=vertex))
    return edges


def read(reader: Reader) -> Case:
    total = reader.number(N_("the number of trees"), 1)
    return tuple(read_tree(reader, number) for number in range(1, total + 1))


def write(*trees: Edges) -> str:
    parts = (one_line(size_of(edges), len(edges)) + many_lines(edges) for edges in trees)
    return one_line(len(trees)) + "".join(parts)


def with_polygon(edges: Edges, vertex: int, sides: int) -> Edges:
    first = size_of(edges) + 1
    ring = [vertex, *range(first, first + sides - 1), vertex]
    return (*edges, *zip(ring, ring[1:], strict=False))


def small() -> Iterator[Case]:
    graphs = []
    for tree in cases.trees(4):
        edges = edges_of(tree)
        polygons = list(product(range(1, len(tree) + 1), range(2, 6)))
        graphs += [edges, *(with_polygon(edges, *polygon) for polygon in polygons)]
        for one, other in combinations_with_replacement(polygons, 2):
            if len(edges) + one[1] + other[1] <= 7:
                graphs.append(with_polygon(with_polygon(edges, *one), *other))
    yield from ((edges,) for edges in graphs)
    yield from combinations_with_replacement([edges for edges in graphs if len(edges) <= 3], 2)


def random_graph(rng: Random, size: int) -> Edges:
    trunk = rng.randint(1, size)
    edges = random_tree(rng, trunk, rng.choice((2, 5, size)))
    while (room := size - size_of(edges)) > 0:
        edges = with_polygon(edges, rng.randint(1, trunk), rng.randint(2, min(room + 1, 7)))
    return shuffled(rng, edges)


def large(rng: Random) -> Iterator[Case]:
    yield from ((with_polygon((), 1, sides),) for sides in (TOP - 1, TOP))
    yield (with_stalk((), TOP - 1),)
    for total, size in [*product((1, 2, 4), (6, 9, 14, 30, TOP)), (TOP - 1, TOP)]:
        trees = [random_graph(rng, size) for _ in range(total)]
        # A stalk of the same value makes a loss, so these cases test the value, not just its sign.
        if (value := xor_all(map(grundy, trees))) < TOP:
            yield (*trees, with_stalk((), value))
        yield tuple(trees)


SPEC = Spec(
    id="poj3710",
    title=N_("Christmas Game"),
    lesson=17,
    order=2,
    statement=STATEMENT,
    game=cut_edges,
    board="tree",
    start=side_by_side,
    default=(
        ((1, 2), (2, 3), (2, 4), (3, 4), (2, 5), (5, 6)),
        ((1, 2), (2, 3), (2, 4), (3, 5), (4, 5), (1, 6), (6, 7), (6, 7), (6, 8)),
    ),
    tell=tell,
    framing=UntilEnd(),
    read=read,
    write=write,
    answer=either(wins, "Sally", "Harry"),
    small=small,
    large=large,
    size=lambda *trees: (sum(map(len, trees)), len(trees)),
    searchable=lambda *trees: max(map(len, trees)) <= 12,
)
