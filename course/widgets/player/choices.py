"""What lies under the board: advice, and buttons for the moves that need them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from gamelib.interface import gettext, join_sentences

from ...markup import block, quiet, row
from ..base.page import Page
from ..boards.base import MoveClicks
from ..boards.catalogue import is_drawn
from .selection import Selection
from .turns import PartMove, Turn, part_text

_MOST_BUTTONS = 48


@dataclass(frozen=True)
class MoveChoices:
    page: Page
    turn: Turn
    turn_serial: int
    selection: Selection
    on_move: Callable[[PartMove, MoveClicks | None], None]
    on_typed: Callable[[int, str], None]  # takes the number of a part, and the text

    def html(self) -> str:
        return self._after_a_click() if self.selection.clicked else self._tips() + self._list()

    def _button(self, label: str, move: PartMove, way: MoveClicks | None = None) -> str:
        act = f"{self.turn_serial}:move {self.turn.moves.index(move)}"
        action = partial(self.on_move, move, way)
        return self.page.button(label, act, action, primary=way is not None)

    def _after_a_click(self) -> str:
        selection = self.selection
        cancel = self.page.button(gettext("Cancel"), "cancel", selection.clear)
        if selection.has_taken_effect:
            return row([quiet(gettext("That scored, so you move again.")), cancel])
        buttons = [
            self._button(gettext("Play {move}").format(move=self.turn.describe(move)), move, way)
            for move, way in selection.complete()[:_MOST_BUTTONS]
        ]
        if all(way.keys == selection.keys for _, way in selection.candidates()):
            advice = ""
        elif buttons:
            advice = gettext("Or click a dashed spot.")
        else:
            advice = gettext("Now click a dashed spot.")
        return row([*buttons, quiet(advice), cancel])

    def _tips(self) -> str:
        spots = self.selection.spots
        groups = map(self.turn.group_of, sorted({number for number, _ in spots}))
        tips = list(dict.fromkeys(gettext(g.board.advice) for g in groups if is_drawn(g)))
        if any(isinstance(key, tuple) and key[0] == "cut" for _, key in spots):
            tips.append(gettext("Click a gap to split there."))
        return block(quiet(join_sentences(*tips))) if tips else ""

    def _list(self) -> str:
        """Offer the moves that no board shows."""
        page, turn = self.page, self.turn
        moves = [m for m, ways in zip(turn.moves, turn.ways_to_click, strict=True) if not ways]
        if moves and not page.live:
            some = ", ".join([*map(turn.describe, moves[:8]), *["…"] * (len(moves) > 8)])
            return block(quiet(gettext("Moves: {moves}").format(moves=some)))
        crowded = len(moves) > _MOST_BUTTONS
        buttons = [self._button(turn.describe(m), m) for m in moves[: 6 if crowded else None]]
        html = row(buttons, gap=6, extra=' data-group="board"')
        for number in dict.fromkeys(move.number for move in moves if crowded):
            prompt = gettext("There are more moves. From {state}, leave:")
            prompt = prompt.format(state=part_text(turn, number))
            html += block(page.field(prompt, f"type {number}", partial(self.on_typed, number)))
        return html
