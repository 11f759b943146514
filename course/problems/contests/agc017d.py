"""Game on Tree: a vertex is worth the XOR, over its children, of the child's value plus 1.

`edges` lists pairs of vertices, counted from 1. The state is the sorted tuple of the edges that are
left. Python is tested on 10,000 vertices, and C++ on 100,000.
"""

from collections.abc import Iterator
from random import Random

from gamelib import Position, cases
from gamelib.interface import N_, gettext

from ..formats.framing import Single
from ..formats.reader import Field, Reader
from ..rooted import (
    Edges,
    cut_edges,
    edge_cut,
    edges_of,
    parents,
    random_tree,
    shuffled,
    side_by_side,
    with_stalk,
)
from ..spec import Case, Spec, Statement, either, many_lines, one_line

TOP = 10**5

STATEMENT = Statement(
    story=N_(
        "Alice and Bob have a tree, with vertices numbered from 1 to N. They take turns, Alice "
        "first, to remove one edge. That leaves two trees, and the one without vertex 1 is "
        "thrown away. A player who can't move loses."
    ),
    case=N_(
        "A case is a line with N (2 ≤ N ≤ 100000), then N − 1 lines `x y`, one for each edge. "
        "The edges, and the two ends of an edge, may come in any order."
    ),
    output=N_("The winner: `Alice` or `Bob`."),
    example=[(((1, 2), (3, 2), (2, 4), (5, 1)),)],
    caveat=N_("That N is at least 2 is our promise."),
)


def start(edges: Edges) -> Position:
    return side_by_side(edges)


def tell(edges: Edges, after: Edges) -> str:
    a, b = edge_cut(edges, after)
    return gettext("remove the edge {a}–{b}").format(a=a, b=b)


def grundy(edges: Edges) -> int:
    parent = parents(edges, 1)
    values = dict.fromkeys(parent, 0)
    for vertex in reversed(parent):
        if vertex != 1:
            values[parent[vertex]] ^= values[vertex] + 1
    return values[1]


def wins(edges: Edges) -> bool:
    return grundy(edges) != 0


def read(reader: Reader) -> Case:
    n = reader.number("N", 1)
    end = Field(N_("a vertex"), 1, n)
    edges = tuple((a, b) for a, b in reader.rows(n - 1, end, end))
    linked = parents(edges, 1)
    if len(linked) < n:
        cause = gettext("the edges do not form a tree: no path links vertex {vertex} to vertex 1")
        raise reader.error(cause.format(vertex=min(set(range(1, n + 1)) - linked.keys())))
    return (edges,)


def small() -> Iterator[Case]:
    for tree in cases.trees(8)[1:]:
        yield (edges_of(tree),)


def balanced(edges: Edges, value: int) -> Edges:
    """Add the stalk that gives a tree this value."""
    return with_stalk(edges, grundy(edges) ^ value)


def large(rng: Random) -> Iterator[Case]:
    yield (((2, 1), (3, 1)),)
    yield (((3, 2), (1, 3), (4, 1), (4, 5)),)
    for size, reach, value in [(12, 4, 0), (20, 20, 1), (300, 9, 0), (900, 900, 2), (2000, 3, 1)]:
        yield (shuffled(rng, balanced(random_tree(rng, size, reach), value)),)
    # Two long paths: too deep for plain recursion in Python.
    yield (shuffled(rng, balanced(random_tree(rng, TOP // 20, 1), 0)),)


def heavy(rng: Random) -> Iterator[Case]:
    yield (random_tree(rng, TOP, 1),)


SPEC = Spec(
    id="agc017d",
    title=N_("Game on Tree"),
    lesson=17,
    order=1,
    statement=STATEMENT,
    game=cut_edges,
    board="tree",
    start=start,
    default=(((1, 2), (2, 3), (2, 4), (4, 5), (4, 6), (1, 7), (7, 8), (7, 9), (9, 10)),),
    tell=tell,
    framing=Single(),
    read=read,
    write=lambda edges: one_line(len(edges) + 1) + many_lines(edges),
    answer=either(wins, "Alice", "Bob"),
    small=small,
    large=large,
    heavy=heavy,
    size=len,
    searchable=lambda edges: len(edges) <= 12,
)
