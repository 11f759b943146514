"""Any value as HTML and as plain text. Stored pickles of a Picture name this module."""

import base64
import io
from dataclasses import dataclass
from html import escape
from typing import Any

from gamelib.interface import gettext

from ..markup import block, preformatted, prose


@dataclass(frozen=True, repr=False)
class Picture:
    """What `draw` returns. It shows itself at the end of a cell, and inside `draw` or `vary`.

    `live` is HTML that follows the theme, `still` is HTML that an untrusted notebook keeps, and
    `text` is the plain form.
    """

    live: str
    still: str
    text: str

    def _repr_html_(self) -> str:
        return self.still

    def __repr__(self) -> str:
        return self.text


def picture_of(thing: Any) -> Picture:
    """Return `thing` as a notebook would show it."""
    if isinstance(thing, Picture):
        return thing
    if isinstance(thing, str):
        # Several lines are likely to be columns, which need their spaces.
        html = preformatted(thing) if "\n" in thing else block(prose(thing), "font-size:17px")
        return Picture(html, html, thing)
    if hasattr(figure := getattr(thing, "figure", thing), "savefig"):
        return _of_figure(figure)
    text = repr(thing)
    own = _own_html(thing)
    if own is None:
        return Picture(preformatted(text), preformatted(text), text)
    return Picture(f'<div class="jp-RenderedHTMLCommon">{own}</div>', own, text)


def _own_html(thing: Any) -> str | None:
    if isinstance(thing, type):
        return None
    if hasattr(thing, "_repr_html_") and (html := thing._repr_html_()):
        return str(html)
    if hasattr(thing, "_repr_mimebundle_"):
        bundle = thing._repr_mimebundle_()
        return (bundle[0] if isinstance(bundle, tuple) else bundle).get("text/html")
    return None


def _of_figure(figure: Any) -> Picture:
    from matplotlib import pyplot

    png = io.BytesIO()
    figure.savefig(png, format="png", bbox_inches="tight")
    pyplot.close(figure)
    data = base64.b64encode(png.getvalue()).decode()
    alt = escape(gettext("a plot"))
    html = f'<img src="data:image/png;base64,{data}" alt="{alt}" style="max-width:100%">'
    return Picture(html, html, str(figure))
