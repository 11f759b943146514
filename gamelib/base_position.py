"""What every kind of position shares: it is an unchangeable collection of parts."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Generic, Self, TypeVar

from .base_game import BaseGame
from .engine import play
from .engine.limits.memory import require_memory
from .errors import GameError
from .split import parts_of
from .text import gettext

AGame = TypeVar("AGame", bound=BaseGame)


class BasePosition(Generic[AGame]):
    """Each part is a game and one of its states. The order of the parts doesn't count in `==`."""

    __slots__ = ("_parts",)
    _parts: tuple[tuple[AGame, Any], ...]

    def __init__(self, _parts: tuple[tuple[AGame, Any], ...]) -> None:
        object.__setattr__(self, "_parts", _parts)

    @property
    def game(self) -> AGame:
        """The game of a one-part position."""
        return self._only_part()[0]

    @property
    def state(self) -> Any:
        """The state of a one-part position: a tuple if the rule has several parameters."""
        return self._only_part()[1]

    def _only_part(self) -> tuple[AGame, Any]:
        if len(self._parts) != 1:
            raise GameError(
                gettext(
                    "{position} has {count} parts, so no single game or state. "
                    "Look at each of its `.parts`."
                ).format(position=repr(self), count=len(self._parts))
            )
        return self._parts[0]

    def _solvers(self) -> list[play.Part]:
        return [(game._solver, state) for game, state in self._parts]

    def _with_parts(self, parts: tuple[tuple[AGame, Any], ...]) -> Self:
        """Return a position of the same kind."""
        return type(self)(parts)

    def _after(self, move: play.Move) -> Self:
        i, option = move
        left = tuple((self._parts[i][0], state) for state in parts_of(option))
        return self._with_parts(self._parts[:i] + left + self._parts[i + 1 :])

    def _lazy_moves(self, player: int | None) -> Iterator[play.Move]:
        """Yield the moves of one player, or of both."""
        for i, (solver, state) in enumerate(self._solvers()):
            rule = solver.rule if player is None else solver.rule.by_player[player]
            for option in rule.options(state):
                yield i, option

    def _require_room_for(self, positions: int) -> None:
        require_memory((200 + 8 * len(self._parts)) * positions)

    def __radd__(self, other: Any) -> Self:
        return self if type(other) is int and other == 0 else NotImplemented  # for sum()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self._parts == other._parts or Counter(self._parts) == Counter(other._parts)

    def __hash__(self) -> int:
        return hash(tuple(sorted(map(hash, self._parts))))

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(gettext("A Position can't be changed. Make a new one instead."))

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._parts,)

    def __repr__(self) -> str:
        return play.show(self._solvers(), misere=False)
