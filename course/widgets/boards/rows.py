"""Boards that are one row of things: coins, a strip of counters, boxes, and digits."""

from collections.abc import Sequence
from typing import Any

from gamelib.interface import N_, AnyPosition, gettext, listed, ngettext

from ...markup import DARK, NAMED
from ..base.colours import STROKES, fill_of
from ..base.naming import is_count, pieces_text
from ..drawing.canvas import INK, Box, Canvas
from ..drawing.decorations import token
from .base import Board, MoveClicks, PaintContext, PartGroup, clicks

_MOST = 60
_ACROSS = 20
_STACK = 12


def _along(place: int) -> Box:
    return Box(place % _ACROSS * 46, place // _ACROSS * 72, 44, 44)


def mark_changed(canvas: Canvas, box: Box) -> None:
    """Mark something that the last move changed."""
    canvas.text(box.x, box.y - box.height / 2 - 7, "▼", 11, STROKES["blue"])


class CoinsBoard(Board):
    requirement = N_("It draws a frozenset of the places of heads, each below {limit}.")
    limit = _MOST
    advice = N_("Click each coin that you want to turn over.")

    def holds(self, state: Any) -> bool:
        return isinstance(state, frozenset) and all(is_count(n) and n < _MOST for n in state)

    def measure(self, part: AnyPosition) -> Any:
        return max(part.state, default=0) + 1 if self.holds(part.state) else None

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        return [clicks(*old ^ new)] if old != new and max(old ^ new) < group.dimensions else []

    def move_words(self, old: Any, new: Any) -> str | None:
        turned = sorted(old ^ new)
        words = ngettext("coin {places}", "coins {places}", len(turned))
        return words.format(places=listed(turned)) if turned else None

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        for place in range(max(group.dimensions, max(group.state, default=0) + 1)):
            box, head = _along(place), place in group.state
            canvas.anchors[place] = box
            # Translators: the letters for heads and tails.
            face = gettext("H") if head else gettext("T")
            token(canvas, box.grown(1), face, "gold" if head else "grey")
            if (shade := context.decorations.colour(place)) is not None:
                canvas.disc(box.x, box.y, 21, fill="none", stroke=fill_of(shade), stroke_width=4)
            canvas.text(box.x, box.y + 32, place, 13)
            if (label := context.decorations.label(place)) is not None:
                canvas.text(box.x, box.y + 50, label, 15, bold=True)
            if self.holds(group.previous) and place in group.state ^ group.previous:
                mark_changed(canvas, box)
            tooltip = gettext("turn coin {place}").format(place=place)
            context.target(canvas, group.first, place, box, tooltip)


class StripBoard(Board):
    requirement = N_("It draws a tuple of different squares, each up to {limit}.")
    limit = _MOST
    advice = N_("Click an outlined square to slide a counter there.")

    def holds(self, state: Any) -> bool:
        squares = isinstance(state, tuple) and all(is_count(n) and n <= _MOST for n in state)
        return squares and len(set(state)) == len(state)

    def measure(self, part: AnyPosition) -> Any:
        return max(part.state, default=1) if self.holds(part.state) else None

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        landed = set(new) - set(old)
        return (
            [clicks(*landed)] if landed and all(1 <= n <= group.dimensions for n in landed) else []
        )

    def move_words(self, old: Any, new: Any) -> str | None:
        left, landed = set(old) - set(new), set(new) - set(old)
        return f"{left.pop()} → {landed.pop()}" if len(left) == len(landed) == 1 else None

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        squares = range(min([1, *group.state]), max([group.dimensions, *group.state]) + 1)
        canvas.rect(Box(-29, 0, 7, 52), 2, fill=STROKES["grey"])
        for place, square in enumerate(squares):
            box = _along(place)
            context.decorations.cell(canvas, square, box)
            canvas.text(box.x, box.y + 32, square, 13)
            if square in group.state:
                token(canvas, box, colour="blue")
            if self.holds(group.previous) and (square in group.state) != (square in group.previous):
                mark_changed(canvas, box)
            label = gettext("square {square}").format(square=square)
            context.target(canvas, group.first, square, box, label, outlined=True)


class BoxesBoard(Board):
    """Stacks numbered from 1, side by side or rising like a staircase."""

    requirement = N_("It draws a tuple of up to 24 counts.")
    advice = N_("Click a counter to move it and all those above it.")
    plays_early = True

    def __init__(self, rise: int) -> None:
        self._rise = rise

    def holds(self, state: Any) -> bool:
        return isinstance(state, tuple) and 0 < len(state) <= 24 and all(map(is_count, state))

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        if len(old) != len(new) or old == new:
            return []
        changes = [(i, a, b) for i, (a, b) in enumerate(zip(old, new, strict=True)) if a != b]
        if any(a > max(b, _STACK) for _, a, b in changes):
            return []
        return [clicks(*((i, b) if b < a else ("to", i) for i, a, b in changes))]

    def move_words(self, old: Any, new: Any) -> str | None:
        changes = sorted((b - a, i) for i, (a, b) in enumerate(zip(old, new, strict=False), 1))
        (fall, source), (rise, target) = changes[0], changes[-1]
        if len(old) != len(new) or fall != -rise or sum(1 for by, _ in changes if by) != 2:
            return None
        return ngettext(
            "{count:,} counter from {source} to {target}",
            "{count:,} counters from {source} to {target}",
            rise,
        ).format(count=rise, source=source, target=target)

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        for i, count in enumerate(group.state):
            base = Box(i * 54, -i * self._rise / 2, 52, 36 + i * self._rise)
            floor = base.y - base.height / 2
            if self._rise:
                canvas.rect(base, 4, fill=NAMED["grey"], opacity=0.5)
            plate = Box(base.x, floor + 19, 52, 38)
            context.decorations.cell(canvas, i + 1, plate, i + 1)
            discs = [Box(base.x, floor - 10 - 18 * k, 42, 18) for k in range(min(count, _STACK))]
            for disc in discs:
                canvas.rect(disc.grown(-1), 8, fill=NAMED["blue"], stroke=STROKES["blue"])
            top = Box(base.x, floor - 18 * len(discs) - 13, 42, 18)
            canvas.text(top.x, top.y, count, 16, bold=True)
            if self.holds(group.previous) and group.previous[i : i + 1] != (count,):
                mark_changed(canvas, top)
            for k, disc in enumerate(discs):
                label = gettext("move {count} from {box}").format(count=count - k, box=i + 1)
                affected = [disc.reaching(discs[-1])]
                context.target(canvas, group.first, (i, k), disc, label, affected=affected)
            label = gettext("move to {box}").format(box=i + 1)
            context.target(canvas, group.first, ("to", i), plate, label)


class DigitsBoard(Board):
    requirement = N_("It draws a string of up to 20 digits.")
    advice = N_("Click a digit's new value, or the scissors under a 0.")

    def holds(self, state: Any) -> bool:
        return isinstance(state, str) and len(state) <= 20 and set(state) <= set("0123456789")

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        if len(new) < len(old):
            return [clicks((len(new), "✂"))] if old.startswith(new + "0") else []
        changes = [(i, b) for i, (a, b) in enumerate(zip(old, new, strict=False)) if a != b]
        lowered = changes and len(new) == len(old) and all(b < old[i] for i, b in changes)
        return [clicks(*changes)] if lowered else []

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        if not group.state:
            canvas.text(0, 0, pieces_text([""]), 20, INK)
        tiles = [Box(i * 56, 0, 52, 58) for i in range(len(group.state))]
        for i, (digit, tile) in enumerate(zip(group.state, tiles, strict=True)):
            context.decorations.cell(canvas, i, tile, fill=NAMED["gold"])
            canvas.text(tile.x, tile.y, digit, 32, DARK, bold=True)
            if self.holds(group.previous) and group.previous[i : i + 1] != digit:
                mark_changed(canvas, tile)
            offers = [*map(str, reversed(range(int(digit))))] or ["✂"]
            for k, offer in enumerate(o for o in offers if context.spot(group.first, (i, o))):
                box = Box(tile.x, 48 + 28 * k, 44, 25)
                canvas.rect(box, fill=NAMED["grey"])
                canvas.text(box.x, box.y, offer, 16, DARK, bold=True)
                cut = offer == "✂"
                if cut:
                    label = gettext("delete from digit {place}").format(place=i + 1)
                else:
                    label = gettext("make digit {place} a {digit}").format(place=i + 1, digit=offer)
                affected = [tile.reaching(tiles[-1]) if cut else tile]
                context.target(canvas, group.first, (i, offer), box, label, affected=affected)


BY_NAME = {
    "coins": CoinsBoard(),
    "strip": StripBoard(),
    "staircase": BoxesBoard(rise=16),
    "boxes": BoxesBoard(rise=0),
    "digits": DigitsBoard(),
}
