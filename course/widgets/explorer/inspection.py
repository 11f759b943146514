"""The explorer's side panel: the selected position's options, and what they make it."""

from dataclasses import dataclass
from html import escape
from itertools import islice

from gamelib import DRAW, LOSS, WIN, Outcome, Position, UndefinedGrundy
from gamelib.interface import (
    N_,
    ScoreMove,
    ScorePosition,
    gettext,
    join_sentences,
    lazy_moves,
    ngettext,
)

from ...markup import NAMED, block, chip, prose, quiet, row
from ..base.colours import signed_chip, value_chip
from ..base.naming import position_text, shortened

_MOST_READ = 2000
_MOST_SHOWN = 18
_MOST_IN_MEX = 14

CellValue = Outcome | int | None  # None is an infinite Grundy value

_ENDINGS = {
    WIN: N_("There is no move, and the player to move wins: **N**."),
    LOSS: N_("There is no move, and the player to move loses: **P**."),
    DRAW: N_("There is no move, and the player to move draws: **D**."),
}


@dataclass(frozen=True)
class Inspection:
    position: Position
    value: CellValue
    options: dict[Position, CellValue]
    complete: bool  # whether `options` holds them all

    def verdict(self) -> str:
        """One sentence on why the position has its value."""
        values = list(self.options.values())
        if not values and isinstance(self.value, Outcome):
            return gettext(_ENDINGS[self.value])
        if self.value is LOSS:
            return gettext("Every option is N, so this is **P**: the player to move loses.")
        if self.value is WIN:
            good = next((p for p, value in self.options.items() if value is LOSS), None)
            if good is None:
                return gettext("An option is P, so this is **N**: the player to move wins.")
            text = gettext("The option {option} is P, so this is **N**: the player to move wins.")
            return text.format(option=self._name(good))
        if self.value is DRAW:
            return gettext("No option is P, but one is D, so this is **D**: a draw.")
        finite = sorted({value for value in values if isinstance(value, int)})
        seen = [*map(str, finite[:_MOST_IN_MEX])]
        seen += ["…"] * (len(finite) > _MOST_IN_MEX or not self.complete)
        return f"mex{{{', '.join(seen)}}} = **{self.value}**"

    def html(self) -> str:
        name, count = escape(self._name(self.position)), len(self.options)
        if self.complete:
            counted = ngettext("{count:,} option", "{count:,} options", count)
        else:
            counted = ngettext("more than {count:,} option", "more than {count:,} options", count)
        counted = quiet(counted.format(count=count))
        head = f'<b style="font-size:20px">{name}</b> {_chip(self.value)} {counted}'
        # If not all fit, the first option of each value is kept: they decide the mex.
        firsts = {value: option for option, value in reversed(self.options.items())}
        shown = sorted(self.options, key=lambda option: firsts[self.options[option]] is not option)
        kept = set(shown[:_MOST_SHOWN])
        cards = [_card(self._name(p), _chip(v)) for p, v in self.options.items() if p in kept]
        return block(head) + _cards_and_verdict(cards, count, self.verdict())

    def _name(self, position: Position) -> str:
        return shortened(position_text(position, self.position), 30)


@dataclass(frozen=True)
class ScoreInspection:
    position: ScorePosition
    moves: list[tuple[ScoreMove, int]]  # each with the lead of whoever moves after it

    @property
    def options(self) -> list[ScorePosition]:
        return [move.position for move, _ in self.moves]

    def verdict(self) -> str:
        if not self.moves:
            return gettext("There is no move, so the lead is **0**.")
        best = max(self.moves, key=_worth)
        text = gettext("The best move is to {option}, so the lead is {sum} = **{lead}**.")
        return text.format(option=_name(best[0].position), sum=_sum(*best), lead=_worth(best))

    def html(self) -> str:
        lead, count = max(map(_worth, self.moves), default=0), len(self.moves)
        counted = ngettext("{count:,} move", "{count:,} moves", count).format(count=count)
        name = escape(_name(self.position))
        head = f'<b style="font-size:20px">{name}</b> {signed_chip(lead)} {quiet(counted)}'
        kept = set(sorted(self.moves, key=_worth, reverse=True)[:_MOST_SHOWN])
        cards = [
            _card(f"{_name(entry[0].position)}: {_sum(*entry)} =", signed_chip(_worth(entry)))
            for entry in self.moves
            if entry in kept
        ]
        notes = [gettext("A move is worth its points, less the opponent's lead after it.")]
        if any(move.again for move, _ in kept):
            notes.append(gettext("If the same player moves again, the lead after it is added."))
        method = block(quiet(join_sentences(*notes))) if cards else ""
        return block(head) + method + _cards_and_verdict(cards, count, self.verdict())


def _name(position: ScorePosition) -> str:
    return shortened(position_text(position), 30)


def _worth(entry: tuple[ScoreMove, int]) -> int:
    move, lead = entry
    return move.points + (lead if move.again else -lead)


def _sum(move: ScoreMove, lead: int) -> str:
    return f"{move.points} {'+' if move.again else '-'} {lead if lead >= 0 else f'({lead})'}"


def _cards_and_verdict(cards: list[str], count: int, verdict: str) -> str:
    if hidden := count - len(cards):
        more = ngettext("and {count:,} more", "and {count:,} more", hidden)
        cards = [*cards, quiet(more.format(count=hidden))]
    return row(cards, gap=5) + f'<div data-say style="font-size:17px">{prose(verdict)}</div>'


def inspect_position(position: Position | ScorePosition, kind: str) -> Inspection | ScoreInspection:
    if isinstance(position, ScorePosition):
        return ScoreInspection(position, [(m, m.position.lead()) for m in position.moves()])
    options = [option for _, _, option in islice(lazy_moves(position), _MOST_READ + 1)]
    values = {option: _value(option, kind) for option in options[:_MOST_READ]}
    return Inspection(position, _value(position, kind), values, len(options) <= _MOST_READ)


def _value(position: Position, kind: str) -> CellValue:
    if kind == "outcome":
        return position.outcome()
    try:
        return position.grundy()
    except UndefinedGrundy:
        return None


def _chip(value: CellValue) -> str:
    return chip("∞", NAMED["grey"]) if value is None else value_chip(value)


def _card(name: str, value_html: str) -> str:
    return (
        '<span style="padding:2px 3px 2px 8px;border:1px solid rgba(128,138,152,0.45);'
        f'border-radius:9px;white-space:nowrap;font-size:15px">→ {escape(name)} '
        f"{value_html}</span>"
    )
