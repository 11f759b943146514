"""What `play` says about each side. The sentences are whole, because their verbs differ."""

from typing import NamedTuple

from gamelib.interface import N_, gettext


class SideWords(NamedTuple):
    """Untranslated sentences about one side. `say` fills in their fields."""

    name: str
    starts: str
    played: str
    to_move: str
    wins: str
    had_a_win: str
    had_a_draw: str
    kept_the_win: str
    began_lost: str


YOU = SideWords(
    name=N_("You"),
    starts=N_("You start"),
    played=N_("You played {move}."),
    to_move=N_("**Your move.**"),
    wins=N_("**You win!**"),
    had_a_win=N_("**You** had a win until move {move}."),
    had_a_draw=N_("**You** had a draw until move {move}."),
    kept_the_win=N_("No mistakes. **You** began with a win and kept it."),
    began_lost=N_("No mistakes. **You** began in a lost position, and no move could save it."),
)
COMPUTER = SideWords(
    name=N_("The computer"),
    starts=N_("Computer starts"),
    played=N_("The computer played {move}."),
    to_move=N_("The computer is thinking…"),
    wins=N_("**The computer wins.**"),
    had_a_win=N_("**The computer** had a win until move {move}."),
    had_a_draw=N_("**The computer** had a draw until move {move}."),
    kept_the_win=N_("No mistakes. **The computer** began with a win and kept it."),
    began_lost=N_(
        "No mistakes. **The computer** began in a lost position, and no move could save it."
    ),
)
PERSON = SideWords(
    name=N_("Player {player}"),
    starts=N_("{player} starts"),
    played=N_("Player {player} played {move}."),
    to_move=N_("**Player {player} to move.**"),
    wins=N_("**Player {player} wins.**"),
    had_a_win=N_("**Player {player}** had a win until move {move}."),
    had_a_draw=N_("**Player {player}** had a draw until move {move}."),
    kept_the_win=N_("No mistakes. **Player {player}** began with a win and kept it."),
    began_lost=N_(
        "No mistakes. **Player {player}** began in a lost position, and no move could save it."
    ),
)
LEFT = SideWords(
    name=N_("Left"),
    starts=N_("Left starts"),
    played=N_("Left played {move}."),
    to_move=N_("**Left to move.**"),
    wins=N_("**Left wins.**"),
    had_a_win=N_("**Left** had a win until move {move}."),
    had_a_draw=N_("**Left** had a draw until move {move}."),
    kept_the_win=N_("No mistakes. **Left** began with a win and kept it."),
    began_lost=N_("No mistakes. **Left** began in a lost position, and no move could save it."),
)
RIGHT = SideWords(
    name=N_("Right"),
    starts=N_("Right starts"),
    played=N_("Right played {move}."),
    to_move=N_("**Right to move.**"),
    wins=N_("**Right wins.**"),
    had_a_win=N_("**Right** had a win until move {move}."),
    had_a_draw=N_("**Right** had a draw until move {move}."),
    kept_the_win=N_("No mistakes. **Right** began with a win and kept it."),
    began_lost=N_("No mistakes. **Right** began in a lost position, and no move could save it."),
)


def say(sentence: str, side: int, move: object = "") -> str:
    """Translate one of the sentences above, about side 0 or 1."""
    return gettext(sentence).format(player=side + 1, move=move)
