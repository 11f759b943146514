"""The explanation of a partizan position, as text and as HTML."""

from dataclasses import dataclass
from fractions import Fraction
from html import escape
from typing import NamedTuple

from ..outcome import DRAW, LOSS, WIN, Outcome
from ..text import N_, gettext, ngettext, whole
from .explanations import ExplainedPart, options_text, part_html, reason
from .markup import chip, code, line, stack
from .palette import LETTERS, outcome_style, sign

_MOST_VALUES = 6  # of one player's options; the best are shown
# By the outcome for Left when Left starts, and for Right when Right starts.
_VERDICTS = {
    (WIN, LOSS): N_("Left wins {position}, whoever starts."),
    (LOSS, WIN): N_("Right wins {position}, whoever starts."),
    (WIN, WIN): N_("The player who starts wins {position}."),
    (LOSS, LOSS): N_("The player who starts loses {position}."),
    (DRAW, DRAW): N_("{position} is a draw, whoever starts."),
    (WIN, DRAW): N_("Left wins {position} if Left starts, and it is a draw if Right starts."),
    (LOSS, DRAW): N_("Right wins {position} if Left starts, and it is a draw if Right starts."),
    (DRAW, WIN): N_("Right wins {position} if Right starts, and it is a draw if Left starts."),
    (DRAW, LOSS): N_("Left wins {position} if Right starts, and it is a draw if Left starts."),
}
_GOOD_MOVES = {
    WIN: (N_("Left's winning move: to {position}."), N_("Right's winning move: to {position}.")),
    DRAW: (N_("Left's drawing move: to {position}."), N_("Right's drawing move: to {position}.")),
}


class ExplainedNumber(NamedTuple):
    name: str
    left: tuple[Fraction, ...]  # the different values of Left's options, in increasing order
    right: tuple[Fraction, ...]
    value: Fraction


@dataclass(frozen=True, repr=False)
class PartizanExplanation:
    """What a partizan position's `explain` returns: something to look at. Its fields are private.

    A sum of numbers has `_numbers` and `_total`, and any other position has `_turns`.
    """

    _name: str
    _outcomes: tuple[Outcome, Outcome]  # for Left starting, and for Right starting
    _best_moves: tuple[str | None, ...]
    _turns: tuple[ExplainedPart, ...]
    _numbers: tuple[ExplainedNumber, ...]
    _part_count: int
    _total: Fraction | None

    def __repr__(self) -> str:
        lines = [gettext(_VERDICTS[self._outcomes]).format(position=self._name)]
        lines += [f"{n.name} = {_braces(n)} = {_fraction(n.value)}" for n in self._numbers]
        for turn, outcome in zip(self._turns, self._outcomes, strict=False):
            lines.append(f"{turn.name} [{LETTERS[outcome.value]}]:")
            if turn.options:
                lines.append("  " + gettext("Moves: {options}").format(options=options_text(turn)))
            lines.append(f"  {reason(turn)}")
        return "\n".join(lines + self._closing())

    def _repr_html_(self) -> str:
        verdict = escape(gettext(_VERDICTS[self._outcomes]))
        name = f'<span style="font-weight:normal">{code(self._name)}</span>'
        blocks = [f"<div><b>{verdict.format(position=name)}</b></div>"]
        blocks += [
            f"<div>{code(n.name)} = {code(_braces(n))} = {_chip(n.value)}</div>"
            for n in self._numbers
        ]
        labels = gettext("Left to move"), gettext("Right to move")
        blocks += [
            part_html(f"<b>{escape(a)}</b>", b) for a, b in zip(labels, self._turns, strict=False)
        ]
        return stack([*blocks, *map(line, self._closing())])

    def _closing(self) -> list[str]:
        sentences = [] if self._total is None else self._about_numbers(self._total)
        for player, (outcome, move) in enumerate(
            zip(self._outcomes, self._best_moves, strict=True)
        ):
            if outcome is not LOSS:
                sentences.append(gettext(_GOOD_MOVES[outcome][player]).format(position=move))
        return sentences

    def _about_numbers(self, total: Fraction) -> list[str]:
        sentences = [
            gettext("A value is the simplest number above Left's options and below Right's.")
        ]
        if hidden := self._part_count - len(self._numbers):
            message = ngettext(
                "With {count:,} more part, the sum is {value}.",
                "With {count:,} more parts, the sum is {value}.",
                hidden,
            )
            sentences.append(message.format(count=hidden, value=_fraction(total)))
        elif self._part_count != 1:
            sentences.append(gettext("The sum is {value}.").format(value=_fraction(total)))
        rule = gettext(
            "Left wins above 0, Right wins below 0, and at 0 the player who starts loses."
        )
        return [*sentences, rule]


def _fraction(value: Fraction) -> str:
    top = whole(value.numerator)
    return top if value.denominator == 1 else f"{top}/{whole(value.denominator)}"


def _braces(number: ExplainedNumber) -> str:
    left = ["..."] * (len(number.left) > _MOST_VALUES)
    left += map(_fraction, number.left[-_MOST_VALUES:])
    right = list(map(_fraction, number.right[:_MOST_VALUES]))
    right += ["..."] * (len(number.right) > _MOST_VALUES)
    return f"{{{', '.join(left)} | {', '.join(right)}}}"


def _chip(value: Fraction) -> str:
    """Blue is good for Left and red for Right, by custom."""
    return chip(_fraction(value), outcome_style(sign(value.numerator)))
