"""The explorer's table, as a grid of cells that can be selected."""

from collections.abc import Callable, Collection
from html import escape
from itertools import product

from gamelib import Outcome, Table

from ...markup import ink_on
from ..base.colours import fill_of, outcome_of_lead, text_of
from ..base.page import Page

Index = tuple[int, ...]

_WIDTH = 840  # pixels, to fit a slide
_HEIGHT = 370


def table_html(
    page: Page,
    table: Table,
    names: tuple[str, ...],
    width: int,
    selected: Index | None,
    options: Collection[Index],
    select: Callable[[Index], None],
) -> str:
    page.on_any("cell", lambda name: select(tuple(map(int, name.split(",")))))
    values = table.values.ravel().tolist()
    looks = {}
    for value in set(values):
        shade = Outcome(value) if table.kind == "outcome" else value
        fill = fill_of(outcome_of_lead(value) if table.kind == "lead" else shade)
        looks[value] = f'style="background:{fill};color:{ink_on(fill)}">', text_of(shade)

    flat = len(table.axes) == 1
    if flat:
        (axis,) = table.axes
        sides = [*map(str, axis[::width])]
        tops = [f"+{step * axis.step}" for step in range(width)]
    else:
        sides, tops = ([*map(str, axis)] for axis in table.axes)
    size = max(17, min(42, _WIDTH // (len(tops) + 1) - 2, _HEIGHT // len(sides) - 2))
    if flat:
        size = max(size, min(30, _WIDTH // (len(tops) + 1) - 2))
    numbered = flat and size >= 34
    longest = max(len(text) for _, text in looks.values())
    font = min(size * (0.44 if numbered else 0.6), 19)
    across = max(size, round(longest * font * 0.62) + 3)

    html = [f"<i>{escape(' ╲ '.join(names))}</i>", *(f"<i>{top}</i>" for top in tops)]
    for place, (index, value) in enumerate(zip(product(*table.axes), values, strict=True)):
        if place % len(tops) == 0:
            html.append(f"<i>{sides[place // len(tops)]}</i>")
        mark = "sg-selected" if index == selected else "sg-option" if index in options else ""
        name = ", ".join(map(str, index))
        style, text = looks[value]
        note = f"<small>{name}</small>" if numbered and len(name) < 6 else ""
        act = f'data-act="cell={name}"'
        html.append(f'<b role="button" title="{name}" class="{mark}" {act} {style}{note}{text}</b>')
    layout = (
        f"grid-template-columns:auto repeat({len(tops)},{across}px);"
        f"grid-template-rows:20px;grid-auto-rows:{size}px;font-size:{font:.0f}px"
    )
    tallest = _HEIGHT + 40 if flat else 2 * _HEIGHT
    return (
        f'<div class="sg-scroll" style="max-height:{tallest}px">'
        f'<div class="sg-table" data-group="table" style="{layout}">{"".join(html)}</div></div>'
    )
