"""What every widget does: redraw after each change, show errors, and leave a still picture."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import ipywidgets

from gamelib import GameError, limits
from gamelib.interface import changed_limits, gettext, one_redraw

from ...markup import block, notice, preformatted, quiet
from .controls import Control
from .page import Page
from .screen import Screen

# Small enough that a rule with no base case is reported within a few seconds.
# A widget made inside `with limits(...)` keeps those limits instead.
_LIMITS = {"positions": 300_000, "moves": 4_000_000}


class View:
    """A widget. It has no public methods: put it on the last line of a cell to show it.

    A subclass sets up its state, calls this constructor, and defines `_render` and `_summary`.
    Every ipywidget is made with its final state, so that the browser never shows half a widget.
    """

    def __init__(self, controls: Sequence[Control] = ()) -> None:
        self._limits = _LIMITS | changed_limits()
        self._controls = {control.name: control for control in controls}
        self._actions: dict[str, Callable[[str], None]] = {}
        self._failure: str | None = None
        self._screen = Screen(self._live_html(), self._own_still(), self._receive)
        self._own_widgets: list[Any] = [*self._screen.widgets]
        if controls:
            widgets = [control.widget for control in controls]
            self._own_widgets.insert(0, ipywidgets.HBox(widgets, _dom_classes=["sg-controls"]))
        self._box = ipywidgets.VBox(self._children(), _dom_classes=["sg-widget"])
        for control in controls:
            control.watch(self._refresh)

    def _update(self) -> None:
        """Work out what `_render` and `_summary` need. This may run the learner's code."""

    def _render(self, page: Page) -> str:
        """Return the widget's HTML, registering its actions on `page`."""
        raise NotImplementedError

    def _summary(self) -> str:
        """Return the same facts in plain text."""
        raise NotImplementedError

    def _recovery_buttons(self, page: Page) -> str:
        """Return the buttons to show under an error."""
        return page.button(gettext("Try again"), "retry", lambda: None)

    def _inner_views(self) -> Sequence["View"]:
        """Return the widgets to show inside this one, under its own HTML."""
        return ()

    @contextmanager
    def _within_limits(self) -> Iterator[None]:
        with limits(**self._limits), one_redraw():
            yield

    def _receive(self, act: str, text: str) -> None:
        # A click on a picture that has since been replaced finds no action, and is dropped.
        if act not in self._actions:
            prefix, sign, text = act.partition("=")
            act = prefix + sign
        if action := self._actions.get(act):
            self._refresh(lambda: action(text))

    def _refresh(self, change: Callable[[], None] = lambda: None) -> None:
        replaced = self._inner_views()
        self._screen.model.html = self._live_html(change)
        self._box.children = self._children()
        for view in replaced:
            if view not in self._inner_views():
                view._close()

    def _live_html(self, change: Callable[[], None] = lambda: None) -> str:
        """Make a change, and return the HTML of the new state or of the error that it raised."""
        page = Page(live=True)
        try:
            with self._within_limits():
                change()
                self._update()
                html = self._render(page)
            self._failure = None
        except (Exception, KeyboardInterrupt) as error:  # raised in a callback, nobody would see it
            self._failure = _describe(error)
            page = Page(live=True)
            html = self._failure_html() + self._recovery_buttons(page)
        self._actions = page.actions
        return html

    def _children(self) -> list[Any]:
        return [*self._own_widgets, *(view._box for view in self._inner_views())]

    def _failure_html(self) -> str:
        return notice(preformatted(f"⚠ {self._failure}"), "red")

    def _controls_text(self) -> str:
        return ", ".join(str(control) for control in self._controls.values())

    def _own_still(self) -> str:
        with self._within_limits():
            return self._failure_html() if self._failure else self._render(Page(live=False))

    def _still(self) -> str:
        controls = block(quiet(self._controls_text())) if self._controls else ""
        inner = (block(view._still(), "margin:6px 0") for view in self._inner_views())
        return controls + self._own_still() + "".join(inner)

    def _close(self) -> None:
        """Free this widget's models, in the kernel and in the browser."""
        for view in self._inner_views():
            view._close()
        self._box.children = ()
        waiting = [self._box, *self._own_widgets, self._screen.model]
        while waiting:
            widget = waiting.pop()
            waiting.extend(getattr(widget, "children", ()))
            waiting.extend(getattr(widget, n) for n in ("layout", "style") if hasattr(widget, n))
            widget.close()

    def _repr_mimebundle_(self, **_options: object) -> dict[str, Any]:
        # The cell needs the names that earlier cells define, and a reopened notebook has none.
        how_to_run = gettext(
            "▶ This is a still picture. To use it, click its cell, choose "
            "Run ▸ Run All Above Selected Cell, and then press Shift+Enter."
        )
        html = block(
            f'{self._still()}<div class="sg-how-to-run">{quiet(how_to_run)}</div>',
            "border:1px solid rgba(128,138,152,0.4);border-radius:12px;padding:10px 14px;"
            "font-size:16px;line-height:1.45",
        )
        return {**self._box._repr_mimebundle_(), "text/html": html, "text/plain": repr(self)}

    def __repr__(self) -> str:
        if self._failure:
            body = gettext("Widget error. {error}").format(error=self._failure)
        else:
            with self._within_limits():
                body = self._summary()
        return f"{self._controls_text()}\n{body}".strip()


def _describe(error: BaseException) -> str:
    if isinstance(error, KeyboardInterrupt):
        return gettext("Interrupted.")
    text = f"{type(error).__name__}: {error}"
    if isinstance(error, GameError):  # its message already says where it happened
        return text
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = gettext("in {function}, at:  {line}").format(function=frame.name, line=frame.line)
    return f"{text}\n{place}"
