"""Filling a table by the fastest path that is sure to be right."""

from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...errors import UndefinedGrundy
from ...text import gettext
from .. import cells
from ..cells import Axes
from ..compiled import THRESHOLD, NotCompiled, require_llvm
from ..limits.memory import require_memory
from ..limits.progress import Progress
from ..rule import GameRule
from ..search.explorer import POSITION_WORK, SplitFound
from ..search.graph import StateGraph
from ..search.sg_kernels import INFINITE
from ..shortcuts import Kind
from ..solver import Query, Solver
from .order import NoOrder, sample_cells
from .sweep import sweep_outcomes

_SEARCH_BYTES = 200  # for each position
_FEWEST_SAMPLED = 200
_WORTH_A_SWEEP = 20_000  # moves


class Filled(NamedTuple):
    array: NDArray[Any]
    path: str
    why_not_compiled: str | None


def no_finite_value(position: str) -> UndefinedGrundy:
    return UndefinedGrundy(
        gettext(
            "{position} has no finite Grundy value: play can go round a cycle, so it equals no "
            "Nim heap. Ask for outcomes instead."
        ).format(position=position)
    )


def tabulate(solver: Solver, kind: Kind, misere: bool, axes: Axes) -> Filled:
    shape, count = cells.shape_of(axes), cells.count(axes)
    require_memory(count)
    if not count:
        return Filled(np.zeros(shape, np.int8), "search", gettext("the table is empty"))
    for end in (0, -1):
        solver.shortcuts.check(cells.state_at(tuple(axis[end] for axis in axes), solver.rule.arity))
    if not misere and (tuned := solver.shortcuts.table(kind, axes)) is not None:
        return Filled(tuned.reshape(shape), "tuned", gettext("the game has a tuned kernel"))
    with Progress(gettext("Tabulating {game}").format(game=solver.rule.name), count) as bar:
        threshold = THRESHOLD.get()
        work = 0 if threshold is None else _estimated_work(solver.rule, axes, threshold)
        may_compile = threshold is not None and work >= threshold
        if may_compile:
            try:
                require_llvm()
                from .in_order import fill_in_order

                return Filled(fill_in_order(solver, kind, misere, axes, bar), "compiled", None)
            except NoOrder:
                pass  # the search can compile the rule too
            except NotCompiled as reason:
                may_compile, bar.why_not_compiled = False, str(reason)
        require_memory(count * _SEARCH_BYTES)
        array, graph = None, None
        if kind == "outcome" and not solver.ending and work >= _WORTH_A_SWEEP and not may_compile:
            array = sweep_outcomes(solver.rule, misere, axes, bar)
        if array is None:
            with Query() as query:
                array, graph = _search(query, solver, kind, misere, axes, bar)
        if graph is not None and graph.is_compiled:
            return Filled(array.reshape(shape), "compiled", None)
        why = bar.why_not_compiled or gettext("the table is small, so Python is quicker")
        return Filled(array.reshape(shape), "search", why)


def _estimated_work(rule: GameRule, axes: Axes, enough: int) -> int:
    """Estimate the moves in a table from a few of its cells, counting no further than `enough`."""
    count = cells.count(axes)
    work, samples = POSITION_WORK * count, sample_cells(axes)
    for index in samples if count >= _FEWEST_SAMPLED else ():
        if work >= enough:
            break
        with suppress(Exception):  # whichever path follows will report it
            state = cells.state_at(index, rule.arity)
            options = islice(rule.call(state), len(samples) * enough // count + 1)
            work += sum(1 for _ in options) * count // len(samples)
    return work


def _search(
    query: Query, solver: Solver, kind: Kind, misere: bool, axes: Axes, bar: Progress
) -> tuple[NDArray[Any], StateGraph]:
    answers, rule = query.answers(solver), solver.rule
    if kind == "grundy":
        values = answers.grundy.values(cells.states(axes, rule.arity), bar)
        if values.min() == INFINITE:
            raise no_finite_value(
                rule.show(cells.state_at(cells.index_at(axes, int(values.argmin())), rule.arity))
            )
        return values, answers.grundy.graph
    if not misere and not solver.ending:
        return answers.grundy.outcomes(cells.states(axes, rule.arity), bar), answers.grundy.graph
    try:
        if not answers.has_splits:
            alone = answers.alone(misere)
            return alone.outcomes(cells.states(axes, rule.arity), bar), alone.graph
    except SplitFound:
        answers.found_split()
    answers.grundy.values(cells.states(axes, rule.arity), bar)  # reports a faulty rule best
    sums = answers.sums(misere)
    states = (sums.state_of([(rule, state)]) for state in cells.states(axes, rule.arity))
    return sums.outcomes(states, bar), sums.graph
