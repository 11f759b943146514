"""What a board is: a way to draw a state, and to turn each move into a few clicks."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from html import escape
from itertools import islice
from typing import Any

from gamelib.interface import N_, AnyPosition, lazy_moves

from ..base.colours import STROKES
from ..base.naming import pieces_text, state_text
from ..drawing.canvas import Box, Canvas
from ..drawing.decorations import Decorations

Key = Hashable


@dataclass(frozen=True)
class MoveClicks:
    """The spots that make up a move. Each board names its spots with keys of its own choice."""

    keys: frozenset[Key]
    places: tuple[int, ...] = ()  # where on the board each piece that the move leaves will sit
    order: tuple[Key, ...] = ()  # on an `ordered` board, the keys as a person clicked them


def clicks(*keys: Key) -> MoveClicks:
    return MoveClicks(frozenset(keys))


@dataclass(frozen=True)
class PartGroup:
    """One part of the opening position, and the pieces that moves have since split it into."""

    board: "Board"
    opening: AnyPosition
    dimensions: Any  # what the board measured at the start, such as its size
    parts: tuple[AnyPosition, ...]
    places: tuple[int, ...]  # where each of `parts` starts, on a board that keeps gaps
    first: int = 0  # the part number of parts[0] in the whole position
    before: "PartGroup | None" = None  # set only in the group where the last move was made

    def numbered(self) -> Iterator[tuple[int, AnyPosition]]:
        return enumerate(self.parts, self.first)

    @property
    def state(self) -> Any:
        return self.parts[0].state

    @property
    def previous(self) -> Any:
        """The state before the last move, or this one if the move was elsewhere."""
        return self.before.state if self.before and self.before.parts else self.state

    def after(
        self, number: int, parts: Sequence[AnyPosition], places: Sequence[int]
    ) -> "PartGroup":
        at = number - self.first
        places = places or [self.places[at]] * len(parts)
        return replace(
            self,
            parts=(*self.parts[:at], *parts, *self.parts[at + 1 :]),
            places=(*self.places[:at], *places, *self.places[at + 1 :]),
            before=replace(self, before=None),
        )


@dataclass(frozen=True)
class ClickTarget:
    """The state of something that can be clicked."""

    attribute: str  # from `Page.on`
    chosen: bool = False
    hinted: bool = False
    continues: bool = False  # it goes with the spots already chosen


class PaintContext:
    """The options for painting a board. Here nothing can be clicked; `play` has a subclass."""

    def __init__(self, decorations: Decorations | None = None, binary: bool = False) -> None:
        self.decorations = decorations or Decorations()
        self.binary = binary

    def spot(self, number: int, key: Key) -> ClickTarget | None:
        """Return the state of a spot in part `number`, or None if it can't be clicked."""
        return None

    def clicked(self, number: int) -> tuple[Key, ...]:
        """Return the spots of part `number` that were clicked so far in this turn, in order."""
        return ()

    def target(
        self,
        canvas: Canvas,
        number: int,
        key: Key,
        box: Box,
        label: str,
        *,
        affected: Sequence[Box] = (),
        outlined: bool = False,
    ) -> None:
        """Make `box` clickable if `key` is part of a legal move.

        The `affected` boxes are tinted while the pointer or the focus is on it.
        """
        spot = self.spot(number, key)
        if spot is None:
            return
        orange, green, radius = STROKES["orange"], STROKES["green"], min(box[2:]) / 4
        canvas.raw(
            f'<g class="sg-spot" role="button" {spot.attribute}><title>{escape(label)}</title>'
        )
        for area in affected or [box]:
            kind = None if spot.chosen or spot.hinted else "sg-affected"
            hue = green if spot.hinted and not spot.chosen else orange
            canvas.rect(
                area, radius, class_=kind, fill=hue, fill_opacity=0.3, pointer_events="none"
            )
        if outlined:
            canvas.rect(box.grown(-2), radius, fill="none", stroke=orange, stroke_width=2)
        outline: dict[str, object] = {}
        if spot.chosen:
            outline = {"stroke": orange, "stroke_width": 3.5}
        elif spot.hinted:
            outline = {"stroke": green, "stroke_width": 3.5}
        elif spot.continues:
            outline = {"stroke": orange, "stroke_width": 2, "stroke_dasharray": "4 4"}
        canvas.rect(box, radius, class_="sg-hit", fill="transparent", **outline)
        if spot.hinted:
            corner = box.x + box.width / 2 - 2, box.y - box.height / 2 + 3
            canvas.disc(*corner, 8, fill=green)
            canvas.text(*corner, "★", 11, "#ffffff")
        canvas.raw("</g>")


class Board:
    """The plainest board: the state in words, and a button for each move.

    A subclass defines `holds`, `paint`, and `ways_to_reach` or `ways_to_click`. It sees only
    states, so it serves every kind of game: points, and whose move it is, are the player's concern.
    """

    requirement = N_("It takes any state.")  # it may have the field {limit}
    limit = 0
    advice = N_("Choose a move.")
    ordered = False  # each click takes effect at once: see `turn_goes_on` and `playable_order`
    plays_early = False  # play as soon as the clicks so far allow only one move
    shares_canvas = False  # neighbouring groups are painted together

    def measure(self, part: AnyPosition) -> Any:
        """Return the dimensions for a game that opens at `part`, or None if it can't be shown."""
        return () if self.holds(part.state) else None

    def holds(self, state: Any) -> bool:
        return True

    def canvas_key(self, group: PartGroup, binary: bool) -> object:
        """With `shares_canvas`, neighbouring groups share one if their keys are equal."""
        return binary or group.opening.game.name

    def shows(self, group: PartGroup) -> bool:
        return len(group.parts) == 1 and self.holds(group.state)

    def ways_to_click(
        self, group: PartGroup, number: int, states: tuple[Any, ...]
    ) -> list[MoveClicks]:
        """The ways to click the move that leaves `states` in place of part `number`."""
        if len(states) != 1 or not self.holds(states[0]):
            return []
        return self.ways_to_reach(group, group.state, states[0])

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        """The ways to click a move that leaves the one state `new`."""
        return []

    def turn_goes_on(self, group: PartGroup, clicked: tuple[Key, ...]) -> bool:
        """On an `ordered` board, whether the same player must click again."""
        return False

    def playable_order(self, group: PartGroup, keys: frozenset[Key]) -> tuple[Key, ...]:
        """On an `ordered` board, an order in which clicking `keys` is one whole turn."""
        return ()

    def describe(self, old: Any, states: tuple[Any, ...], order: tuple[Key, ...]) -> str:
        """Name a move. `order` is its clicks, on an `ordered` board."""
        plain = len(states) == 1 and self.holds(old) and self.holds(states[0])
        words = self.move_words(old, states[0]) if plain else None
        return words or f"{state_text(old)} → {pieces_text(states)}"

    def move_words(self, old: Any, new: Any) -> str | None:
        """Name a move by what it changes, such as "coin 3". With None, its two states name it."""
        return None

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        raise NotImplementedError


def reachable(part: AnyPosition, board: Board, most: int) -> set[Any] | None:
    """Return every state that play can reach, or None if they are too many or not all drawable."""
    seen, waiting = {part.state}, [part]
    while waiting:
        position = waiting.pop()
        if not board.holds(position.state):
            return None
        for _, states, option in islice(lazy_moves(position), most + 1):
            if len(states) != 1 or len(seen) > most:
                return None
            if states[0] not in seen:
                seen.add(states[0])
                waiting.append(option)
    return seen
