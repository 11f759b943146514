"""Turns of the games that are not impartial: those with a score, and partizan ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from gamelib import LOSS, Outcome
from gamelib.interface import (
    PLAYERS,
    AnyPosition,
    PartizanPosition,
    ScoreMove,
    ScorePosition,
    gettext,
    join_sentences,
    ngettext,
)

from ..base.colours import outcome_of_lead
from ..boards.base import MoveClicks
from ..boards.catalogue import place_on_boards
from .turns import PartMove, Turn


@dataclass(frozen=True)
class ScoreTurn(Turn):
    scores: tuple[int, int] = (0, 0)  # of each side so far

    @cached_property
    def outcome(self) -> Outcome:
        return outcome_of_lead(self.worth)

    @property
    def worth(self) -> int:
        """The mover's lead at the end of the game, with perfect play from here."""
        lead = self.position.lead() if self.moves else 0
        return self.scores[self.mover] - self.scores[1 - self.mover] + lead

    def _moves_in(self, number: int) -> Iterator[PartMove]:
        return map(_part_move, self.position.moves())

    def describe(self, move: PartMove, way: MoveClicks | None = None) -> str:
        words = (
            ngettext(
                "{move}, for {points} point and another move",
                "{move}, for {points} points and another move",
                abs(move.points),
            )
            if move.again
            else ngettext(
                "{move}, for {points} point", "{move}, for {points} points", abs(move.points)
            )
        )
        return words.format(move=super().describe(move, way), points=move.points)

    def after(self, move: PartMove, way: MoveClicks | None = None) -> Self:
        scores = list(self.scores)
        scores[self.mover] += move.points
        return replace(super().after(move, way), scores=(scores[0], scores[1]))

    def best_move(self) -> PartMove:
        return _part_move(self.position.best_move())

    def _chosen_from(self, moves: Iterator[PartMove]) -> PartMove | None:
        return min(moves, key=lambda move: self.cost_of(self.after(move)), default=None)

    @property
    def has_a_good_move(self) -> bool:
        return True

    def hint(self, shows_move: bool) -> str:
        worth = self.worth
        if worth > 0:
            forecast = ngettext(
                "With best play you end {points} point ahead.",
                "With best play you end {points} points ahead.",
                worth,
            )
        elif worth < 0:
            forecast = ngettext(
                "With best play you end {points} point behind.",
                "With best play you end {points} points behind.",
                -worth,
            )
        else:
            forecast = gettext("With best play the scores end equal.")
        advice = gettext("Press Hint again to see a best move.")
        if shows_move:
            advice = gettext("★ A best move: **{move}**.").format(
                move=self.describe(self.best_move())
            )
        return join_sentences(forecast.format(points=abs(worth)), advice)


def _part_move(move: ScoreMove) -> PartMove:
    return PartMove(0, (move.position,), move.position, move.points, move.again)


@dataclass(frozen=True)
class PartizanTurn(Turn):
    left: int = 0  # the side that plays Left

    def player(self, side: int) -> str:
        return PLAYERS[side != self.left]

    @cached_property
    def outcome(self) -> Outcome:
        return self.position.outcome(self.player(self.mover)) if self.moves else LOSS

    def _best_position(self) -> AnyPosition:
        return self.position.best_move(self.player(self.mover))

    def why_it_ended(self) -> str:
        if self.mover == self.left:
            return gettext("Left has no move.")
        return gettext("Right has no move.")


def opening_turn(
    position: AnyPosition, boards: Sequence[str | None], mover: int, left: int
) -> Turn:
    groups = place_on_boards(position, boards)
    if isinstance(position, PartizanPosition):
        return PartizanTurn(position, groups, mover, left=left)
    return (ScoreTurn if isinstance(position, ScorePosition) else Turn)(position, groups, mover)
