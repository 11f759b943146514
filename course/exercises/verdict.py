"""What the learner is told, as text and as HTML."""

from dataclasses import dataclass
from html import escape
from typing import Literal

from gamelib.interface import N_, gettext, join_sentences

Status = Literal[
    "passed", "not started", "no return", "wrong type", "wrong", "error", "time-out", "unknown"
]
Facts = tuple[tuple[str, str], ...]  # labels, which are translated when shown, and their values

# Translucent colours, so that the theme's own text colour reads on them, light or dark.
_GREEN, _BLUE, _AMBER, _RED = "46,160,67", "66,133,244", "219,154,4", "229,83,75"
_LOOKS: dict[Status, tuple[str, str]] = {
    "passed": (N_("✓ Correct."), _GREEN),
    "not started": (N_("✎ Your turn."), _BLUE),
    "no return": (N_("✗ Nothing came back."), _AMBER),
    "wrong type": (N_("✗ Wrong type."), _AMBER),
    "wrong": (N_("✗ Not yet."), _AMBER),
    "error": (N_("✗ Your code raised an error."), _RED),
    "time-out": (N_("✗ Time-out."), _RED),
    "unknown": (N_("? No such exercise."), _RED),
}


@dataclass(frozen=True, repr=False)
class ExerciseVerdict:
    """The result of `check`: true if the answer passed. It draws itself in a notebook."""

    status: Status
    _message: str
    _facts: Facts = ()
    _why: str = ""

    def __bool__(self) -> bool:
        return self.status == "passed"

    def __repr__(self) -> str:
        lines = [join_sentences(gettext(_LOOKS[self.status][0]), self._message)]
        lines += [f"  {gettext(label)}: {value}" for label, value in self._facts]
        if self._why:
            lines.append(join_sentences(gettext("Why:"), self._why))
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        heading, colour = _LOOKS[self.status]
        body = f"<b>{escape(gettext(heading))}</b> {escape(self._message)}"
        if self._facts:
            rows = "".join(
                f'<span style="opacity:.75">{escape(gettext(label))}</span>'
                '<span style="font-family:monospace;white-space:pre-wrap;overflow-wrap:anywhere">'
                f"{escape(value)}</span>"
                for label, value in self._facts
            )
            body += (
                '<div style="display:grid;grid-template-columns:max-content 1fr;'
                f'column-gap:1em;align-items:baseline;margin:.4em 0">{rows}</div>'
            )
        if self._why:
            label = gettext("Why:")
            body += f"<div><b>{escape(label)}</b> {escape(self._why)}</div>"
        # The classes stop MathJax from typesetting a learner's dollar signs.
        return (
            '<div class="tex2jax_ignore mathjax_ignore" '
            f'style="border-left:4px solid rgb({colour});'
            f'background-color:rgba({colour},.12);padding:.5em .9em;line-height:1.5">{body}</div>'
        )


Verdict = ExerciseVerdict  # the name in stored pickles
