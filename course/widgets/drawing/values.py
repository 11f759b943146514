"""A line that shows what a position is worth: its Grundy values, its lead or its numbers."""

from html import escape

from gamelib import GameError, RuleError, SearchLimit, UndefinedGrundy, nim_sum
from gamelib.interface import AnyPosition, PartizanPosition, ScorePosition, gettext

from ...markup import block, quiet, row
from ..base.colours import signed_chip, value_chip
from ..base.naming import position_text, shortened


def values_line(position: AnyPosition) -> str:
    """Return the HTML of each part's value, and of their sum."""
    if isinstance(position, ScorePosition):
        words = escape(gettext("With best play, the mover's lead from here is {lead}."))
        return block(words.format(lead=signed_chip(position.lead())))
    if isinstance(position, PartizanPosition):
        return _numbers(position)
    try:
        values = [part.grundy() for part in position.parts]
    except UndefinedGrundy:
        return block(quiet(gettext("This position has no finite Grundy value.")))
    terms = [
        f"g({escape(shortened(position_text(part), 24).strip('()'))}) = {value_chip(value)}"
        for part, value in zip(position.parts, values, strict=True)
    ]
    if len(values) > 1:
        title, operands = gettext("Nim-sum"), " ⊕ ".join(map(str, values))
        terms.append(f"<b>{title}</b> {operands} = {value_chip(nim_sum(values))}")
    return row((f"<span>{term}</span>" for term in terms), gap=18)


def _numbers(position: PartizanPosition) -> str:
    try:
        total = position.number()
    except (RuleError, SearchLimit):
        raise
    except GameError:
        return block(quiet(gettext("The simplicity rule gives no number for this position.")))
    terms = [
        f"{escape(shortened(position_text(part), 24))} = {signed_chip(part.number())}"
        for part in position.parts
        if isinstance(part, PartizanPosition)
    ]
    if len(terms) != 1:
        label = gettext("Sum")
        terms.append(f"<b>{escape(label)}</b> = {signed_chip(total)}")
    return row((f"<span>{term}</span>" for term in terms), gap=18)
