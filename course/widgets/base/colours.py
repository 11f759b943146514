"""Colours that read on both a white and a black page."""

from fractions import Fraction
from numbers import Integral

from gamelib import Outcome
from gamelib.interface import (
    BadValue,
    brief,
    gettext,
    outcome_colour,
    value_colour,
)

from ...markup import NAMED, chip

Shade = Outcome | int | str

# Lines need more contrast than fills do.
STROKES = {
    "red": "#e0483c",
    "orange": "#e8820c",
    "gold": "#bf9200",
    "green": "#1f9d55",
    "blue": "#3b7de9",
    "purple": "#9163dd",
    "grey": "#8a94a1",
}
PAPER = "#eef1f5"
LETTERS = {Outcome.WIN: "N", Outcome.LOSS: "P", Outcome.DRAW: "D"}


def fill_of(shade: Shade) -> str:
    """Return the hex colour of an Outcome, a Grundy value or a colour's name."""
    if isinstance(shade, Outcome):
        return outcome_colour(shade.value)
    if isinstance(shade, Integral) and int(shade) >= 0:
        return value_colour(int(shade))
    if isinstance(shade, str) and shade in NAMED:
        return NAMED[shade]
    message = gettext("A colour is an Outcome, a Grundy value or one of {names}; got {value}.")
    raise BadValue(message.format(names=", ".join(NAMED), value=brief(shade)))


def stroke_of(shade: Shade) -> str:
    return STROKES[shade] if isinstance(shade, str) and shade in STROKES else fill_of(shade)


def value_chip(value: Outcome | int) -> str:
    """Return an Outcome's letter, or a Grundy value, on its colour."""
    return chip(text_of(value), fill_of(value))


def outcome_of_lead(lead: int) -> Outcome:
    return Outcome((lead > 0) - (lead < 0))


def signed_chip(number: int | Fraction) -> str:
    """Return a lead or a partizan number, on the colour of its sign."""
    return chip(number, fill_of(outcome_of_lead(number.numerator)))


def text_of(value: object) -> str:
    """Return a label's text: the letter of an Outcome, or the value as it prints."""
    return LETTERS[value] if isinstance(value, Outcome) else str(value)
