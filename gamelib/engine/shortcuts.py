"""What a catalogue game may know about itself that beats searching."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from numpy.typing import NDArray

from ..outcome import Outcome

Kind = Literal["grundy", "outcome", "lead"]


class Shortcuts:
    """Closed forms and tuned kernels for one game. `None` means "I don't know: search"."""

    def check(self, state: Any) -> None:
        """Raise a GameError if `state` is not a state of this game."""

    def grundy(self, state: Any) -> int | None:
        """The Grundy value of one state."""
        return None

    def outcome(self, state: Any) -> Outcome | None:
        """The normal-play outcome of one state alone, where that is easier than its value."""
        return None

    def options_worth(self, state: Any, value: int) -> Iterable[Any] | None:
        """The distinct options of `state` with this Grundy value, lazily, in the rule's order."""
        return None

    def table(self, kind: Kind, axes: tuple[range, ...]) -> NDArray[Any] | None:
        """A normal-play table of values, or of 1 and -1. No axis is empty; corners are checked."""
        return None

    def misere_wins(self, states: Sequence[Any]) -> bool | None:
        """Whether the player to move wins the misère sum of these states."""
        return None

    def misere_winning_options(self, states: Sequence[Any]) -> list[tuple[int, Any]] | None:
        """The winning moves of a misère sum, as (part number, option), in the rule's order."""
        return None
