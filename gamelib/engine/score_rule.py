"""The rule of a score game, whose every move is a pair: the mover's points, then the option."""

from numbers import Integral, Number
from typing import Any, NamedTuple

import numpy as np

from ..again import Again
from ..errors import RuleError
from ..split import Split
from ..text import brief, gettext, join_sentences
from .rule import GameRule


class ScoredOption(NamedTuple):
    points: int
    state: Any
    again: bool


class ScoreRule(GameRule):
    """Its `options` and `all_options` are ScoredOptions."""

    def pair(self, move: Any, state: Any) -> tuple[int, Any]:
        """Return the points and the option of a move that the rule gave at `state`."""
        if problem := self._problem(move):
            problem = problem.format(state=self.show(state), move=brief(move))
            raise RuleError(join_sentences(problem, self._form()))
        return int(move[0]), move[1]

    def _problem(self, move: Any) -> str | None:
        if type(move) is Again:
            return gettext(
                "At {state} the rule gave {move}, but the points must come before `again`."
            )
        if not isinstance(move, tuple) or len(move) != 2:
            return gettext("At {state} the rule gave {move}, but a move is points and one option.")
        points, option = move
        if _is_int(option) and not isinstance(points, Number | np.bool_ | None):
            return gettext("At {state} the rule gave {move}, but the points must come first.")
        if not _is_int(points):
            return gettext("At {state} the rule gave {move}, but the points must be an int.")
        option = option.option if type(option) is Again else option
        if type(option) is Split:
            return gettext(
                "At {state} the rule gave {move}, but a ScoreGame can't use `split`, "
                "because the leads of separate parts don't add up."
            )
        if self.arity != 1 and not isinstance(option, tuple):
            return gettext("At {state} the rule gave {move}, but a tuple must follow the points.")
        return None

    def _form(self) -> str:
        option = f"({', '.join(self.names)})" if self.arity and self.arity > 1 else "option"
        return gettext("Write each move as `yield points, {option}`.").format(option=option)

    def _checked(self, option: Any, state: Any) -> ScoredOption:
        points, option = self.pair(option, state)
        again = type(option) is Again
        option = super()._checked(option.option if again else option, state)
        return ScoredOption(points, option, again)

    def _why_not_a_collection(self) -> str:
        return gettext("At {state} the rule returned {given}.") + " " + self._form()


def _is_int(value: Any) -> bool:
    return isinstance(value, Integral | np.bool_)
