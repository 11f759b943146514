"""Outcomes and good moves for partizan positions: by adding numbers, or by searching them whole."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

from ..errors import GameError
from ..outcome import LOSS, WIN, Outcome
from ..split import parts_of
from ..text import gettext, join_sentences
from . import play
from .partizan_rule import LEFT, PartizanRule
from .play import Move, Part
from .search.explorer import SplitFound
from .search.numbers import NoNumber, NumberSearch, add_numbers
from .search.outcomes import Result
from .search.turns import TurnSearch, TurnSumSearch
from .solver import Query, Solver


def moves(parts: Sequence[Part], player: int) -> list[Move]:
    return [
        (i, option)
        for i, (solver, state) in enumerate(parts)
        for option in solver.rule.by_player[player].all_options(state)
    ]


def value_of(query: Query, solver: Solver, option: Any) -> Fraction | NoNumber:
    """Return the number that a state or a split equals."""
    if isinstance(solver.rule, PartizanRule):
        search = query.answers(solver).search(NumberSearch)
        return add_numbers([search.value(state) for state in parts_of(option)])
    can_move = any(True for _ in solver.rule.options(option))
    return NoNumber(option, None) if can_move else Fraction(0)


def number(query: Query, parts: Sequence[Part]) -> Fraction | GameError:
    """Return the number that a sum equals, or the error which says why there is none."""
    total = Fraction(0)
    for solver, state in parts:
        value = value_of(query, solver, state)
        if isinstance(value, NoNumber):
            return _not_a_number(solver, state, value)
        total += value
    return total


def _not_a_number(solver: Solver, state: Any, why: NoNumber) -> GameError:
    low, high = why.bounds or (None, None)
    if not isinstance(solver.rule, PartizanRule):
        cause = gettext(
            "The simplicity rule gives no number at {position}: both players have the same moves."
        )
    elif why.bounds is None:
        cause = gettext("The simplicity rule gives no number at {position}: play can return to it.")
    else:
        cause = gettext(
            "The simplicity rule gives no number at {position}: Left can move to {low} and Right "
            "to {high}, and no number is above the first and below the second."
        )
    sentences = [cause.format(position=solver.rule.show(why.state), low=low, high=high)]
    if why.state != state:
        message = gettext("That position can be reached from {start}.")
        sentences.append(message.format(start=solver.rule.show(state)))
    return GameError(join_sentences(*sentences, gettext("Ask for outcomes instead.")))


def outcome_of_number(value: Fraction, first: int) -> Outcome:
    return WIN if (value > 0 if first == LEFT else value < 0) else LOSS


class PartizanAnalysis:
    """One position, during one query."""

    def __init__(self, query: Query, parts: Sequence[Part]) -> None:
        self._query = query
        self._parts = parts
        self._meets_split: set[int] = set()  # the players whose search of one part found a split

    def outcome(self, first: int) -> Outcome:
        if (alone := self._alone(first)) is not None:
            return alone.result((first, self._parts[0][1]))[0]
        if isinstance(self._number, Fraction):
            return outcome_of_number(self._number, first)
        return self._whole(self._parts, first)[0]

    def best_move(self, player: int) -> Move | None:
        def preference(entry: tuple[Move, Outcome, Fraction | int]) -> tuple[int, Fraction | int]:
            return entry[1].value, entry[2]

        return min(self.results(player), key=preference, default=(None,))[0]

    def results(self, player: int) -> Iterator[tuple[Move, Outcome, Fraction | int]]:
        """Yield each move, with the opponent's outcome after it and a rank.

        Among moves with the same outcome, the least rank is best.
        """
        alone = self._alone(player)
        if alone is None:
            self.outcome(player)  # one search, with one budget, covers all the moves
        for move in moves(self._parts, player):
            i, option = move
            if alone is None and isinstance(self._number, Fraction):
                solver, state = self._parts[i]
                old, new = (value_of(self._query, solver, s) for s in (state, option))
                assert isinstance(old, Fraction) and isinstance(new, Fraction)
                value = self._number - old + new
                yield (
                    move,
                    outcome_of_number(value, 1 - player),
                    -value if player == LEFT else value,
                )
                continue
            if alone is None:
                outcome, depth = self._whole(play.after(self._parts, move), 1 - player)
            else:
                outcome, depth = alone.result((1 - player, option))
            yield move, outcome, -outcome.value * depth  # win soon, lose late

    def _alone(self, first: int) -> TurnSearch | None:
        """Solve one part, and return the search. Return None if it is a sum or splits."""
        if len(self._parts) != 1 or not isinstance(self._parts[0][0].rule, PartizanRule):
            return None
        if first in self._meets_split:
            return None
        solver, state = self._parts[0]
        answers = self._query.answers(solver)
        try:
            answers.search(TurnSearch).result((first, state))
        except SplitFound:
            answers.forget(TurnSearch)
            self._meets_split.add(first)
            return None
        return answers.search(TurnSearch)

    @cached_property
    def _number(self) -> Fraction | GameError:
        return number(self._query, self._parts)

    def _whole(self, parts: Sequence[Part], first: int) -> Result:
        state = self._sums.state_of((solver.rule, state) for solver, state in parts)
        return self._sums.result((first, *state))

    @cached_property
    def _sums(self) -> TurnSumSearch:
        # A faulty rule, or a cycle through a split, is best reported one part at a time.
        for solver, state in self._parts:
            solve = value_of if isinstance(solver.rule, PartizanRule) else play.value_of
            solve(self._query, solver, state)
        solvers = {solver for solver, _ in self._parts}
        if len(solvers) == 1:
            return self._query.answers(solvers.pop()).search(TurnSumSearch)
        return TurnSumSearch()
