"""The review of a game: its moves, and which of them gave up a win, a draw or points."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from itertools import pairwise

from gamelib import DRAW, LOSS, WIN
from gamelib.interface import N_, gettext, ngettext

from ...markup import NAMED, block, chip, notice, prose
from ..base.page import Page
from .kinds import ScoreTurn
from .sides import SideWords, say
from .turns import Turn

# By the mover's result before the move.
_KEPT = {WIN: N_("✓ keeps the win"), DRAW: N_("✓ holds the draw"), LOSS: N_("already lost")}
_GIVEN_UP = {WIN: N_("✗ threw away the win"), DRAW: N_("✗ threw away the draw")}
_CELL = '<td style="padding:3px 12px 3px 0;text-align:left">{}</td>'
_MOST_ROWS = 12  # of the latest moves; a mistake is listed however early it was


def review(
    page: Page, turns: Sequence[Turn], sides: Sequence[SideWords], go_back: Callable[[int], None]
) -> str:
    """List the moves, and mark each one that made the mover's result worse."""
    lines, first_mistake = [], None
    for index, (before, after) in enumerate(pairwise(turns)):
        words, cost = sides[before.mover], before.cost_of(after)
        if not cost:
            scored = isinstance(before, ScoreTurn)
            verdict = gettext("✓ a best move") if scored else gettext(_KEPT[before.outcome])
        else:
            label, summary = _mistake(before, cost, words, index + 1)
            better = f"<b>{escape(before.describe(before.best_move()))}</b>"
            pieces = [
                chip(label, NAMED["red"]),
                gettext("Better: {move}").format(move=better),
                page.button(gettext("Retry from here"), f"retry {index}", partial(go_back, index)),
            ]
            verdict = " ".join(pieces)
            first_mistake = first_mistake or summary
        cells = [f"{index + 1}.", say(words.name, before.mover), escape(after.last_move), verdict]
        if cost or index >= len(turns) - 1 - _MOST_ROWS:
            lines.append("<tr>" + "".join(map(_CELL.format, cells)) + "</tr>")
    summary = first_mistake or _no_mistakes(turns[0], sides[turns[0].mover])
    heading = gettext("Review: {verdict}").format(verdict=summary)
    return notice(prose(heading), "grey") + block(
        f'<table style="border-collapse:collapse;font-size:15px">{"".join(lines)}</table>',
        "max-height:230px;overflow:auto",
    )


def _mistake(turn: Turn, cost: int, words: SideWords, number: int) -> tuple[str, str]:
    """Return a label for move `number`, and the game's summary if it is the first mistake."""
    if isinstance(turn, ScoreTurn):
        label = ngettext("✗ cost {count} point of lead", "✗ cost {count} points of lead", cost)
        summary = gettext("The first mistake was move {move}.")
        return label.format(count=cost), summary.format(move=number)
    had = words.had_a_win if turn.outcome is WIN else words.had_a_draw
    return gettext(_GIVEN_UP[turn.outcome]), say(had, turn.mover, number)


def _no_mistakes(opening: Turn, words: SideWords) -> str:
    if isinstance(opening, ScoreTurn):
        return gettext("No mistakes. Every move kept the largest possible lead.")
    if opening.outcome is DRAW:
        return gettext("No mistakes. With best play this game is a draw.")
    return say(words.kept_the_win if opening.outcome is WIN else words.began_lost, opening.mover)
