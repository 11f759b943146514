"""Tables of any function that returns a position."""

from collections.abc import Callable
from typing import Any

from .engine import cells
from .engine.cells import GivenAxis
from .engine.rule import GameRule
from .engine.shortcuts import Kind
from .engine.tables.by_position import fill_by_position
from .errors import BadType
from .game import Game
from .outcome import Outcome
from .partizan import PartizanPosition
from .position import Position
from .scores import ScoreGame, ScorePosition
from .table import Table
from .text import brief, gettext


def grundy_table(f: Callable[..., Position], *axes: GivenAxis) -> Table:
    """Tabulate the Grundy value of `f(*index)`.

    Args:
        f: a Game, or any function that returns a Position.
        axes: one for each argument of `f`: a range, n for range(n), or a list of cases.

    Raises:
        GameError: if `f` returns something else, and whatever `Position.grundy` raises.

    >>> from gamelib import games
    >>> grundy_table(lambda n: games.nim(n, 1), 4).values.tolist()
    [1, 0, 3, 2]
    """
    return f.grundy_table(*axes) if isinstance(f, Game) else _function_table(f, "grundy", axes)


def outcome_table(f: Callable[..., Any], *axes: GivenAxis) -> Table:
    """Tabulate the outcome of `f(*index)`.

    Args:
        f: a Game, or any function that returns a Position, a position of a ScoreGame, or an
            Outcome, such as a partizan position's for one player.
        axes: one for each argument of `f`: a range, n for range(n), or a list of cases.

    Raises:
        GameError: if `f` returns something else, and whatever `Position.outcome` raises.

    >>> from gamelib import games
    >>> outcome_table(lambda n: games.nim(n, 2, 5), 10).losses()
    [7]
    """
    return f.outcome_table(*axes) if isinstance(f, Game) else _function_table(f, "outcome", axes)


def lead_table(f: Callable[..., ScorePosition], *axes: GivenAxis) -> Table:
    """Private: tabulate the lead of `f(*index)`."""
    return f.lead_table(*axes) if isinstance(f, ScoreGame) else _function_table(f, "lead", axes)


def remade(table: Table, *axes: GivenAxis) -> Table:
    """Private: tabulate what `table` was made from, over other axes."""
    if table.kind == "lead":
        return lead_table(table._known_source(), *axes)
    make = grundy_table if table.kind == "grundy" else outcome_table
    return make(table._known_source(), *axes)


def game_of(table: Table) -> Any:
    """Private: return the game of a table whose axes are that game's own parameters.

    It is a ScoreGame for a table of leads, a Game for the other kinds, and None for a function.
    """
    kind = ScoreGame if table.kind == "lead" else Game
    return table._source if isinstance(table._source, kind) else None


def _result(f: Callable[..., Any], kind: Kind, index: tuple[Any, ...]) -> int:
    given = f(*index)
    if kind == "outcome" and isinstance(given, Position | ScorePosition | Outcome):
        return (given if isinstance(given, Outcome) else given.outcome()).value
    if kind == "grundy" and isinstance(given, Position):
        return given.grundy()
    if kind == "lead" and isinstance(given, ScorePosition):
        return given.lead()
    if kind == "lead":
        message = gettext(
            "The function must return a position of a ScoreGame, "
            "but at {index} it returned {given}."
        )
    elif isinstance(given, PartizanPosition):
        message = gettext(
            "At {index} the function returned {given}, whose result depends on who starts. "
            'Make an outcome table of a function that returns position.outcome("left").'
        )
    elif isinstance(given, ScorePosition):
        message = gettext(
            "At {index} the function returned {given}, which has a lead and no Grundy value. "
            "Use the game's `lead_table`."
        )
    else:
        message = gettext(
            "The function must return a Position, such as game(n), but at {index} "
            "it returned {given}."
        )
    raise BadType(message.format(index=brief(cells.bare(index)), given=brief(given)))


def _function_table(f: Callable[..., Any], kind: Kind, given: tuple[GivenAxis, ...]) -> Table:
    if not callable(f):
        message = gettext("A table is made from a function that returns a Position, not {given}.")
        raise BadType(message.format(given=brief(f)))
    axes = cells.as_axes(given)
    values = fill_by_position(lambda *index: _result(f, kind, index), axes)
    name = f.name if isinstance(f, ScoreGame) else getattr(f, "__name__", "")
    try:
        names = f._names if isinstance(f, ScoreGame) else GameRule(f, name).names
    except BadType:  # every parameter has a default
        names = ()
    return Table(
        values,
        axes,
        kind,
        _title=name if name.isidentifier() else "",
        _names=names,
        _source=f,
        _why_not_compiled=gettext("it tabulates a function, not a game's own rule"),
    )
