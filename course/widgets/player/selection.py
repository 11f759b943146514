"""Turning clicks on a board into a move."""

from collections.abc import Callable
from functools import partial

from gamelib.interface import BadValue, gettext

from ..base.page import Page
from ..boards.base import ClickTarget, Key, MoveClicks, PaintContext
from .turns import PartMove, Turn

Candidate = tuple[PartMove, MoveClicks]
Spot = tuple[int, Key]  # the number of a part, and the key of a spot on its board


class Selection:
    """The spots clicked so far in one turn. They all lie in the part with this `number`."""

    def __init__(self, turn: Turn) -> None:
        self.clicked: tuple[Key, ...] = ()
        self.number = -1
        self._turn = turn
        pairs = zip(turn.moves, turn.ways_to_click, strict=True)
        self._all = [(move, way) for move, ways in pairs for way in ways]
        self.spots = {(move.number, key) for move, way in self._all for key in way.keys}

    @property
    def keys(self) -> frozenset[Key]:
        return frozenset(self.clicked)

    @property
    def has_taken_effect(self) -> bool:
        """Whether an `ordered` board is in the middle of a turn."""
        return bool(self.clicked) and self._turn.group_of(self.number).board.ordered

    def candidates(self) -> list[Candidate]:
        """The moves that include every spot clicked."""
        keys = self.keys
        return [
            (move, way)
            for move, way in self._all
            if move.number == self.number and keys and keys <= way.keys
        ]

    def complete(self) -> list[Candidate]:
        """The moves made of just the spots clicked."""
        exact = {id(pair[0]): pair for pair in self.candidates() if pair[1].keys == self.keys}
        return list(exact.values())

    def clear(self) -> None:
        self.clicked = ()

    def click(self, number: int, key: Key) -> Candidate | None:
        """Take a click. Return the move if the clicks now settle one."""
        if number != self.number:
            self.number, self.clicked = number, ()
        if self._turn.group_of(number).board.ordered:
            return self._click_in_order(key)
        return self._click_in_any_order(key)

    def _click_in_order(self, key: Key) -> Candidate | None:
        group, clicked = self._turn.group_of(self.number), (*self.clicked, key)
        if group.board.turn_goes_on(group, clicked):
            self.clicked = clicked
            return None
        self.clear()
        move = self._turn.clicked_move(self.number, frozenset(clicked))
        if move is None:
            raise BadValue(
                gettext(
                    "The board ends the turn here, but no such move was found in the rule. "
                    'To choose among the rule\'s moves, use board="list".'
                )
            )
        return move, MoveClicks(frozenset(clicked), order=clicked)

    def _click_in_any_order(self, key: Key) -> Candidate | None:
        """A second click on a spot confirms the move, or else takes the spot back."""
        if key in self.clicked:
            if len(complete := self.complete()) == 1:
                return complete[0]
            self.clicked = tuple(other for other in self.clicked if other != key)
            return None
        self.clicked += (key,)
        if not self.candidates():  # no move has all these spots, so a new choice begins here
            self.clicked = (key,)
        candidates, complete = self.candidates(), self.complete()
        if len(complete) == 1 and all(way.keys == self.keys for _, way in candidates):
            return complete[0]
        plays_early = self._turn.group_of(self.number).board.plays_early
        return candidates[0] if plays_early and len(candidates) == 1 else None

    def spots_to_hint(self, move: PartMove) -> set[Spot]:
        """The spots that make `move`. On an `ordered` board, only the next one."""
        if order := self._turn.click_order(move):
            done = len(self.clicked)
            return {(move.number, order[done])} if order[:done] == self.clicked else set()
        return {(move.number, key) for way in self._turn.clicks_for(move)[:1] for key in way.keys}


class ClickableContext(PaintContext):
    """Paints boards so that their legal spots can be clicked."""

    def __init__(
        self,
        page: Page,
        selection: Selection,
        hinted: set[Spot],
        turn_serial: int,
        click: Callable[[int, Key], None],
        binary: bool,
    ) -> None:
        super().__init__(binary=binary)
        self._page, self._selection, self._hinted = page, selection, hinted
        self._turn_serial, self._click = turn_serial, click
        self._chosen = {(selection.number, key) for key in selection.clicked}
        self._onward = {(m.number, key) for m, way in selection.candidates() for key in way.keys}
        self._spots = selection.spots
        if selection.has_taken_effect:
            self._spots = self._spots - self._chosen

    def clicked(self, number: int) -> tuple[Key, ...]:
        return self._selection.clicked if number == self._selection.number else ()

    def spot(self, number: int, key: Key) -> ClickTarget | None:
        spot = number, key
        if spot not in self._spots:
            return None
        # The act's name changes every turn, so that a double click can't make a second move.
        name = f"{self._turn_serial}:{number}:{key}"
        act = self._page.on(name, partial(self._click, number, key))
        return ClickTarget(act, spot in self._chosen, spot in self._hinted, spot in self._onward)
