"""Why a position has the outcome it has."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from .display.explanations import ExplainedPart, Reasoning, explanation_html, explanation_text
from .engine import play
from .engine.solver import Query, Solver
from .engine.values import Value, add
from .outcome import Outcome
from .split import parts_of
from .text import brief, gettext

MOST_OPTIONS = 24
MOST_PARTS = 16

_Part = ExplainedPart  # stored pickles use this name


@dataclass(frozen=True, repr=False)
class Explanation:
    """What `Position.explain` returns: something to look at. Its fields are private."""

    _name: str
    _outcome: Outcome
    _parts: tuple[ExplainedPart, ...]
    _hidden_parts: int
    _total: Value | None
    _move: str | None

    def _reasoning(self) -> Reasoning:
        return Reasoning(
            self._name, self._outcome, self._parts, self._hidden_parts, self._total, self._move
        )

    def __repr__(self) -> str:
        return explanation_text(self._reasoning())

    def _repr_html_(self) -> str:
        return explanation_html(self._reasoning())


def explain(query: Query, parts: Sequence[play.Part], misere: bool) -> Explanation:
    analysis = play.analyse(query, parts, misere)
    name, outcome, move = play.show(parts, misere), analysis.outcome(), analysis.best_move()
    best = None if move is None else play.show(play.after(parts, move), misere)
    if isinstance(analysis, play.AnalysisByValues) and _has_quick_values(parts):
        shown = zip(parts[:MOST_PARTS], analysis.values, strict=False)
        explained = tuple(_by_value(query, *part, value) for part, value in shown)
        hidden = len(parts) - len(explained)
        return Explanation(name, outcome, explained, hidden, add(analysis.values), best)
    results = [play.after(parts, move) for move in islice(play.moves(parts), MOST_OPTIONS + 1)]
    options = tuple(
        (play.show(result, misere), play.analyse(query, result, misere).outcome())
        for result in results[:MOST_OPTIONS]
    )
    whole = ExplainedPart(name, outcome, options, len(results) <= MOST_OPTIONS)
    return Explanation(name, outcome, (whole,), 0, None, best)


def _has_quick_values(parts: Sequence[play.Part]) -> bool:
    """False for a large state whose outcome has a closed form, while its value would be slow."""
    if len(parts) != 1:
        return True
    solver, state = parts[0]
    large = isinstance(state, tuple) and any(type(n) is int and n > 1000 for n in state)
    return not large or solver.shortcuts.outcome(state) is None


def _by_value(query: Query, solver: Solver, state: Any, value: Value) -> ExplainedPart:
    given = list(islice(solver.rule.options(state), MOST_OPTIONS + 1))
    options = tuple(
        (
            " + ".join(map(brief, parts_of(option))) or gettext("nothing"),
            play.value_of(query, solver, option),
        )
        for option in given[:MOST_OPTIONS]
    )
    return ExplainedPart(solver.rule.show(state), value, options, len(given) <= MOST_OPTIONS)
