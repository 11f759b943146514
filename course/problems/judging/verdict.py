"""What the judge says. It holds no timings or paths, so it is the same on every run."""

import textwrap
from dataclasses import dataclass
from typing import Any, Literal

from gamelib.interface import N_, gettext

from ... import markup

Status = Literal[
    "accepted", "wrong answer", "time limit", "runtime error", "compile error", "not attempted"
]
# `status` is never translated. A heading shows these words, which in English are the same.
_SHOWN = (
    N_("accepted"),
    N_("wrong answer"),
    N_("time limit"),
    N_("runtime error"),
    N_("compile error"),
    N_("not attempted"),
)
_COLOURS = {"accepted": "#2e9e57", "not attempted": "#8c8c8c"}
_MOST_LINES, _MOST_CHARACTERS = 25, 1500


@dataclass(frozen=True, repr=False)
class JudgeVerdict:
    """What `judge` returns. It draws itself, and is true if the solution was accepted.

    `status` is "accepted", "wrong answer", "time limit", "runtime error", "compile error" or
    "not attempted". After a failed test, `input`, `expected` and `actual` hold its whole texts.

    >>> from course import judge
    >>> verdict = judge("hdu1847", "print(1 / 0)")
    >>> bool(verdict), verdict.status, verdict.input, verdict.expected, verdict.actual
    (False, 'runtime error', '1\\n', 'Kiki\\n', '')
    """

    status: Status
    problem: str  # its id
    summary: str
    input: str = ""
    expected: str = ""
    actual: str = ""
    error: str = ""  # from the compiler, or from the solution
    notes: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return self.status == "accepted"

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Load a pickle. In those of version 0.1.0, some names start with an underscore."""
        vars(self).update({name.removeprefix("_"): value for name, value in state.items()})

    @property
    def _heading(self) -> str:
        return f"{self.problem}: {gettext(self.status)}"

    def _panes(self) -> dict[str, str]:
        if not (self.input or self.expected or self.actual):
            return {}
        panes = {gettext("Input"): self.input, gettext("Expected output"): self.expected}
        if self.status == "wrong answer":
            shown = self.actual if self.actual.strip() else gettext("(nothing)")
            panes[gettext("Your output")] = shown
        return {heading: shortened(text) for heading, text in panes.items()}

    def _errors(self) -> dict[str, str]:
        return {gettext("Error"): shortened(self.error)} if self.error.strip() else {}

    def __repr__(self) -> str:
        blocks = [f"{self._heading}\n{self.summary}"]
        for heading, text in (self._panes() | self._errors()).items():
            blocks.append(markup.under(heading, textwrap.indent(text, "    ")))
        return "\n\n".join([*blocks, *self.notes])

    def _repr_html_(self) -> str:
        body = [markup.paragraph(self.summary)]
        body += [markup.panes(texts) for texts in (self._panes(), self._errors()) if texts]
        body += map(markup.paragraph, self.notes)
        sign = {"accepted": "✓ ", "not attempted": ""}.get(self.status, "✗ ")
        colour = _COLOURS.get(self.status, "#d9534f")
        return markup.card(colour, sign + self._heading, "".join(body))


Verdict = JudgeVerdict  # the name in pickles of version 0.1.0


def shortened(text: str) -> str:
    """Return the start of `text`, without characters that would steer a terminal."""
    text = text.rstrip()
    start = "\n".join(text[:_MOST_CHARACTERS].split("\n")[:_MOST_LINES])
    shown = "".join(c if c.isprintable() or c in "\n\t" else ascii(c)[1:-1] for c in start)
    return shown if start == text else shown + "\n" + gettext("... (and more)")
