"""What is known about a game, and when it may be used again."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from typing import Any, Self, TypeVar

from ..errors import RuleError, UndefinedGrundy
from ..outcome import LOSS, WIN, Outcome
from ..text import brief, gettext
from .limits import budget
from .rule import GameRule
from .search.grundy import GrundySearch
from .search.outcomes import OutcomeSearch, SumSearch
from .shortcuts import Shortcuts
from .snapshot import Snapshot

Search = TypeVar("Search")


class Solver:
    """One rule, shared by a game and its misère form."""

    def __init__(self, rule: GameRule, ending: Callable[..., Outcome] | None, fixed: bool) -> None:
        self.rule = rule
        self.ending = ending
        self.fixed = fixed  # nothing that the rule reads will change
        self.in_catalogue = False
        self.shortcuts = Shortcuts()
        self.kept: list[Answers] = []  # at most one; a query takes it out while using it

    def functions(self) -> tuple[Any, ...]:
        """Return the user's functions that define the game."""
        return *(rule.function for rule in dict.fromkeys(self.rule.by_player)), self.ending

    def outcome_at_end(self, state: Any) -> Outcome:
        """Call `ending` on a state with no move."""
        assert self.ending is not None
        try:
            result = self.ending(state) if self.rule.arity == 1 else self.ending(*state)
        except Exception as error:
            raise RuleError(
                gettext("`ending` raised {kind} at {state}: {error}").format(
                    kind=type(error).__name__, state=self.rule.show(state), error=error
                )
            ) from error
        if not isinstance(result, Outcome):
            raise RuleError(
                gettext(
                    "`ending` must return WIN, LOSS or DRAW, but at {state} it gave {result}."
                ).format(state=self.rule.show(state), result=brief(result))
            )
        return result


class Answers:
    """The searches of one game that were made while its rule read the same things."""

    def __init__(self, solver: Solver, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.has_splits = False
        self._solver = solver
        self._alone: dict[bool, OutcomeSearch] = {}
        self._sums: dict[bool, SumSearch] = {}
        self._others: dict[Any, Any] = {}

    @cached_property
    def grundy(self) -> GrundySearch:
        return GrundySearch(self._solver.rule)

    def alone(self, misere: bool) -> OutcomeSearch:
        """Return the search for positions of one part."""
        if misere not in self._alone:
            solver, stuck = self._solver, WIN if misere else LOSS
            ending = solver.outcome_at_end if solver.ending else lambda _: stuck
            self._alone[misere] = OutcomeSearch(solver.rule, ending)
        return self._alone[misere]

    def sums(self, misere: bool) -> SumSearch:
        if misere not in self._sums:
            self._sums[misere] = SumSearch(WIN if misere else LOSS)
        return self._sums[misere]

    def search(self, kind: Callable[[Any], Search]) -> Search:
        """Return a search for a score or partizan game. `kind` makes one from the rule."""
        if kind not in self._others:
            self._others[kind] = kind(self._solver.rule)
        return self._others[kind]

    def forget(self, kind: Callable[[Any], Any]) -> None:
        """Drop a search that ended in an exception."""
        del self._others[kind]

    def found_split(self) -> None:
        if self._solver.ending:
            raise RuleError(
                gettext(
                    "{game} has an `ending`, so its rule may not use `split`: "
                    "nothing says how the endings of several parts combine."
                ).format(game=self._solver.rule.name)
            ) from None
        self.has_splits = True
        self._alone.clear()

    def can_be_checked(self) -> bool:
        """Return whether an equal snapshot proves that these answers still hold."""
        # A state of the user's own class has methods that the snapshot has not looked at.
        has_objects = any(search.graph.other_classes for search in self._searches())
        return self._solver.fixed or (self.snapshot.complete and not has_objects)

    def is_small(self) -> bool:
        return sum(len(search.graph) for search in self._searches()) <= budget.current().positions

    def _searches(self) -> list[Any]:
        grundy = [self.grundy] if "grundy" in vars(self) else []
        return [*grundy, *self._alone.values(), *self._sums.values(), *self._others.values()]


class Job:
    """Several queries that belong together: one table, `discover` call or widget redraw.

    They share even the answers that can't be checked. An `isolated` job uses no others, so the work
    that it counts doesn't depend on earlier queries.
    """

    def __init__(self, isolated: bool) -> None:
        self.isolated = isolated
        self.kept: dict[Solver, list[Answers]] = {}


_JOB: ContextVar[Job | None] = ContextVar("job", default=None)


@contextmanager
def one_job(*, isolated: bool = False) -> Iterator[None]:
    """Make the queries in a block one `Job`, or part of the job around it."""
    token = _JOB.set(Job(isolated) if isolated else _JOB.get() or Job(isolated))
    try:
        yield
    finally:
        _JOB.reset(token)


class Query:
    """One question, as a `with` block. It holds each game's answers while it adds to them.

    A second query at the same time (another thread, or a rule that asks about its own game) starts
    with no answers. Answers whose search ended in an error are dropped.
    """

    def __init__(self) -> None:
        self._job = _JOB.get()
        self._answers: dict[Solver, Answers] = {}

    def answers(self, solver: Solver) -> Answers:
        if solver not in self._answers:
            snapshot = Snapshot(() if solver.fixed else solver.functions())
            kept = self._take(solver)
            if kept is None or kept.snapshot != snapshot:
                kept = Answers(solver, snapshot)
            self._answers[solver] = kept
        return self._answers[solver]

    def _take(self, solver: Solver) -> Answers | None:
        job = self._job
        try:
            if job and (job.isolated or job.kept.get(solver)):
                return job.kept[solver].pop()
            return solver.kept.pop()
        except LookupError:
            return None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind not in (None, UndefinedGrundy):
            return
        job = self._job
        for solver, answers in self._answers.items():
            if not answers.is_small():
                continue
            if answers.can_be_checked() and not (job and job.isolated):
                solver.kept[:] = [answers]
            elif job:
                job.kept[solver] = [answers]
