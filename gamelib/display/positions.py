"""A position as a row of cards, one for each part."""

from collections.abc import Sequence
from html import escape
from typing import Any

from ..text import gettext, ngettext
from .markup import card, code_block, line, literal
from .shapes import picture_of

_MOST_PARTS = 24
_MOST_COUNTERS = 60
_MOST_HEAPS = 8


def position_html(parts: Sequence[tuple[str, Any]]) -> str:
    """Draw parts, each given as its name and its state."""
    cards = [card(_picture(state) + code_block(name)) for name, state in parts[:_MOST_PARTS]]
    return _sum_html(cards, len(parts))


def shaped_position_html(parts: Sequence[tuple[str, Any]]) -> str:
    """Do the same for states that need not be heaps: rows, words, grids and trees."""
    cards = [card(_shape(state) + code_block(name)) for name, state in parts[:_MOST_PARTS]]
    return _sum_html(cards, len(parts))


def _sum_html(cards: list[str], count: int) -> str:
    """Join the cards for the first of `count` parts with plus signs."""
    if hidden := count - len(cards):
        more = ngettext("{count:,} more", "{count:,} more", hidden).format(count=hidden)
        cards = [*cards, line(more)]
    inside = '<div style="padding:0.4em 0">+</div>'.join(cards) or escape(gettext("(nothing left)"))
    return literal(
        f'<div style="display:flex;flex-wrap:wrap;gap:0.5em;align-items:flex-end">{inside}</div>'
    )


def _shape(state: Any) -> str:
    picture = picture_of(state)
    return f'<div style="margin:0.2em 0 0.4em">{picture}</div>' if picture else _picture(state)


def _picture(state: Any) -> str:
    heaps = state if type(state) is tuple else (state,)
    if len(heaps) > _MOST_HEAPS or not all(
        type(heap) is int and 0 <= heap <= _MOST_COUNTERS for heap in heaps
    ):
        return ""
    return "".join(
        f'<div style="color:#3f87d1;font-size:1.2em;line-height:1.2">{_counters(heap)}</div>'
        for heap in heaps
    )


def _counters(heap: int) -> str:
    """Return counters in groups of five, twenty to a line."""
    fives = ["●" * min(5, heap - start) for start in range(0, heap, 5)]
    return "<br>".join(" ".join(fives[i : i + 4]) for i in range(0, len(fives), 4)) or "–"
