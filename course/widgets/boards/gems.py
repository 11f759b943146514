"""Bags of gems, and the pot that they are emptied into."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from gamelib.interface import N_, AnyPosition, definition_of, gettext, listed, ngettext

from ...markup import DARK, NAMED
from ..base.colours import PAPER, STROKES
from ..base.naming import is_count
from ..drawing.canvas import Box, Canvas
from .base import Board, Key, MoveClicks, PaintContext, PartGroup, clicks

_GEMS = (
    ("R", NAMED["red"]),
    ("G", NAMED["green"]),
    ("B", NAMED["blue"]),
    ("Y", NAMED["gold"]),
    ("P", NAMED["purple"]),
    ("O", NAMED["orange"]),
    ("S", NAMED["grey"]),
    ("W", "#ffffff"),
)
_PITCH = 32
_ACROSS = 8  # bags in a row


class GemsBoard(Board):
    requirement = N_(
        "It draws (unused bags, lead), in a game with settings s and bags, of colours 1 to 8."
    )
    advice = N_("Click a bag to empty it into the pot. If it makes a stone, you move again.")
    ordered = True

    def holds(self, state: Any) -> bool:
        pair = isinstance(state, tuple) and len(state) == 2 and isinstance(state[0], tuple)
        return pair and all(map(is_count, state[0])) and isinstance(state[1], int)

    def measure(self, part: AnyPosition) -> Any:
        size, bags = (definition_of(part.game).settings.get(name) for name in ("s", "bags"))
        if not (self.holds(part.state) and is_count(size) and size and isinstance(bags, tuple)):
            return None
        return (size, bags) if all(1 <= gem <= len(_GEMS) for bag in bags for gem in bag) else None

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        emptied = set(old[0]) - set(new[0])
        return [clicks(*emptied)] if emptied else []

    def turn_goes_on(self, group: PartGroup, clicked: tuple[Key, ...]) -> bool:
        unused = set(group.state[0]) - set(clicked)
        return bool(unused) and _stones(group, unused) > _stones(group, {*unused, clicked[-1]})

    def playable_order(self, group: PartGroup, keys: frozenset[Key]) -> tuple[Key, ...]:
        before = frozenset(group.state[0])

        @cache
        def order_of(bags: frozenset[Any], ends_turn: bool) -> tuple[Key, ...]:
            """Find the last bag first: every bag before it must make a stone."""
            for last in sorted(bags, reverse=True):
                earlier, unused = bags - {last}, before - bags
                scores = _stones(group, unused) > _stones(group, unused | {last})
                if (scores and bool(unused)) == ends_turn:
                    continue
                start = order_of(earlier, False)
                if start or not earlier:
                    return (*start, last)
            return ()

        return order_of(keys, True)

    def describe(self, old: Any, states: tuple[Any, ...], order: tuple[Key, ...]) -> str:
        if not order:
            return super().describe(old, states, order)
        gain = -states[0][1] - old[1]
        bags = ngettext("bag {numbers}", "bags {numbers}", len(order)).format(numbers=listed(order))
        scored = ngettext("{bags}, for {count:,} stone", "{bags}, for {count:,} stones", gain)
        return scored.format(bags=bags, count=gain) if gain else bags

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        (size, bags), (unused_before, lead) = group.dimensions, group.state
        unused = set(unused_before) - set(context.clicked(group.first))
        lead += _stones(group, unused) - _stones(group, unused_before)
        height = _PITCH * ((max(map(len, bags), default=1) + 1) // 2) + 14
        for number, bag in enumerate(bags):
            box = Box(number % _ACROSS * 92, number // _ACROSS * (height + 36), 80, height)
            canvas.anchors[number] = box
            canvas.raw(f'<g opacity="{1 if number in unused else 0.25}">')
            dashes = None if number in unused else "5 4"
            canvas.rect(box, 14, fill=PAPER, stroke=STROKES["grey"], stroke_dasharray=dashes)
            for i, gem in enumerate(bag):
                top = box.y - height / 2 + 23
                _gem(canvas, box.x + (i % 2 - 0.5) * _PITCH, top + i // 2 * _PITCH, gem)
            canvas.raw("</g>")
            name = (
                gettext("bag {number}").format(number=number)
                if number in unused
                else gettext("empty")
            )
            canvas.text(box.x, box.y + height / 2 + 13, name, 14)
            context.target(canvas, group.first, number, box, name)
        used = _emptied_gems(group, unused)
        pot = [gem for gem in sorted(used) for _ in range(used[gem] % size)]
        y = max(len(bags) - 1, 0) // _ACROSS * (height + 36) + height / 2 + 58
        width = max(len(pot), 5) * _PITCH + 14
        canvas.text(-40, y, gettext("pot"), 17, bold=True, anchor="start")
        canvas.rect(Box(width / 2, y, width, 46), 22, fill=PAPER, stroke=STROKES["grey"])
        for i, gem in enumerate(pot):
            _gem(canvas, 23 + i * _PITCH, y, gem)
        recipe = ngettext(
            "{count} of a colour makes a stone", "{count} of a colour make a stone", size
        )
        canvas.text(width + 16, y, recipe.format(count=size), 15, anchor="start")
        canvas.text(-40, y + 44, _score(lead), 17, anchor="start")


def _emptied_gems(group: PartGroup, unused: Collection[Key]) -> Counter[int]:
    """Count, by colour, the gems of every bag but the `unused` ones."""
    _, bags = group.dimensions
    return Counter(gem for n, bag in enumerate(bags) if n not in unused for gem in bag)


def _stones(group: PartGroup, unused: Collection[Key]) -> int:
    """Return how many stones both players have made when only the `unused` bags are left."""
    size, _ = group.dimensions
    return sum(count // size for count in _emptied_gems(group, unused).values())


def _score(lead: int) -> str:
    if lead > 0:
        return gettext("The player to move is {lead} ahead.").format(lead=lead)
    if lead < 0:
        return gettext("The player to move is {lead} behind.").format(lead=-lead)
    return gettext("The scores are level.")


def _gem(canvas: Canvas, x: float, y: float, colour: int) -> None:
    letter, fill = _GEMS[colour - 1]
    outline = f"M{x - 8:g} {y - 13:g}h16l7 9l-15 19l-15-19z"
    canvas.shape("path", d=outline, fill=fill, stroke=DARK, stroke_opacity=0.45)
    canvas.text(x, y - 2, letter, 14, DARK, bold=True)


BY_NAME = {"gems": GemsBoard()}
