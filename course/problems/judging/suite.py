"""The tests of a problem: the same on every run, and small ones first."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from gamelib.interface import gettext, ngettext

from ..spec import Case, Spec
from .explanation import explain

_MOST_CASES = 1000  # in one input, where the contest sets no limit
# Where an input holds one case, every case costs a process. So only this many of the smallest are
# run, and as many again from the other small ones.
_SMALL_ALONE = 15
_MOST_SKIPPED = 200  # small cases that are run after all, to find a smaller failure


SECONDS = 5  # for one test of a user's own problem or folder


def _all_right(count: int) -> str:
    return ngettext(
        "The {count} case is right.",
        "All {count} cases are right, from the smallest to the large and tricky.",
        count,
    ).format(count=count)


def _smallest_found(case: Case) -> str:
    return gettext("This is the smallest failing case that the judge found.")


@dataclass(frozen=True)
class Suite:
    """All that the judge knows of a problem. It needs no game, and never looks inside a case."""

    id: str
    seconds: int  # of processor time, for one test
    tests: Callable[[bool], Iterable[list[Case]]]  # given whether to include the heavy ones
    input_of: Callable[[list[Case]], str]
    expected_for: Callable[[list[Case]], str]
    explain: Callable[[Case], str] = lambda case: ""  # why the expected answer is right, or ""
    # The cases, smallest first, that are smaller than a failing one and that no test holds.
    skipped_before: Callable[[Case], list[Case]] = lambda case: []
    say_passed: Callable[[int], str] = _all_right  # given the number of cases
    say_failed: Callable[[Case], str] = _smallest_found
    notes: tuple[str, ...] = ()  # for the verdict, whatever its status
    count: int | None = None  # of cases. If it is given, a long run shows its progress.
    seconds_per_mb: int = 0  # more time for each whole MB of a test's input and expected output
    is_recorded: bool = True  # whether a pass goes into the learner's progress, under `id`
    is_on_disk: bool = False  # whether the user already has each input as a file


class SuiteSource(ABC):
    """Something that `judge` takes in place of an id."""

    @abstractmethod
    def _suite(self) -> Suite:
        """Return the tests."""


def suite_of(spec: Spec) -> Suite:
    """Return the suite of one of the course's problems."""
    return Suite(
        spec.id,
        spec.seconds,
        tests=partial(tests, spec),
        input_of=spec.input_of,
        expected_for=lambda cases: spec.output_of(spec.answer(*case) for case in cases),
        explain=partial(explain, spec),
        skipped_before=partial(_skipped_before, spec),
    )


def tests(spec: Spec, full_size: bool, seed: int = 0) -> Iterator[list[Case]]:
    """Yield the cases of each test. `full_size` adds those too heavy for plain Python."""
    rng = Random(f"{spec.id} {seed}")
    small = _in_order(spec, spec.small())
    if spec.one_test:
        yield small + _in_order(spec, spec.large(rng))
    elif spec.framing.most == 1:
        chosen = _few_of(small) + _in_order(spec, spec.large(rng))
        yield from ([case] for case in dict.fromkeys(chosen))
    else:
        yield from _in_stages(spec, small, rng)
    if full_size and spec.heavy:
        yield from _in_inputs(list(spec.heavy(rng)), spec.framing.most or _MOST_CASES)


def _few_of(small: list[Case]) -> list[Case]:
    rest = small[_SMALL_ALONE:]
    places = Random(0).sample(range(len(rest)), min(_SMALL_ALONE, len(rest)))
    return small[:_SMALL_ALONE] + [rest[place] for place in sorted(places)]


def _skipped_before(spec: Spec, failing: Case) -> list[Case]:
    small = _in_order(spec, spec.small()) if spec.framing.most == 1 else []
    if failing not in small:
        return []
    passed = set(_few_of(small))
    return [case for case in small[: small.index(failing)] if case not in passed][:_MOST_SKIPPED]


def _in_stages(spec: Spec, small: list[Case], rng: Random) -> Iterator[list[Case]]:
    most = spec.framing.most or _MOST_CASES
    yield small[:1]  # a solution that can't answer anything fails here, with little to show
    yield small[:most]
    if rest := small[most:]:
        yield _in_order(spec, rng.sample(rest, min(most, len(rest))))
    yield from _in_inputs(_in_order(spec, spec.large(rng)), most)


def _in_inputs(cases: list[Case], most: int) -> Iterator[list[Case]]:
    return (cases[first : first + most] for first in range(0, len(cases), most))


def _in_order(spec: Spec, cases: Iterable[Case]) -> list[Case]:
    def size(case: Case) -> Any:
        if spec.size:
            return spec.size(*case)
        numbers = spec.write(*case).split()
        return len(numbers), sum(map(int, numbers))

    return sorted(dict.fromkeys(cases), key=size)
