"""Pieces of HTML that read well in both themes.

Styles are inline, because an untrusted notebook keeps no others. An argument called `text` is
escaped here; one called `html` or `body` is taken as it is.
"""

import re
from collections.abc import Iterable
from html import escape

from gamelib.interface import gettext

# Fills that stand out from both a white and a black page.
NAMED = {
    "red": "#f08a80",
    "orange": "#f7ad5c",
    "gold": "#f5d565",
    "green": "#7fcf9a",
    "blue": "#86b6f5",
    "purple": "#bfa2ee",
    "grey": "#c9cfd8",
}
DARK = "#1b1f24"
_BOLD = re.compile(r"(?<!\w)\*\*(.+?)\*\*", re.ASCII)  # not as in 2**n, but after a Chinese word
_SHADE = "rgba(128,128,128,0.12)"


def ink_on(fill: str) -> str:
    """Return the text colour that reads best on a hex colour."""
    red, green, blue = ((part / 255) ** 2.2 for part in bytes.fromhex(fill[1:]))
    return DARK if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.22 else "#ffffff"


def prose(text: object) -> str:
    """Escape `text`, keeping **bold**, `code` and line breaks.

    >>> prose("**a** < `2**b**c`")
    '<b>a</b> &lt; <code>2**b**c</code>'
    """
    pieces = re.split(r"`([^`]+)`", escape(str(text), quote=False))
    pieces[1::2] = [f"<code>{piece}</code>" for piece in pieces[1::2]]
    pieces[::2] = [_BOLD.sub(r"<b>\1</b>", piece) for piece in pieces[::2]]
    return "".join(pieces).replace("\n", "<br>")


def block(html: str, style: str = "margin:4px 0") -> str:
    return f'<div style="{style}">{html}</div>'


def preformatted(text: str) -> str:
    """Return text in a fixed-width font, with its spaces kept."""
    return block(escape(text), "white-space:pre-wrap;font-family:monospace;font-size:15px")


def row(items: Iterable[str], gap: int = 8, align: str = "center", extra: str = "") -> str:
    """Lay pieces of HTML side by side, wrapping when they don't fit. `extra` adds attributes."""
    html = "".join(items)
    style = f"display:flex;flex-wrap:wrap;gap:{gap}px;align-items:{align};margin:6px 0"
    return f'<div style="{style}"{extra}>{html}</div>' if html else ""


def quiet(text: str) -> str:
    """Return text that is smaller and paler than its surroundings."""
    return f'<span style="opacity:0.72;font-size:14px">{escape(text)}</span>'


def notice(html: str, colour: str = "blue") -> str:
    """Return a message tinted with a `NAMED` colour. In a widget, screen readers announce it."""
    hue = NAMED[colour]
    red, green, blue = bytes.fromhex(hue[1:])
    return (
        f'<div data-say style="margin:6px 0;padding:7px 12px;border-left:4px solid {hue};'
        f'border-radius:6px;background-color:rgba({red},{green},{blue},0.16)">{html}</div>'
    )


def chip(text: object, fill: str) -> str:
    """Return a short label on a rounded patch of a hex colour."""
    return (
        f'<span style="display:inline-block;padding:1px 9px;border-radius:7px;font-weight:600;'
        f'background-color:{fill};color:{ink_on(fill)}">{escape(str(text))}</span>'
    )


def paragraph(text: str) -> str:
    """Return a paragraph, in which `backticks` mark code."""
    body = re.sub(r"`([^`]*)`", r"<code>\1</code>", escape(text, quote=False))
    return f'<p style="margin:0.5em 0;text-align:left">{body}</p>'


def headed(heading: str, text: str) -> str:
    """Return a paragraph that starts with a bold heading."""
    return paragraph(text).replace(">", f"><b>{escape(heading)}</b> ", 1)


def under(heading: str, text: str) -> str:
    """Return plain text under its heading."""
    return gettext("{heading}:").format(heading=heading) + "\n" + text


def panes(texts: dict[str, str]) -> str:
    """Return pieces of literal text side by side, each under its heading."""
    boxes = "".join(
        '<div style="flex:1 1 9em;min-width:0">'
        f'<div style="font-size:0.9em;font-weight:bold">{escape(heading)}</div>'
        f'<pre style="margin:0.2em 0;padding:0.4em 0.6em;background:{_SHADE};'
        f'white-space:pre-wrap">{escape(text.rstrip(), quote=False)}</pre></div>'
        for heading, text in texts.items()
    )
    return f'<div style="display:flex;flex-wrap:wrap;gap:0.8em;margin:0.5em 0">{boxes}</div>'


def card(colour: str, heading: str, body: str) -> str:
    """Return a box with a coloured edge. MathJax leaves any dollar signs in it alone."""
    return (
        '<div class="tex2jax_ignore mathjax_ignore" '
        f'style="border-left:4px solid {colour};background:rgba(128,128,128,0.06);'
        'padding:0.6em 1em;max-width:52em;line-height:1.45">'
        f'<div style="font-size:1.1em;font-weight:bold">{escape(heading)}</div>{body}</div>'
    )
