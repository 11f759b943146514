"""What `explore` can tabulate: a game, a function of the axes, or a maker of games."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from gamelib import Game, Outcome, Partizan, Position, ScoreGame, Table, grundy_table, outcome_table
from gamelib.interface import (
    AnyPosition,
    BadType,
    BadValue,
    PartizanPosition,
    ScorePosition,
    brief,
    definition_of,
    gettext,
    lead_table,
)

from ...problems import ContestProblem, tabulation_of
from ..base.controls import Control, controls_for

_TABLE_MAKERS: dict[str, Callable[..., Table]] = {
    "grundy": grundy_table,
    "outcome": outcome_table,
    "lead": lead_table,
}


@dataclass(frozen=True)
class IndexedPositions:
    """Positions indexed by one or two ints."""

    position: Callable[..., Position | ScorePosition]
    names: tuple[str, ...]
    title: str

    def table(self, kind: str, axes: tuple[range, ...]) -> Table:
        return _TABLE_MAKERS[kind](self.position, *axes)


class TableSource:
    """Makes the controls for what `explore` was given, and the positions that they now choose."""

    def __init__(self, source: Any, specs: Mapping[str, Any]) -> None:
        self.axes: tuple[range, ...] = ()  # a problem's own
        self._title = ""
        if isinstance(source, ContestProblem):
            if (tabulation := tabulation_of(source)) is None:
                message = gettext(
                    "A case of {problem} is not one or two numbers, so it has no table."
                )
                raise BadValue(message.format(problem=source.id))
            self._title, (source, self.axes) = source.id, tabulation
        _refuse_partizan(source)
        if isinstance(source, AnyPosition):
            raise BadType(
                gettext(
                    "explore needs a whole game, not one position: explore(game), without a state."
                )
            )
        if inspect.isgeneratorfunction(source):
            message = gettext("{name} is a rule, not yet a game. Write @Game above it.")
            raise BadType(message.format(name=source.__name__))
        if not callable(source):
            message = gettext(
                "explore needs a Game, or a function that returns a Game or a Position; "
                "got {value}."
            )
            raise BadType(message.format(value=brief(source)))
        self._source = source
        self._last: tuple[dict[str, Any], IndexedPositions] | None = None
        self.controls: list[Control]
        if isinstance(source, Game | ScoreGame):
            settings = definition_of(source).settings
            for name in specs.keys() - settings.keys():
                if settings:
                    message = gettext(
                        "{game} has no setting called {name}. A setting is a parameter with "
                        "a default; it has: {names}."
                    )
                else:
                    message = gettext(
                        "{game} has no setting called {name}. A setting is a parameter with "
                        "a default, and it has none."
                    )
                raise BadValue(
                    message.format(game=source.name, name=name, names=", ".join(settings))
                )
            self.controls = controls_for(source.with_settings, specs, settings)
        else:
            self.controls = controls_for(source, specs)

    def positions(self) -> IndexedPositions:
        settings = {control.name: control.read() for control in self.controls}
        if self._last is None or self._last[0] != settings:
            self._last = settings, self._make(settings)
        return self._last[1]

    def _make(self, settings: dict[str, Any]) -> IndexedPositions:
        source = self._source
        if isinstance(source, Game | ScoreGame):
            return _of_game(source.with_settings(**settings) if settings else source)
        parameters = inspect.signature(source).parameters.values()
        free = [p for p in parameters if p.name not in settings and p.default is p.empty]
        names = tuple(p.name for p in free if p.kind is not p.VAR_KEYWORD)
        if names:
            title = self._title or getattr(source, "__name__", "").replace("<lambda>", "")
            position: Any = partial(_by_axes, source, names, settings)
            position.__signature__ = inspect.Signature(  # so that the table has the same names
                [inspect.Parameter(name, inspect.Parameter.POSITIONAL_ONLY) for name in names]
            )
            return IndexedPositions(position, _checked(names), title)
        game = source(**settings)
        _refuse_partizan(game)
        if not isinstance(game, Game | ScoreGame):
            message = gettext(
                "Every parameter of this function has a control, so it should return a Game; "
                "got {value}. Leave out the control for a parameter that is an axis."
            )
            raise BadType(message.format(value=brief(game)))
        return _of_game(game)


def _by_axes(
    function: Callable[..., Any], names: tuple[str, ...], settings: dict[str, Any], *index: int
) -> Any:
    named = dict(zip(names, index, strict=True))
    position = function(**named, **settings) if settings else function(*index)
    _refuse_partizan(position)
    if isinstance(position, Outcome):
        message = gettext(
            "explore shows a position's options, so the function must return the position itself, "
            "not {value}."
        )
        raise BadType(message.format(value=position))
    return position


def _refuse_partizan(thing: Any) -> None:
    if isinstance(thing, Partizan | PartizanPosition):
        raise BadType(
            gettext(
                "explore has no table for a partizan game, whose result depends on who starts. "
                "Use vary, as in vary(lambda n: game(n).explain(), n=range(20))."
            )
        )


def _of_game(game: Game | ScoreGame) -> IndexedPositions:
    return IndexedPositions(game, _checked(definition_of(game).parameters), game.name)


def _checked(names: tuple[str, ...]) -> tuple[str, ...]:
    if not names:
        raise BadValue(
            gettext("Say which numbers are the axes, as in explore(lambda a, b: game(a, b)).")
        )
    if len(names) > 2:
        message = gettext(
            "explore draws one or two axes, and this has {count}: {names}. "
            "Give the others sliders, as in explore(lambda a, b, c: game(a, b, c), c=range(9))."
        )
        raise BadValue(message.format(count=len(names), names=", ".join(names)))
    return names
