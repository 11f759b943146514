"""What `discover` and `period` found, as text and as HTML.

The HTML has no scripts, so it also works in an untrusted notebook and in the static export.
"""

from collections.abc import Iterable, Sequence
from html import escape
from textwrap import indent
from typing import NamedTuple

from ..text import N_, gettext, whole
from .markup import chip
from .palette import LETTERS, MONO, RULE, outcome_style, result_style, value_style

# For each status: its colour, its badge, and the start of its text.
_BADGES = {
    "proved": ("46,160,67", N_("✓ proved"), N_("proved: {text}")),
    "checked": ("56,132,222", N_("≈ checked"), N_("checked: {text}")),
    "none": ("217,140,30", N_("✗ none"), N_("none: {text}")),
}
_MEANINGS = {-1: N_("{letter} loses"), 1: N_("{letter} wins"), 0: N_("{letter} draws")}
_BOXED = ";outline:2px solid #000;outline-offset:-2px;text-decoration:underline;font-weight:700"


class Tile(NamedTuple):
    """One entry of a table."""

    value: int
    is_outcome: bool
    boxed: bool = False
    colour: int | None = None  # a number whose colour it takes, instead of its value's
    place: int | None = None  # its index, shown before the value
    length: int = 0  # of a bar, in steps
    is_lead: bool = False  # coloured by its sign


class Diagram(NamedTuple):
    """Rows of tiles, all of one length. None leaves a gap."""

    heading: tuple[str, ...]  # the corner, and then a label for each column; or empty
    rows: Sequence[tuple[str, Sequence[Tile | None]]]
    caption: tuple[str, ...] = ()  # sentences
    small: bool = True
    key: tuple[int, ...] = ()  # the outcomes whose letters are explained


class DiscoveryCard(NamedTuple):
    status: str
    sentence: str | None
    formula: str | None
    diagrams: Sequence[Diagram]
    reason: str
    break_diagram: Diagram | None
    footnote: str
    sources: dict[str, str]  # by the name of the language


def discovery_text(status: str, sentence: str | None, formula: str | None, reason: str) -> str:
    if sentence is not None and formula is not None:
        reason = f"{sentence}\n{indent(formula, '    ')}\n{reason}"
    return gettext(_BADGES[status][2]).format(text=reason)


def discovery_html(card: DiscoveryCard) -> str:
    colour, badge, _ = _BADGES[card.status]
    title = escape(card.sentence or gettext("No formula that can be trusted."))
    parts = [
        f'<div><b style="background:rgba({colour},0.25);border-radius:4px;padding:0.1em 0.5em;'
        f'white-space:nowrap">{gettext(badge)}</b> <b>{title}</b></div>'
    ]
    if card.formula:
        style = f"{MONO};white-space:pre-wrap;overflow-wrap:anywhere"
        parts.append(f'<div style="{style}">{escape(card.formula)}</div>')
    parts += map(_diagram, card.diagrams)
    parts.append(f"<div>{escape(card.reason)}</div>")
    if card.break_diagram:
        parts.append(_diagram(card.break_diagram))
    if card.footnote:
        parts.append(f"<div><small>{escape(card.footnote)}</small></div>")
    parts += (_source(language, code) for language, code in card.sources.items())
    return (
        f'<div style="border-left:4px solid rgb({colour});padding:0.3em 0.8em;display:grid;'
        "grid-template-columns:minmax(0,1fr);gap:0.5em;max-width:60em;line-height:1.4"
        f'">{"".join(parts)}</div>'
    )


def period_html(claim: str, rows: Sequence[tuple[int, Sequence[int]]], notes: Iterable[str]) -> str:
    """Draw rows of Grundy values, each with its first heap. Mark those unlike the last row's."""
    cell = "padding:2px 0;min-width:24px;text-align:center;font-size:13px;border:2px solid "
    exception = "currentColor;font-weight:bold;text-decoration:underline"
    settled, lines = rows[-1][1], []
    for first, values in rows:
        cells = "".join(
            f'<td title="g({first + column}) = {value}" style="{value_style(value)};{cell}'
            f'{exception if value != settled[column] else "transparent"}">{value}</td>'
            for column, value in enumerate(values)
        )
        lines.append(f'<tr><th style="text-align:right;padding:2px 8px">{first:,}</th>{cells}</tr>')
    return (
        f"<div><div><b>{escape(claim)}</b></div>"
        '<div style="overflow-x:auto">'
        '<table style="border-collapse:separate;border-spacing:1px;'
        f'table-layout:auto;margin:6px 0">{"".join(lines)}</table></div>'
        f"{''.join(f'<div>{escape(note)}</div>' for note in notes)}</div>"
    )


def _source(language: str, code: str) -> str:
    """Return folded code. One click selects all of it, except in an untrusted notebook."""
    summary = gettext("{language} code to copy").format(language=language)
    return (
        f'<details><summary style="cursor:pointer">{escape(summary)}</summary>'
        f'<pre style="{MONO};user-select:all;-webkit-user-select:all;white-space:pre;'
        f"overflow-x:auto;margin:0.4em 0;padding:0.5em 0.8em;border:1px solid {RULE};"
        f'border-radius:4px">{escape(code)}</pre></details>'
    )


def _diagram(diagram: Diagram) -> str:
    cells = [_label(text, "center" if k else "right") for k, text in enumerate(diagram.heading)]
    for label, tiles in diagram.rows:
        cells += [_label(label, "right"), *map(_tile, tiles)]
    caption = list(map(escape, diagram.caption))
    if diagram.key:
        meanings = (
            gettext(_MEANINGS[k]).format(letter=chip(LETTERS[k], outcome_style(k)))
            for k in diagram.key
        )
        key = gettext("The player to move: {meanings}.")
        caption.append(key.format(meanings=gettext(", ").join(meanings)))
    width, line, font = (1.6, 1.5, 0.85) if diagram.small else (2, 1.7, 1)
    return (
        '<div><div style="display:grid;grid-template-columns:max-content '
        f"repeat({len(diagram.rows[0][1])},minmax({width}em,max-content));gap:1px;"
        "text-align:center;align-items:center;white-space:nowrap;overflow-x:auto;"
        f'margin-bottom:0.3em;line-height:{line};font-size:{font}em">{"".join(cells)}</div>'
        f"<small>{' '.join(caption)}</small></div>"
    )


def _tile(tile: Tile | None) -> str:
    if tile is None:
        return "<i></i>"
    if tile.is_outcome:
        text, style = LETTERS[tile.value], outcome_style(tile.value)
    elif tile.is_lead and tile.colour is None:
        text, style = whole(tile.value), result_style("lead", tile.value)
    else:
        text, style = whole(tile.value), value_style(tile.colour or tile.value)
    if tile.place is not None:
        text = f'<span style="padding:0 0.3em">{tile.place}: <b>{text}</b></span>'
    if tile.length:
        style += f";width:{1.8 * tile.length:.1f}em"
    return f'<div style="{style}{_BOXED * tile.boxed}">{text}</div>'


def _label(text: str, align: str) -> str:
    padding = 0.5 if align == "right" else 0.15
    return f'<small style="text-align:{align};padding:0 {padding}em">{escape(text)}</small>'
