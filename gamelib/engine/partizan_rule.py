"""The two rules of a partizan game. A player is LEFT or RIGHT, and `1 - player` is the other."""

from collections.abc import Callable, Iterator
from typing import Any

from ..errors import BadType
from ..text import N_, gettext
from .rule import GameRule

LEFT, RIGHT = 0, 1
_TURNS = (N_("{position} with Left to move"), N_("{position} with Right to move"))


def show_turn(position: str, player: int) -> str:
    return gettext(_TURNS[player]).format(position=position)


class PartizanRule(GameRule):
    """The moves of both players together, Left's first. `by_player` gives them apart."""

    def __init__(self, left: Callable[..., Any], right: Callable[..., Any], name: str) -> None:
        self._by_player = first, second = (
            _PlayerRule(left, name, LEFT),
            _PlayerRule(right, name, RIGHT),
        )
        if (first.arity, len(first.names)) != (second.arity, len(second.names)):
            raise BadType(
                gettext(
                    "Both players' rules must take the same state, but Left's takes ({left}) "
                    "and Right's takes ({right})."
                ).format(left=_parameters(first), right=_parameters(second))
            )
        super().__init__(left, name)
        self.settings = {**second.settings, **first.settings}

    @property
    def by_player(self) -> tuple[GameRule, GameRule]:
        return self._by_player

    def call(self, state: Any) -> Iterator[Any]:
        for rule in self._by_player:
            yield from rule.call(state)

    def options(self, state: Any) -> Iterator[Any]:
        for rule in self._by_player:
            yield from rule.options(state)


class _PlayerRule(GameRule):
    """One player's rule, whose errors say which player it is."""

    def __init__(self, function: Callable[..., Any], name: str, player: int) -> None:
        super().__init__(function, name)
        self._player = player

    def show(self, state: Any) -> str:
        return show_turn(super().show(state), self._player)


def _parameters(rule: GameRule) -> str:
    return ", ".join(rule.names if rule.arity else (*rule.names, "*"))
