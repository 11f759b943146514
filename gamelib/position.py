"""Positions, and sums of them."""

from itertools import islice
from typing import TYPE_CHECKING, Any, Self

from .base_position import BasePosition
from .display.positions import position_html
from .engine import play
from .engine.limits import budget
from .engine.solver import Query
from .engine.tables.tabulate import no_finite_value
from .engine.values import Infinite, add
from .errors import GameError, UndefinedGrundy
from .explanation import Explanation, explain
from .outcome import Outcome
from .text import gettext, join_sentences

if TYPE_CHECKING:  # only for annotations: a position uses its games through their solvers
    from .game import Game


class Position(BasePosition["Game"]):
    """A state of a game, or a sum of several. Make one by calling a `Game`; add them with `+`.

    Each question about a position runs the rule. So it raises RuleError if the rule fails, and
    SearchLimit if it needs more work than `limits` allows.

    >>> from gamelib import games
    >>> p = games.nim(3, 4) + games.nim(5)
    >>> p.outcome(), p.grundy(), p.winning_moves()
    (WIN, 2, [nim(1) + nim(4) + nim(5)])
    """

    __slots__ = ("_is_misere",)
    _is_misere: bool

    def __init__(self, _parts: tuple[tuple["Game", Any], ...], _is_misere: bool) -> None:
        super().__init__(_parts)
        object.__setattr__(self, "_is_misere", _is_misere)

    @property
    def parts(self) -> tuple["Position", ...]:
        """The one-part positions in this sum, in order."""
        return tuple(Position((part,), self._is_misere) for part in self._parts)

    def outcome(self) -> Outcome:
        """Return WIN, LOSS or DRAW, for the player to move, when both play perfectly.

        Raises:
            RuleError: if the rule fails at a state that can be reached.
            SearchLimit: if too many states can be reached.

        >>> from gamelib import games
        >>> games.nim(1, 2).outcome(), games.nim(2, 2).outcome()
        (WIN, LOSS)
        """
        with Query() as query:
            return self._analysis(query).outcome()

    def grundy(self) -> int:
        """Return the size of the Nim heap that this position equals in every sum.

        Raises:
            UndefinedGrundy: in misère play, with an `ending`, or if cycles make it infinite.

        >>> from gamelib import games
        >>> games.lasker(3).grundy()
        4
        """
        if self._is_misere or self._has_ending():
            raise no_grundy_values(repr(self), self._is_misere)
        with Query() as query:
            value = add(play.AnalysisByValues(query, self._solvers()).values)
        if isinstance(value, Infinite):
            raise no_finite_value(repr(self))
        return value

    def moves(self) -> list["Position"]:
        """Return the positions one move away: by part, then in the order the rule gives them.

        Raises:
            SearchLimit: if there are more of them than the limit on positions.

        >>> from gamelib import games
        >>> games.nim(2, 1).moves()
        [nim(0) + nim(1), nim(1) + nim(1), nim(2) + nim(0)]
        """
        parts = enumerate(self._solvers())
        return self._all_after(
            [(i, o) for i, (s, state) in parts for o in s.rule.all_options(state)]
        )

    def winning_moves(self) -> list["Position"]:
        """Return those of `moves()` that leave the opponent a loss. It raises as `outcome` does.

        >>> from gamelib import games
        >>> games.nim(2, 1).winning_moves()
        [nim(1) + nim(1)]
        """
        with Query() as query:
            most = budget.current().positions
            found = list(islice(self._analysis(query).winning_moves(), most + 1))
        if len(found) > most:
            solver, state = self._solvers()[found[-1][0]]
            raise solver.rule.too_many(state, "positions")
        return self._all_after(found)

    def best_move(self) -> "Position | None":
        """Return a move that wins from a win and draws from a draw; None if there is no move.

        Followed from a win, it ends the game in finitely many moves, though maybe not the fewest.
        It raises as `outcome` does.

        >>> from gamelib import games
        >>> games.nim(3, 5).best_move()
        nim(3) + nim(3)
        """
        with Query() as query:
            move = self._analysis(query).best_move()
        return None if move is None else self._after(move)

    def remoteness(self) -> int | None:
        """Return the moves left if the winner ends play soonest and the loser latest.

        It is None for a draw. A sum is searched whole, so it reaches SearchLimit sooner than
        `outcome` does.

        >>> from gamelib import games
        >>> games.nim(2, 2).remoteness()
        4
        """
        with Query() as query:
            return play.AnalysisAsWhole(query, self._solvers(), self._is_misere).remoteness()

    def explain(self) -> Explanation:
        """Return a view of why: the options, their mex, the Nim-sum and a winning move.

        It raises as `outcome` does.

        >>> from gamelib import games
        >>> games.nim(2).explain()
        nim(2) is a win for the player to move (N).
        nim(2) moves to: 0 [0], 1 [1]
          mex{0, 1} = 2
        Winning move: to nim(0).
        """
        with Query() as query:
            return explain(query, self._solvers(), self._is_misere)

    def _has_ending(self) -> bool:
        return len(self._parts) == 1 and self._parts[0][0]._ending is not None

    def _analysis(self, query: Query) -> play.AnalysisByValues | play.AnalysisAsWhole:
        return play.analyse(query, self._solvers(), self._is_misere)

    def _with_parts(self, parts: tuple[tuple["Game", Any], ...]) -> Self:
        return type(self)(parts, self._is_misere)

    def _all_after(self, moves: list[play.Move]) -> list["Position"]:
        self._require_room_for(len(moves))
        return [self._after(move) for move in moves]

    def __add__(self, other: "Position") -> "Position":
        if not isinstance(other, Position):
            return NotImplemented
        for position in (self, other):
            if position._has_ending():
                raise no_sums(position.game.name)
        if self._is_misere != other._is_misere:
            raise GameError(
                gettext(
                    "Can't add {first} and {second}: one is normal play and the other misère, "
                    "so they disagree about who wins at the end."
                ).format(first=repr(self), second=repr(other))
            )
        return Position(self._parts + other._parts, self._is_misere)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._is_misere == other._is_misere and super().__eq__(other)

    __hash__ = BasePosition.__hash__

    def __reduce__(self) -> tuple[Any, ...]:
        return Position, (self._parts, self._is_misere)

    def __repr__(self) -> str:
        return play.show(self._solvers(), self._is_misere)

    def _repr_html_(self) -> str:
        return position_html([(repr(part), part.state) for part in self.parts])


def no_sums(name: str) -> GameError:
    return GameError(
        gettext(
            "{game} has an `ending`, so it can't be part of a sum: "
            "nothing says how the endings of several parts combine."
        ).format(game=name)
    )


def no_grundy_values(what: str, misere: bool) -> UndefinedGrundy:
    cause = gettext("{what} is misère.") if misere else gettext("{what} has its own `ending`.")
    advice = gettext(
        "Grundy values need normal play, where a player with no move loses. "
        "Ask for outcomes instead."
    )
    return UndefinedGrundy(join_sentences(cause.format(what=what), advice))
