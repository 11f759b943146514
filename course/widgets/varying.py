"""`vary`: controls over any function whose result can be shown."""

import inspect
import io
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any

from gamelib.interface import BadType, brief, gettext

from ..markup import block, preformatted
from .base.controls import Control, controls_for
from .base.page import Page
from .base.view import View
from .showing import Picture, picture_of


def vary(function: Callable[..., Any], /, **sliders: Any) -> View:
    """Return a widget that shows what `function` prints and returns. Each keyword is a control.

    A range makes a slider, a list or a dict a choice, a set of numbers a row of toggles, a bool a
    checkbox, and a string a text box. A pair such as `(range(9), 3)` gives the opening value too.

    Raises GameError if a keyword is no parameter or describes no control, or if a parameter has
    neither a control nor a default. An error in `function` is shown inside the widget.

    >>> vary(lambda a, b: a ^ b, a=(range(16), 5), b=(range(16), 3))
    a = 5, b = 3
    6
    """
    if not callable(function):
        message = gettext("vary needs a function; got {value}. Did you call it too soon?")
        raise BadType(message.format(value=brief(function)))
    controls = controls_for(function, sliders)
    try:
        inspect.signature(function).bind(**sliders)
    except TypeError as error:
        message = gettext("Each parameter needs a control or a default: {error}.")
        raise BadType(message.format(error=error)) from None
    return Varied(function, controls)


class Varied(View):
    def __init__(self, function: Callable[..., Any], controls: list[Control]) -> None:
        self._function = function
        self._pictures: list[Picture] = []
        self._inner: list[View] = []
        super().__init__(controls)

    def _update(self) -> None:
        self._inner = []  # if the function raises, the old widgets go too
        with redirect_stdout(io.StringIO()) as printed:
            result = self._function(**{name: c.read() for name, c in self._controls.items()})
        things = [thing for thing in _pieces(result) if thing is not None]
        self._pictures = [picture_of(thing) for thing in things if not isinstance(thing, View)]
        if text := printed.getvalue().rstrip():
            html = preformatted(text)
            self._pictures.insert(0, Picture(html, html, text))
        self._inner = [thing for thing in things if isinstance(thing, View)]

    def _inner_views(self) -> list[View]:
        return self._inner

    def _render(self, page: Page) -> str:
        parts = (picture.live if page.live else picture.still for picture in self._pictures)
        return "".join(block(part, "margin:6px 0") for part in parts)

    def _summary(self) -> str:
        return "\n".join(map(repr, [*self._pictures, *self._inner]))


def _pieces(result: Any) -> list[Any]:
    """A list of things that draw themselves is shown piece by piece; a list of numbers is not."""
    if type(result) in (list, tuple) and any(
        isinstance(item, str | View) or hasattr(item, "_repr_html_") for item in result
    ):
        return list(result)
    return [result]
