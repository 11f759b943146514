"""Cases in the form that suits them: trees and grids as pictures, anything else as Python."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from html import escape
from typing import Any, NamedTuple

from ..text import N_, brief
from .markup import code
from .palette import MONO, RULE

_MOST_VERTICES = 40
_MOST_SIDE = 12
_LONGEST_ROW = 30
_CELLS = (int, bool, str)
_STEP = 16  # pixels between the leaves of a tree, and between its levels
_BLUE = "#3f87d1"  # an image can't inherit the theme's colours, and this reads well on both


class Shape(NamedTuple):
    text: Callable[[Any], str]
    html: Callable[[Any], str]
    size: Callable[[Any], int]
    key: str = ""  # how to read `text`, to be passed to gettext


def shape_of(cases: Sequence[Any]) -> Shape:
    """Choose one form for all these cases."""
    if all(map(_is_tree, cases)):
        key = N_("A tree is written from its root, 0, with each vertex's children in brackets.")
        return Shape(_tree_text, _tree_html, len, key)
    if all(map(_is_grid, cases)) and any(
        len(grid[0]) > 1 or type(grid[0]) is tuple for grid in cases
    ):
        key = N_("A grid is written row by row, with / between the rows.")
        return Shape(_grid_text, _grid_html, lambda grid: len(grid) * len(grid[0]), key)
    return Shape(brief, lambda case: code(brief(case)), _length)


def picture_of(state: Any) -> str:
    """Draw a tree, a grid, or a short tuple or string as a row of cells. Return "" for the rest."""
    shape = shape_of([state])
    if shape.key:
        return shape.html(state)
    is_row = type(state) in (tuple, str) and 0 < len(state) <= _LONGEST_ROW
    return _grid_html((state,)) if is_row and all(type(x) in _CELLS for x in state) else ""


def _length(case: Any) -> int:
    return len(case) if type(case) in (tuple, str) else 0


def _is_grid(case: Any) -> bool:
    return (
        type(case) is tuple
        and 0 < len(case) <= _MOST_SIDE
        and all(type(row) in (tuple, str) and len(row) == len(case[0]) for row in case)
        and 0 < len(case[0]) <= _MOST_SIDE
        and all(type(item) in _CELLS for row in case for item in row)
    )


def _cell(item: Any) -> str:
    is_letter = type(item) is str and len(item) == 1 and item.isprintable() and item not in " /"
    return item if is_letter else brief(item)


def _grid_text(grid: Any) -> str:
    rows = [[_cell(item) for item in row] for row in grid]
    gap = "" if all(len(cell) == 1 for row in rows for cell in row) else " "
    return "/".join(gap.join(row) for row in rows)


def _grid_html(grid: Any) -> str:
    blank = (0, "0", ".", " ")  # the other cells are shaded, so that a grid's shape stands out
    cells = "".join(
        f"<span>{escape(_cell(item))}</span>"
        if item in blank
        else f'<b style="background:rgba(63,135,209,0.35)">{escape(_cell(item))}</b>'
        for row in grid
        for item in row
    )
    return (
        f'<span style="{MONO};display:inline-grid;vertical-align:middle;text-align:center;gap:1px;'
        f"line-height:1.3;outline:1px solid {RULE};grid-template-columns:"
        f'repeat({len(grid[0])},minmax(1.3em,max-content))">{cells}</span>'
    )


def _is_tree(case: Any) -> bool:
    """Return whether a case lists the neighbours of a tree's vertices, as `cases.trees` does."""
    if type(case) is not tuple or not 0 < len(case) <= _MOST_VERTICES:
        return False
    if not all(type(near) is tuple and all(type(v) is int for v in near) for near in case):
        return False
    down = sorted((v, u) for u, near in enumerate(case) for v in near if v >= u)
    up = sorted((v, u) for v, near in enumerate(case) for u in near if u < v)
    return down == up and [child for child, _ in up] == list(range(1, len(case)))


def _children(tree: Any, vertex: int) -> list[int]:
    return [near for near in tree[vertex] if near > vertex]


def _tree_text(tree: Any, vertex: int = 0) -> str:
    below = " ".join(_tree_text(tree, child) for child in _children(tree, vertex))
    return f"{vertex}({below})" if below else str(vertex)


def _tree_html(tree: Any) -> str:
    """Draw the root at the top, as an image: an untrusted notebook drops inline SVG."""
    points: dict[int, tuple[float, int]] = {}
    leaves = 0

    def place(vertex: int, depth: int) -> float:
        nonlocal leaves
        across = [place(child, depth + 1) for child in _children(tree, vertex)]
        leaves += not across
        x = (across[0] + across[-1]) / 2 if across else (leaves - 0.5) * _STEP
        points[vertex] = x, depth * _STEP + _STEP // 2
        return x

    place(0, 0)
    at = {vertex: f"{x:g} {y}" for vertex, (x, y) in points.items()}
    edges = "".join(f"M{at[v]}L{at[child]}" for v in at for child in _children(tree, v))
    dots = "".join(f"M{point}h0" for point in at.values())
    height = max(y for _, y in points.values()) + _STEP // 2
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{leaves * _STEP}" height="{height}" '
        f'stroke="{_BLUE}" stroke-linecap="round"><path d="{edges}" stroke-width="1.5"/>'
        f'<path d="{dots}" stroke-width="7"/>'
        f'<path d="M{at[0]}h0" stroke-width="9" stroke-linecap="square"/></svg>'
    )
    return (
        f'<img alt="{_tree_text(tree)}" title="{tree}" style="margin:0;vertical-align:middle" '
        f'src="data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}">'
    )
