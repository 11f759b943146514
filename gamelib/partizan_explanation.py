"""Why a partizan position has the outcomes it has."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from typing import Any

from .display.explanations import ExplainedPart
from .display.partizan import ExplainedNumber, PartizanExplanation
from .engine import partizan_play, play
from .engine.limits import budget
from .engine.partizan_play import PartizanAnalysis
from .engine.partizan_rule import LEFT, RIGHT, show_turn
from .engine.solver import Query, Solver, one_job
from .errors import SearchLimit
from .explanation import MOST_OPTIONS, MOST_PARTS

# One part's outcome needs only the states of alternating play. Its number needs those of any
# order of turns, which may be far more, so an explanation looks no further than this for it.
_MOST_POSITIONS_FOR_A_NUMBER = 100_000


def explain(parts: Sequence[play.Part]) -> PartizanExplanation:
    name = play.show(parts, misere=False)
    with one_job():
        total = _number(parts)
        with Query() as query:
            analysis = PartizanAnalysis(query, parts)
            outcomes = analysis.outcome(LEFT), analysis.outcome(RIGHT)
            best = tuple(_show(parts, analysis.best_move(player)) for player in (LEFT, RIGHT))
            if total is not None:
                numbers = tuple(_by_number(query, *part) for part in parts[:MOST_PARTS])
                return PartizanExplanation(name, outcomes, best, (), numbers, len(parts), total)
            turns = tuple(_by_moves(analysis, parts, player) for player in (LEFT, RIGHT))
            return PartizanExplanation(name, outcomes, best, turns, (), len(parts), None)


def _number(parts: Sequence[play.Part]) -> Fraction | None:
    most = budget.current().positions
    if len(parts) == 1:
        most = min(most, _MOST_POSITIONS_FOR_A_NUMBER)
    with suppress(SearchLimit), budget.limits(positions=most), Query() as query:
        number = partizan_play.number(query, parts)
        return number if isinstance(number, Fraction) else None
    return None


def _show(parts: Sequence[play.Part], move: play.Move | None) -> str | None:
    return None if move is None else play.show(play.after(parts, move), misere=False)


def _by_moves(analysis: PartizanAnalysis, parts: Sequence[play.Part], player: int) -> ExplainedPart:
    results = list(islice(analysis.results(player), MOST_OPTIONS + 1))
    options = tuple(
        (play.show(play.after(parts, move), misere=False), outcome)
        for move, outcome, _ in results[:MOST_OPTIONS]
    )
    name = show_turn(play.show(parts, misere=False), player)
    return ExplainedPart(name, analysis.outcome(player), options, len(results) <= MOST_OPTIONS)


def _by_number(query: Query, solver: Solver, state: Any) -> ExplainedNumber:
    def value(option: Any) -> Fraction:
        found = partizan_play.value_of(query, solver, option)
        assert isinstance(found, Fraction)
        return found

    left, right = (sorted(set(map(value, rule.options(state)))) for rule in solver.rule.by_player)
    return ExplainedNumber(solver.rule.show(state), tuple(left), tuple(right), value(state))
