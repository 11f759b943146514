"""The boards by name, the choice of one for each part of a position, and their painting."""

import pkgutil
from collections.abc import Sequence
from html import escape
from importlib import import_module
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from gamelib.interface import (
    AnyPosition,
    BadValue,
    brief,
    definition_of,
    gettext,
    join_sentences,
    lazy_moves,
    ngettext,
)

from ...board_choice import preferred_board
from ...markup import block, quiet, row
from ..base.naming import is_count, pieces_text, shortened, state_text, sum_text
from ..drawing.canvas import Canvas
from .base import Board, PaintContext, PartGroup

LIST = Board()


def _boards_by_name() -> dict[str, Board]:
    """Gather the dict `BY_NAME` of each module in this folder that has one."""
    boards = {"list": LIST}
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        boards |= getattr(import_module(f".{module.name}", __package__), "BY_NAME", {})
    return dict(sorted(boards.items()))


BOARDS = _boards_by_name()

Names = str | Sequence[str | None] | None


def board_names(position: AnyPosition, board: Names) -> list[str | None]:
    """Return the board asked for, for each part of `position`."""
    count = len(position.parts)
    names: list[Any] = list(board) if isinstance(board, list | tuple) else [board] * count
    if len(names) != count:
        message = ngettext(
            "board lists {listed} board, and needs one for each part of the position: {parts}.",
            "board lists {listed} boards, and needs one for each part of the position: {parts}.",
            len(names),
        )
        raise BadValue(message.format(listed=len(names), parts=count))
    for name in names:
        if name is not None and not (isinstance(name, str) and name in BOARDS):
            message = gettext("There is no board {name}. Choose from: {names}.")
            raise BadValue(message.format(name=brief(name), names=", ".join(BOARDS)))
    return names


def place_on_boards(position: AnyPosition, names: Sequence[str | None]) -> tuple[PartGroup, ...]:
    """Put each part on its named board, or on the first that suits it."""
    groups = []
    for number, (part, name) in enumerate(zip(position.parts, names, strict=True)):
        for candidate in [name] if name else _guesses(part):
            board = BOARDS[candidate]
            if (dimensions := board.measure(part)) is not None:
                groups.append(PartGroup(board, part, dimensions, (part,), (0,), number))
                break
        else:
            refusal = gettext('The board "{name}" can\'t show {state}.')
            sentences = [
                refusal.format(name=name, state=brief(part.state)),
                gettext(board.requirement).format(limit=board.limit),
                gettext('board="list" takes any state.'),
            ]
            raise BadValue(join_sentences(*sentences))
    return tuple(groups)


def _guesses(part: AnyPosition) -> list[str]:
    own = preferred_board(part.game)
    guesses = [own] if own in BOARDS else []
    if is_count(part.state):
        options = [states for _, states, _ in islice(lazy_moves(part), 500)]
        lesser = [s for s in options if all(map(is_count, s)) and sum(s) < part.state]
        # Pins suit a game like Kayles, where every move removes some and may leave two rows.
        if lesser == options and max(map(len, options), default=0) == 2:
            guesses.append("pins")
        if lesser or all(len(states) > 1 for states in options):
            guesses.append("heaps")
    return [*guesses, "grid", "calendar", "list"]


def _in_words(group: PartGroup) -> str:
    """The state, with the rule's own names for its values."""
    names = definition_of(group.opening.game).parameters
    if len(group.parts) != 1 or not names:
        return pieces_text(part.state for part in group.parts)
    values = group.state if len(names) > 1 else [group.state]
    return ", ".join(f"{n} = {state_text(v)}" for n, v in zip(names, values, strict=False))


def is_drawn(group: PartGroup) -> bool:
    return group.board is not LIST and group.board.shows(group)


def paint(groups: Sequence[PartGroup], context: PaintContext, live: bool) -> str:
    """Return the HTML of the boards, side by side."""
    pictures = []
    several = len({group.opening.game.name for group in groups}) > 1

    def canvas_of(group: PartGroup) -> object:
        if is_drawn(group) and group.board.shares_canvas:
            return group.board, group.board.canvas_key(group, context.binary)
        return id(group)

    for _, members in groupby(groups, canvas_of):
        together = list(members)
        words = sum_text(part.state for group in together for part in group.parts)
        if is_drawn(together[0]):
            canvas = Canvas()
            together[0].board.paint(canvas, together, context)
            context.decorations.overlay(canvas)
            picture = canvas.html(live, words)
        else:
            picture = block(
                escape(shortened(_in_words(together[0]), 400)),
                "padding:8px 16px;border-radius:10px;font-size:22px;font-weight:600;"
                "background-color:rgba(128,138,152,0.16)",
            )
        if several:
            names = dict.fromkeys(group.opening.game.name for group in together)
            picture = block(quiet(" + ".join(names))) + picture
        pictures.append(block(picture, "max-width:100%"))
    return row(pictures, gap=28, align="flex-start")
