"""Outcomes and good moves for a sum of parts: by Grundy values, or by searching it whole."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from ..outcome import DRAW, LOSS, WIN, Outcome
from ..split import Split, parts_of
from ..text import gettext
from .search.explorer import SplitFound
from .search.outcomes import Result, SumSearch
from .solver import Query, Solver
from .values import Infinite, Value, add, outcome_of

Part = tuple[Solver, Any]
Move = tuple[int, Any]  # which part, and the option that replaces it


def moves(parts: Sequence[Part]) -> Iterator[Move]:
    for i, (solver, state) in enumerate(parts):
        for option in solver.rule.options(state):
            yield i, option


def after(parts: Sequence[Part], move: Move) -> list[Part]:
    i, option = move
    return [*parts[:i], *((parts[i][0], state) for state in parts_of(option)), *parts[i + 1 :]]


def show(parts: Sequence[Part], misere: bool) -> str:
    text = " + ".join(solver.rule.show(state) for solver, state in parts)
    text = text or gettext("(nothing left)")
    return gettext("misère {position}").format(position=text) if misere else text


def analyse(
    query: Query, parts: Sequence[Part], misere: bool
) -> "AnalysisByValues | AnalysisAsWhole":
    if misere or (len(parts) == 1 and parts[0][0].ending):
        return AnalysisAsWhole(query, parts, misere)
    return AnalysisByValues(query, parts)


def value_of(query: Query, solver: Solver, option: Any) -> Value:
    """Return the normal-play value of a state or a split."""
    if type(option) is Split:
        return add(value_of(query, solver, state) for state in option.parts)
    known = solver.shortcuts.grundy(option)
    return query.answers(solver).grundy.value(option) if known is None else known


class AnalysisByValues:
    """Normal play, where each part can be solved alone."""

    def __init__(self, query: Query, parts: Sequence[Part]) -> None:
        self._query = query
        self._parts = parts

    @cached_property
    def values(self) -> list[Value]:
        return [value_of(self._query, *part) for part in self._parts]

    def outcome(self) -> Outcome:
        if len(self._parts) == 1:
            solver, state = self._parts[0]
            if (known := solver.shortcuts.outcome(state)) is not None:
                return known
        return outcome_of(add(self.values))

    def winning_moves(self) -> Iterator[Move]:
        if self.outcome() is not WIN:
            return
        for i, target in self._targets():
            solver, state = self._parts[i]
            options = solver.shortcuts.options_worth(state, target)
            for option in solver.rule.options(state) if options is None else options:
                if options is not None or value_of(self._query, solver, option) == target:
                    yield i, option

    def best_move(self) -> Move | None:
        outcome = self.outcome()
        if outcome is LOSS:
            return next(moves(self._parts), None)
        if outcome is DRAW:
            return next(move for move in moves(self._parts) if self._after(move) is DRAW)
        # With cycles, a winning move may make no progress. A move after which play can never return
        # always does, as a game has only finitely many. Among the others, choosing the least
        # (value, rank) makes that pair fall every round, whatever the opponent does.
        ranked = []
        for i, option in self.winning_moves():
            solver, state = self._parts[i]
            step = self._query.answers(solver).grundy.rank_change(state, option)
            if step is None:
                return i, option
            before, then = self.values[i], value_of(self._query, solver, option)
            assert isinstance(then, int)
            rise = then - (0 if isinstance(before, Infinite) else before)
            ranked.append(((rise, step), (i, option)))
        return min(ranked, key=lambda entry: entry[0])[1]

    def _targets(self) -> list[tuple[int, int]]:
        """Return each part that could hold a winning move, and the value it must move to."""
        if len(self._parts) == 1:
            return [(0, 0)]
        total = 0
        for value in self.values:
            total ^= 0 if isinstance(value, Infinite) else value
        endless = [(i, total) for i, v in enumerate(self.values) if isinstance(v, Infinite)]
        return endless or [(i, total ^ v) for i, v in enumerate(self.values) if isinstance(v, int)]

    def _after(self, move: Move) -> Outcome:
        i, option = move
        moved = value_of(self._query, self._parts[i][0], option)
        return outcome_of(add([*self.values[:i], moved, *self.values[i + 1 :]]))


class AnalysisAsWhole:
    """Misère play, games with an `ending`, and remoteness: the position is one state."""

    def __init__(self, query: Query, parts: Sequence[Part], misere: bool) -> None:
        self._query = query
        self._parts = parts
        self._misere = misere
        solvers = {solver for solver, _ in parts}
        self._only = solvers.pop() if len(solvers) == 1 else None
        self._closed_form = self._only.shortcuts if self._only and misere else None

    def outcome(self) -> Outcome:
        if self._closed_form:
            wins = self._closed_form.misere_wins([state for _, state in self._parts])
            if wins is not None:
                return WIN if wins else LOSS
        return self._result(self._parts)[0]

    def remoteness(self) -> int | None:
        outcome, depth = self._result(self._parts)
        return None if outcome is DRAW else depth

    def winning_moves(self) -> Iterator[Move]:
        if (known := self._known_wins()) is not None:
            return iter(known)
        return (move for move, (outcome, _) in self.results() if outcome is LOSS)

    def best_move(self) -> Move | None:
        if (known := self._known_wins()) is not None:
            return known[0] if known else next(moves(self._parts), None)

        def preference(entry: tuple[Move, Result]) -> tuple[int, int]:
            outcome, depth = entry[1]
            return outcome.value, -outcome.value * depth  # win soon, lose late

        return min(self.results(), key=preference, default=(None,))[0]

    def results(self) -> Iterator[tuple[Move, Result]]:
        """Yield each move, with the result for the opponent."""
        self._result(self._parts)
        for move in moves(self._parts):
            yield move, self._result(after(self._parts, move))

    def _known_wins(self) -> list[Move] | None:
        if self._closed_form is None:
            return None
        return self._closed_form.misere_winning_options([state for _, state in self._parts])

    def _result(self, parts: Sequence[Part]) -> Result:
        if len(self._parts) == 1 == len(parts):
            solver, state = parts[0]
            answers = self._query.answers(solver)
            try:
                if not answers.has_splits:
                    return answers.alone(self._misere).result(state)
            except SplitFound:
                answers.found_split()
        for part in parts:
            value_of(self._query, *part)  # a faulty rule is best reported one part at a time
        return self._sums.result(self._sums.state_of((s.rule, state) for s, state in parts))

    @cached_property
    def _sums(self) -> SumSearch:
        if self._only:
            return self._query.answers(self._only).sums(self._misere)
        return SumSearch(WIN if self._misere else LOSS)
