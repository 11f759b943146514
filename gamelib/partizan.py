"""Games in which the two players, Left and Right, have different moves."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any

from .base_game import BaseGame, as_rule
from .base_position import BasePosition
from .display.partizan import PartizanExplanation
from .display.positions import shaped_position_html
from .engine import partizan_play
from .engine.partizan_play import PartizanAnalysis
from .engine.partizan_rule import PartizanRule
from .engine.solver import Query, Solver
from .errors import BadType, BadValue, GameError
from .game import Game
from .outcome import Outcome
from .partizan_explanation import explain
from .position import Position, no_sums
from .text import brief, gettext

PLAYERS = ("left", "right")


class Partizan(BaseGame):
    """A game with a rule for each player. A player with no move loses.

    Args:
        left: Left's rule, written as for `Game`. It may use `split`, and have cycles.
        right: Right's rule, which takes the same state. A setting goes to each rule that names it.
        fixed: a promise that nothing the rules read will change, as for `Game`.
        name: how the game is written in views and messages.

    Raises:
        GameError: if a rule is not a function, or the two take different states.

    >>> def cut(colour):
    ...     return lambda stalk: [stalk[:i] for i, edge in enumerate(stalk) if edge == colour]
    >>> stalks = Partizan(cut("B"), cut("R"), name="stalks")
    >>> stalks("BR").number(), stalks("BR", "BR", "R").outcome("left")
    (Fraction(1, 2), LOSS)
    """

    def __init__(
        self,
        left: Callable[..., Any],
        right: Callable[..., Any],
        *,
        fixed: bool = False,
        name: str = "partizan",
    ) -> None:
        if not isinstance(name, str):
            raise BadType(gettext("`name` is a string, not {given}.").format(given=brief(name)))
        for given in (left, right):
            if isinstance(given, Game) and (given._is_misere or given._ending):
                raise _not_normal_play(given.name)
        rule = PartizanRule(as_rule(left, Game), as_rule(right, Game), name)
        super().__init__(Solver(rule, None, fixed))
        self.__doc__ = None

    def __call__(self, *state: Any) -> "PartizanPosition":
        """Return the position with one value for each of the rules' state parameters.

        A game of one parameter takes any number of states, and makes their sum.

        Raises:
            GameError: for the wrong number of values, or a state that is not hashable.

        >>> Partizan(range, lambda n: [])(2, 5)
        partizan(2) + partizan(5)
        """
        return PartizanPosition(tuple((self, self._admit(one)) for one in self._states(state)))

    def _with(self, settings: dict[str, Any]) -> "Partizan":
        left, right = (
            partial(rule.function, **{k: v for k, v in settings.items() if k in rule.settings})
            for rule in self._solver.rule.by_player
        )
        return Partizan(left, right, **self._keywords())

    def _arguments(self) -> tuple[Any, ...]:
        return tuple(rule.function for rule in self._solver.rule.by_player)

    def _keywords(self) -> dict[str, Any]:
        return {**super()._keywords(), "name": self.name}


class PartizanPosition(BasePosition[Partizan | Game]):
    """A state of a Partizan game, or a sum with one shared turn. A part may be impartial.

    A player is "left" or "right". Each question runs the rules. So it raises RuleError if one
    fails, and SearchLimit if it needs more work than `limits` allows.
    """

    __slots__ = ()

    @property
    def parts(self) -> tuple["PartizanPosition | Position", ...]:
        """The one-part positions in this sum, in order. An impartial one is a Position."""
        return tuple(
            Position(((game, state),), False)
            if isinstance(game, Game)
            else PartizanPosition(((game, state),))
            for game, state in self._parts
        )

    def outcome(self, first: str) -> Outcome:
        """Return WIN, LOSS or DRAW for the player `first`, when that player starts.

        >>> take = Partizan(lambda n: [n - 1] * (n >= 1), lambda n: [n - 2] * (n >= 2))
        >>> take(1).outcome("left"), take(1).outcome("right")
        (WIN, LOSS)
        """
        with Query() as query:
            return PartizanAnalysis(query, self._solvers()).outcome(_player(first))

    def moves(self, player: str) -> list["PartizanPosition"]:
        """Return the positions one move away for `player`: by part, then in the rule's order.

        >>> Partizan(range, lambda n: [])(2).moves("left")
        [partizan(0), partizan(1)]
        """
        moves = partizan_play.moves(self._solvers(), _player(player))
        self._require_room_for(len(moves))
        return list(map(self._after, moves))

    def best_move(self, player: str) -> "PartizanPosition | None":
        """Return a move that wins from a win and draws from a draw; None if there is no move.

        Followed from a win, it ends the game in finitely many moves.

        >>> Partizan(range, range)(2, 1).best_move("right")
        partizan(1) + partizan(1)
        """
        with Query() as query:
            move = PartizanAnalysis(query, self._solvers()).best_move(_player(player))
        return None if move is None else self._after(move)

    def number(self) -> Fraction:
        """Return the number that this position equals in every sum. It is positive for Left.

        Raises:
            GameError: unless the simplicity rule gives a number at every position that can be
                reached, in any order of turns. The error shows one where it doesn't.

        >>> Partizan(range, lambda n: [])(2, 5).number()
        Fraction(7, 1)
        """
        with Query() as query:
            number = partizan_play.number(query, self._solvers())
        if isinstance(number, GameError):
            raise number
        return number

    def explain(self) -> PartizanExplanation:
        """Return a view of why: who wins with each start, the options, and any numbers.

        >>> Partizan(range, lambda n: [])(2).explain()
        Left wins partizan(2), whoever starts.
        partizan(2) = {0, 1 | } = 2
        A value is the simplest number above Left's options and below Right's.
        Left wins above 0, Right wins below 0, and at 0 the player who starts loses.
        Left's winning move: to partizan(0).
        """
        return explain(self._solvers())

    def __add__(self, other: "PartizanPosition | Position") -> "PartizanPosition":
        if not isinstance(other, PartizanPosition | Position):
            return NotImplemented
        return PartizanPosition(self._parts + _parts_for_a_sum(other))

    def __radd__(self, other: Position | int) -> "PartizanPosition":
        if not isinstance(other, Position):
            return super().__radd__(other)
        return PartizanPosition(_parts_for_a_sum(other) + self._parts)

    def _repr_html_(self) -> str:
        return shaped_position_html([(s.rule.show(state), state) for s, state in self._solvers()])


def _player(name: Any) -> int:
    if isinstance(name, str) and name in PLAYERS:
        return PLAYERS.index(name)
    message = gettext('A player is "left" or "right", not {given}.').format(given=brief(name))
    raise (BadValue if isinstance(name, str) else BadType)(message)


def _parts_for_a_sum(position: PartizanPosition | Position) -> tuple[Any, ...]:
    if isinstance(position, Position) and position._has_ending():
        raise no_sums(position.game.name)
    if isinstance(position, Position) and position._is_misere:
        raise _not_normal_play(repr(position))
    return position._parts


def _not_normal_play(what: str) -> GameError:
    return GameError(
        gettext(
            "{what} can't be part of a partizan game, "
            "because there a player with no move always loses."
        ).format(what=what)
    )
