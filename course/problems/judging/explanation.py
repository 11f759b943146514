"""Why the expected answer is right, in the terms of the game."""

from collections import Counter

from gamelib import DRAW, LOSS, WIN, Position, SearchLimit, limits
from gamelib.interface import N_, AnyPosition, gettext

from ..spec import Case, Spec

_LONGEST_CASE = 120  # characters
_WITH_NO_MOVE = {
    WIN: N_("The first player has no move, and wins."),
    DRAW: N_("The first player has no move, and draws."),
    LOSS: N_("The first player has no move, and loses."),
}
_WITH_A_MOVE = {
    WIN: N_("The first player wins. A winning move: {move}."),
    DRAW: N_("The first player can't win, but can hold a draw: {move}."),
    LOSS: N_("The first player loses: every move leaves the opponent a win."),
}


def explain(spec: Spec, case: Case) -> str:
    """Return a sentence about the first move, or "" if the case is too big to search."""
    if len(spec.write(*case)) > _LONGEST_CASE or (spec.searchable and not spec.searchable(*case)):
        return ""
    try:
        with limits(positions=50_000, moves=300_000):
            return spec.explain(*case) if spec.explain else _first_move(spec, spec.start(*case))
    except SearchLimit:
        return ""


def _first_move(spec: Spec, position: AnyPosition) -> str:
    if spec.tell is None or not isinstance(position, Position):
        return ""
    outcome, best = position.outcome(), position.best_move()
    if best is None:
        return gettext(_WITH_NO_MOVE[outcome])
    # The move took one state out of the sum, and left the new ones in its place.
    old, new = (Counter(part.state for part in whole.parts) for whole in (position, best))
    move = spec.tell(*(old - new).elements(), *(new - old).elements())
    return gettext(_WITH_A_MOVE[outcome]).format(move=move)
