"""The algorithms that `step_through` shows, each as a list of narrated steps."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from gamelib import DRAW, LOSS, WIN, Outcome, mex
from gamelib.interface import N_, BadValue, gettext, join_sentences, listed, ngettext

from ..drawing.graph import GameGraph

_ENDINGS = {
    LOSS: N_("**{node}** has no move, and the player to move loses: it is **P**."),
    WIN: N_("**{node}** has no move, and the player to move wins: it is **N**."),
    DRAW: N_("**{node}** has no move, and the player to move draws: it is **D**."),
}


@dataclass(frozen=True)
class AlgorithmStep:
    """One picture and its narration. Nodes are given by their numbers in the graph."""

    text: str
    labels: dict[int, Outcome | int]
    focus: int | None = None
    edges: dict[tuple[int, int], str] = field(default_factory=dict)  # the colours of chosen arrows
    waiting: tuple[int, ...] = ()  # the call stack or the queue
    counters: dict[int, int] = field(default_factory=dict)  # moves not yet known to lose


def _names(graph: GameGraph, nodes: Iterable[int]) -> str:
    return listed((graph.names[node] for node in nodes), most=8)


def _endings_first(graph: GameGraph) -> list[int]:
    heights = graph.heights()
    if heights is None:
        raise BadValue(
            gettext(
                "Play can loop in this game, so some position would wait for itself. "
                'Use the method "retrograde".'
            )
        )
    return sorted(graph.nodes, key=heights.__getitem__)


def _ending(graph: GameGraph, node: int) -> str:
    return gettext(_ENDINGS[graph.endings[node]]).format(node=graph.names[node])


def _conclusion(graph: GameGraph, labels: dict[int, Outcome | int]) -> AlgorithmStep:
    if losses := [node for node, label in labels.items() if label is LOSS]:
        text = gettext("Done. The P positions: {nodes}.").format(nodes=_names(graph, losses))
    else:
        text = gettext("Done. There is no P position.")
    winning = {
        (node, option): "green"
        for node in graph.nodes
        for option in graph.options[node]
        if labels[option] is LOSS
    }
    if winning:
        text += " " + gettext("The thick arrows are the winning moves.")
    return AlgorithmStep(text, labels, None, winning)


def backward(graph: GameGraph) -> Iterator[AlgorithmStep]:
    """Label each position by looking at its options."""
    order = _endings_first(graph)
    labels: dict[int, Outcome | int] = {}
    text = gettext("Work back from the end, always to a position whose options are all labelled.")
    yield AlgorithmStep(text, {})
    for node in order:
        options = graph.options[node]
        winning = [option for option in options if labels[option] is LOSS][:1]
        if not options:
            labels[node] = graph.endings[node]
            text = gettext(_ENDINGS[graph.endings[node]])
        elif winning:
            labels[node] = WIN
            text = gettext("**{node}** can move to {options}, which is P. So {node} is **N**.")
        elif any(labels[option] is DRAW for option in options):
            labels[node] = DRAW
            text = gettext(
                "**{node}** has no move to a P, but it has one to a draw. So {node} is **D**."
            )
        else:
            labels[node] = LOSS
            text = gettext("**{node}** can only move to N: {options}. So {node} is **P**.")
        text = text.format(node=graph.names[node], options=_names(graph, winning or options))
        edges = {(node, option): "green" if option in winning else "blue" for option in options}
        yield AlgorithmStep(text, dict(labels), node, edges)
    yield _conclusion(graph, labels)


def sieve(graph: GameGraph) -> Iterator[AlgorithmStep]:
    """Find the next unlabelled position, which is P, and label as N everything that moves to it."""
    order = _endings_first(graph)
    labels: dict[int, Outcome | int] = {}
    text = gettext("Work back from the end. Every position that can move to a P is labelled N.")
    yield AlgorithmStep(text, {})
    for node in order:
        if node in labels:
            continue
        name, options = graph.names[node], graph.options[node]
        if not options:
            labels[node] = graph.endings[node]
            text = gettext(_ENDINGS[graph.endings[node]])
        elif any(labels[option] is DRAW for option in options):
            labels[node] = DRAW
            text = gettext(
                "The next unlabelled position is **{node}**. It did not get an N, so it has no "
                "move to a P. It can move to a draw: **D**."
            )
        else:
            labels[node] = LOSS
            text = gettext(
                "The next unlabelled position is **{node}**. It did not get an N, so it has no "
                "move to a P: it is **P**."
            )
        yield AlgorithmStep(text.format(node=name), dict(labels), node)
        if labels[node] is LOSS and (before := graph.predecessors(node)):
            labels |= dict.fromkeys(before, WIN)
            text = gettext("Label everything that can move to {node} as **N**: {nodes}.")
            text = text.format(node=name, nodes=_names(graph, before))
            yield AlgorithmStep(
                text, dict(labels), node, {(other, node): "green" for other in before}
            )
    yield _conclusion(graph, labels)


def call_text(graph: GameGraph, node: int) -> str:
    """Return the call that finds a node's Grundy value, such as g(3) or g(1, 2)."""
    return f"g({graph.names[node].strip('()')})"


def grundy(graph: GameGraph) -> Iterator[AlgorithmStep]:
    """The memoised recursion, from the root and then from anything that it didn't reach."""
    order = _endings_first(graph)
    if any(result is not LOSS for result in graph.endings.values()):
        raise BadValue(
            gettext(
                "Grundy values need a game in which the player with no move loses. "
                'Use the method "backward".'
            )
        )
    values: dict[int, Outcome | int] = {}

    def call(stack: tuple[int, ...]) -> Iterator[AlgorithmStep]:
        node = stack[-1]
        this_call, options = call_text(graph, node), graph.options[node]
        edges = {(node, option): "blue" for option in options}
        path = dict.fromkeys(zip(stack, stack[1:], strict=False), "orange")
        if unknown := [option for option in options if option not in values]:
            text = gettext("**{call}** needs the values of {nodes}.")
            said = [text.format(call=this_call, nodes=_names(graph, options))]
            if known := [option for option in options if option in values]:
                text = gettext("The memo already has {nodes}.")
                said.append(text.format(nodes=_names(graph, known)))
            said.append(gettext("It calls {call}.").format(call=call_text(graph, unknown[0])))
            yield AlgorithmStep(join_sentences(*said), dict(values), node, path | edges, stack)
        for option in unknown:
            if option not in values:
                yield from call((*stack, option))
        seen = [value for value in map(values.get, options) if isinstance(value, int)]
        values[node] = mex(seen)
        if not options:
            text = gettext("{node} has no move. This is the base case: {equation}.")
        elif unknown:
            text = gettext("Back at {node}, every option has its value: {equation}.")
        else:
            text = gettext("The memo has every option of {node}, so no call is needed: {equation}.")
        equation = f"**{this_call}** = mex{{{', '.join(map(str, seen))}}} = **{values[node]}**"
        text = text.format(node=graph.names[node], equation=equation)
        yield AlgorithmStep(text, dict(values), node, path | edges, stack)

    text = gettext("A position's value is the mex of its options' values. The memo starts empty.")
    yield AlgorithmStep(text, {})
    for start in [graph.root, *reversed(order)]:
        if start not in values:
            yield from call((start,))
    zeros = _names(graph, (node for node in order if values[node] == 0))
    text = gettext("Done, with each value computed once. Value 0 marks the P positions: {nodes}.")
    yield AlgorithmStep(text.format(nodes=zeros), values)


def retrograde(graph: GameGraph) -> Iterator[AlgorithmStep]:
    """Spread results back from the endings. Whatever they never reach is drawn."""
    labels: dict[int, Outcome | int] = {}
    left = {node: len(graph.options[node]) for node in graph.nodes if graph.options[node]}
    queue: deque[int] = deque()

    def step(
        text: str, focus: int | None = None, edge: tuple[int, int] | None = None
    ) -> AlgorithmStep:
        edges = {edge: "green" if labels[edge[1]] is LOSS else "blue"} if edge else {}
        return AlgorithmStep(text, dict(labels), focus, edges, tuple(queue), dict(left))

    yield step(gettext("Each position counts its moves that are not yet known to lose."))
    for node, result in graph.endings.items():
        labels[node], text = result, _ending(graph, node)
        if result is not DRAW:
            queue.append(node)
            text += " " + gettext("It joins the queue.")
        yield step(text, node)
    while queue:
        node = queue.popleft()
        name = graph.names[node]
        before = [other for other in graph.predecessors(node) if other not in labels]
        if not before:
            text = gettext("Take **{node}** from the queue. Nothing unlabelled moves to it.")
            yield step(text.format(node=name), node)
        for other in before:
            left[other] -= 1
            if labels[node] is LOSS:
                labels[other] = WIN
                text = gettext(
                    "**{other}** can move to {node}, which is P: a winning move. It is **N**."
                )
            elif left[other] == 0:
                labels[other] = LOSS
                text = gettext(
                    "**{other}** can move to {node}, which is N. "
                    "Now all its moves are known to lose: it is **P**."
                )
            else:
                text = ngettext(
                    "**{other}** can move to {node}, which is N. "
                    "That move loses, leaving {count} move.",
                    "**{other}** can move to {node}, which is N. "
                    "That move loses, leaving {count} moves.",
                    left[other],
                )
            if other == before[0]:
                text = gettext("Take {node} from the queue.") + " " + text
            if other in labels:
                queue.append(other)
            text = text.format(other=graph.names[other], node=name, count=left[other])
            yield step(text, other, (other, node))
    if rest := [node for node in graph.nodes if node not in labels]:
        labels |= dict.fromkeys(rest, DRAW)
        text = gettext(
            "The queue is empty. What is left has no move to a P, but always a move that doesn't "
            "lose. So it is drawn, **D**: {nodes}."
        )
        yield step(text.format(nodes=_names(graph, rest)))
    yield _conclusion(graph, labels)


METHODS = {"backward": backward, "sieve": sieve, "grundy": grundy, "retrograde": retrograde}
