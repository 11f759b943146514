"""Spot checks far past any table that could be made.

If a formula is right, its value at an index is the mex of its own values at that index's options.
That needs the moves of just one position, so it can be tried at a billion. The same goes for
outcomes and leads. The user's own function is simply called there.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import reduce
from operator import xor
from time import process_time
from typing import Any, NamedTuple

from ...again import Again
from ...engine import cells
from ...engine.limits import meter
from ...errors import SearchLimit
from ...function_tables import game_of
from ...nimbers import mex
from ...split import parts_of
from ...table import Table
from ..family import AS_WINS, Index, Pattern
from ..formula import Formula
from ..frame import Axis, growing_in, settings_of, values_of, with_flags, without_flags
from ..own_values import OwnFunction, UnusableValue, remade
from .allowance import Allowance
from .comparison import Break
from .constants import Constants

_FARTHEST = 10**9  # a rule that uses floats is still exact here
_ALWAYS_SAFE = 2 * 10**6  # a rule may loop this many times without warning
_ROUTINE_MOVES = 1_500_000
_THRESHOLD_MOVES = 27_000_000
_MARK_MOVES = 2_000_000
_MOST_MARKS = 6
_PART_WORK = 3  # in moves, besides the formula's own work
_SCORED_MOVE_WORK = 10
_SEARCH_MOVES = 200_000  # for the routine checks that need a search
# A rule that tests every number below n, and yields a few, would take a minute at one far index.
# Its counted work doesn't show that, so the routine checks have a backstop of their own.
_ROUTINE_SECONDS = 3
_SLOW_CALL_SECONDS = 0.3  # after such a call of the user's function, the next may take far longer
_DEEPEST_RECURSION = 3000


class SpotChecks(NamedTuple):
    broken: Break | None
    passed: int  # a size of index that was reached with no break
    slow: bool = False  # the clock ended the routine checks
    compared: int = 0  # the greatest size at which the user's function gave a value
    unusable: str = ""  # describes a value of the wrong type that it gave


def spot_check(table: Table, formula: Formula, reach: Index, constants: Constants) -> SpotChecks:
    """Check ever larger indexes: some as a routine, and those just past each number in the rule."""
    passed = routine = min(without_flags(formula.frame, reach))
    thresholds = [t for t in constants.thresholds if t + 2 > passed]
    hints = [hint for hint in constants.hints if hint + 2 > passed]
    farthest = min(max([_FARTHEST, *(3 * t for t in thresholds)]), 10**formula.exponent // 2)
    sizes = dict.fromkeys(_routine_sizes(passed, farthest, hints), False)
    sizes |= {t + extra: True for t in thresholds for extra in (0, 1, 2)}
    moves = {False: _ROUTINE_MOVES if game_of(table) else _SEARCH_MOVES, True: _THRESHOLD_MOVES}
    seconds = 0.0
    for size, needed in sorted(sizes.items()):
        if needed and size > max(_ALWAYS_SAFE, 4 * routine):
            break
        for index in _indexes(formula, size):
            if moves[needed] <= 0 or (not needed and seconds > _ROUTINE_SECONDS):
                break
            began = process_time()
            try:
                with meter.metered(moves[needed]) as step:
                    truth = _by_rule(table, formula, index)
                    said = int(formula.function(*index))
            except SearchLimit:
                moves[needed] = 0
                break
            except Exception:  # the rule isn't meant for such an index, or any beyond
                return SpotChecks(None, 10**formula.exponent)
            if truth != said:
                return SpotChecks(Break(index, said, truth), passed)
            moves[needed] -= step.spent
            seconds += 0 if needed else process_time() - began
        else:
            passed, routine = size, routine if needed else size
    return SpotChecks(None, passed, seconds > _ROUTINE_SECONDS)


def spot_check_function(
    function: OwnFunction, formula: Formula, reach: Index, constants: Constants
) -> SpotChecks:
    """Call the user's function at ever larger indexes, and on both sides of each number in it.

    One call can't be stopped, so the sizes rise slowly, and end once the calls are slow.
    """
    passed = compared = min(without_flags(formula.frame, reach))
    numbers = [*constants.thresholds, *constants.hints]
    farthest = min(max([_FARTHEST, *(3 * number for number in numbers)]), 10**formula.exponent // 2)
    began = process_time()
    for size in sorted(set(_routine_sizes(passed, farthest, numbers))):
        for index in _indexes(formula, size):
            if function.slowest > _SLOW_CALL_SECONDS or process_time() - began > _ROUTINE_SECONDS:
                return SpotChecks(None, passed, True, compared)
            try:
                with meter.metered(_SEARCH_MOVES), _shallow_recursion():
                    truth = function(*index)
            except UnusableValue as error:
                return SpotChecks(None, passed, unusable=str(error))
            except (SearchLimit, RecursionError, MemoryError, OverflowError):
                return SpotChecks(None, passed, compared=compared)
            except Exception:  # the function isn't meant for this index
                continue
            meter.charge(formula.work(size))
            truth = AS_WINS[truth] if formula.kind == "wins" else truth
            if (said := int(formula.function(*index))) != truth:
                return SpotChecks(Break(index, said, truth, direct=True), passed)
            compared = size
        passed = size
    return SpotChecks(None, passed, compared=compared)


@contextmanager
def _shallow_recursion() -> Iterator[None]:
    """Lower a raised recursion limit, under which a call at a far index could crash Python."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(min(limit, _DEEPEST_RECURSION))
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)


def next_changes(formula: Formula, pattern: Pattern, reach: Index) -> list[int]:
    """Return the next few indexes past `reach` at which a sparse one-axis pattern changes."""
    (axis,), (last,) = growing_in(formula.frame), without_flags(formula.frame, reach)
    return [mark for mark in map(axis.index_at, pattern.marks) if mark > last][:_MOST_MARKS]


def check_changes(
    table: Table, formula: Formula, setting: Index, marks: list[int], allowance: Allowance
) -> tuple[Break | None, int]:
    """Search on both sides of some changes that a formula predicts for one setting of the flags.

    Return a break if one shows, and how many of the changes were found where predicted.
    """
    (axis,), confirmed = growing_in(formula.frame), 0
    with suppress(Exception), allowance.for_a_table(_MARK_MOVES):
        for mark in [mark for mark in marks if mark <= _ALWAYS_SAFE]:
            for n in (mark - axis.step, mark, mark + axis.step):
                index = with_flags(setting, formula.frame, (n,))
                said, truth = int(formula.function(*index)), _searched(table, formula, index)
                if said != truth:
                    return Break(index, said, truth), confirmed
            confirmed += 1
    return None, confirmed


def _searched(table: Table, formula: Formula, index: Index) -> int:
    return int(values_of(remade(table, *(range(i, i + 1) for i in index)), formula.kind).item())


def _routine_sizes(low: int, high: int, hints: list[int]) -> Iterator[int]:
    """Yield sizes near powers, where rules on digits tend to fail, and others a seventh apart."""
    marks = [base**k for base in (2, 3, 10) for k in range(1, 60)] + hints + [2 * h for h in hints]
    yield from (size for mark in marks for size in range(mark - 1, mark + 3) if low < size <= high)
    size = max(low, 16)
    while (size := size * 8 // 7 + 1) <= high:
        yield size


def _indexes(formula: Formula, size: int) -> list[Index]:
    frame, axes = formula.frame, growing_in(formula.frame)

    def near(axis: Axis, target: int) -> int:
        return max(axis.start, target + (axis.origin - target) % axis.step)

    small = size % 5
    pairs = [(size, small), (small, size), (size, size), (size * 5 // 8, size)]
    return [
        with_flags(setting, frame, tuple(map(near, axes, pair)))
        for pair in (pairs if len(axes) == 2 else pairs[:1])
        for setting in settings_of(frame)
    ]


def _by_rule(table: Table, formula: Formula, index: Index) -> int:
    """Return the value at `index`, from the formula's values at its options if possible."""
    if (game := game_of(table)) is None:
        return _searched(table, formula, index)
    rule, function, covers = game._solver.rule, formula.function, formula.covers
    values, work, weight = set(), 1, _PART_WORK + formula.work(max(index))

    def value(state: Any) -> int:
        at = (state,) if rule.arity == 1 else state
        if covers(at):
            return int(function(*at))
        if formula.kind == "grundy":
            return game(*at).grundy()
        if formula.kind == "lead":
            return game(*at).lead()
        outcome = game(*at).outcome().value
        return outcome if formula.kind == "outcome" else AS_WINS[outcome]

    state = cells.state_at(index, rule.arity)
    if formula.kind == "lead":
        for move in rule.call(state):
            points, option = rule.pair(move, state)
            after = value(option.option) if type(option) is Again else -value(option)
            values.add(points + after)
            meter.charge(_SCORED_MOVE_WORK + weight)
        return max(values, default=0)
    for option in rule.call(state):
        parts = parts_of(option)
        if formula.kind != "grundy" and len(parts) != 1:  # outcomes don't settle a sum
            return _searched(table, formula, index)
        values.add(reduce(xor, map(value, parts), 0))
        work += 1 + weight * len(parts)
        if work > 1000:
            meter.charge(work)
            work = 0
    meter.charge(work)
    if formula.kind == "grundy":
        return mex(values)
    if not values:
        return _searched(table, formula, index)
    loss, draw = (0, 2) if formula.kind == "wins" else (-1, 0)
    return 1 if loss in values else draw if draw in values else loss
