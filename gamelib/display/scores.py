"""The explanation of a score position, as text and as HTML."""

from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from ..text import gettext, ngettext, whole
from .markup import chip, code, line, stack
from .palette import MONO, result_style


class ExplainedMove(NamedTuple):
    position: str
    points: int
    again: bool
    lead_after: int  # for the player who moves next
    total: int
    is_best: bool


@dataclass(frozen=True, repr=False)
class ScoreExplanation:
    """What a score position's `explain` returns: something to look at. Its fields are private."""

    _name: str
    _lead: int
    _moves: tuple[ExplainedMove, ...]
    _hidden_moves: int

    def __repr__(self) -> str:
        verdict = gettext("{position} has a lead of {lead} for the player to move.")
        lines = [verdict.format(position=self._name, lead=whole(self._lead)), *self._method()]
        targets = [_target(move).format(position=move.position) + ":" for move in self._moves]
        width = max(map(len, targets), default=0)
        for target, move in zip(targets, self._moves, strict=True):
            best = "  " + gettext("(best)") if move.is_best else ""
            lines.append(f"  {target:<{width}}  {_sum(move)} {whole(move.total)}{best}")
        return "\n".join([*lines, *self._hidden()])

    def _repr_html_(self) -> str:
        verdict = gettext("{position} has <b>a lead of</b> {lead} <b>for the player to move</b>.")
        blocks = [f"<div>{verdict.format(position=code(self._name), lead=_chip(self._lead))}</div>"]
        blocks += map(line, self._method())
        best = escape(gettext("(best)"))
        cells = "".join(
            f"<span>{escape(_target(move)).format(position=code(move.position))}</span>"
            f'<span style="{MONO};text-align:right">{escape(_sum(move))}</span>{_chip(move.total)}'
            f"<b>{best if move.is_best else ''}</b>"
            for move in self._moves
        )
        if cells:
            blocks.append(
                '<div style="display:grid;grid-template-columns:repeat(4,minmax(0,max-content));'
                f'gap:0.25em 0.7em;align-items:center;overflow-wrap:anywhere">{cells}</div>'
            )
        return stack([*blocks, *map(line, self._hidden())])

    def _method(self) -> list[str]:
        if not self._moves:
            return [gettext("There is no move, so the game is over.")]
        sentences = [gettext("A move is worth its points, less the opponent's lead after it.")]
        if any(move.again for move in self._moves):
            sentences.append(gettext("If the same player moves again, the lead after it is added."))
        return sentences

    def _hidden(self) -> list[str]:
        message = ngettext(
            "{count:,} more move is no better.",
            "{count:,} more moves are no better.",
            self._hidden_moves,
        )
        return [message.format(count=self._hidden_moves)] if self._hidden_moves else []


def _target(move: ExplainedMove) -> str:
    return gettext("to {position}, moving again") if move.again else gettext("to {position}")


def _sum(move: ExplainedMove) -> str:
    after = whole(move.lead_after) if move.lead_after >= 0 else f"({whole(move.lead_after)})"
    return f"{whole(move.points)} {'+' if move.again else '-'} {after} ="


def _chip(lead: int) -> str:
    return chip(whole(lead), result_style("lead", lead))
