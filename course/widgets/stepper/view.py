"""`step_through`: an algorithm, one step at a time, on a drawn graph."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from gamelib.interface import (
    N_,
    BadValue,
    brief,
    gettext,
    ngettext,
)

from ...markup import NAMED, block, chip, notice, prose, quiet, row
from ..base.colours import text_of
from ..base.division import division_hint, hint_html
from ..base.naming import as_impartial
from ..base.page import Page
from ..base.view import View
from ..drawing.canvas import Canvas
from ..drawing.diagram import LABELLED, paint_graph
from ..drawing.graph import graph_of
from ..drawing.layout import lay_out
from .algorithms import METHODS, AlgorithmStep, call_text

_PACE = 1500  # milliseconds a step, when it runs by itself
_WAITING = {"grundy": N_("Call stack"), "retrograde": N_("Queue")}


def step_through(source: Any, method: str = "backward", *, start: Hashable = None) -> View:
    """Return a widget that runs an algorithm on a drawn game graph, one step at a time.

    - `source` is a Position, a problem, or a dict from each node to its options.
    - `method` is "backward" (backward induction), "sieve" (marking predecessors), "grundy" (the
      memoised recursion) or "retrograde" (which allows cycles).
    - `start` is the node where "grundy" begins. It defaults to the position, or the first key.

    Raises GameError for any other kind of `source` or `method`. The widget itself shows an error
    in the rule, a graph of more than 60 positions, or a graph that the method can't solve.

    >>> step_through({"a": ["b", "c"], "b": ["c"]}, "grundy")  # doctest: +ELLIPSIS
    Step 0 of 6 (grundy). A position's value is the mex of its options' values. ...
    At the end: a: 2, b: 1, c: 0
    """
    if not isinstance(method, str) or method not in METHODS:
        message = gettext("method is one of {names}; got {value}.")
        raise BadValue(message.format(names=", ".join(METHODS), value=brief(method)))
    if not isinstance(source, Mapping):
        source = as_impartial(source, "step_through")
    return Stepper(source, method, start)


class Stepper(View):
    def __init__(self, source: Any, method: str, start: Hashable) -> None:
        self._source, self._method, self._start = source, method, start
        self._steps: list[AlgorithmStep] = []
        self._at = 0
        self._running = False
        super().__init__()

    def _update(self) -> None:
        if self._steps:
            return
        graph = graph_of(self._source, "step_through")
        if self._start is not None:
            if self._start not in graph.addresses:
                message = gettext("start={value} is not in the graph.")
                raise BadValue(message.format(value=brief(self._start)))
            graph = replace(graph, root=graph.addresses.index(self._start))
        self._graph, self._layout = graph, lay_out(graph, LABELLED)
        self._division_hint = division_hint(graph.positions)
        self._steps = list(METHODS[self._method](graph))

    def _go(self, by: int, running: bool = False) -> None:
        self._at = max(0, min(self._at + by, len(self._steps) - 1))
        self._running = running and self._at < len(self._steps) - 1

    def _render(self, page: Page) -> str:
        step, last = self._steps[self._at], len(self._steps) - 1
        begun, ahead = self._at > 0, self._at < last
        run = partial(self._go, int(not self._running), not self._running)
        run_label = gettext("Pause") if self._running else gettext("Run")
        buttons = [
            page.button(
                gettext("Next ›"), "next", partial(self._go, 1), enabled=ahead, primary=True
            ),
            page.button(gettext("‹ Back"), "back", partial(self._go, -1), enabled=begun),
            page.button(run_label, "run", run, enabled=ahead),
            page.button(gettext("To the end"), "end", partial(self._go, last), enabled=ahead),
            page.button(gettext("Restart"), "restart", partial(self._go, -last), enabled=begun),
            quiet(gettext("Step {step} of {last}").format(step=self._at, last=last)),
        ]
        html = row(buttons, extra=' data-group="steps"') + self._picture(page, step)
        html += hint_html(self._division_hint)
        if not page.live:
            ending = self._picture(page, self._steps[-1])
            title = gettext("The last step")
            return f"{html}<details><summary>{title}</summary>{ending}</details>"
        if self._method in _WAITING:
            html += self._waiting(step)
        if self._running:
            html += page.later(_PACE, f"tick {self._at}", partial(self._go, 1, True))
        return html

    def _picture(self, page: Page, step: AlgorithmStep) -> str:
        canvas, graph = Canvas(), self._graph
        labels: dict[int, Any] = dict.fromkeys(graph.nodes, "?")
        for node, count in step.counters.items():
            labels[node] = ngettext("{count} left", "{count} left", count).format(count=count)
        labels |= step.labels
        paint_graph(
            canvas, graph, self._layout, labels, step.labels, step.edges, step.focus, step.waiting
        )
        story = notice(block(prose(step.text), "min-height:50px;font-size:17px"))
        return story + block(canvas.html(page.live, self._labels_text(step)))

    def _waiting(self, step: AlgorithmStep) -> str:
        graph, orange = self._graph, NAMED["orange"]
        if not step.waiting:
            items = [quiet(gettext("empty"))]
        elif self._method == "grundy":
            items = [" › ".join(chip(call_text(graph, node), orange) for node in step.waiting)]
        else:
            items = [chip(graph.names[node], orange) for node in step.waiting]
        title = f"<b>{gettext(_WAITING[self._method])}</b>"
        return row([title, *(f"<span>{item}</span>" for item in items)])

    def _labels_text(self, step: AlgorithmStep) -> str:
        names = self._graph.names
        return ", ".join(
            f"{names[n]}: {text_of(step.labels.get(n, '?'))}" for n in self._graph.nodes
        )

    def _summary(self) -> str:
        step = self._steps[self._at]
        place = gettext("Step {step} of {last} ({method}).")
        place = place.format(step=self._at, last=len(self._steps) - 1, method=self._method)
        ending = gettext("At the end: {labels}").format(labels=self._labels_text(self._steps[-1]))
        return f"{place} {step.text.replace('**', '')}\n{ending}"
