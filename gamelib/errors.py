"""Every error that gamelib raises, under one root."""


class GameError(Exception):
    """The base of every gamelib error."""


class UndefinedGrundy(GameError):
    """The position has no Grundy value: misère play, an `ending`, or an infinite value."""


class RuleError(GameError):
    """A rule raised an exception, or gave something that is not an option."""


class SearchLimit(GameError):
    """The work needs more positions, moves or memory than is allowed."""


class BadValue(GameError, ValueError):
    """An argument has the right type and an unusable value."""


class BadType(GameError, TypeError):
    """An argument has the wrong type."""


class BadIndex(GameError, IndexError):
    """An index is not in the table, or a node is not in the graph."""
