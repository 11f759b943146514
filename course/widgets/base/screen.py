"""The part of a widget that the browser draws: HTML from Python, and clicks sent back.

anywidget gives its script two seconds to load. On a slow computer the script loads later and
runs, but anywidget then discards every message from the kernel to that widget. So the anywidget
here only delivers the script. The HTML travels through a plain ipywidgets model, which has no
deadline.
"""

from collections.abc import Callable
from importlib.resources import files

import anywidget
import ipywidgets
import traitlets

from gamelib.interface import gettext

from ...markup import quiet


class ScreenModel(ipywidgets.Widget):
    """Carries `html` to the browser, and `{"act": ..., "text": ...}` back. It has no view."""

    html = traitlets.Unicode().tag(sync=True)


class ScreenScript(anywidget.AnyWidget):
    """Runs screen.js, which finds the other two models by their ids."""

    _esm = files(__package__).joinpath("screen.js").read_text(encoding="utf-8")
    _css = files(__package__).joinpath("screen.css").read_text(encoding="utf-8")
    screen_id = traitlets.Unicode().tag(sync=True)
    fallback_id = traitlets.Unicode().tag(sync=True)


class Screen:
    """Shows `html`, and calls `on_click(act, text)` when something in it is clicked.

    `still` is shown until the script starts, and stays if it never does.
    """

    def __init__(self, html: str, still: str, on_click: Callable[[str, str], None]) -> None:
        self.model = ScreenModel(html=html)
        self.model.on_msg(
            lambda _model, sent, _buffers: on_click(sent["act"], sent.get("text", ""))
        )
        advice = gettext(
            "This is a still picture, because the widget has not started. If it does not start "
            "within a minute, save the notebook, reload the page and run this cell again. "
            "If that fails too, type this in a terminal: course doctor"
        )
        fallback = ipywidgets.HTML(
            f'{still}<div class="sg-advice">{quiet(advice)}</div>', _dom_classes=["sg-fallback"]
        )
        script = ScreenScript(screen_id=self.model.model_id, fallback_id=fallback.model_id)
        self.widgets = [script, fallback]
