"""Counting the work of a whole job, in a way that doesn't depend on the machine or its load."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf
from time import monotonic

from ...errors import SearchLimit
from ...text import gettext


class Meter:
    """`spent` is in moves run in Python. A position counts as 4, and a compiled move as 1/100.

    Work that is charged to a meter is also charged to the `outer` one, in whose block it was made.
    """

    def __init__(self, allowance: int, deadline: float, outer: "Meter | None") -> None:
        self.allowance = allowance
        self.deadline = deadline  # on the clock of `time.monotonic`
        self.outer = outer
        self.spent = 0
        self.late = False  # the deadline has stopped the work

    @property
    def exhausted(self) -> bool:
        return self.late or self.spent > self.allowance


_CURRENT: ContextVar[Meter | None] = ContextVar("meter", default=None)
current = _CURRENT.get


@contextmanager
def metered(allowance: int, deadline: float = inf) -> Iterator[Meter]:
    """Raise SearchLimit once all the work in the block together passes `allowance`.

    The deadline is for code that is slow between its moves. It is looked at when work is charged.
    """
    meter = Meter(allowance, deadline, current())
    token = _CURRENT.set(meter)
    try:
        yield meter
    finally:
        _CURRENT.reset(token)


def charge(work: int) -> None:
    """Count some work. Once a meter is exhausted, every later charge to it raises SearchLimit."""
    meter, exhausted = current(), None
    while meter:
        meter.spent += work
        meter.late = meter.late or monotonic() > meter.deadline
        if meter.exhausted:
            exhausted = meter
        meter = meter.outer
    if exhausted and exhausted.late:
        raise SearchLimit(gettext("This needs more time than is allowed."))
    if exhausted:
        message = gettext("This needs more work than the {allowance:,} moves allowed.")
        raise SearchLimit(message.format(allowance=exhausted.allowance))
