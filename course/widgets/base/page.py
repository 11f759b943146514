"""The buttons of one drawing of a widget, and what each of them does."""

from collections.abc import Callable, Mapping
from functools import partial
from html import escape
from typing import TypeVar

from gamelib.interface import gettext

from ...markup import prose

T = TypeVar("T")


class Page:
    """One drawing of a widget. A still page has no buttons.

    On a live page, each thing that can be clicked has a name, its `act`. The browser sends that
    name back, and `actions` holds the function to run for it.
    """

    def __init__(self, live: bool) -> None:
        self.live = live
        self.actions: dict[str, Callable[[str], None]] = {}

    def on(self, act: str, action: Callable[[], None]) -> str:
        """Return the attribute that makes an element run `action`."""
        self.actions[act] = lambda _text: action()
        return f'data-act="{escape(act)}"'

    def on_any(self, prefix: str, action: Callable[[str], None]) -> None:
        """Run `action(name)` for every element whose `data-act` is "prefix=name"."""
        self.actions[prefix + "="] = action

    def button(
        self,
        label: str,
        act: str,
        action: Callable[[], None],
        *,
        enabled: bool = True,
        primary: bool = False,
        pressed: bool | None = None,
    ) -> str:
        if not self.live:
            return ""
        state = self.on(act, action) if enabled else f'data-act="{act}" aria-disabled="true"'
        if pressed is not None:
            state += f' aria-pressed="{str(pressed).lower()}"'
        kind = "sg-button sg-primary" if primary else "sg-button"
        return f'<button type="button" class="{kind}" {state}>{prose(label)}</button>'

    def switch(
        self, name: str, labels: Mapping[T, str], current: T, choose: Callable[[T], None]
    ) -> str:
        """Return joined buttons, one for each value in `labels`, with `current` pressed."""
        buttons = "".join(
            self.button(label, f"{name} {value}", partial(choose, value), pressed=value == current)
            for value, label in labels.items()
        )
        return f'<span class="sg-switch">{buttons}</span>' if self.live else ""

    def field(self, prompt: str, act: str, action: Callable[[str], None]) -> str:
        """A text box that runs `action` on Enter."""
        if not self.live:
            return ""
        self.actions[act] = action
        placeholder = escape(gettext("type, then Enter"))
        return (
            f'<label>{escape(prompt)} <input class="sg-input" data-act="{act}" '
            f'placeholder="{placeholder}"></label>'
        )

    def later(self, milliseconds: int, act: str, action: Callable[[], None]) -> str:
        """Have the browser run `action` after a pause, unless the picture changes first."""
        if not self.live:
            return ""
        self.on(act, action)
        return f'<span data-later="{act}" data-after="{milliseconds}"></span>'
