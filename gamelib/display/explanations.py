"""The explanation of an impartial position, as text and as HTML."""

from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from ..engine.values import Infinite, Value
from ..outcome import DRAW, LOSS, WIN, Outcome
from ..text import N_, columns_of, gettext, ngettext
from .markup import chip, code, line, pill, row, stack
from .palette import LETTERS, MONO, RULE, outcome_style, value_style

_VERDICTS = {
    WIN: N_("{position} is a win for the player to move ({letter})."),
    LOSS: N_("{position} is a loss for the player to move ({letter})."),
    DRAW: N_("{position} is a draw for the player to move ({letter})."),
}
_HTML_VERDICTS = {
    WIN: N_("{position} is <b>a win for the player to move</b> {letter}"),
    LOSS: N_("{position} is <b>a loss for the player to move</b> {letter}"),
    DRAW: N_("{position} is <b>a draw for the player to move</b> {letter}"),
}
_REASONS = {
    WIN: N_("Some move leaves the opponent a loss."),
    LOSS: N_("Every move leaves the opponent a win."),
    DRAW: N_("No move leaves the opponent a loss, but one leaves a draw."),
}


@dataclass(frozen=True)
class ExplainedPart:
    """One part of a sum, or a whole position that has no Grundy value."""

    name: str
    result: Value | Outcome
    options: tuple[tuple[str, Value | Outcome], ...]
    complete: bool  # whether `options` holds them all


class Reasoning(NamedTuple):
    name: str
    outcome: Outcome
    parts: tuple[ExplainedPart, ...]
    hidden_parts: int
    total: Value | None  # None if the position is not solved by Grundy values
    move: str | None


def explanation_text(why: Reasoning) -> str:
    lines = [gettext(_VERDICTS[why.outcome]).format(position=why.name, letter=_label(why.outcome))]
    for part in why.parts:
        if part.options:
            message = gettext("{position} moves to: {options}")
            lines.append(message.format(position=part.name, options=options_text(part)))
            lines.append(f"  {reason(part)}")
        else:
            lines.append(f"{part.name}: {reason(part)}")
    rows = _binary_rows(why)
    left = max((columns_of(name) for name, _, _ in rows), default=0)
    lines += [
        f"{' ' * (left - columns_of(name))}{name}  {bits}  = {value}" for name, bits, value in rows
    ]
    return "\n".join(lines + _closing(why))


def explanation_html(why: Reasoning) -> str:
    verdict = gettext(_HTML_VERDICTS[why.outcome])
    blocks = [f"<div>{verdict.format(position=code(why.name), letter=_chip(why.outcome))}</div>"]
    blocks += [part_html(code(part.name), part) for part in why.parts]
    if rows := _binary_rows(why):
        blocks.append(_binary_html(rows))
    return stack([*blocks, *map(line, _closing(why))])


def options_text(part: ExplainedPart) -> str:
    options = [f"{name} [{_label(result)}]" for name, result in part.options]
    return ", ".join(options if part.complete else [*options, "..."])


def part_html(name_html: str, part: ExplainedPart) -> str:
    """Draw a part's result, then its options with theirs, then how the one follows."""
    options = [pill(f"{code(name)} {_chip(result)}") for name, result in part.options]
    if not part.complete:
        options.append("<span>…</span>")
    start = f"<span>{name_html} {_chip(part.result)}{' →' if options else ''}</span>"
    return row([start, *options, f"<span>{escape(reason(part))}</span>"])


def reason(part: ExplainedPart) -> str:
    """Say how a part's result follows from its options."""
    if isinstance(part.result, Outcome):
        if part.options:
            return gettext(_REASONS[part.result])
        return gettext("There is no move, so the game is over.")
    if isinstance(part.result, Infinite):
        message = gettext(
            "Play can circle for ever, so it equals no Nim heap: its value is {value}."
        )
    elif not part.complete:
        message = gettext("The mex of all its options' values is {value}.")
    elif any(isinstance(result, Infinite) for _, result in part.options):
        message = gettext("{mex} = {value}, and each infinite option has a move back to {value}.")
    else:
        message = "{mex} = {value}" if part.options else gettext("no move, so {mex} = {value}")
    values = sorted({result for _, result in part.options if isinstance(result, int)})
    return message.format(mex=f"mex{{{', '.join(map(str, values))}}}", value=part.result)


def good_move(outcome: Outcome, move: str) -> str:
    """Name the move that wins a win, or draws a draw."""
    if outcome is WIN:
        return gettext("Winning move: to {position}.").format(position=move)
    return gettext("Drawing move: to {position}.").format(position=move)


def _binary_html(rows: list[tuple[str, str, int]]) -> str:
    odd = rows[-1][1]
    items = []
    for number, (name, bits, value) in enumerate(rows, 1):
        edge = f"border-top:2px solid {RULE};font-weight:bold;" if number == len(rows) else ""
        items.append(f'<div style="{edge}text-align:right;padding:0 0.8em">{escape(name)}</div>')
        for bit, total in zip(bits, odd, strict=True):
            shade = "background:rgba(240,180,40,0.35);" if total == "1" else ""
            items.append(f'<div style="{edge}{shade}text-align:center">{bit}</div>')
        items.append(f'<div style="{edge}padding:0 0.8em">= {value}</div>')
    return (
        f'<div style="{MONO};display:grid;overflow-x:auto;line-height:1.6;grid-template-columns:'
        f'max-content repeat({len(odd)},1.4em) max-content">{"".join(items)}</div>'
    )


def _binary_rows(why: Reasoning) -> list[tuple[str, str, int]]:
    if len(why.parts) < 2 or why.hidden_parts or not isinstance(why.total, int):
        return []
    rows = [(part.name, part.result) for part in why.parts if isinstance(part.result, int)]
    digits = max(value.bit_length() for _, value in rows)
    return [(name, f"{v:0{digits}b}", v) for name, v in [*rows, (gettext("Nim-sum"), why.total)]]


def _closing(why: Reasoning) -> list[str]:
    sentences = []
    if why.hidden_parts:
        message = ngettext(
            "With {count:,} more part, the Nim-sum is {value}.",
            "With {count:,} more parts, the Nim-sum is {value}.",
            why.hidden_parts,
        )
        sentences.append(message.format(count=why.hidden_parts, value=why.total))
    elif len(why.parts) > 1 and isinstance(why.total, Infinite):
        message = gettext("The sum has value {value}: a win if it can move to 0, else a draw.")
        sentences.append(message.format(value=why.total))
    if why.move and why.outcome is not LOSS:
        sentences.append(good_move(why.outcome, why.move))
    elif why.move and why.total is not None:
        sentences.append(
            gettext("The value is 0 and every move changes it, so there is no winning move.")
        )
    return sentences


def _label(result: Value | Outcome) -> str:
    return LETTERS[result.value] if isinstance(result, Outcome) else str(result)


def _chip(result: Value | Outcome) -> str:
    if isinstance(result, Outcome):
        return chip(_label(result), outcome_style(result.value))
    return chip(result, outcome_style(0) if isinstance(result, Infinite) else value_style(result))
