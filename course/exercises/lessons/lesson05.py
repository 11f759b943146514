"""Exercises for lesson 5: draws."""

from itertools import combinations, product
from random import Random
from typing import Any

from gamelib import DRAW, LOSS, WIN, Game, retrograde
from gamelib.interface import N_, gettext, join_sentences, listed

from ..kinds import Function, Value
from ..values import same

Graph = dict[int, list[int]]

_LETTERS = {WIN: "N", LOSS: "P", DRAW: "D"}
_WHY_REMOTENESS = {
    WIN: N_(
        "Look at position {node}. Its options are {options}. "
        "It is a win: 1 more than the least remoteness of a P option, so {remoteness}."
    ),
    LOSS: N_(
        "Look at position {node}. Its options are {options}. "
        "It is a loss: 1 more than the greatest remoteness of an option, so {remoteness}."
    ),
    DRAW: N_("Look at position {node}. Its options are {options}. It is a draw, so {remoteness}."),
}
_BY_HAND = {
    "end": [],
    "a": ["b", "end"],
    "b": ["a"],
    "c": ["b", "e"],
    "d": ["a", "f"],
    "e": ["d"],
    "f": ["e"],
}


def _labels_by_hand() -> dict[str, str]:
    analysis = retrograde(_BY_HAND)
    return {node: _LETTERS[analysis.outcome(node)] for node in _BY_HAND}


def _why_by_hand(node: str) -> str:
    if not _BY_HAND[node]:
        return gettext("There is no move from {node}. Who wins there?").format(node=node)
    return gettext(
        "From {node} you can move to {options}. Work back from the end. A position is N if "
        "some option is P, and P if every option is N. If it never gets a label, it is D."
    ).format(node=node, options=listed(_BY_HAND[node], either=True))


def _graphs() -> list[Graph]:
    """Every graph of up to three positions with no move from one to itself, then random ones."""
    graphs = []
    for size in (1, 2, 3):
        choices = [
            [list(some) for k in range(size) for some in combinations({*range(size)} - {node}, k)]
            for node in range(size)
        ]
        graphs += [dict(enumerate(options)) for options in product(*choices)]
    # Position 4 has a quick win and a slow one, met in either order.
    graphs += [{0: [], 1: [], 2: [end], 3: [2], 4: [1 - end, 3]} for end in (0, 1)]
    random = Random(5)
    for size in [4, 5, 6, 7, 8, 10, 12] * 40:
        degrees = random.choices((0, 1, 2, 3), (2, 4, 4, 1), k=size)
        graphs.append({v: sorted(random.sample(range(size), k)) for v, k in enumerate(degrees)})
    return sorted(graphs, key=lambda graph: (len(graph), sum(map(len, graph.values()))))


def _remoteness(graph: Graph) -> dict[int, int | None]:
    analysis = retrograde(graph)
    return {node: analysis.remoteness(node) for node in graph}


def _why_remoteness(graph: Graph, answer: dict[Any, Any] | None = None) -> str:
    truth = _remoteness(graph)
    wrong = [node for node in graph if answer and not same(answer.get(node, ""), truth[node])]
    if not wrong:
        return gettext("Give one entry for each position: its remoteness, or None for a draw.")
    node = min(wrong, key=lambda node: (truth[node] is None, truth[node]))
    if not graph[node]:
        return gettext("There is no move from {node}, so its remoteness is 0.").format(node=node)
    option_text = gettext("{option} (remoteness {remoteness})")
    options = [
        option_text.format(option=option, remoteness=truth[option]) for option in graph[node]
    ]
    message = gettext(_WHY_REMOTENESS[retrograde(graph).outcome(node)])
    return message.format(node=node, options=listed(options), remoteness=truth[node])


def _with_stalemates() -> list[tuple[Graph, set[int]]]:
    cases = []
    for graph in _graphs():
        ends = [node for node, options in graph.items() if not options]
        cases += [(graph, set(some)) for some in dict.fromkeys([(), (*ends[:1],), (*ends[1:],)])]
    return cases


def _stalemate_labels(graph: Graph, stalemates: set[int]) -> dict[int, str]:
    game = Game(lambda node: graph[node], ending=lambda node: DRAW if node in stalemates else LOSS)
    return {node: _LETTERS[game(node).outcome()] for node in graph}


def _why_label(node: int, options: list[int], labels: dict[int, str]) -> str:
    if not options and labels[node] == "D":
        message = gettext("{node} is a stalemate, so it is D.")
    elif not options:
        message = gettext("There is no move from {node}, so it is P.")
    elif labels[node] == "N":
        message = gettext("The options of {node} are {options}. One P option makes it N.")
    elif labels[node] == "D":
        message = gettext(
            "The options of {node} are {options}. No option is P, but some option is D, so it is D."
        )
    else:
        message = gettext("The options of {node} are {options}. Every one is N, so it is P.")
    return message.format(node=node, options=listed(f"{to} ({labels[to]})" for to in options))


def _why_stalemate(graph: Graph, stalemates: set[int]) -> str:
    labels = _stalemate_labels(graph, stalemates)
    return join_sentences(*(_why_label(node, options, labels) for node, options in graph.items()))


EXERCISES = [
    Value(
        id="05-by-hand",
        truth=_labels_by_hand,
        why=_why_by_hand,
        praise=N_("Two cycles, and only one of them is a draw."),
    ),
    Function(
        id="05-remoteness",
        cases=_graphs,
        truth=_remoteness,
        why=_why_remoteness,
        fault=lambda answer, graph: _why_remoteness(graph, answer),
        praise=N_("Chess programs build their endgame tables in the same way."),
    ),
    Function(
        id="05-stalemate",
        cases=_with_stalemates,
        truth=_stalemate_labels,
        why=_why_stalemate,
        praise=N_("One algorithm now handles both kinds of draw."),
    ),
]
