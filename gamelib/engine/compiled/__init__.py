"""The rule compiler: a rule over ints becomes machine code, in a few hundredths of a second.

The rule's source is translated to LLVM, numba's own back end, with every helper inlined. Arithmetic
is checked, and the code stops at any state that it can't do exactly, so that Python does that one.

Read the files in this order:

    machine       Python's integer arithmetic in 64 bits
    source        a function's syntax tree
    values        what an expression can be: an int, or a collection that is never built
    lookups       the lists and dicts that a rule reads, as arrays
    library       the built-in functions
    expressions, statements, rule
    table_loop, option_list       the two programs that a rule is compiled into
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from importlib.util import find_spec

from ...text import gettext

# The moves that make compiling worth its time. None forbids it.
THRESHOLD: ContextVar[int | None] = ContextVar("threshold", default=500_000)


class NotCompiled(Exception):
    """The work is left to Python, for the reason given."""


def require_llvm() -> None:
    """Raise NotCompiled unless the other modules of this package can be imported."""
    if find_spec("llvmlite") is None:
        raise NotCompiled(gettext("numba is not installed"))


@contextmanager
def threshold(moves: int | None) -> Iterator[None]:
    token = THRESHOLD.set(moves)
    try:
        yield
    finally:
        THRESHOLD.reset(token)


def never() -> AbstractContextManager[None]:
    """Forbid compiling, as a slider must."""
    return threshold(None)
