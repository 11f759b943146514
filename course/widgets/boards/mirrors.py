"""A ring of coins and a Chomp bar. Each can show an axis, and the reply that makes it symmetric."""

from collections.abc import Sequence
from itertools import pairwise, product
from math import cos, pi, sin
from typing import Any

from gamelib.interface import N_, AnyPosition, definition_of, gettext

from ...markup import DARK, NAMED
from ..base.colours import STROKES
from ..base.naming import is_count
from ..drawing.canvas import INK, Box, Canvas, Point
from .base import Board, MoveClicks, PaintContext, PartGroup, clicks

Coins = frozenset[int]
Square = tuple[int, int]

_MOST_COINS = 24
_COIN = 40
_SIDE = 16
_PITCH = 46
_CHOCOLATE = "#8a5a3c"
_PURPLE = STROKES["purple"]


def _axis(canvas: Canvas, start: Point, end: Point) -> None:
    canvas.line(start, end, stroke=STROKES["blue"], stroke_width=2.5, stroke_dasharray="9 7")


def _ghost(canvas: Canvas, box: Box, radius: float) -> None:
    """Make a piece pale, with a purple edge, to show that the reply takes it."""
    canvas.rect(box, radius, fill="#efe7ff", fill_opacity=0.7, stroke=_PURPLE, stroke_width=4)


def _gap(canvas: Canvas, box: Box, radius: float, just_taken: bool) -> None:
    if just_taken:
        canvas.rect(box, radius, fill="none", stroke=INK, stroke_dasharray="3 4")
    else:
        canvas.cover(box)
        canvas.disc(box.x, box.y, 3, fill=STROKES["grey"], opacity=0.6)


def _is_mirrored(coins: Coins, n: int, axis: int) -> bool:
    """Whether each coin c has its image, axis - c, and no move can take a coin and its image."""
    pairs = ((coin, (axis - coin) % n) for coin in coins)
    return all(image in coins and (image - coin) % n not in (0, 1, n - 1) for coin, image in pairs)


def ring_mirror(coins: Coins, n: int, first_axis: int) -> tuple[int, Coins] | None:
    """Find an axis, and the coins to take, if any, so that the rest are mirrored in it.

    Axis s exchanges the coins c and s - c, modulo n. `first_axis` is tried before the others.
    """
    singles = [frozenset({coin}) for coin in sorted(coins)]
    pairs = [frozenset({coin, (coin + 1) % n}) for coin in sorted(coins)]
    for axis, taken in product([first_axis, *range(n)], [frozenset[int](), *singles, *pairs]):
        if taken <= coins and _is_mirrored(coins - taken, n, axis):
            return axis, taken
    return None


def _on_circle(radius: float, turns: float) -> Point:
    # Rounding hides the last bits of sin and cos, which differ between machines.
    return round(radius * sin(2 * pi * turns), 2), round(-radius * cos(2 * pi * turns), 2)


class RingBoard(Board):
    requirement = N_(
        "It draws a frozenset of coins, numbered from 0, in a game with a setting n up to {limit}."
    )
    limit = _MOST_COINS
    advice = N_("Click two neighbouring coins, or click one coin twice.")

    def __init__(self, mirror: bool) -> None:
        self._mirror = mirror

    def holds(self, state: Any) -> bool:
        return isinstance(state, frozenset) and all(map(is_count, state))

    def measure(self, part: AnyPosition) -> Any:
        n = definition_of(part.game).settings.get("n")
        fits = is_count(n) and 0 < n <= _MOST_COINS and self.holds(part.state)
        return n if fits and all(coin < n for coin in part.state) else None

    def shows(self, group: PartGroup) -> bool:
        return super().shows(group) and all(coin < group.dimensions for coin in group.state)

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        if not new < old:
            return []
        # A ring's place is its axis. Passing it on keeps the axis still when several would do.
        found = ring_mirror(new, group.dimensions, group.places[0]) if self._mirror else None
        return [MoveClicks(old - new, found[:1] if found else ())]

    def move_words(self, old: Any, new: Any) -> str | None:
        taken = sorted(old - new)
        if len(taken) == 2:
            return gettext("coins {first} and {second}").format(first=taken[0], second=taken[1])
        return gettext("coin {number}").format(number=taken[0]) if len(taken) == 1 else None

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        n, coins = group.dimensions, group.state
        radius = max(52, 8.6 * n)
        canvas.cover(Box(0, 0, 2 * radius + 64, 2 * radius + 64))
        found = ring_mirror(coins, n, group.places[0]) if self._mirror and coins else None
        if found:
            turns = found[0] / (2 * n)
            _axis(canvas, _on_circle(radius + 32, turns), _on_circle(radius + 32, turns + 0.5))
        for coin in range(n):
            box = canvas.anchors[coin] = Box(*_on_circle(radius, coin / n), _COIN, _COIN)
            if coin not in coins:
                _gap(canvas, box, _COIN / 2, self.holds(group.previous) and coin in group.previous)
                continue
            canvas.rect(box, _COIN / 2, fill=NAMED["gold"], stroke=STROKES["gold"], stroke_width=2)
            if found and coin in found[1]:
                _ghost(canvas, box, _COIN / 2)
            canvas.text(box.x, box.y, coin, 17, DARK, bold=True)
            label = gettext("coin {number}").format(number=coin)
            context.target(canvas, group.first, coin, box.grown(2), label)


def _squares(rows: tuple[int, ...]) -> set[Square]:
    return {(row, column) for row, length in enumerate(rows) for column in range(length)}


def _box(square: Square) -> Box:
    return Box(square[1] * _PITCH, square[0] * _PITCH, _PITCH - 3, _PITCH - 3)


def _bite(squares: set[Square], corner: Square) -> set[Square]:
    return {(row, column) for row, column in squares if row >= corner[0] and column >= corner[1]}


def chomp_mirror(rows: tuple[int, ...]) -> set[Square]:
    """Return the squares of the bite that leaves an L with equal arms, if there is such a bite."""
    squares = _squares(rows)
    arm = min(rows[0], sum(length > 0 for length in rows))
    extra = {square for square in squares if min(square) > 0 or max(square) >= arm}
    return extra if extra and extra == _bite(squares, min(extra)) else set()


class ChompBoard(Board):
    requirement = N_(
        "It draws a tuple of up to {limit} row lengths, longest first, each at most {limit}."
    )
    limit = _SIDE
    advice = N_("Click a square to eat the rectangle from it to the bottom right corner.")

    def __init__(self, mirror: bool) -> None:
        self._mirror = mirror

    def holds(self, state: Any) -> bool:
        return (
            isinstance(state, tuple)
            and 0 < len(state) <= _SIDE
            and all(map(is_count, state))
            and all(upper >= lower for upper, lower in pairwise((_SIDE, *state)))
        )

    def measure(self, part: AnyPosition) -> Any:
        """Return the squares of the opening bar."""
        return frozenset(_squares(part.state)) if self.holds(part.state) else None

    def shows(self, group: PartGroup) -> bool:
        return super().shows(group) and _squares(group.state) <= group.dimensions

    def _corner(self, old: Any, new: Any) -> Square | None:
        """Return the top left square of the bite that turns `old` into `new`, if a bite does."""
        before, after = _squares(old), _squares(new)
        corner = min(before - after, default=None)
        return corner if corner and after == before - _bite(before, corner) else None

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        return [clicks(corner)] if (corner := self._corner(old, new)) else []

    def move_words(self, old: Any, new: Any) -> str | None:
        corner = self._corner(old, new)
        return gettext("the bite at {square}").format(square=corner) if corner else None

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        squares, opening = _squares(group.state), group.opening.state
        before = _squares(group.previous) if self.holds(group.previous) else squares
        ghosts = chomp_mirror(group.state) if self._mirror else set()
        for row in range(len(opening)):
            canvas.text(-0.75 * _PITCH, row * _PITCH, row, 13)
        for column in range(opening[0]):
            canvas.text(column * _PITCH, -0.75 * _PITCH, column, 13)
        for square in sorted(group.dimensions):
            box = _box(square)
            if square not in squares:
                _gap(canvas, box.grown(-2), 5, square in before)
            elif square == (0, 0):
                context.decorations.cell(canvas, square, box, "✕", NAMED["red"])
            else:
                context.decorations.cell(canvas, square, box, fill=_CHOCOLATE)
                canvas.rect(box.grown(-6), 3, fill="none", stroke="#ffffff", stroke_opacity=0.25)
            if square in ghosts:
                _ghost(canvas, box.grown(-2), 5)
        if self._mirror:
            far = (min(len(opening), opening[0]) - 0.4) * _PITCH
            _axis(canvas, (0.35 * _PITCH, 0.35 * _PITCH), (far, far))
        for square in sorted(squares):
            label = gettext("bite {square}").format(square=square)
            eaten = [_box(other) for other in sorted(_bite(squares, square))]
            context.target(canvas, group.first, square, _box(square), label, affected=eaten)


BY_NAME = {
    "ring": RingBoard(mirror=False),
    "ring-mirror": RingBoard(mirror=True),
    "chomp": ChompBoard(mirror=False),
    "chomp-mirror": ChompBoard(mirror=True),
}
