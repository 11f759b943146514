"""One turn of a game in progress: its legal moves, their clicks, and the computer's choice."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any, Self

from gamelib import LOSS, WIN, Outcome, games
from gamelib.interface import AnyPosition, gettext, lazy_moves, with_part

from ..base.naming import pieces_text, shortened, state_text
from ..boards.base import Key, MoveClicks, PartGroup
from ..boards.catalogue import is_drawn

MOST_OPTIONS = 2000  # listed for each part; the others can be typed
_MOST_SEARCHED = 200_000


@dataclass(frozen=True)
class PartMove:
    """Part `number` is replaced by `parts`. Only a ScoreGame has `points` and `again`."""

    number: int
    parts: tuple[AnyPosition, ...]
    result: AnyPosition
    points: int = 0
    again: bool = False

    @property
    def states(self) -> tuple[Any, ...]:
        return tuple(part.state for part in self.parts)


@dataclass(frozen=True)
class Turn:
    """A position on its boards, with the side to move (0 or 1) and the move that led here.

    This is a turn of an impartial game. The other kinds of game have subclasses.
    """

    position: Any
    groups: tuple[PartGroup, ...]
    mover: int
    last_move: str = ""

    @cached_property
    def outcome(self) -> Outcome:
        """How the whole game ends for the mover, with perfect play from here."""
        return self.position.outcome()

    @property
    def worth(self) -> int:
        """What the mover wants to make largest. The opponent's is its negative."""
        return self.outcome.value

    def cost_of(self, after: "Turn") -> int:
        """Return how much of the mover's `worth` was given up by the move to `after`."""
        return self.worth - (after.worth if after.mover == self.mover else -after.worth)

    def player(self, side: int) -> str | None:
        """Return "left" or "right" in a partizan game."""
        return None

    @cached_property
    def moves(self) -> list[PartMove]:
        numbers = range(len(self.position.parts))
        return [move for n in numbers for move in islice(self._moves_in(n), MOST_OPTIONS)]

    @cached_property
    def ways_to_click(self) -> list[list[MoveClicks]]:
        """For each of `moves`, the ways to click it."""
        return [self.clicks_for(move) for move in self.moves]

    def clicks_for(self, move: PartMove) -> list[MoveClicks]:
        group = self.group_of(move.number)
        return group.board.ways_to_click(group, move.number, move.states) if is_drawn(group) else []

    def group_of(self, number: int) -> PartGroup:
        return next(g for g in self.groups if g.first <= number < g.first + len(g.parts))

    def _moves_in(self, number: int) -> Iterator[PartMove]:
        for _, _, option in lazy_moves(self.position.parts[number], self.player(self.mover)):
            yield self._replacing(number, option)

    def _replacing(self, number: int, option: AnyPosition) -> PartMove:
        return PartMove(number, option.parts, with_part(self.position, number, option))

    def click_order(self, move: PartMove) -> tuple[Key, ...]:
        """An order of clicks that makes `move`, if its board cares about the order."""
        group = self.group_of(move.number)
        ways = self.clicks_for(move) if group.board.ordered else []
        return group.board.playable_order(group, ways[0].keys) if ways else ()

    def describe(self, move: PartMove, way: MoveClicks | None = None) -> str:
        group, old = self.group_of(move.number), self.position.parts[move.number].state
        order = way.order if way and way.order else self.click_order(move)
        words = shortened(group.board.describe(old, move.states, order), 90)
        if len({g.opening.game.name for g in self.groups}) > 1:
            words = f"{group.opening.game.name}: {words}"
        if self.position.parts.count(self.position.parts[move.number]) > 1:
            words = gettext("{move} (part {number})").format(move=words, number=move.number + 1)
        return words

    def after(self, move: PartMove, way: MoveClicks | None = None) -> Self:
        way = way or next(iter(self.clicks_for(move)), None)
        moved, groups, first = self.group_of(move.number), [], 0
        for group in self.groups:
            if group is moved:
                group = group.after(move.number, move.parts, way.places if way else ())
            else:
                group = replace(group, before=None)
            groups.append(replace(group, first=first))
            first += len(group.parts)
        return replace(
            self,
            position=move.result,
            groups=tuple(groups),
            mover=self.mover if move.again else 1 - self.mover,
            last_move=self.describe(move, way),
        )

    def best_move(self) -> PartMove:
        """A perfect move. From a loss, one that leaves the opponent plenty of ways to go wrong."""

        def replies(move: PartMove) -> int:
            return sum(1 for _ in islice(lazy_moves(move.result, self.player(1 - self.mover)), 200))

        if self.outcome is LOSS:
            return max(self.moves[:: len(self.moves) // 60 + 1], key=replies)
        best = self._best_position()
        old, new = self.position.parts, best.parts
        for move in self.moves:
            if move.result.parts == new:
                return move
        # The move is in a part with too many options to list.
        grown = len(new) - len(old)
        number = next(n for n in range(len(old)) if old[n + 1 :] == new[n + 1 + grown :])
        return PartMove(number, new[number : number + 1 + grown], best)

    def _best_position(self) -> AnyPosition:
        return self.position.best_move()

    @property
    def has_a_good_move(self) -> bool:
        """Whether a hint can point at a move."""
        return self.outcome is not LOSS

    def hint(self, shows_move: bool) -> str:
        if self.outcome is LOSS:
            return gettext("Every move from here loses against perfect play.")
        if not shows_move and self.outcome is WIN:
            return gettext("There is a move that wins. Press Hint again to see it.")
        if not shows_move:
            return gettext(
                "No move wins. There is a move that holds the draw. Press Hint again to see it."
            )
        text = (
            gettext("★ **{move}** wins.")
            if self.outcome is WIN
            else gettext("★ **{move}** holds the draw.")
        )
        return text.format(move=self.describe(self.best_move()))

    def why_it_ended(self) -> str:
        return gettext("No move is left.")

    def clicked_move(self, number: int, keys: frozenset[Key]) -> PartMove | None:
        """Return the move in part `number` that is made of just these spots, if there is one."""
        moves = islice(self._moves_in(number), _MOST_SEARCHED)
        return next((m for m in moves if any(w.keys == keys for w in self.clicks_for(m))), None)

    def typed_move(self, number: int, text: str) -> PartMove | None:
        """Return the move in part `number` that leaves what `text` spells, if there is one."""
        part, wanted = self.position.parts[number], _spelling(text)
        if part.game in (games.nim, games.nim.misere()):
            legal = wanted.isdecimal() and len(wanted) < 1000 and int(wanted) < part.state
            return self._replacing(number, part.game(int(wanted))) if legal else None
        return self._chosen_from(self._spelled(number, wanted))

    def _chosen_from(self, moves: Iterator[PartMove]) -> PartMove | None:
        """Choose among moves that leave the same states."""
        return next(moves, None)

    def _spelled(self, number: int, wanted: str) -> Iterator[PartMove]:
        for move in islice(self._moves_in(number), _MOST_SEARCHED):
            if wanted in (_spelling(pieces_text(s)) for s in (move.states, move.states[::-1])):
                yield move


def _spelling(text: str) -> str:
    return "".join(text.split()).replace("(", "").replace(")", "")


def part_text(turn: Turn, number: int) -> str:
    return shortened(state_text(turn.position.parts[number].state), 40)
