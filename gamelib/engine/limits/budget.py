"""How much work one question may take."""

import operator
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from ...errors import BadType, BadValue
from ...text import brief, gettext


class Budget(NamedTuple):
    positions: int = 5_000_000
    moves: int = 50_000_000
    memory: int = 1_500_000_000


_DEFAULT = Budget()
_CURRENT = ContextVar("budget", default=_DEFAULT)
current = _CURRENT.get


@contextmanager
def limits(
    *, positions: int | None = None, moves: int | None = None, memory: int | None = None
) -> Iterator[None]:
    """Change how far a search may go before it raises `SearchLimit`, inside a `with` block.

    In a table, each cell has the whole budget to itself.

    Args:
        positions: the new positions in one search. The default is 5 million.
        moves: the moves in one search. The default is 50 million.
        memory: the bytes that one search may add. The default is 1.5 GB.

    Raises:
        GameError: if a limit is not an int of at least 1.

    >>> from gamelib import Game
    >>> with limits(positions=10):
    ...     Game(lambda n: range(n))(9).grundy()
    9
    """
    changes = {}
    for name, amount in (("positions", positions), ("moves", moves), ("memory", memory)):
        if amount is None:
            continue
        try:
            changes[name] = min(operator.index(amount), sys.maxsize - 1)
        except TypeError:
            message = gettext("The limit on {name} must be an int, not {amount}.")
            raise BadType(message.format(name=name, amount=brief(amount))) from None
        if amount < 1:
            message = gettext("The limit on {name} must be at least 1, not {amount}.")
            raise BadValue(message.format(name=name, amount=amount))
    token = _CURRENT.set(current()._replace(**changes))
    try:
        yield
    finally:
        _CURRENT.reset(token)


def how_to_raise(name: str) -> str:
    """Return the line of code that allows more."""
    return f"with gamelib.limits({name}={4 * getattr(current(), name):_}): ..."
