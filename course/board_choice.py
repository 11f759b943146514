"""The board on which a contest problem's game is drawn, when a widget is given only a position."""

from collections.abc import Callable
from inspect import isfunction
from typing import Any
from weakref import WeakKeyDictionary

from gamelib.interface import AnyGame, rule_of

_boards: WeakKeyDictionary[Callable[..., Any], str] = WeakKeyDictionary()


def prefer_board(game: AnyGame, board: str) -> None:
    """Name the board for a game, and for its misère form and its other settings too."""
    _boards[_function_of(game)] = board


def preferred_board(game: AnyGame) -> str | None:
    """Return the name that `prefer_board` was given for this game, if any."""
    function = _function_of(game)
    return _boards.get(function) if isfunction(function) else None


def _function_of(game: AnyGame) -> Callable[..., Any]:
    rule = rule_of(game)
    return getattr(rule, "func", rule)  # `with_settings` wraps the rule in a partial
