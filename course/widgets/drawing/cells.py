"""A row or a grid of cells."""

from collections.abc import Hashable, Sequence
from typing import Any

from gamelib.interface import BadValue, gettext

from ..base.colours import text_of
from .canvas import Box, Canvas, text_width
from .decorations import Decorations

MOST_CELLS = 5000
_WIDTH = 860  # pixels, to fit a slide


def paint_cells(
    canvas: Canvas,
    cells: Sequence[Any],
    decorations: Decorations,
    rows: Sequence[Any] | None,
    columns: Sequence[Any] | None,
) -> str:
    """Draw the cells, and return them as text."""
    if not cells or cells[MOST_CELLS:]:
        raise _wrong_size()
    is_grid = all(isinstance(line, list | range) for line in cells) or (
        all(isinstance(line, tuple) for line in cells) and isinstance(cells, tuple)
    )
    lines = cells if is_grid else [cells]
    if sum(len(line[: MOST_CELLS + 1]) for line in lines) > MOST_CELLS or not any(lines):
        raise _wrong_size()

    def address(i: int, j: int) -> Hashable:
        return (i, j) if is_grid else cells[j] if isinstance(cells, range) else j

    filled = [
        (i, j, x) for i, line in enumerate(lines) for j, x in enumerate(line) if x is not None
    ]
    notes = {(i, j): decorations.label(address(i, j)) for i, j, _ in filled}
    across = max(map(len, lines))
    pitch = max(26, min(46, _WIDTH // across, 460 // len(lines) if is_grid else 46))
    font = min(19, (pitch - 3) / 2)
    widths = [text_width(text_of(x), font * 1.15) + 11 for _, _, x in filled]
    widths += [text_width(text_of(x), font * 0.8) + 7 for x in notes.values() if x is not None]
    widths += [text_width(text_of(heading), 13) + 3 for heading in columns or ()]
    wide = round(max([pitch, *widths]))
    tall = pitch + 8 * any(notes[i, j] is not None and x != "" for i, j, x in filled)

    for i, j, content in filled:
        decorations.cell(
            canvas, address(i, j), Box(j * wide, i * tall, wide - 3, tall - 3), content
        )
    under = not is_grid and bool(decorations.arrows)  # a row's arrows take the space above it
    for j, heading in enumerate(columns or ()):
        canvas.text(j * wide, (tall / 2 + 10) * (1 if under else -1), text_of(heading), 13)
    for i, heading in enumerate(rows or ()):
        canvas.text(-wide / 2 - 6, i * tall, text_of(heading), 14, anchor="end")

    def word(i: int, j: int, content: Any) -> str:
        extras = (notes.get((i, j)), None if content is None else decorations.colour(address(i, j)))
        parts = dict.fromkeys(text_of(x) for x in (content, *extras) if x not in (None, ""))
        return ":".join(parts) or "."

    return "\n".join(
        " ".join(word(i, j, x) for j, x in enumerate(line)) for i, line in enumerate(lines)
    )


def _wrong_size() -> BadValue:
    return BadValue(gettext("draw needs from 1 to {most:,} cells.").format(most=MOST_CELLS))
