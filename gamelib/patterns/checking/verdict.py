"""From a table to a verdict: fit, test on fresh values, and say only what the evidence shows."""

from math import prod
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...engine.cells import as_slice
from ...engine.limits import meter
from ...errors import SearchLimit
from ...table import Table
from ...text import gettext, join_sentences, ngettext
from ..family import Index, Pattern, Sample
from ..formula import Formula
from ..frame import (
    Frame,
    flags_in,
    frame_of,
    growing_in,
    is_short,
    kind_of,
    part_for,
    place,
    setting_at,
    values_of,
    without_flags,
)
from ..guesses import FITTED_CELLS, Guesses
from ..notation import first_clause
from ..own_values import HeldBack, OwnFunction, is_own, remade
from ..search import FEWEST_ENTRIES, families_for
from .allowance import Allowance, allowed
from .comparison import Break, Failure
from .constants import Constants, constants_of
from .larger_tables import LargerTables
from .proof import prove
from .spot_checks import SpotChecks, check_changes, next_changes, spot_check, spot_check_function

_FEWEST_CHECKED = {1: 30, 2: 12}  # along each axis
_GREATEST_INDEX = 10**17
_GREATEST_VALUE = 2**61
_FILLING_MOVES = 5_000_000
_FITTING_BEFORE_FLAGS = 12_000_000  # moves, for one formula that extends a short axis


class ByFlag(NamedTuple):
    """What to draw of a table with flags, by the flags' values."""

    frame: Frame
    samples: dict[Index, Sample]
    patterns: dict[Index, Pattern]


class Finding(NamedTuple):
    """The parts of a Discovery."""

    status: Literal["proved", "checked", "none"]
    reason: str
    sample: Sample | None = None
    formula: Formula | None = None
    failure: Failure | None = None
    reach: Index | None = None
    tried: str = ""  # a sentence that lists the families
    by_flag: ByFlag | None = None  # in place of `sample`


class _Tested(NamedTuple):
    """What further tests made of a guess that all the fresh values agree with."""

    broken: Break | None = None
    doubt: str = ""  # a clause: why the guess can't be trusted, though it didn't break
    only_for: Index | None = None  # the doubt is just about the pattern for this setting of flags
    slow: bool = False  # the clock ended the spot checks


def finding_for(table: Table) -> Finding:
    if len(table) and (proved := prove(table)):
        formula, sample, reason = proved
        return Finding("proved", reason, sample, formula)
    held_back = table._source if isinstance(table._source, HeldBack) else None
    if len(table) < FEWEST_ENTRIES:
        count = len(held_back.whole if held_back else table)
        message = ngettext(
            "One entry is too small to show a pattern.",
            "A table of {count} entries is too small to show a pattern.",
            count,
        )
        return Finding("none", message.format(count=count))
    ends = [abs(end) for axis in table.axes for end in (axis[0], axis[-1])]
    size = max(int(table._array.max()), -int(table._array.min()))
    if max(ends) > _GREATEST_INDEX or size > _GREATEST_VALUE:
        message = gettext("Only indexes up to 10^17 and values up to 2^61 can be fitted.")
        return Finding("none", message)
    short = sum(map(is_short, table.axes))
    may_be_flags = 0 < short < len(table.axes)
    found = Finding("none", gettext("No axis has enough values to show a pattern."))
    with allowed() as allowance:
        if len(table.axes) <= 2 and not (held_back and short):
            allowance.fitting_left = _FITTING_BEFORE_FLAGS if may_be_flags else None
            found = _best_finding(table, False, allowance)
        if may_be_flags and found.status == "none":
            allowance.fitting_left = None
            found = _best_finding(table, True, allowance)
    return found._replace(reason=join_sentences(found.reason, allowance.note()))


def _best_finding(table: Table, flags: bool, allowance: Allowance) -> Finding:
    """Try the table, and tables that contain it. With `flags`, its short axes stay as they are."""
    if is_own(table):  # the user's function may never return at an index that it isn't meant for
        return _fit_and_test(table, flags, allowance)

    def filled(start: int | None) -> list[range]:
        return [
            axis
            if flags and is_short(axis)
            else range(min(axis[0], axis[-1], start or axis[0]), max(axis[0], axis[-1]) + 1)
            for axis in table.axes
        ]

    # A formula for every index says more than one for every third, so that is tried first.
    found = _filled_in(table, filled(None), flags, allowance)
    found = found or _fit_and_test(table, flags, allowance)
    if found.status == "none":  # a recurrence needs the first few values
        found = _filled_in(table, filled(1), flags, allowance, gain=4) or found
    return found


def _filled_in(
    table: Table, spans: list[range], flags: bool, allowance: Allowance, gain: int = 0
) -> Finding | None:
    """Return the pattern of a table that contains this one, if it is easy to make and has one.

    It is tried only if some axis gains more than `gain` indexes.
    """
    kept = [flags and is_short(axis) for axis in table.axes]
    pairs = [(s, a) for s, a, keep in zip(spans, table.axes, kept, strict=True) if not keep]
    more = [(span.stop - span.start) - len(axis) for span, axis in pairs]
    if max(more) <= gain or prod(s.stop - s.start for s, _ in pairs) > FITTED_CELLS[len(pairs)]:
        return None
    try:
        with allowance.for_a_table(_FILLING_MOVES):
            larger = remade(table, *spans)
    except Exception:  # the table's function may be meant for its own indexes only
        return None
    own = tuple(
        slice(None) if keep else as_slice(axis, span.start)
        for axis, span, keep in zip(table.axes, spans, kept, strict=True)
    )
    if not np.array_equal(larger._array[own], table._array):
        return None
    found = _fit_and_test(larger, flags, allowance)
    return found if found.status != "none" else None


def _fit_and_test(table: Table, flags: bool, allowance: Allowance) -> Finding:
    frame, kind = frame_of(table, flags), kind_of(table)
    guesses = Guesses(values_of(table, kind), frame, kind)
    sample = guesses.samples.get(())
    constants = constants_of(table)
    larger = LargerTables(table, frame, kind, constants.thresholds, allowance)
    failure, doubt = None, ""
    try:
        while True:
            with allowance.for_fitting():
                if (formula := guesses.current()) is None:
                    break
            tested = _test(table, formula, guesses.patterns, larger, constants, allowance)
            if broken := tested.broken:
                if broken.values is not larger.stages[0]:  # or it doesn't fit a large table's rest
                    failure = failure or Failure(formula, broken)
                if broken.values is None:
                    break  # other guesses that agree with it so far would pass only by luck
                guesses.reject(setting_at(frame, broken.where))
            elif tested.doubt:
                message = gettext("This fits the table: “{guess}” But {doubt}.")
                doubt = doubt or message.format(guess=formula.pattern.sentence, doubt=tested.doubt)
                if tested.only_for is None:
                    break
                guesses.reject(tested.only_for)
            else:
                meter.charge(0)  # a guess is not trusted if the allowance cut any test short
                reason = _evidence(table, formula, larger, tested.slow, failure)
                by_flag = ByFlag(frame, guesses.samples, guesses.patterns) if flags else None
                return Finding(
                    "checked", reason, sample, formula, failure, larger.reach, "", by_flag
                )
        nothing = gettext("No short description fits the table.")
        if guesses.unfitted:
            nothing = gettext("No short description fits the table where {place}.").format(
                place=place(flags_in(frame), guesses.unfitted)
            )
    except SearchLimit:
        nothing = gettext("No formula passed every test.")
    reason = join_sentences(failure.told() if failure else "", doubt) or nothing
    if isinstance(table._source, HeldBack):
        reason = join_sentences(_held_back(larger), reason)
    families = [gettext(family.name) for family in families_for(len(growing_in(frame)), kind)]
    return Finding(
        "none",
        reason,
        sample,
        failure=failure,
        tried=gettext("Tried: {families}.").format(families=gettext("; ").join(families)),
        by_flag=ByFlag(frame, guesses.samples, {}) if flags else None,
    )


def _held_back(larger: LargerTables) -> str:
    first, whole = larger.stages
    return gettext(
        "Of the {count:,} values, the first {given:,} were the table to fit, "
        "and the later ones were held back to test the guess."
    ).format(count=whole.size, given=first.size)


def _evidence(
    table: Table, formula: Formula, larger: LargerTables, slow: bool, failure: Failure | None
) -> str:
    given, extra = larger.stages[0].size, larger.stages[-1].size - larger.stages[0].size
    reach = place(growing_in(formula.frame), without_flags(formula.frame, larger.reach))
    sentences = [
        ngettext(
            "It fits all {given:,} entries, and then {count:,} fresh one, up to {place}.",
            "It fits all {given:,} entries, and then {count:,} fresh ones, up to {place}.",
            extra,
        ).format(given=given, count=extra, place=reach)
    ]
    if isinstance(table._source, HeldBack):
        fits = gettext("It fits them all, up to {place}.").format(place=reach)
        sentences = [_held_back(larger), fits]
    sentences.append(gettext("That is evidence, not a proof."))
    for flag in flags_in(formula.frame):
        message = gettext("The axis {name} is a flag, so it was not extended.")
        sentences.append(message.format(name=flag.name))
    if larger.trouble:
        sentences.append(
            gettext("No larger table could be made ({why}).").format(why=larger.trouble)
        )
    if slow:
        sentences.append(
            gettext("The rule is slow at large indexes, so a time limit ended the checks there.")
        )
    return join_sentences(*sentences, failure.told() if failure else "")


def _test(
    table: Table,
    formula: Formula,
    patterns: dict[Index, Pattern],
    larger: LargerTables,
    constants: Constants,
    allowance: Allowance,
) -> _Tested:
    if broken := larger.first_break(formula):
        return _Tested(broken)
    if doubt := _doubt_about_fresh_values(table, formula.frame, larger):
        return _Tested(doubt=doubt)
    if formula.outgrows_cpp():
        return _Tested(doubt=gettext("its numbers grow too large for the integers of C++"))
    frame, source = formula.frame, table._source
    known = len(part_for(next(iter(patterns)), frame, larger.stages[0]))

    def enough_happens(setting: Index, far_changes: int) -> bool:
        values, first = part_for(setting, frame, larger.stages[-1]), growing_in(frame)[0].first
        return values.ndim > 1 or _enough_happens(
            patterns[setting], values, first, known, far_changes
        )

    sparse = {
        setting: next_changes(formula, pattern, larger.reach)
        for setting, pattern in patterns.items()
        if not enough_happens(setting, 0)
    }
    spots = SpotChecks(None, 0)
    if isinstance(source, OwnFunction):
        step = growing_in(frame)[0].step
        sides = [mark + k * step for marks in sparse.values() for mark in marks for k in (-1, 0, 1)]
        constants = constants._replace(hints=constants.hints + sides)
        with allowance.for_spot_checks():
            spots = spot_check_function(source, formula, larger.reach, constants)
        if spots.broken or spots.unusable:
            return _Tested(spots.broken, _wrong_type(spots.unusable))
    for setting, marks in sparse.items():
        broken, confirmed = None, sum(mark < spots.compared for mark in marks)
        if not is_own(table):
            broken, confirmed = check_changes(table, formula, setting, marks, allowance)
        if broken or not enough_happens(setting, confirmed):
            doubt = gettext("too little happens in the fresh values to test it")
            return _Tested(broken, doubt, None if patterns[setting].marks else setting)
    if not is_own(table):
        with allowance.for_spot_checks():
            spots = spot_check(table, formula, larger.reach, constants)
    if unreached := [t for t in constants.thresholds if t >= spots.passed]:
        doubt = gettext(
            "the rule mentions {number:,}, which is past anything that could be checked, "
            "and the game may change there"
        )
        return _Tested(spots.broken, doubt.format(number=unreached[0]))
    return _Tested(spots.broken, slow=spots.slow)


def _doubt_about_fresh_values(table: Table, frame: Frame, larger: LargerTables) -> str:
    """Return a clause that says why the larger tables can't test any guess, if they can't."""
    sizes = without_flags(frame, larger.stages[-1].shape)
    fewest = _FEWEST_CHECKED[len(sizes)]
    if table._source is None:
        return gettext("the rule behind the table is not known, so no fresh values can test it")
    if larger.changed:
        return gettext("the rule no longer gives this table. Make the table again")
    if larger.unusable:
        return _wrong_type(larger.unusable)
    before = without_flags(frame, larger.stages[0].shape)
    if all(now >= max(fewest, 1.25 * old) for now, old in zip(sizes, before, strict=True)):
        return ""
    if isinstance(table._source, HeldBack):
        doubt = gettext("a fair test needs at least {count} values along each axis")
        return doubt.format(count=fewest)
    doubt = gettext("too few fresh values could be made to test it ({why})")
    return doubt.format(why=larger.trouble or gettext("they take too much work"))


def _wrong_type(message: str) -> str:
    clause = gettext("the function gives a value of another type further on. {message}")
    return clause.format(message=first_clause(message))


def _enough_happens(
    pattern: Pattern, values: NDArray[np.int64], first: int, known: int, far_changes: int
) -> bool:
    """Whether the values on one axis, from index `first`, change often enough to test a pattern.

    It was fitted on `known` of them. `far_changes` more have been found past the last, where the
    pattern predicts them.
    """
    changes = np.flatnonzero(values[1:] != values[:-1]) + 1
    if not far_changes and not (changes >= known).any():
        # Nothing happens past the table, so "nothing ever happens" is the only claim tested.
        return pattern.settles is not None and len(values) >= 30 * pattern.settles
    if pattern.settles is not None:
        return len(values) >= 3 * pattern.settles
    if pattern.marks:  # a wrong recurrence can last for about as many terms as it has seeds
        end = first + len(values)
        return sum(mark < end for mark in pattern.marks) + far_changes >= 2 * pattern.numbers
    return len(changes) > pattern.numbers
