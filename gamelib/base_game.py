"""What every kind of game shares: its name, its states, its settings and its pickles."""

import inspect
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any, Self
from weakref import WeakValueDictionary

from .engine import cells
from .engine.cells import Axes, GivenAxis
from .engine.solver import Solver
from .engine.states import plain
from .errors import BadType
from .split import parts_of
from .text import brief, gettext, ngettext

Recipe = tuple[Callable[..., Any], tuple[Any, ...]]  # a call that makes a game again, for pickle


class BaseGame:
    """A subclass adds `__call__`, which makes a position, and `_with` and `_arguments`."""

    def __init__(self, solver: Solver) -> None:
        if not isinstance(solver.fixed, bool):
            message = gettext("`fixed` is True or False, not {given}.")
            raise BadType(message.format(given=brief(solver.fixed)))
        self._solver = solver
        self._is_misere = False
        self._recipe: Recipe | None = None
        self._variants: WeakValueDictionary[Any, Self] = WeakValueDictionary()
        function = solver.rule.function
        self.__doc__ = function.__doc__ if inspect.isfunction(function) else None

    @property
    def name(self) -> str:
        """How the game is written in views and messages."""
        return self._solver.rule.name + (".misere()" if self._is_misere else "")

    def with_settings(self, **settings: Any) -> Self:
        """Return this game with other values for the rule's parameters that have defaults.

        Raises:
            GameError: if the rule has no such parameter.

        >>> from gamelib import Game
        >>> take = Game(lambda n, most=3: range(max(0, n - most), n))
        >>> take.with_settings(most=5).outcome_table(13).losses()
        [0, 6, 12]
        """
        for name in settings.keys() - self._settings.keys():
            known = ", ".join(self._settings) or gettext("none")
            message = gettext("{game} has no setting `{name}`. Its settings: {known}.")
            raise BadType(message.format(game=self._solver.rule.name, name=name, known=known))
        if not settings:
            return self
        settings = {name: plain(value) for name, value in sorted(settings.items())}
        key = tuple((name, type(value), value) for name, value in settings.items())
        try:
            return self._variants[key]
        except KeyError:
            game = self._variants[key] = self._variant(settings)
            return game
        except TypeError:  # a setting is a list or a set
            return self._variant(settings)

    def _variant(self, settings: dict[str, Any]) -> Self:
        game = self._with(settings)
        game._recipe = (with_settings, (self, settings))
        return game

    def _with(self, settings: dict[str, Any]) -> Any:
        """Make the game that has these settings, which are already checked."""
        raise NotImplementedError

    def _arguments(self) -> tuple[Any, ...]:
        """Return the functions that the game was made from, as its class takes them."""
        raise NotImplementedError

    def _functions(self) -> tuple[Any, ...]:
        """Return the functions that define the game, for finding what it reads."""
        return self._solver.functions()

    @property
    def _names(self) -> tuple[str, ...]:
        return self._solver.rule.names

    @property
    def _settings(self) -> dict[str, Any]:
        return self._solver.rule.settings

    def _states(self, values: tuple[Any, ...]) -> list[Any]:
        """Return the states that a call of the game names. They are not yet admitted."""
        rule = self._solver.rule
        if rule.arity == 1:
            return [part for option in values for part in parts_of(option)]
        if rule.takes(len(values)):
            return [values]
        raise BadType(
            ngettext(
                "{game} takes {count} value ({names}), but got {given}.",
                "{game} takes {count} values ({names}), but got {given}.",
                len(rule.names),
            ).format(
                game=self.name,
                count=len(rule.names),
                names=", ".join(rule.names),
                given=len(values),
            )
        )

    def _admit(self, state: Any) -> Any:
        try:
            hash(state)
        except TypeError:
            raise BadType(
                self._why_unhashable().format(state=brief(state), game=self.name)
            ) from None
        state = plain(state)
        self._solver.shortcuts.check(state)
        return state

    def _why_unhashable(self) -> str:
        return gettext(
            "A state must be hashable, and {state} is not. Use a tuple for a list and "
            "a frozenset for a set, or {game}(*heaps) for a sum of heaps."
        )

    def _axes(self, given: tuple[GivenAxis, ...]) -> Axes:
        """Check the axes for a table of this game."""
        axes = cells.as_axes(given)
        if self._solver.rule.takes(len(axes)):
            return axes
        message = gettext(
            "A table of {game} needs one axis for each of its parameters ({names}), "
            "but got {given}."
        ).format(game=self.name, names=", ".join(self._names), given=len(axes))
        if cells.has_cases(axes):
            message += " " + gettext("A case is one argument, even if it is a tuple.")
        raise BadType(message)

    def __reduce__(self) -> Recipe:
        if self._recipe:
            return self._recipe
        # Under a decorator the function's name means the game, so pickle can't find the function.
        function = self._solver.rule.function
        home, name = getattr(function, "__module__", ""), getattr(function, "__name__", "")
        if getattr(sys.modules.get(home), name, None) is self:
            return named, (home, name)
        return partial(type(self), **self._keywords()), self._arguments()

    def _keywords(self) -> dict[str, Any]:
        return {"fixed": self._solver.fixed}

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"


def as_rule(given: Any, kind: type[BaseGame]) -> Any:
    """Return the rule of a game of this kind, or `given` itself if it is not a game."""
    if isinstance(given, kind):
        return given._solver.rule.function
    if isinstance(given, BaseGame):
        message = gettext("{given} is another kind of game, so it can't be used as this rule.")
        raise BadType(message.format(given=brief(given)))
    return given


# Stored pickles call these two by name.


def named(module: str, name: str) -> BaseGame:
    return getattr(import_module(module), name)


def with_settings(game: BaseGame, settings: dict[str, Any]) -> BaseGame:
    return game.with_settings(**settings)
