"""Outcomes of partizan games, found by making the player to move a part of the state."""

from collections.abc import Iterator
from typing import Any

from ...outcome import LOSS
from ...split import Split
from ..partizan_rule import show_turn
from ..rule import GameRule
from .outcomes import OutcomeSearch, SumSearch


class TurnSearch(OutcomeSearch):
    """One part, with no splits. A state here is (player, the part's state)."""

    def __init__(self, rule: GameRule) -> None:
        super().__init__(_AlternatingRule(rule), lambda _: LOSS)


class _AlternatingRule(GameRule):
    def __init__(self, rule: GameRule) -> None:
        super().__init__(self.call, rule.name)
        self._rules = rule.by_player

    def call(self, state: tuple[int, Any]) -> Iterator[Any]:
        other = 1 - state[0]
        for option in self._rules[state[0]].call(state[1]):
            yield option if type(option) is Split else (other, option)

    def admit(self, option: Any, other_classes: set[type] | None = None) -> Any:
        return option[0], self._rules[option[0]].admit(option[1], other_classes)

    def show(self, state: tuple[int, Any]) -> str:
        return self._rules[state[0]].show(state[1])

    def options(self, state: tuple[int, Any]) -> Iterator[Any]:
        """After any error, the graph calls this to learn exactly what is wrong."""
        return self._rules[state[0]].options(state[1])


class TurnSumSearch(SumSearch):
    """A sum with one shared turn. A state here is the player, then the numbers of the parts.

    The parts may come from any games, so the argument is unused: it suits `Answers.search`.
    """

    def __init__(self, _rule: GameRule | None = None) -> None:
        super().__init__(LOSS)

    def _moves(self, numbers: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        other = (1 - numbers[0],)
        return map(other.__add__, self._moves_of(numbers[0], numbers[1:]))

    def _show(self, numbers: tuple[int, ...]) -> str:
        return show_turn(super()._show(numbers[1:]), numbers[0])
