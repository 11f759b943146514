"""Exercises for lesson 18: matching games."""

from collections.abc import Iterator
from itertools import product
from random import Random

from gamelib.interface import N_, gettext

from ...problems.matching import Square, graph_of_squares, make_maximum
from ..kinds import Function, Value

Graph = dict[int, list[int]]

_ROWS = ("##...", ".##..", ".....", ".#..#")
_MAZE = graph_of_squares(
    (i, j) for i, row in enumerate(_ROWS, 1) for j, sign in enumerate(row, 1) if sign == "."
)


def _why_square(square: Square) -> str:
    if square not in _MAZE:
        return gettext("That is not an open square. Write (row, column), both counted from 1.")
    partner: dict[Square, Square] = {}
    make_maximum(_MAZE, partner)
    return gettext(
        "No even path ends at {square}, so every maximum matching covers it. "
        "The opponent moves first, and wins by moving to {partner}."
    ).format(square=square, partner=partner[square])


def _bipartite(size: int, edges: list[tuple[int, int]]) -> Graph:
    graph: Graph = {v: [] for v in range(size)}
    for v, w in edges:
        graph[v].append(w)
        graph[w].append(v)
    return graph


def _step_cases() -> Iterator[tuple[Graph, int]]:
    for size in range(1, 6):
        path = _bipartite(size, [(v, v + 1) for v in range(size - 1)])
        yield from ((path, v) for v in path)
    rng = Random(18)
    for size in [5, 6, 6, 7, 7, 8, 9, 10, 12, 30, 200]:
        pairs = list(product(range(0, size, 2), range(1, size, 2)))
        graph = _bipartite(size, sorted(rng.sample(pairs, size * 6 // 5)))
        yield from ((graph, v) for v in sorted(rng.sample(range(size), min(size, 10))))


def _step(graph: Graph, v: int) -> int | None:
    """Return a winning step from v, if there is one."""
    partner: dict[int, int] = {}
    return None if v in make_maximum(graph, partner) else partner[v]


def _why_step(graph: Graph, v: int) -> str:
    if _step(graph, v) is None:
        message = gettext(
            "Some maximum matching leaves {vertex} uncovered, though the one that you found may "
            "cover it. So every move loses."
        )
    else:
        message = gettext("Every maximum matching covers {vertex}, so there is a winning move.")
    return message.format(vertex=v)


def _step_fault(step: int, graph: Graph, v: int) -> str | None:
    if step not in graph[v]:
        return gettext("{step} is not a neighbour of {vertex}.").format(step=step, vertex=v)
    rest = {u: [w for w in near if w != v] for u, near in graph.items() if u != v}
    if (reply := _step(rest, step)) is None:
        return None
    return gettext(
        "No maximum matching pairs {vertex} with {step}. The opponent wins by moving to {reply}."
    ).format(vertex=v, step=step, reply=reply)


EXERCISES = [
    Value(
        id="18-by-hand",
        truth=lambda: make_maximum(_MAZE, {}),
        why=_why_square,
        praise=N_("One matching was enough to find them all."),
    ),
    Function(
        id="18-step",
        cases=_step_cases,
        truth=_step,
        why=_why_step,
        fault=_step_fault,
        praise=N_("The proof gives the strategy as well as the winner."),
    ),
]
