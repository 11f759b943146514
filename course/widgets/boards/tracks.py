"""Parallel tracks, for a state that is a tuple of games, with a move in several of them at once."""

from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import islice
from typing import Any

from gamelib import Position
from gamelib.interface import N_, AnyPosition, gettext, lazy_moves

from ...markup import DARK, NAMED, ink_on
from ..base.colours import LETTERS, PAPER, STROKES, fill_of, outcome_of_lead
from ..base.naming import position_at, state_text
from ..drawing.canvas import Box, Canvas, text_width
from .base import Board, MoveClicks, PaintContext, PartGroup, clicks

_MOST_TRACKS = 6
_LONGEST = 20

# The states that one game can reach, with its end first. Each has its step: the number of turns
# that are left when the winner delays and the loser hurries.
Track = dict[Any, int]


class ParallelTracksBoard(Board):
    """A spot's key is the index of a track and the state in which its token lands."""

    requirement = N_(
        "It draws a tuple of up to 6 states of an impartial game. Each, alone in a tuple, must "
        "reach at most {limit} states, with no cycle."
    )
    limit = _LONGEST
    advice = N_("In every track that has a move, click where its token lands.")

    def __init__(self, countdowns: bool) -> None:
        self._countdowns = countdowns

    def holds(self, state: Any) -> bool:
        return isinstance(state, tuple) and 0 < len(state) <= _MOST_TRACKS

    def measure(self, part: AnyPosition) -> Any:
        if not isinstance(part, Position) or not self.holds(part.state):
            return None
        tracks = [_track(part, state) for state in part.state]
        return None if None in tracks else tracks

    def shows(self, group: PartGroup) -> bool:
        return super().shows(group) and _is_on(group.dimensions, group.state)

    def ways_to_reach(self, group: PartGroup, old: Any, new: Any) -> list[MoveClicks]:
        if old == new or not _is_on(group.dimensions, new):
            return []
        return [clicks(*((i, state) for i, state in enumerate(new) if state != old[i]))]

    def paint(self, canvas: Canvas, groups: Sequence[PartGroup], context: PaintContext) -> None:
        (group,) = groups
        tracks: list[Track] = group.dimensions
        names = [state_text(state) for track in tracks for state in track]
        pitch = round(max(48, *(text_width(name, 17) + 16 for name in names)))
        rise = 76 if self._countdowns else 58
        longest = max(track[state] for track, state in zip(tracks, group.state, strict=True))
        previous = group.previous if _is_on(tracks, group.previous) else group.state
        for i, (track, here) in enumerate(zip(tracks, group.state, strict=True)):
            y = i * rise
            for place, (state, step) in enumerate(track.items()):
                box = Box(place * pitch, y, pitch - 4, 44)
                context.decorations.cell(canvas, (i, state), box, fill=PAPER)
                _token(canvas, box, state == here, state == previous[i])
                canvas.text(box.x, y, state_text(state), 17, DARK, bold=state == here)
                if self._countdowns:
                    canvas.text(box.x, y + 33, step, 14, bold=state == here)
                label = gettext("track {track}: move to {state}").format(
                    track=i + 1, state=state_text(state)
                )
                context.target(canvas, group.first, (i, state), box, label, outlined=True)
            if self._countdowns:
                _countdown(canvas, -pitch / 2 - 12, y, track[here], track[here] == longest > 0)
            elif track[here] == 0:
                canvas.text(-pitch / 2 - 14, y, "✓", 18, STROKES["green"], bold=True)
            canvas.cover(Box(-pitch / 2 - 14, y, 20, 20))


def _token(canvas: Canvas, box: Box, is_here: bool, was_here: bool) -> None:
    if is_here:
        canvas.rect(box.grown(-3), 19, fill=NAMED["gold"], stroke=STROKES["gold"], stroke_width=2)
    elif was_here:
        canvas.rect(box.grown(-5), 17, fill="none", stroke=STROKES["grey"], stroke_dasharray="3 3")


def _countdown(canvas: Canvas, right: float, y: float, step: int, is_longest: bool) -> None:
    """Write a track's step and outcome, in a box that ends at x = `right`."""
    outcome = outcome_of_lead(1 if step % 2 else -1)
    words = gettext("{outcome}, step {step}").format(outcome=LETTERS[outcome], step=step)
    box, fill = Box(right - 54, y, 108, 32), fill_of(outcome)
    canvas.rect(box, 8, fill=fill)
    canvas.text(box.x, y, words, 16, ink_on(fill), bold=True)
    if is_longest:
        canvas.text(box.x, y + 28, gettext("largest"), 14, bold=True)


def _is_on(tracks: list[Track], state: Any) -> bool:
    same_length = isinstance(state, tuple) and len(state) == len(tracks)
    return same_length and all(one in track for one, track in zip(state, tracks, strict=True))


def _track(part: Position, start: Any) -> Track | None:
    """Return the track of one game, found by playing it alone, or None if it has none."""
    options: dict[Any, list[Any]] = {}
    waiting = [start]
    while waiting:
        if (state := waiting.pop()) in options:
            continue
        moves = islice(lazy_moves(position_at(part.game, (state,))), _LONGEST + 1)
        left = [states[0] if len(states) == 1 else None for _, states, _ in moves]
        options[state] = [one[0] for one in left if isinstance(one, tuple) and len(one) == 1]
        if len(options) > _LONGEST or len(options[state]) < len(left):
            return None
        waiting += options[state]
    try:
        order = list(TopologicalSorter(options).static_order())
    except CycleError:
        return None
    steps: Track = {}
    for state in order:
        after = [steps[option] for option in options[state]]
        lost = [step for step in after if step % 2 == 0]
        steps[state] = 1 + (max(lost) if lost else min(after, default=-1))
    return dict(sorted(steps.items())) if all(isinstance(s, int) for s in steps) else steps


BY_NAME = {
    "tracks": ParallelTracksBoard(countdowns=False),
    "countdowns": ParallelTracksBoard(countdowns=True),
}
