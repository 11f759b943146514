"""A user's function, seen as the rule of a game: calling it, and checking what it gives."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from types import GeneratorType
from typing import Any

from ..errors import BadType, GameError, RuleError, SearchLimit
from ..split import Split, split
from ..text import brief, gettext, join_sentences
from .limits import budget
from .states import MisplacedAgain, plain

_USUAL_RESULTS = (GeneratorType, list, range)  # what rules usually give, and never one state


class GameRule:
    """`arity` is the number of state parameters, or None for `*heaps`."""

    def __init__(self, function: Callable[..., Any], name: str | None = None) -> None:
        if not callable(function):
            message = gettext("A game is made from a function (its rule), not {given}.")
            raise BadType(message.format(given=brief(function)))
        if name is None:
            name = getattr(getattr(function, "func", function), "__name__", "")
            name = name if name.isidentifier() else "game"
        self.function = function
        self.name = name
        self.names, self.settings, starred = _parameters(function, name)
        self.arity = None if starred else len(self.names)
        self._yields = inspect.isgeneratorfunction(function)

    @property
    def by_player(self) -> tuple["GameRule", "GameRule"]:
        """The rules for Left and for Right, which differ only in a partizan game."""
        return self, self

    def takes(self, count: int) -> bool:
        """Return whether a state may have this many values."""
        return count == self.arity if self.arity else count >= len(self.names)

    def show(self, state: Any) -> str:
        """Write a state as the call that makes its position."""
        arguments = (state,) if self.arity == 1 else state
        return f"{self.name}({', '.join(map(brief, arguments))})"

    def call(self, state: Any) -> Iterable[Any]:
        """Return what the rule gives for a state, unchecked and with repeats."""
        given = self.function(state) if self.arity == 1 else self.function(*state)
        return given if type(given) in _USUAL_RESULTS else self._collection(given, state)

    def _collection(self, given: Any, state: Any) -> Iterable[Any]:
        """Return what the function gave for a state, if it can be a collection of options."""
        if given is None:
            return ()
        # A frozenset is a collection of options, unless the states are frozensets themselves.
        first = state[0] if self.arity != 1 and state else state
        one_state = isinstance(given, tuple | str | bytes | Mapping) or (
            isinstance(given, frozenset) and isinstance(first, frozenset)
        )
        if one_state or not isinstance(given, Iterable):
            raise _NotACollection(given)
        return given

    def admit(self, option: Any, other_classes: set[type] | None = None) -> Any:
        """Return a hashable option as a plain state, or raise _NotAState."""
        state = plain(option, other_classes)
        if self.arity != 1 and not (isinstance(option, tuple) and self.takes(len(option))):
            raise _NotAState(
                gettext(
                    "At {state} the rule gave {option}, but each state of this game is a tuple of "
                    "{count} values ({names})."
                )
                if self.arity
                else gettext(
                    "At {state} the rule gave {option}, but each state of this game is a tuple of "
                    "values."
                )
            )
        if type(option) is GeneratorType:
            raise _NotAState(
                gettext(
                    "At {state} the rule gave {option}, but a generator is not a state: "
                    "write `yield from`."
                )
            )
        return state

    def options(self, state: Any) -> Iterator[Any]:
        """Yield the distinct options of a state, checked, in the order first given."""
        allowed = budget.current()
        seen = set()
        for count, option in enumerate(self._guarded(state)):
            option = self._checked(option, state)
            if option not in seen:
                seen.add(option)
                yield option
            if count >= allowed.moves:
                raise self.too_many(state, "moves")
            if len(seen) > allowed.positions:
                raise self.too_many(state, "positions")

    def all_options(self, state: Any) -> list[Any]:
        """List the options, refusing at once a range that is too long."""
        if not self._yields:
            given = self._started(state)
            if type(given) is range and given[budget.current().positions :]:
                raise self.too_many(state, "positions")
        return list(self.options(state))

    def too_many(self, state: Any, limit: str) -> SearchLimit:
        """Describe a state whose own options pass the limit on "moves" or on "positions"."""
        cause = (
            gettext("The moves from {state} alone come to more than {moves:,} moves.")
            if limit == "moves"
            else gettext("The moves from {state} alone come to more than {positions:,} positions.")
        ).format(state=self.show(state), **budget.current()._asdict())
        advice = gettext("If the rule is right, allow more:")
        return SearchLimit(f"{join_sentences(cause, advice)}\n    {budget.how_to_raise(limit)}")

    def failure(self, state: Any, error: Exception) -> GameError:
        """Describe an exception that the rule raised."""
        message = gettext("The rule raised {kind} at {state}: {error}")
        return RuleError(
            message.format(kind=type(error).__name__, state=self.show(state), error=error)
        )

    def _started(self, state: Any) -> Iterable[Any]:
        try:
            return self.call(state)
        except _NotACollection as result:
            message, given = self._why_not_a_collection(), brief(result.args[0])
            raise RuleError(message.format(state=self.show(state), given=given)) from None
        except Exception as error:
            raise self.failure(state, error) from error

    def _why_not_a_collection(self) -> str:
        return gettext(
            "At {state} the rule returned {given}. "
            "Write `yield` for each option, or return a list of the options."
        )

    def _guarded(self, state: Any) -> Iterator[Any]:
        given = self._started(state)
        try:
            yield from given
        except Exception as error:
            raise self.failure(state, error) from error

    def _checked(self, option: Any, state: Any) -> Any:
        if type(option) is Split:
            return split(*(self._checked(part, state) for part in option.parts))
        try:
            hash(option)
            return self.admit(option)
        except MisplacedAgain:
            message = gettext(
                "At {state} the rule gave {option}, but `again` is only for a ScoreGame, "
                "whose rule says `yield points, again(option)`."
            )
        except TypeError:
            message = gettext(
                "At {state} the rule gave {option}, but a state must be hashable: "
                "use a tuple for a list, a frozenset for a set."
            )
        except _NotAState as error:
            message = error.args[0]
        fields = {"count": self.arity, "names": ", ".join(self.names)}
        raise RuleError(message.format(state=self.show(state), option=brief(option), **fields))


class _NotAState(Exception):
    """An option has the wrong form. The argument is a message whose fields are not filled in."""


class _NotACollection(Exception):
    """The rule returned one value instead of a collection of options."""


def _parameters(
    function: Callable[..., Any], name: str
) -> tuple[tuple[str, ...], dict[str, Any], bool]:
    """Return the state parameters, the settings, and whether there is a `*parameter`."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return ("n",), {}, False  # built in, like `range`
    names, settings, starred = [], {}, False
    for parameter in parameters:
        if parameter.default is not parameter.empty:
            settings[parameter.name] = parameter.default
        elif parameter.kind is parameter.KEYWORD_ONLY:
            message = gettext("The setting `{setting}` of {game} needs a default value.")
            raise BadType(message.format(setting=parameter.name, game=name))
        elif parameter.kind is parameter.VAR_POSITIONAL:
            starred = True
        elif parameter.kind is not parameter.VAR_KEYWORD:
            names.append(parameter.name)
    if not names and not starred:
        message = gettext("{game} needs a parameter for the state: one with no default value.")
        raise BadType(message.format(game=name))
    return tuple(names), settings, starred
