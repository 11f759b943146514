"""A small game graph, collected from a position or a dict."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from operator import add
from typing import Any

from gamelib import LOSS, Outcome, Position, SearchLimit, limits
from gamelib.interface import (
    BadType,
    BadValue,
    brief,
    gettext,
    lazy_moves,
)

from ..base.division import division_hint
from ..base.naming import as_impartial, position_text, shortened, state_text

MOST_NODES = 60


@dataclass(frozen=True)
class GameGraph:
    """Nodes are numbered from 0, in the order found."""

    addresses: list[Hashable]  # what the caller calls each node: a key or a state
    names: list[str]
    options: list[list[int]]
    endings: dict[int, Outcome]  # the result at each node with no move
    positions: Sequence[Position] = ()  # none in a graph made from a dict
    root: int = 0

    @property
    def nodes(self) -> range:
        return range(len(self.names))

    def predecessors(self, node: int) -> list[int]:
        return [other for other in self.nodes if node in self.options[other]]

    def heights(self) -> list[int] | None:
        """The length of the longest game from each node, or None if play can loop."""
        known: dict[int, int] = {}
        while len(known) < len(self.nodes):
            ready = {
                node: max((known[option] + 1 for option in self.options[node]), default=0)
                for node in self.nodes
                if node not in known and all(option in known for option in self.options[node])
            }
            if not ready:
                return None
            known |= ready
        return [known[node] for node in self.nodes]


def graph_of(source: Any, call: str) -> GameGraph:
    if isinstance(source, Mapping):
        return _of_mapping(source)
    return _of_position(as_impartial(source, call))


def _check_size(count: int) -> None:
    if count > MOST_NODES:
        raise BadValue(_too_many_positions())


def _too_many_positions() -> str:
    return gettext(
        "This game has more than {most} positions, too many to draw as a graph. "
        "Start from a smaller one."
    ).format(most=MOST_NODES)


def _why_too_many(line: list[Position]) -> str:
    """Tell a game that is only large from one that may never end. `line` is a line of play."""
    try:
        with limits(positions=20_000, moves=200_000):
            line[0].outcome()
    except SearchLimit:
        names = [shortened(position_text(position, line[0]), 20) for position in line]
        shown = names if len(names) <= 10 else [*names[:8], "…", names[-1]]
        return gettext(
            "No end to this game was found. One line of play begins {line}. "
            "Does the rule lack a base case, where it gives no move? "
            "If the rule is right, the game is too large: a graph has at most {most} positions."
        ).format(line=" → ".join(shown), most=MOST_NODES)
    return _too_many_positions()


def _of_mapping(source: Mapping[Any, Any]) -> GameGraph:
    if not source:
        raise BadValue(gettext("The graph has no nodes."))
    _check_size(len(source))
    numbers = {node: number for number, node in enumerate(source)}
    options: list[list[int]] = []
    for node, targets in source.items():
        if not isinstance(targets, Iterable):
            message = gettext("The options of {node} must be a list; got {value}.")
            raise BadType(message.format(node=brief(node), value=brief(targets)))
        if isinstance(targets, set | frozenset):
            targets = sorted(targets, key=state_text)
        found = (numbers.setdefault(target, len(numbers)) for target in targets)
        options.append(list(dict.fromkeys(islice(found, 10 * MOST_NODES))))
        _check_size(len(numbers))
    options += [[] for _ in range(len(numbers) - len(options))]
    names = [shortened(state_text(node), 20) for node in numbers]
    return GameGraph(
        list(numbers), names, options, {n: LOSS for n, o in enumerate(options) if not o}
    )


def _without_finished_parts(position: Position) -> Position:
    """Drop the parts that have no move, so that the pieces 0 + 2 and the row 2 share a node."""
    parts = position.parts
    live = [part for part in parts if next(lazy_moves(part), None)]
    return reduce(add, live or parts[:1]) if parts else position


def _of_position(root: Position) -> GameGraph:
    positions, numbers = [root], {root: 0}
    options: list[list[int]] = []
    lines = [[root]]  # for each node, a line of play that reaches it
    for position, line in zip(positions, lines, strict=True):
        options.append([])
        for _, _, option in lazy_moves(position):
            if len(root.parts) == 1:
                option = _without_finished_parts(option)
            if option not in numbers:
                numbers[option] = len(positions)
                positions.append(option)
                lines.append([*line, option])
                if len(positions) > MOST_NODES:
                    raise BadValue(f"{_why_too_many(lines[-1])}\n{division_hint([root])}".strip())
            if numbers[option] not in options[-1]:
                options[-1].append(numbers[option])
    states = [tuple(part.state for part in position.parts) for position in positions]
    return GameGraph(
        [parts[0] if len(parts) == 1 else parts for parts in states],
        [shortened(position_text(p, root).replace(" + ", "+"), 20) for p in positions],
        options,
        {node: positions[node].outcome() for node, found in enumerate(options) if not found},
        positions,
    )
