"""Subtraction games."""

from collections.abc import Iterable, Iterator
from itertools import islice
from numbers import Integral

from ..engine.tuned.subtraction import SubtractionSequence
from ..errors import BadType, BadValue
from ..game import Game, catalogue_game
from ..text import brief, gettext
from ._common import shared
from ._heaps import SequenceShortcuts

_MOST_AMOUNTS = 10_000_000
_AMOUNTS_IN_A_NAME = 12


def subtraction(amounts: Iterable[int]) -> Game:
    """Return the game in which a move takes one of these amounts from a heap.

    Raises:
        GameError: if an amount is not an int of at least 1, or there are more than 10 million.

    >>> subtraction({1, 3, 4}).grundy_table(10).values.tolist()
    [0, 1, 0, 1, 2, 3, 2, 0, 1, 0]
    """
    ordered = _checked(amounts)
    return shared(("subtraction", ordered), lambda: _build(ordered))


def _checked(amounts: Iterable[int]) -> tuple[int, ...]:
    if isinstance(amounts, str | bytes) or not isinstance(amounts, Iterable):
        message = gettext("The amounts are a collection such as {example}, not {given}.")
        raise BadType(message.format(example="{1, 3, 4}", given=brief(amounts)))
    given = list(islice(amounts, _MOST_AMOUNTS + 1))
    if len(given) > _MOST_AMOUNTS:
        raise BadValue(
            gettext(
                "A subtraction game has at most {most:,} amounts. "
                "For an endless set, such as the squares, write the rule as a Game."
            ).format(most=_MOST_AMOUNTS)
        )
    for amount in given:
        if type(amount) is bool or not isinstance(amount, int | Integral):
            message = gettext("An amount is a whole number of counters, not {given}.")
            raise BadType(message.format(given=brief(amount)))
        if amount < 1:
            message = gettext("A move takes at least 1 counter, so {given} is no amount.")
            raise BadValue(message.format(given=brief(amount)))
    return tuple(sorted(set(map(int, given))))


def _build(amounts: tuple[int, ...]) -> Game:
    def rule(n: int) -> Iterator[int]:
        """A subtraction game: take one of the allowed amounts from a heap."""
        for amount in amounts:
            if amount > n:
                break
            yield n - amount

    shown = [brief(amount) for amount in amounts[:_AMOUNTS_IN_A_NAME]]
    if len(amounts) > _AMOUNTS_IN_A_NAME:
        shown[-2:] = "...", brief(amounts[-1])
    name = f"subtraction({{{', '.join(shown)}}})"
    shortcuts = SequenceShortcuts(SubtractionSequence(name, amounts))
    return catalogue_game(rule, name, shortcuts, (subtraction, (amounts,)))
