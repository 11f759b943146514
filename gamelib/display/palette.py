"""Colours that read well in the light and the dark theme.

Styles are literal and inline, because JupyterLab drops anything else from an untrusted notebook.
"""

from ..engine.shortcuts import Kind
from ..text import whole

LETTERS = {1: "N", -1: "P", 0: "D"}
INK = "#1c2430"
RULE = "rgba(128,128,128,0.45)"
MONO = "font-family:ui-monospace,Menlo,Consolas,monospace"

# A loss is the one dark cell, so it stands out without relying on hue.
_LOSS = "#b93a1c"
_OUTCOMES = {1: "#d6e7f7", -1: _LOSS, 0: "#f3d877"}
_VALUES = [
    "#d6e7f7",
    "#b9e2c4",
    "#f7e5a3",
    "#dac9f0",
    "#9fd6dc",
    "#f7cdd9",
    "#d3dea0",
    "#a9bfee",
    "#f5cfa6",
    "#d4d4d4",
]


def value_colour(value: int) -> str:
    return _VALUES[(value - 1) % len(_VALUES)] if value else _LOSS


def outcome_colour(outcome: int) -> str:
    return _OUTCOMES[outcome]


def value_style(value: int) -> str:
    return _style(value_colour(value))


def outcome_style(outcome: int) -> str:
    return _style(outcome_colour(outcome))


def _style(background: str) -> str:
    return f"background:{background};color:{'#fff' if background == _LOSS else INK}"


def sign(number: int) -> int:
    """Return 1, -1 or 0. For a lead, that is the value of its outcome."""
    return (number > 0) - (number < 0)


def result_style(kind: Kind, result: int) -> str:
    """Return the style of an entry in a table."""
    return value_style(result) if kind == "grundy" else outcome_style(sign(result))


def result_label(kind: Kind, result: int) -> str:
    return LETTERS[result] if kind == "outcome" else whole(result)
