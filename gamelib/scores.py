"""Games in which moves earn points, and each player wants the largest lead."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, NoReturn

from .base_game import BaseGame, as_rule
from .base_position import BasePosition
from .display.palette import sign
from .display.positions import shaped_position_html
from .display.scores import ExplainedMove, ScoreExplanation
from .engine import cells
from .engine.cells import GivenAxis
from .engine.limits.memory import require_memory
from .engine.limits.progress import Progress
from .engine.score_rule import ScoredOption, ScoreRule
from .engine.search.leads import LeadSearch
from .engine.solver import Query, Solver
from .errors import GameError
from .explanation import MOST_OPTIONS
from .outcome import Outcome
from .table import Table
from .text import brief, gettext

_CELL_BYTES = 250


class ScoreGame(BaseGame):
    """A game made from a function that yields each move as the mover's points, then the option.

    Points are ints of any size, and may be negative. After `yield points, again(option)` the same
    player moves next. Play ends when there is no move.

    Args:
        rule: a function of the state. Its parameters with defaults are settings, not state.
        fixed: a promise that nothing the rule reads will change, as for `Game`.

    Raises:
        GameError: if `rule` is not a function, or has no state parameter.

    >>> @ScoreGame
    ... def ends(row):
    ...     if row:
    ...         yield row[0], row[1:]
    ...         yield row[-1], row[:-1]
    >>> ends((3, 9, 1, 2)).lead()
    7
    """

    def __init__(self, rule: Callable[..., Any], *, fixed: bool = False) -> None:
        super().__init__(Solver(ScoreRule(as_rule(rule, ScoreGame)), None, fixed))

    @property
    def rule(self) -> Callable[..., Any]:
        """The function that the game was made from."""
        return self._solver.rule.function

    def __call__(self, *state: Any) -> "ScorePosition":
        """Return the position with one value for each of the rule's state parameters.

        Raises:
            GameError: for the wrong number of values, or a state that is not hashable.

        >>> ScoreGame(lambda a, b: [])(2, 5)
        game(2, 5)
        """
        states = self._states(state)
        if len(states) != 1:
            raise _no_sums(self.name)
        return ScorePosition(((self, self._admit(states[0])),))

    def lead_table(self, *axes: GivenAxis) -> Table:
        """Tabulate leads. Give one axis for each parameter.

        An axis is a range, n for range(n), or a list of cases.

        Raises:
            GameError: if play can go round a cycle.
            RuleError: if the rule fails.
            SearchLimit: if one cell needs more work than `limits` allows, or memory is too small.

        >>> take = ScoreGame(lambda n: [(k, n - k) for k in (1, 2) if k <= n])
        >>> take.lead_table(7).values.tolist()
        [0, 1, 2, 1, 0, 1, 2]
        """
        checked = self._axes(axes)
        count = cells.count(checked)
        require_memory(count * _CELL_BYTES)
        if cells.has_splits(checked):
            raise _no_sums(self.name)
        label = gettext("Tabulating {game}").format(game=self.name)
        with Progress(label, count) as bar, Query() as query:
            leads = self._search(query).leads(cells.states(checked, self._solver.rule.arity), bar)
        return Table(
            leads,
            checked,
            "lead",
            _title=self.name,
            _names=self._names,
            _source=self,
            _why_not_compiled=gettext("the rule of a ScoreGame always runs in Python"),
        )

    def _search(self, query: Query) -> LeadSearch:
        return query.answers(self._solver).search(LeadSearch)

    def _with(self, settings: dict[str, Any]) -> "ScoreGame":
        return ScoreGame(partial(self.rule, **settings), fixed=self._solver.fixed)

    def _arguments(self) -> tuple[Any, ...]:
        return (self.rule,)

    def _why_unhashable(self) -> str:
        return gettext(
            "A state must be hashable, and {state} is not. "
            "Use a tuple for a list, and a frozenset for a set."
        )


@dataclass(frozen=True, repr=False)
class ScoreMove:
    """The mover earns `points` and leaves `position`, where the same player moves if `again`."""

    points: int
    position: "ScorePosition"
    again: bool

    def __repr__(self) -> str:
        return f"Move(points={brief(self.points)}, position={self.position}, again={self.again})"


class ScorePosition(BasePosition[ScoreGame]):
    """A state of a ScoreGame. Make one by calling the game.

    Each question runs the rule. So it raises RuleError if the rule fails, SearchLimit if it needs
    more work than `limits` allows, and GameError if play can go round a cycle.
    """

    __slots__ = ()

    @property
    def parts(self) -> tuple["ScorePosition"]:
        """This position alone, since a ScoreGame has no sums."""
        return (self,)

    def lead(self) -> int:
        """Return the mover's points less the opponent's, when each plays for the largest lead.

        >>> ScoreGame(lambda n: [(n, n - 1)] if n else [])(3).lead()  # 3 - 2 + 1
        2
        """
        with Query() as query:
            return self.game._search(query).lead(self.state)

    def outcome(self) -> Outcome:
        """Return WIN if the lead is positive, LOSS if it is negative, and DRAW if it is 0.

        >>> ScoreGame(lambda n: [(1, n - 1)] if n else [])(2).outcome()
        DRAW
        """
        return Outcome(sign(self.lead()))

    def moves(self) -> list[ScoreMove]:
        """Return the distinct moves in order, each with `.points`, `.position` and `.again`.

        >>> ScoreGame(lambda n: [(5, n - 1)] if n else [])(2).moves()
        [Move(points=5, position=game(1), again=False)]
        """
        options = self._options()
        self._require_room_for(len(options))
        return list(map(self._move, options))

    def best_move(self) -> ScoreMove | None:
        """Return the first of the moves that give the largest lead; None if there is no move.

        >>> take = ScoreGame(lambda n: [(k, n - k) for k in (1, 2) if k <= n])
        >>> take(6).best_move()
        Move(points=2, position=game(4), again=False)
        """
        options = self._options_with_leads()
        return self._move(max(options, key=_total)[0]) if options else None

    def explain(self) -> ScoreExplanation:
        """Return a view of why: each move's points, the lead after it, and the best move.

        >>> ScoreGame(lambda n: [(k, n - k) for k in (1, 2) if k <= n])(3).explain()
        game(3) has a lead of 1 for the player to move.
        A move is worth its points, less the opponent's lead after it.
          to game(2):  1 - 2 = -1
          to game(1):  2 - 1 = 1  (best)
        """
        options = self._options_with_leads()
        best = max(options, key=_total, default=None)
        shown = options[:MOST_OPTIONS]
        if best is not None and best not in shown:
            shown[-1] = best
        show = self.game._solver.rule.show
        moves = tuple(
            ExplainedMove(
                show(o.state), o.points, o.again, lead, _total((o, lead)), (o, lead) == best
            )
            for o, lead in shown
        )
        lead = 0 if best is None else _total(best)
        return ScoreExplanation(repr(self), lead, moves, len(options) - len(shown))

    def _lazy_moves(self, player: int | None) -> Iterator[tuple[int, Any]]:
        return ((i, option.state) for i, option in super()._lazy_moves(player))

    def _options(self) -> list[ScoredOption]:
        return self.game._solver.rule.all_options(self.state)

    def _options_with_leads(self) -> list[tuple[ScoredOption, int]]:
        """Return each option, with the lead of the player who moves there."""
        with Query() as query:
            search = self.game._search(query)
            search.lead(self.state)
            return [(option, search.lead(option.state)) for option in self._options()]

    def _move(self, option: ScoredOption) -> ScoreMove:
        return ScoreMove(option.points, ScorePosition(((self.game, option.state),)), option.again)

    def __add__(self, other: object) -> NoReturn:
        raise _no_sums(self.game.name)

    def __radd__(self, other: object) -> NoReturn:
        raise _no_sums(self.game.name)

    def _repr_html_(self) -> str:
        return shaped_position_html([(repr(self), self.state)])


def _total(entry: tuple[ScoredOption, int]) -> int:
    """Return the mover's final lead after an option, given the lead there."""
    option, lead = entry
    return option.points + (lead if option.again else -lead)


def _no_sums(name: str) -> GameError:
    return GameError(
        gettext(
            "{game} is a ScoreGame, so it has no sums: the leads of separate parts don't add up. "
            "Give it one state, such as a tuple, that holds the whole position."
        ).format(game=name)
    )
