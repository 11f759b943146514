"""Who wins."""

from enum import Enum

from .errors import BadType
from .text import gettext


class Outcome(Enum):
    """The result of perfect play, for the player about to move.

    >>> WIN.value, LOSS.value, DRAW.value
    (1, -1, 0)
    """

    WIN = 1
    LOSS = -1
    DRAW = 0

    def __bool__(self) -> bool:
        raise BadType(
            gettext(
                "An Outcome is not true or false, because there are three of them. "
                "Compare it instead: outcome == WIN."
            )
        )

    def __repr__(self) -> str:
        return self.name

    __str__ = __repr__


WIN = Outcome.WIN
LOSS = Outcome.LOSS
DRAW = Outcome.DRAW
