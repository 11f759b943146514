"""Retrograde analysis: outcomes on any graph, working backwards from where play ends."""

import operator
from collections.abc import Hashable, Iterable, Mapping
from typing import Any

import numpy as np

from ..errors import BadIndex, BadType, BadValue
from ..outcome import Outcome
from ..text import brief, gettext, ngettext
from .search.retrograde_kernels import MOST_MOVES, Ints, solve_backwards


class Analysis:
    """The outcome of every node of a graph. `outcomes` holds them as 1, -1 and 0, in node order."""

    def __init__(self, outcomes: Ints, depth: Ints, number: dict[Any, int] | None) -> None:
        outcomes.flags.writeable = False
        self.outcomes = outcomes
        self._depth = depth
        self._number = number

    def outcome(self, node: Hashable) -> Outcome:
        """Return the result for the player to move at `node`.

        Raises:
            GameError: if `node` is not in the graph.

        >>> retrograde({"a": ["b"]}).outcome("a")
        WIN
        """
        return Outcome(self.outcomes.item(self._find(node)))

    def remoteness(self, node: Hashable) -> int | None:
        """Return the moves left when the winner hurries and the loser delays; None for a draw.

        Raises:
            GameError: if `node` is not in the graph.

        >>> retrograde({"a": ["b"], "b": ["c"]}).remoteness("a")
        2
        """
        number = self._find(node)
        return self._depth.item(number) if self.outcomes[number] else None

    def _find(self, node: Any) -> int:
        try:
            number = operator.index(node) if self._number is None else self._number[node]
        except (KeyError, TypeError):
            number = -1
        if not 0 <= number < len(self.outcomes):
            raise BadIndex(gettext("{node} is not a node of this graph.").format(node=brief(node)))
        return number

    def __repr__(self) -> str:
        won, lost, drawn = (np.count_nonzero(self.outcomes == k) for k in (1, -1, 0))
        return ngettext(
            "{count:,} node: {won:,} won, {lost:,} lost, {drawn:,} drawn",
            "{count:,} nodes: {won:,} won, {lost:,} lost, {drawn:,} drawn",
            len(self.outcomes),
        ).format(count=len(self.outcomes), won=won, lost=lost, drawn=drawn)


def retrograde(graph: Mapping[Any, Iterable[Any]] | tuple[Any, Any]) -> Analysis:
    """Solve a game given as a graph, in which a player with no move loses.

    Args:
        graph: a mapping from each node to its successors. A successor that is not a key has no
            moves, and comes after the keys in `.outcomes`. Or a pair of arrays
            `(offsets, targets)`, where node `v` moves to `targets[offsets[v]:offsets[v + 1]]`.

    Raises:
        GameError: if `graph` has neither form.

    >>> result = retrograde({"a": ["b"], "b": ["a", "c"], "c": [], "d": ["d"]})
    >>> [result.outcome(node) for node in "abcd"]
    [LOSS, WIN, LOSS, DRAW]
    >>> result.remoteness("a")
    2
    """
    number = None
    if isinstance(graph, Mapping):
        number, offsets, targets = _numbered(graph)
    elif isinstance(graph, tuple | list) and len(graph) == 2:
        offsets, targets = _checked(*graph)
    else:
        raise BadType(
            gettext(
                "retrograde takes a dict from each node to its successors, or a pair of arrays "
                "(offsets, targets), not {given}."
            ).format(given=brief(graph))
        )
    stuck = np.flatnonzero(offsets[1:] == offsets[:-1]).astype(np.int32)
    outcome = np.zeros(len(offsets) - 1, np.int8)
    outcome[stuck] = -1
    depth = np.zeros(len(outcome), np.int32)
    solve_backwards(offsets, targets, stuck, outcome, depth)
    return Analysis(outcome, depth, number)


def _numbered(graph: Mapping[Any, Iterable[Any]]) -> tuple[dict[Any, int], Ints, Ints]:
    number = {node: n for n, node in enumerate(graph)}
    offsets, targets = [0], []
    for node, successors in graph.items():
        try:
            targets += [number.setdefault(target, len(number)) for target in successors]
        except TypeError:
            raise BadType(
                gettext(
                    "The successors of {node} must be a collection of hashable nodes, not {given}."
                ).format(node=brief(node), given=brief(successors))
            ) from None
        offsets.append(len(targets))
    offsets += [len(targets)] * (len(number) - len(graph))
    return number, np.array(offsets, np.int32), np.array(targets, np.int32)


def _checked(offsets: Any, targets: Any) -> tuple[Ints, Ints]:
    offsets, targets = np.asarray(offsets), np.asarray(targets)
    for name, numbers in (("offsets", offsets), ("targets", targets)):
        if numbers.ndim != 1 or (numbers.size and numbers.dtype.kind not in "iu"):
            message = gettext("`{name}` must be a one-dimensional array of ints.")
            raise BadType(message.format(name=name))
        if len(numbers) > MOST_MOVES:
            message = gettext("`{name}` may have at most {most:,} entries.")
            raise BadValue(message.format(name=name, most=MOST_MOVES))
    if not len(offsets) or offsets[0] != 0 or offsets[-1] != len(targets):
        message = gettext("`offsets` must start at 0 and end at len(targets) = {count:,}.")
        raise BadValue(message.format(count=len(targets)))
    if (offsets[1:] < offsets[:-1]).any():
        raise BadValue(gettext("`offsets` must never decrease."))
    if len(targets) and (targets.min() < 0 or targets.max() >= len(offsets) - 1):
        message = gettext("Every target must be a node, from 0 to {last:,}.")
        raise BadValue(message.format(last=len(offsets) - 2))
    return offsets, targets
