"""The pieces of HTML that every view is made of.

An argument named `text` is escaped here. One named `html` must be safe already.
"""

from collections.abc import Iterable
from html import escape

from .palette import MONO, RULE


def chip(text: object, style: str) -> str:
    """Return a short piece of text on a coloured tile."""
    return (
        f'<span style="{style};display:inline-block;min-width:1.1em;padding:0 0.35em;'
        f'border-radius:4px;text-align:center;font-weight:600">{escape(str(text))}</span>'
    )


def code(text: str) -> str:
    return f'<span style="{MONO}">{escape(text)}</span>'


def code_block(text: str) -> str:
    return f'<div style="{MONO}">{escape(text)}</div>'


def line(text: str) -> str:
    return f"<div>{escape(text)}</div>"


def card(html: str) -> str:
    return (
        f'<div style="border:1px solid {RULE};border-radius:8px;padding:0.4em 0.7em">{html}</div>'
    )


def pill(html: str) -> str:
    """Return a small frame that is never broken across lines."""
    return (
        f'<span style="white-space:nowrap;border:1px solid {RULE};border-radius:6px;'
        f'padding:0.15em 0.4em">{html}</span>'
    )


def row(html: Iterable[str]) -> str:
    """Put pieces side by side, on as many lines as they need."""
    return (
        '<div style="display:flex;flex-wrap:wrap;gap:0.3em 0.4em;align-items:center">'
        f"{''.join(html)}</div>"
    )


def stack(html: Iterable[str]) -> str:
    """Make a whole view, of pieces one below another."""
    return literal(f'<div style="display:grid;gap:0.5em">{"".join(html)}</div>')


def literal(html: str) -> str:
    """Keep the runs of spaces in users' text, and stop MathJax from reading it as mathematics."""
    if not any(mark in html for mark in ("  ", "$", "\\(", "\\[", "\\begin")):
        return html
    return f'<div class="tex2jax_ignore mathjax_ignore" style="white-space:pre-wrap">{html}</div>'


def notice(text: str, *, good: bool) -> str:
    """Return a verdict on one line."""
    colour, mark = ("46,160,67", "✓") if good else ("217,83,49", "✗")
    html = (
        f'<div style="border-left:4px solid rgb({colour});background:rgba({colour},0.12);'
        f'padding:0.4em 0.8em"><b>{mark}</b> {escape(text)}</div>'
    )
    return literal(html)
