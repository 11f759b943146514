"""Sentences that say why a position has its outcome or its value. Small positions only."""

from gamelib import DRAW, LOSS, WIN, Position
from gamelib.interface import N_, gettext, listed

from .values import show

MOST_LISTED = 8
_NO_MOVE = {
    WIN: N_("There is no move from {position}, and the player to move wins."),
    DRAW: N_("There is no move from {position}, and the player to move draws."),
    LOSS: N_("There is no move from {position}, and the player to move loses (P)."),
}


def name(position: Position) -> str:
    """Write a position as its states alone, such as `3 + 5`."""
    return " + ".join(show(part.state) for part in position.parts) or gettext("nothing")


def why_outcome(position: Position) -> str:
    """Explain who wins `position`, by looking one move ahead.

    Raises what `position.outcome()` does, such as SearchLimit.

    >>> from gamelib import games
    >>> why_outcome(games.subtraction({1, 2})(3))
    'Every move from 3 (to 2 or 1) lets the opponent win: a loss (P).'
    """
    outcome, move, here = position.outcome(), position.best_move(), name(position)
    if move is None:
        return gettext(_NO_MOVE[outcome]).format(position=here)
    if outcome is WIN:
        return gettext(
            "From {position} you can move to {option}, where the opponent loses: a win (N)."
        ).format(position=here, option=name(move))
    if outcome is DRAW:
        return gettext(
            "No move from {position} wins, but moving to {option} holds the draw."
        ).format(position=here, option=name(move))
    options = listed(map(name, position.moves()), most=MOST_LISTED, either=True)
    return gettext(
        "Every move from {position} (to {options}) lets the opponent win: a loss (P)."
    ).format(position=here, options=options)


def why_grundy(position: Position) -> str:
    """Explain the Grundy value of `position`: the Nim-sum of its parts, or the mex of its options.

    Raises UndefinedGrundy if the position, or one of its options, has no Grundy value.

    >>> from gamelib import games
    >>> why_grundy(games.nim(2))
    'The options of 2 have g(0) = 0 and g(1) = 1. The least value missing is 2.'
    """
    here, value = name(position), position.grundy()
    if len(position.parts) > 1:
        values = " XOR ".join(str(part.grundy()) for part in position.parts)
        message = gettext("The parts of {position} combine as {values} = {value}.")
        return message.format(position=here, values=values, value=value)
    if not position.moves():
        message = gettext("There is no move from {position}, and the mex of nothing is 0.")
        return message.format(position=here)
    return gettext(
        "The options of {position} have {values}. The least value missing is {value}."
    ).format(position=here, values=_option_values(position), value=value)


def hint_grundy(position: Position) -> str:
    """Lead to a Grundy value as `why_grundy` does, but leave the last step to the learner."""
    if len(position.parts) > 1:
        message = gettext("The parts have the values {values}. Combine them with XOR.")
        return message.format(values=listed(part.grundy() for part in position.parts))
    if not position.moves():
        message = gettext("There is no move from {position}. What is the mex of the empty set?")
        return message.format(position=name(position))
    return gettext(
        "The options of {position} have {values}. What is the least value missing?"
    ).format(position=name(position), values=_option_values(position))


def _option_values(position: Position) -> str:
    values = (f"g({name(option)}) = {option.grundy()}" for option in position.moves())
    return listed(values, most=MOST_LISTED)


def refutation(left: Position) -> str:
    """Explain why leaving the position `left` to the opponent does not win."""
    reply, opponent_wins = left.best_move(), left.outcome() is WIN
    if reply is None and opponent_wins:
        message = gettext("Your move leaves {left}, and the opponent wins.")
    elif reply is None:
        message = gettext("Your move leaves {left}, and the opponent draws.")
    elif opponent_wins:
        message = gettext("Your move leaves {left}, and the opponent wins by moving to {reply}.")
    else:
        message = gettext("Your move leaves {left}, and the opponent draws by moving to {reply}.")
    return message.format(left=name(left), reply=None if reply is None else name(reply))
