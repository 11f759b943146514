"""What the `course` package needs from gamelib, besides the public names.

This is the only private module that `course` may import. It is not promised to users.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar, cast

from .display.palette import outcome_colour, value_colour
from .display.tables import table_html
from .engine import compiled
from .engine.bytecode import instructions_in
from .engine.limits import budget
from .engine.limits.progress import Progress
from .engine.solver import one_job
from .engine.warm import warm
from .errors import BadType, BadValue
from .function_tables import lead_table
from .game import Game
from .jit import dispatchers, helper, kernel
from .outcome import Outcome
from .partizan import PLAYERS, Partizan, PartizanPosition
from .position import Position
from .scores import ScoreGame, ScoreMove, ScorePosition
from .split import parts_of
from .table import Table
from .text import N_, brief, columns_of, gettext, join_sentences, listed, ngettext, use_translations

__all__ = [
    "N_",
    "PLAYERS",
    "AnyGame",
    "AnyPosition",
    "BadType",
    "BadValue",
    "Definition",
    "PartizanPosition",
    "Progress",
    "ScoreMove",
    "ScorePosition",
    "brief",
    "changed_limits",
    "columns_of",
    "definition_of",
    "gettext",
    "helper",
    "instructions_in",
    "join_sentences",
    "kernel",
    "kernel_cache_folders",
    "lazy_moves",
    "lead_table",
    "listed",
    "ngettext",
    "one_redraw",
    "outcome_colour",
    "parts_of",
    "plain_table_html",
    "rule_of",
    "use_translations",
    "value_colour",
    "warm",
    "with_part",
]


AnyGame = Game | ScoreGame | Partizan
AnyPosition = Position | ScorePosition | PartizanPosition
APosition = TypeVar("APosition", bound=AnyPosition)


class Definition(NamedTuple):
    """How a game was defined, apart from its rule."""

    parameters: tuple[str, ...]  # the names of the state's parameters
    settings: dict[str, Any]
    ending: Callable[..., Outcome] | None
    is_misere: bool
    fixed: bool


def definition_of(game: AnyGame) -> Definition:
    solver = game._solver
    return Definition(
        game._names, dict(game._settings), solver.ending, game._is_misere, solver.fixed
    )


def rule_of(game: AnyGame) -> Callable[..., Any]:
    """Return the function that a game was made from. For a partizan game, it is Left's."""
    return game._solver.rule.function


def lazy_moves(
    position: APosition, player: str | None = None
) -> Iterator[tuple[int, tuple[Any, ...], APosition]]:
    """Yield each move as the number of its part, the states left in that part, and the result.

    Unlike `moves()`, it runs the rule only as far as the caller reads. A score's points are left
    out. A partizan position gives the moves of `player`, or else those of both players.
    """
    for move in position._lazy_moves(None if player is None else PLAYERS.index(player)):
        yield move[0], parts_of(move[1]), cast(APosition, position._after(move))


def with_part(position: APosition, number: int, replacement: AnyPosition) -> APosition:
    """Return a position of the same kind, with one part replaced by all of another's parts."""
    parts: Any = position._parts
    parts = parts[:number] + replacement._parts + parts[number + 1 :]
    return cast(APosition, position._with_parts(parts))


def plain_table_html(table: Table, width: int | None = None) -> str:
    """Draw a table as it draws itself, with a single axis folded into rows of `width` cells."""
    return table_html(table._data(), width)


def kernel_cache_folders() -> set[str]:
    """Return the cache folders of the kernels that this process loaded from disk."""
    return {each.stats.cache_path for each in dispatchers.values() if each.stats.cache_hits}


def changed_limits() -> dict[str, int]:
    """Return the arguments of `limits` that are in force and differ from their defaults."""
    chosen, usual = budget.current()._asdict(), budget.Budget()._asdict()
    return {name: amount for name, amount in chosen.items() if amount != usual[name]}


@contextmanager
def one_redraw() -> Iterator[None]:
    """Wrap the queries that draw a widget once. They share answers, and compile no rule."""
    with one_job(), compiled.never():
        yield
