"""The line above the board, in a game with a score or with unequal players."""

from collections.abc import Sequence
from html import escape

from gamelib.interface import gettext

from ...markup import NAMED, block, chip
from .kinds import PartizanTurn, ScoreTurn
from .sides import COMPUTER, SideWords, say
from .turns import Turn


def standing(turn: Turn, sides: Sequence[SideWords]) -> tuple[str, str]:
    """Return what no board shows, as text and as HTML: the score, or who is Left."""
    if isinstance(turn, ScoreTurn):
        names = [say(words.name, side) for side, words in enumerate(sides)]
        scores = [f"{name} {score}" for name, score in zip(names, turn.scores, strict=True)]
        chips = chip(scores[0], NAMED["blue"]), chip(scores[1], NAMED["purple"])
        line = gettext("Score: {first} : {second}")
        html = escape(line).format(first=chips[0], second=chips[1])
        return line.format(first=scores[0], second=scores[1]), block(html, "font-size:18px")
    if isinstance(turn, PartizanTurn) and COMPUTER in sides:
        line = gettext("You are {you}, and the computer is {computer}.")
        both = [(gettext("Left"), NAMED["blue"]), (gettext("Right"), NAMED["red"])]
        you, computer = both[turn.left], both[1 - turn.left]
        html = escape(line).format(you=chip(*you), computer=chip(*computer))
        return line.format(you=you[0], computer=computer[0]), block(html)
    return "", ""
