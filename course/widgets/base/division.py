"""Noticing a rule that divides with `/` where `//` was meant."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from gamelib import GameError
from gamelib.interface import AnyPosition, gettext, lazy_moves

from ...markup import notice, prose
from .naming import pieces_text, shortened, state_text

_MOST_MOVES = 300  # few enough to look at on every step of a slider


def division_hint(starts: Iterable[AnyPosition]) -> str:
    """Return a hint if a move near `starts` brings a float into a state that had none, or else "".

    >>> from gamelib import Game
    >>> division_hint([Game(lambda n: [n / 2] if n > 1 else [])(6)])[:30]
    'The rule moves from 6 to 3.0, '
    """
    waiting, seen, looked_at = list(starts), set(), 0
    with suppress(GameError):  # the widget reports a broken rule when it needs that position
        for position in waiting:
            if position in seen:  # tested this late, because most options are never visited
                continue
            seen.add(position)
            for number, states, option in lazy_moves(position):
                if _has_float(states) and not _has_float(old := position.parts[number].state):
                    return gettext(
                        "The rule moves from {old} to {new}, which brings in a float. "
                        "In Python, `/` always gives a float. To divide whole numbers, write `//`."
                    ).format(
                        old=shortened(state_text(old), 40), new=shortened(pieces_text(states), 40)
                    )
                if (looked_at := looked_at + 1) == _MOST_MOVES:
                    return ""
                waiting.append(option)
    return ""


def hint_html(hint: str) -> str:
    return notice(prose(hint), "orange") if hint else ""


def _has_float(state: Any) -> bool:
    if isinstance(state, tuple | frozenset):
        return any(map(_has_float, state))
    return isinstance(state, float)
