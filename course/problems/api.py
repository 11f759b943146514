"""A contest problem, as a notebook sees it."""

import inspect
import re
import textwrap
from collections.abc import Callable
from typing import Any

from gamelib.interface import AnyGame, AnyPosition, columns_of, gettext, join_sentences

from .. import markup
from . import catalogue
from .errors import InputError, ProblemError
from .formats.reader import Reader
from .spec import Spec, Tabulation


class ContestProblem:
    """A contest problem, which `problem` returns. At the end of a cell, it draws its statement.

    >>> cards = problem(1847)
    >>> cards.id, cards.title, cards.game.name, cards.board, cards.example
    ('hdu1847', 'Good Luck in CET-4', 'cards', 'heaps', '4\\n6\\n7\\n')
    """

    def __init__(self, spec: Spec) -> None:
        self._spec = spec

    @property
    def id(self) -> str:
        """The id, such as "hdu1847"."""
        return self._spec.id

    @property
    def title(self) -> str:
        """The title."""
        return gettext(self._spec.title)

    @property
    def game(self) -> AnyGame:
        """The rules. Values that stay fixed during play are its settings."""
        return self._spec.game

    @property
    def board(self) -> str:
        """The name of the picture that suits the game."""
        return self._spec.board

    @property
    def example(self) -> str:
        """The input of the statement's example."""
        return self._spec.input_of(self._spec.statement.example)

    def position(self, *case: Any) -> AnyPosition:
        """Return the position with which a case starts, in a game with that case's settings.

        `case` is the values of one case, as docs/problems.md lists them. With none, the result is
        a small position that the first player can win. In a partizan game, that player is Left.

        Raises ProblemError, a ValueError, if the values are not a case of this problem.

        >>> problem("hdu1850").position(3, 5, 6).grundy()
        0
        """
        spec, case = self._spec, case or self._spec.default
        try:
            # The case is written as input and read back, so that it gets the input's checks.
            inspect.signature(spec.start).bind(*case)
            reader = Reader(spec.write(*case))
            checked = spec.read(reader)
            reader.finish(gettext("{word} is left over after the case"))
            return spec.start(*checked)
        except (InputError, TypeError) as error:
            cause = error.cause if isinstance(error, InputError) else error
            sample = ", ".join(map(repr, spec.default))
            message = gettext("That is not a case of {id}: {cause}. One case is position({case}).")
            raise ProblemError(message.format(id=self.id, cause=cause, case=sample)) from None

    def solve(self, text: str) -> str:
        """Return the right output for `text`, which is a whole contest input.

        Raises ProblemError, a ValueError, with the line and the cause, if the input is malformed
        or past the solver's limits.

        >>> problem("hdu1847").solve("4 6")
        'Kiki\\nCici\\n'
        """
        if not isinstance(text, str):
            message = gettext("solve takes the input as a string, such as {example!r}.")
            raise ProblemError(message.format(example=self.example))
        return self._spec.solve(text)

    def _story(self) -> list[str]:
        return gettext(self._spec.statement.story).split("\n\n")

    def _sections(self) -> dict[str, str]:
        statement = self._spec.statement
        sections = {
            gettext("Input."): join_sentences(
                self._spec.framing.describe(), gettext(statement.case)
            ),
            gettext("Output."): gettext(statement.output),
        }
        if statement.caveat:
            sections[gettext("Note.")] = gettext(statement.caveat)
        return sections

    def _examples(self) -> dict[str, str]:
        return {
            gettext("Example input"): self.example,
            gettext("Example output"): self.solve(self.example),
        }

    def __repr__(self) -> str:
        sections = [join_sentences(heading, text) for heading, text in self._sections().items()]
        blocks = [f"{self.id}: {self.title}", *map(_fill, self._story() + sections)]
        blocks += [
            markup.under(heading, text.rstrip()) for heading, text in self._examples().items()
        ]
        return "\n\n".join(blocks)

    def _repr_html_(self) -> str:
        body = [markup.paragraph(text) for text in self._story()]
        body += [markup.headed(heading, text) for heading, text in self._sections().items()]
        body.append(markup.panes(self._examples()))
        return markup.card("#4c78a8", f"{self.id}: {self.title}", "".join(body))

    def __reduce__(self) -> tuple[Callable[[str], "ContestProblem"], tuple[str]]:
        return problem, (self.id,)

    def __setstate__(self, state: dict[str, Spec]) -> None:
        """Load a pickle that holds a whole Spec, as version 0.1.0 wrote with cloudpickle."""
        self._spec = catalogue.load(state["_spec"].id)


Problem = ContestProblem  # the name in pickles of version 0.1.0


def tabulation_of(problem: ContestProblem) -> Tabulation | None:
    """Return a function from one or two ints to a position, and the axes worth exploring.

    The result is None for a problem whose cases don't fit in a table.
    """
    return problem._spec.table


def _fill(text: str) -> str:
    """Wrap a paragraph, without breaking a piece of `code`. Chinese is left to the terminal."""
    if columns_of(text) > len(text):
        return text
    glued = re.sub(r"`[^`]*`", lambda code: code[0].replace(" ", "\0"), text)
    return textwrap.fill(glued, 88).replace("\0", " ")


def problem(id: str | int) -> ContestProblem:
    """Return a contest problem, to read, play, tabulate or solve.

    `id` may be typed as on the contest's site: "HDU 1847", "hdu-1847" and 1847 are the same.

    Raises ProblemError, a ValueError that names the nearest id, if there is no such problem.

    >>> problem("HDU 1847").title
    'Good Luck in CET-4'
    """
    return ContestProblem(catalogue.load(id))
