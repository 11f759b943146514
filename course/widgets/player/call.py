"""`play`: checking its arguments."""

from typing import Any

from gamelib.interface import PLAYERS, BadValue, PartizanPosition, brief, gettext, listed

from ..base.naming import as_impartial, as_position
from ..base.view import View
from ..boards.catalogue import Names, board_names
from .view import Player, Setup


def play(
    position: Any,
    *,
    board: Names = None,
    first: str = "you",
    opponent: str = "computer",
    side: str | None = None,
    binary: bool = False,
    values: bool = False,
    hints: bool = True,
) -> View:
    """Return a widget in which to play against a perfect opponent or a second person.

    - `position` is a position of any kind of game, or a problem, whose small case is played.
    - `board` names its picture, or lists one for each part of a sum: see docs/widgets.md.
    - `first` is "you" or "computer", and `opponent` is "computer" or "person".
    - `side` is yours in a partizan game: "left", the default, or "right". There `first` may
      name a player too.
    - `binary` writes the heaps' Grundy values in binary columns.
    - `values` shows each part's Grundy value or number and their sum, or a score's lead.
    - `hints=False` hides the Hint button.

    Raises GameError if `position` is not a position, or another argument is not one of its
    choices. An error in the rule is shown inside the widget.

    >>> from gamelib import games
    >>> play(games.nim(3, 4, 5), first="computer")
    Play nim: (1, 4, 5). The computer played 3 → 1. Your move.
    """
    start = as_position(position, "play")
    players = PLAYERS if isinstance(start, PartizanPosition) else ()
    if side is not None and not players:
        raise BadValue(gettext("side is only for a partizan game, whose players' moves differ."))
    side = "left" if side is None else side
    _require("first", first, ("you", "computer", *players))
    _require("opponent", opponent, ("computer", "person"))
    _require("side", side, PLAYERS)
    if binary:
        as_impartial(start, "binary=True")
    boards = board_names(start, board or ("heaps" if binary else None))
    setup = Setup(
        opener=0 if first in ("you", side) else 1,
        left=PLAYERS.index(side),
        computer=opponent == "computer",
    )
    return Player(start, boards, setup, binary, values, hints)


def _require(name: str, value: object, allowed: tuple[str, ...]) -> None:
    if value not in allowed:
        choices = listed((f'"{choice}"' for choice in allowed), either=True)
        message = gettext("{name} is {choices}; got {value}.")
        raise BadValue(message.format(name=name, choices=choices, value=brief(value)))
