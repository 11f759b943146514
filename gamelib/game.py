"""A game is its rule."""

from collections.abc import Callable
from functools import partial
from typing import Any

from .base_game import BaseGame, Recipe, as_rule, named, with_settings
from .engine import cells, compiled
from .engine.cells import GivenAxis
from .engine.rule import GameRule
from .engine.shortcuts import Kind, Shortcuts
from .engine.solver import Solver, one_job
from .engine.tables.by_position import fill_by_position
from .engine.tables.tabulate import tabulate
from .errors import BadType, GameError
from .outcome import Outcome
from .position import Position, no_grundy_values, no_sums
from .table import Table
from .text import brief, gettext

_named, _with_settings = named, with_settings  # stored pickles use these names


class Game(BaseGame):
    """An impartial game, made from a function that yields the states one move away.

    Args:
        rule: a function of the state. Its parameters with defaults are settings, not state.
        ending: a function of a state with no move, which returns the Outcome for the player to
            move. Without one, that player loses.
        fixed: a promise that nothing the rule reads will change. Answers are then kept between
            queries with no check, which helps when the rule reads something large.

    Raises:
        GameError: if `rule` or `ending` is not a function, or the rule has no state parameter.

    >>> @Game
    ... def take_away(n, most=3):
    ...     for take in range(1, min(n, most) + 1):
    ...         yield n - take
    >>> take_away(21).best_move()
    take_away(20)
    >>> take_away.outcome_table(13).losses()
    [0, 4, 8, 12]
    """

    def __init__(
        self,
        rule: Callable[..., Any],
        ending: Callable[..., Outcome] | None = None,
        *,
        fixed: bool = False,
    ) -> None:
        rule = as_rule(rule, Game)
        if ending is not None and not callable(ending):
            message = gettext("`ending` is a function of the state, not {given}.")
            raise BadType(message.format(given=brief(ending)))
        super().__init__(Solver(GameRule(rule), ending, fixed))
        self._opposite: Game | None = None  # the misère form of a normal game, and the reverse

    @property
    def rule(self) -> Callable[..., Any]:
        """The function that the game was made from."""
        return self._solver.rule.function

    def __call__(self, *state: Any) -> Position:
        """Return the position with one value for each of the rule's state parameters.

        A game of one parameter takes any number of states, and makes their sum.

        Raises:
            GameError: for the wrong number of values, or a state that is not hashable.

        >>> from gamelib import games
        >>> games.wythoff(3, 5), games.nim(3, 5)
        (wythoff(3, 5), nim(3) + nim(5))
        """
        states = self._states(state)
        if self._ending and len(states) != 1:
            raise no_sums(self.name)
        return Position(tuple((self, self._admit(one)) for one in states), self._is_misere)

    def misere(self) -> "Game":
        """Return the same game, except that a player with no move wins.

        Raises:
            GameError: if the game has an `ending`.

        >>> from gamelib import games
        >>> games.nim(1).outcome(), games.nim.misere()(1).outcome()
        (WIN, LOSS)
        """
        if self._ending:
            message = gettext("{game} has its own `ending`, so it has no misère form.")
            raise GameError(message.format(game=self.name))
        if self._opposite is None:
            other = Game(self.rule)
            other._solver, other._is_misere, other._opposite = self._solver, True, self
            self._opposite = other
        return self._opposite

    def grundy_table(self, *axes: GivenAxis) -> Table:
        """Tabulate Grundy values. Give one axis for each parameter.

        An axis is a range, n for range(n), or a list of cases.

        Raises:
            UndefinedGrundy: in misère play, with an `ending`, or if cycles make a value infinite.
            RuleError: if the rule fails.
            SearchLimit: if one cell needs more work than `limits` allows, or memory is too small.

        >>> Game(lambda n: range(max(0, n - 2), n)).grundy_table(7).values.tolist()
        [0, 1, 2, 0, 1, 2, 0]
        """
        if self._is_misere or self._ending:
            raise no_grundy_values(self.name, self._is_misere)
        return self._table("grundy", axes)

    def outcome_table(self, *axes: GivenAxis) -> Table:
        """Tabulate who wins. Give one axis for each parameter.

        An axis is a range, n for range(n), or a list of cases.

        Raises:
            RuleError: if the rule fails.
            SearchLimit: if one cell needs more work than `limits` allows, or memory is too small.

        >>> from gamelib import games
        >>> games.wythoff.outcome_table(3, 3).losses()
        [(0, 0), (1, 2), (2, 1)]
        """
        return self._table("outcome", axes)

    @property
    def _ending(self) -> Callable[..., Outcome] | None:
        return self._solver.ending

    @property
    def _shortcuts(self) -> Shortcuts:
        return self._solver.shortcuts

    @property
    def _in_catalogue(self) -> bool:
        return self._solver.in_catalogue

    def _with(self, settings: dict[str, Any]) -> "Game":
        if self._is_misere:
            return self.misere().with_settings(**settings).misere()
        return Game(partial(self.rule, **settings), self._ending, fixed=self._solver.fixed)

    def _table(self, kind: Kind, given: tuple[GivenAxis, ...]) -> Table:
        def result(*state: Any) -> int:
            position = self(*state)
            return position.grundy() if kind == "grundy" else position.outcome().value

        axes, path = self._axes(given), "search"
        why: str | None = gettext("an axis is a list of cases")
        with one_job():
            if not cells.has_cases(axes):
                array, path, why = tabulate(self._solver, kind, self._is_misere, axes)
            elif self._in_catalogue or cells.has_splits(axes):
                array = fill_by_position(result, axes)  # uses closed forms, and adds up splits
            else:
                with compiled.never():
                    array = tabulate(self._solver, kind, self._is_misere, axes).array
        return Table(
            array,
            axes,
            kind,
            _title=self.name,
            _names=self._names,
            _source=self,
            _path=path,
            _why_not_compiled=why,
        )

    def _arguments(self) -> tuple[Any, ...]:
        return self.rule, self._ending

    def __reduce__(self) -> Recipe:
        return (Game.misere, (self.misere(),)) if self._is_misere else super().__reduce__()


def catalogue_game(
    rule: Callable[..., Any], name: str, shortcuts: Shortcuts, recipe: Recipe
) -> Game:
    """Private: make one of `gamelib.games`."""
    game = Game(rule, fixed=True)
    game._solver.rule.name = name
    game._solver.shortcuts = shortcuts
    game._solver.in_catalogue = True
    game._recipe = recipe
    return game
