"""Short names for states and positions. They never depend on the order of a set."""

from collections.abc import Iterable
from datetime import date
from typing import Any, TypeGuard

from gamelib import Position
from gamelib.interface import (
    AnyGame,
    AnyPosition,
    BadType,
    brief,
    definition_of,
    gettext,
)

from ...problems import ContestProblem


def is_count(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool) and value >= 0


def is_count_pair(value: object) -> TypeGuard[tuple[int, int]]:
    return isinstance(value, tuple) and len(value) == 2 and all(map(is_count, value))


def state_text(state: Any) -> str:
    """Return a state as a person would write it.

    >>> state_text((2, frozenset({10, 9}), "ab"))
    '(2, {9, 10}, ab)'
    """
    if isinstance(state, frozenset):
        members = sorted(map(state_text, state), key=lambda text: (len(text), text))
        return "{" + ", ".join(members) + "}"
    if isinstance(state, tuple):
        return "(" + ", ".join(map(state_text, state)) + ")"
    if isinstance(state, str | date):
        return str(state) or gettext("empty")
    return brief(state)


def pieces_text(states: Iterable[Any]) -> str:
    """Return the pieces that a move leaves of one part.

    >>> pieces_text([1, 3])
    '1 + 3'
    """
    return " + ".join(map(state_text, states)) or gettext("nothing")


def sum_text(states: Iterable[Any]) -> str:
    """Return the parts of a sum. Heaps are listed, because 15 + 13 + 2 would read as 30.

    >>> sum_text([15, 13, 2]), sum_text([5, (3, 3)])
    ('(15, 13, 2)', '5 + (3, 3)')
    """
    states = tuple(states)
    only_heaps = len(states) > 1 and all(isinstance(state, int) for state in states)
    return state_text(states) if only_heaps else pieces_text(states)


def position_text(position: AnyPosition, start: AnyPosition | None = None) -> str:
    """Name a position. One that was reached from a `start` of one part is that part's pieces."""
    text_of = pieces_text if start is not None and len(start.parts) == 1 else sum_text
    return text_of(part.state for part in position.parts)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def position_at(game: AnyGame, state: Any) -> Any:
    return game(state) if len(definition_of(game).parameters) == 1 else game(*state)


def as_impartial(thing: Any, call: str) -> Position:
    """Do as `as_position` does, for a picture that can show neither points nor unequal players."""
    position = as_position(thing, call)
    if isinstance(position, Position):
        return position
    message = gettext(
        "{call} needs a position of a Game, and {position} has a score or players with different "
        "moves. Use its `explain()`, or `play` it."
    )
    raise BadType(message.format(call=call, position=brief(position)))


def as_position(thing: Any, call: str) -> AnyPosition:
    """Return `thing` if it is a position, or a problem's small case."""
    if isinstance(thing, ContestProblem):
        thing = thing.position()
    if isinstance(thing, AnyPosition):
        return thing
    if isinstance(thing, AnyGame):
        message = gettext(
            "{call} needs a position, and {game} is a whole game. "
            "Give it a state: {game}({parameters})."
        )
        parameters = ", ".join(definition_of(thing).parameters)
        raise BadType(message.format(call=call, game=thing.name, parameters=parameters))
    message = gettext("{call} needs a position, such as games.nim(3, 4, 5); got {value}.")
    raise BadType(message.format(call=call, value=brief(thing)))
