"""The C++ of lesson 17, against a search of the game."""

from random import Random

from support.cpp import CppCall, compare

from course.problems.rooted import cut_edges


def graphs(most_extra):
    rng = Random(17)
    for n in [*range(1, 8)] * 12:
        edges = [(v, rng.randrange(v)) for v in range(1, n)]
        edges += [(rng.randrange(n), rng.randrange(n)) for _ in range(rng.randint(0, most_extra))]
        yield n, rng.sample(edges, len(edges)), rng.randrange(n)


def by_search(n, edges, root):
    """The game's root is its least vertex, so the numbers are shifted to make `root` 0."""
    return cut_edges(tuple(((a - root) % n, (b - root) % n) for a, b in edges)).grundy()


LONG_STALK = 100_000, [(v, v - 1) for v in range(1, 100_000)], 0

CHECKS = {
    "tree_value": compare(
        CppCall("tree_value", list(graphs(0)), by_search),
        CppCall("tree_value", [(1, [], 0), LONG_STALK], lambda n, edges, root: n - 1),
    ),
    "graph_value": compare(CppCall("graph_value", list(graphs(3)), by_search)),
}
