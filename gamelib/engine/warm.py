"""Compiling every kernel ahead of time, so that no lesson waits for one."""

from contextvars import Context

from .. import jit
from ..nimbers import mex, nim_sum
from . import compiled
from .retrograde import retrograde
from .rule import GameRule
from .search.grundy import GrundySearch
from .tuned import octal, subtraction, wythoff


def warm_search() -> None:
    """Load the kernels that small tables and single positions need."""
    mex([0])
    nim_sum([0])
    retrograde({0: [1]})
    Context().run(_solve_a_cycle)  # in a new context, where the caller's `limits` don't apply


def _solve_a_cycle(threshold: int | None = None) -> None:
    with compiled.threshold(threshold):
        search = GrundySearch(GameRule(lambda n: [n], "cycle"))
        search.value(0)
        search.value(0)  # this time the state is only looked up


def warm() -> None:
    """Load every kernel."""
    if jit.available():
        warm_search()
        Context().run(_solve_a_cycle, 0)
        for module in (octal, subtraction, wythoff):
            module.warm()
