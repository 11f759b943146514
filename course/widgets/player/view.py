"""The widget of `play`: a game against a perfect opponent or a second person."""

from functools import partial
from typing import Any, NamedTuple

from gamelib import DRAW, WIN, SearchLimit
from gamelib.interface import AnyPosition, brief, definition_of, gettext, join_sentences

from ...markup import block, notice, prose, quiet, row
from ..base.division import division_hint, hint_html
from ..base.naming import position_text, shortened
from ..base.page import Page
from ..base.view import View
from ..boards.base import Key, MoveClicks, PaintContext
from ..boards.catalogue import paint
from ..drawing.values import values_line
from .choices import MoveChoices
from .kinds import PartizanTurn, opening_turn
from .review import review
from .selection import ClickableContext, Selection, Spot
from .sides import COMPUTER, LEFT, PERSON, RIGHT, YOU, SideWords, say
from .standing import standing
from .turns import PartMove, Turn, part_text

_THINKING = 650  # milliseconds, so that a person sees their own move before the reply
_COMPUTER = 1  # the sides are 0 and 1


class Setup(NamedTuple):
    """The choices that the switches make. Changing one restarts the game."""

    opener: int
    left: int  # the side that plays Left, in a partizan game
    computer: bool


class Player(View):
    def __init__(
        self,
        start: AnyPosition,
        boards: list[str | None],
        setup: Setup,
        binary: bool,
        values: bool,
        hints: bool,
    ) -> None:
        self._start, self._boards, self._setup = start, boards, setup
        self._binary, self._values, self._hints = binary, values, hints
        self._turns: list[Turn] = []
        self._turn_serial = 0  # counts every new turn, also after Undo and Restart
        self._division_hint = ""
        super().__init__()

    # What the buttons do

    def _update(self) -> None:
        if self._turns:
            return
        turn = opening_turn(self._start, self._boards, self._setup.opener, self._setup.left)
        if self._computer:
            _ = turn.outcome  # a broken rule is reported now, not after the first move
        self._set_turns([turn])
        if self._computers_turn:
            self._reply()

    def _set_turns(self, turns: list[Turn]) -> None:
        # This runs the rule. If that raises, the game must stay as it was.
        self._selection = Selection(turns[-1])
        self._division_hint = self._division_hint or division_hint([turns[-1].position])
        self._turns = turns
        self._turn_serial += 1
        self._hint_level = 0
        self._reviewing = False
        self._complaint = ""

    def _move(self, move: PartMove, way: MoveClicks | None = None) -> None:
        self._set_turns([*self._turns, self._turn.after(move, way)])

    def _reply(self) -> None:
        self._move(self._turn.best_move())

    def _click(self, number: int, key: Key) -> None:
        if settled := self._selection.click(number, key):
            self._move(*settled)

    def _type(self, number: int, text: str) -> None:
        if move := self._turn.typed_move(number, text):
            self._move(move)
        else:
            message = gettext("Found no move from {old} to {new}.")
            self._complaint = message.format(old=part_text(self._turn, number), new=text)

    def _go_back(self, index: int) -> None:
        self._set_turns(self._turns[: index + 1])

    def _restart(self) -> None:
        self._turns = []

    def _choose(self, name: str, value: Any) -> None:
        self._setup, self._turns = self._setup._replace(**{name: value}), []

    def _hint(self) -> None:
        self._hint_level += 1
        if self._selection.has_taken_effect:  # a hint is about the whole turn
            self._selection.clear()

    def _resume(self) -> None:
        self._hint_level, self._reviewing = 0, False

    def _toggle_review(self) -> None:
        self._reviewing = not self._reviewing

    # The state of the game

    @property
    def _turn(self) -> Turn:
        return self._turns[-1]

    @property
    def _computer(self) -> bool:
        return self._setup.computer

    @property
    def _sides(self) -> tuple[SideWords, SideWords]:
        if self._computer:
            return YOU, COMPUTER
        if isinstance(self._turn, PartizanTurn):
            return (RIGHT, LEFT) if self._turn.left else (LEFT, RIGHT)
        return PERSON, PERSON

    @property
    def _computers_turn(self) -> bool:
        return self._computer and self._turn.mover == _COMPUTER and bool(self._turn.moves)

    def _undo_point(self) -> int | None:
        """The last turn on which a person moved."""
        earlier = reversed(range(len(self._turns) - 1))
        human = (i for i in earlier if not self._computer or self._turns[i].mover != _COMPUTER)
        return next(human, None)

    def _status(self) -> tuple[str, str]:
        """Return the state of play in a few sentences, and their colour."""
        turn, sides = self._turn, self._sides
        last = [before.mover for before in self._turns[-2:-1]]
        said = [say(sides[side].played, side, turn.last_move) for side in last]
        if turn.moves:
            earlier = ((t.position, t.mover) for t in self._turns[:-1])
            if not self._computers_turn and (turn.position, turn.mover) in earlier:
                said.append(
                    gettext("You have been here before, and play that never ends is a draw.")
                )
            said.append(say(sides[turn.mover].to_move, turn.mover))
            colour = "grey" if self._computers_turn else ("blue", "purple")[turn.mover]
        elif turn.outcome is DRAW:
            said += [turn.why_it_ended(), gettext("**It is a draw.**")]
            colour = "gold"
        else:
            winner = turn.mover if turn.outcome is WIN else 1 - turn.mover
            said += [turn.why_it_ended(), say(sides[winner].wins, winner)]
            colour = "red" if sides[winner] is COMPUTER else "green"
        return join_sentences(*said), colour

    # What is shown

    def _summary(self) -> str:
        position = shortened(position_text(self._turn.position), 200)
        game = " + ".join(dict.fromkeys(part.game.name for part in self._start.parts))
        title = gettext("Play {game}: {position}.").format(game=game, position=position)
        line = standing(self._turn, self._sides)[0]
        return join_sentences(title, self._status()[0].replace("**", ""), line)

    def _recovery_buttons(self, page: Page) -> str:
        resume = page.button(
            gettext("Back to the game"), "resume", self._resume, enabled=bool(self._turns)
        )
        return row(
            [
                resume,
                self._undo_button(page),
                page.button(gettext("Restart"), "restart", self._restart),
            ]
        )

    def _undo_button(self, page: Page) -> str:
        point = self._undo_point()
        undo = partial(self._go_back, point or 0)
        return page.button(gettext("↶ Undo"), "undo", undo, enabled=point is not None)

    def _render(self, page: Page) -> str:
        turn, (status, colour) = self._turn, self._status()
        open_to_clicks = bool(turn.moves) and not self._computers_turn
        if turn.moves and definition_of(self._start.parts[0].game).is_misere:
            status += " " + gettext("Whoever moves last loses.")
        html = [self._toolbar(page, open_to_clicks), notice(prose(status), colour)]
        html += [
            standing(turn, self._sides)[1],
            hint_html(self._division_hint),
            _settings_line(self._start),
        ]
        boards = paint(turn.groups, self._paint_context(page, open_to_clicks), page.live)
        html.append(f'<div data-group="board">{boards}</div>')
        if self._values:
            html.append(values_line(turn.position))
        if self._computers_turn:
            html.append(page.later(_THINKING, f"reply {self._turn_serial}", self._reply))
        choices = MoveChoices(
            page, turn, self._turn_serial, self._selection, self._move, self._type
        )
        html.append(block(choices.html() if open_to_clicks else "", "min-height:34px"))
        if self._complaint:
            html.append(notice(prose(self._complaint), "red"))
        if self._hint_level and open_to_clicks:
            html.append(notice(prose(turn.hint(shows_move=self._hint_level > 1)), "green"))
        if len(self._turns) > 1 and (self._reviewing or not turn.moves):
            try:
                html.append(review(page, self._turns, self._sides, self._go_back))
            except SearchLimit:  # two people can play what the computer can't solve
                why = gettext("This game is too big to solve, so there is no review.")
                html.append(block(quiet(why)))
        return "".join(html)

    def _paint_context(self, page: Page, open_to_clicks: bool) -> PaintContext:
        if not (open_to_clicks and page.live):
            return PaintContext(binary=self._binary)
        hinted: set[Spot] = set()
        if self._hint_level > 1 and self._turn.has_a_good_move:
            hinted = self._selection.spots_to_hint(self._turn.best_move())
        return ClickableContext(
            page, self._selection, hinted, self._turn_serial, self._click, self._binary
        )

    def _toolbar(self, page: Page, open_to_clicks: bool) -> str:
        openers = {side: say(words.starts, side) for side, words in enumerate(self._sides)}
        reviewable = len(self._turns) > 1 and bool(self._turn.moves)
        setup, lefts = self._setup, {0: gettext("Play Left"), 1: gettext("Play Right")}
        has_sides = isinstance(self._turn, PartizanTurn) and self._computer
        opponents = {True: gettext("vs computer"), False: gettext("Two people")}
        return row(
            [
                page.button(gettext("Hint"), "hint", self._hint, enabled=open_to_clicks)
                * self._hints,
                self._undo_button(page),
                page.button(gettext("Restart"), "restart", self._restart),
                page.button(gettext("Review"), "review", self._toggle_review, enabled=reviewable),
                '<span style="flex:1"></span>' * page.live,
                page.switch("left", lefts, setup.left, partial(self._choose, "left")) * has_sides,
                page.switch("opener", openers, setup.opener, partial(self._choose, "opener")),
                page.switch(
                    "computer", opponents, setup.computer, partial(self._choose, "computer")
                ),
            ]
        )


def _settings_line(position: AnyPosition) -> str:
    """The games' numeric settings, such as a target, which no board shows."""
    settings = dict.fromkeys(
        f"{name} = {brief(value)}"
        for part in position.parts
        for name, value in definition_of(part.game).settings.items()
        if isinstance(value, int)
    )
    line = gettext("Settings: {settings}").format(settings=", ".join(settings))
    return block(quiet(line)) if settings else ""
