"""Exercises for lesson 17: cutting trees."""

from random import Random
from typing import Any

from gamelib import cases
from gamelib.interface import N_, gettext

from ...problems.rooted import cut_edges
from ..kinds import Function, Value

Parents = list[Any]  # the root's parent is None

_LARGE = 10_000
_PUZZLES = {
    ((0, 1), (1, 2), (1, 3), (2, 4), (2, 5), (3, 6), (0, 7)): N_(
        "In graph 0, start with vertices 2 and 3. Add 1 to each child's value before you XOR."
    ),
    ((0, 1), (1, 2), (1, 3), (2, 4), (3, 4), (4, 5), (5, 6)): N_(
        "In graph 1, fuse vertices 1 to 4. Their edges become loops, and the stalk stays."
    ),
    ((0, 1), (0, 2), (1, 2), (1, 3), (2, 4), (3, 4), (4, 5), (5, 6), (5, 7)): N_(
        "In graph 2, the two cycles share an edge, so they are one block. Count each edge once."
    ),
}


def _values(parent: Parents, cut: int | None = None) -> list[int]:
    """Return each vertex's value, once the edge under the vertex `cut` is gone."""
    values = [0] * len(parent)
    for vertex in range(len(parent) - 1, 0, -1):
        if vertex != cut:
            values[parent[vertex]] ^= values[vertex] + 1
    return values


def _with_stalk(parent: Parents, length: int) -> Parents:
    return [*parent, *(len(parent) + i - 1 if i else 0 for i in range(length))]


def _trees() -> list[Parents]:
    trees: list[Parents] = [[None, *map(min, tree[1:])] for tree in cases.trees(7)]
    rng = Random(17)
    for size, reach in [(30, 4), (200, 10), (1000, 1000), (_LARGE // 2, 3), (_LARGE // 2 - 1, 1)]:
        parent = [None, *(rng.randint(max(0, v - reach), v - 1) for v in range(1, size))]
        trees += [_with_stalk(parent, _values(parent)[0] ^ value) for value in (0, 1)]
    return trees


def _winning_cut(parent: Parents) -> int | None:
    values, needed = _values(parent), [0] * len(parent)
    for vertex, below in enumerate(parent[1:], 1):
        needed[vertex] = (needed[below] ^ values[below] ^ (values[vertex] + 1)) - 1
        if needed[vertex] < 0:
            return vertex
    return None


def _why_cut(parent: Parents) -> str:
    if value := _values(parent)[0]:
        return gettext("The tree is worth {value}, so some cut wins.").format(value=value)
    return gettext("The tree is worth 0, so no cut wins. Return None.")


def _cut_fault(vertex: int, parent: Parents) -> str | None:
    if not 0 < vertex < len(parent):
        message = gettext("Name the upper end of an edge: a vertex from 1 to {last}.")
        return message.format(last=len(parent) - 1)
    if value := _values(parent, vertex)[0]:
        message = gettext("Cutting the edge {parent}–{vertex} leaves a tree worth {value}, not 0.")
        return message.format(parent=parent[vertex], vertex=vertex, value=value)
    return None


EXERCISES = [
    Value(
        id="17-by-hand",
        truth=lambda: [cut_edges(edges).grundy() for edges in _PUZZLES],
        why=lambda place: gettext(list(_PUZZLES.values())[place]),
        praise=N_("Fuse the blocks, add 1 for each bridge, and XOR."),
    ),
    Function(
        id="17-winning-cut",
        cases=_trees,
        truth=_winning_cut,
        why=_why_cut,
        fault=_cut_fault,
        praise=N_("One pass finds the values, and a second pass finds the cut."),
    ),
]
