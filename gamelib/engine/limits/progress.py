"""A progress bar that appears only once the work has lasted a second."""

import html
import os
import sys
from time import monotonic
from typing import Any, Self

from ...text import gettext

DELAY = 1.0
_REFRESH = 0.2


class Progress:
    """Use as `with Progress(label, total) as bar`, calling `bar.update(done)` between slices.

    The bar erases itself at the end. GAMELIB_PROGRESS=0 turns it off.
    """

    def __init__(self, label: str, total: int | None = None) -> None:
        self.why_not_compiled: str | None = None  # shown after the bar
        self._label = label
        self._total = total
        self._due = monotonic() + DELAY
        self._notebook_bar: Any = None
        self._terminal_bar: Any = None
        self._noted = False

    def __enter__(self) -> Self:
        return self

    def update(self, done: int) -> None:
        now = monotonic()
        if now < self._due or os.environ.get("GAMELIB_PROGRESS") == "0":
            return
        self._due = now + _REFRESH
        if _in_notebook():
            self._draw_in_notebook(done)
        else:
            self._draw_in_terminal(done)

    def __exit__(self, *error: object) -> None:
        if self._notebook_bar is not None:
            self._notebook_bar.update({"text/plain": ""}, raw=True)
        if self._terminal_bar is not None:
            self._terminal_bar.close()

    def _note(self) -> str:
        message = gettext("(This runs in Python, because {reason}.)")
        return message.format(reason=self.why_not_compiled) if self.why_not_compiled else ""

    def _draw_in_notebook(self, done: int) -> None:
        from IPython.display import DisplayHandle

        form = gettext("{task}: {done:,} of {total:,}") if self._total else "{task}: {done:,}"
        text = (
            f"{form.format(task=self._label, done=done, total=self._total)} {self._note()}".strip()
        )
        amount = f' value="{done}" max="{self._total}"' if self._total else ""
        bar = {
            "text/plain": text,
            "text/html": f"<progress{amount}></progress> {html.escape(text)}",
        }
        if self._notebook_bar is None:
            self._notebook_bar = (
                DisplayHandle()
            )  # kept first, so that an interrupt still erases the bar
            self._notebook_bar.display(bar, raw=True)
        else:
            self._notebook_bar.update(bar, raw=True)

    def _draw_in_terminal(self, done: int) -> None:
        if self._terminal_bar is None:
            from tqdm import tqdm

            # disable=None keeps the bar out of logs and pipes.
            self._terminal_bar = tqdm(
                desc=self._label,
                total=self._total,
                initial=done,
                unit="",
                unit_scale=True,
                leave=False,
                disable=None,
            )
        if self._note() and not self._noted and not self._terminal_bar.disable:
            self._terminal_bar.write(
                self._note(), file=sys.stderr
            )  # on the bar's line it would be cut off
            self._noted = True
        self._terminal_bar.update(done - self._terminal_bar.n)


def _in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")
