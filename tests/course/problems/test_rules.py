"""Each fast solution equals its rule, and the judge's cases keep the statement's promises."""

import os
import subprocess
import sys
from collections import Counter
from datetime import date
from functools import cache
from importlib import import_module
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.problem_data import data_of

from course import problem
from course.problems.catalogue import ids, load
from course.problems.contests import hdu1079, hdu4678, hdu4778, toj4172
from course.problems.errors import ProblemError
from course.problems.judging import suite
from course.problems.judging.explanation import explain
from gamelib import DRAW, LOSS, WIN, Partizan, outcome_table


def by_the_rule(id, case):
    if data_of(id).by_the_case:
        return data_of(id).by_the_case(*case)
    position, data = problem(id).position(*case) if case else load(id).start(), data_of(id)
    if data.by_the_rule:
        return data.by_the_rule(position)
    return data.WORDS[[WIN, LOSS, DRAW].index(position.outcome())]


def assert_agree(id, cases):
    spec = load(id)
    answers = Counter()
    for case in cases:
        answer = spec.answer(*case)
        assert answer == by_the_rule(id, case), case
        answers[answer] += 1
    assert len(answers) > 1


@pytest.mark.parametrize("id", ids())
def test_the_solution_equals_the_rule_on_all_small_cases(id):
    assert_agree(id, load(id).small())


@pytest.mark.parametrize("id", [id for id in ids() if data_of(id).PAST_THE_LIMITS])
def test_the_solution_equals_the_rule_past_the_limits(id):
    assert_agree(id, data_of(id).PAST_THE_LIMITS)


@pytest.mark.parametrize(("id", "top"), [("hdu3032", 100), ("hdu5795", 60), ("hdu3537", 10)])
def test_closed_forms_are_the_grundy_values(id, top):
    grundy = import_module(f"course.problems.contests.{id}").grundy
    for n in range(top):
        assert grundy(n) == problem(id).position(n).grundy()


def test_the_period_of_pairs_of_ones_holds_long_enough_to_be_proved():
    values = problem("toj4172").game.grundy_table(300).values.tolist()
    assert [toj4172.grundy(run) for run in range(300)] == values


def test_the_calendar_formula_holds_on_every_date_since_1896():
    game = problem("hdu1079").game
    won = {}
    for ordinal in range(hdu1079.LAST.toordinal(), date(1896, 1, 1).toordinal(), -1):
        day = date.fromordinal(ordinal)
        won[day] = not all(won[later] for later in game.rule(day))
        assert hdu1079.wins(day.year, day.month, day.day) == won[day], day


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.sets(st.tuples(st.integers(0, 2), st.integers(0, 4)), min_size=1))
def test_mine_is_refused_exactly_when_the_promise_is_broken(mines):
    def near(cell):
        return {
            c for c in product(range(3), range(5)) if max(map(abs, map(int.__sub__, c, cell))) < 2
        }

    blanks = {cell for cell in product(range(3), range(5)) if not near(cell) & mines}
    regions = []
    for cell in blanks:
        joined = [region for region in regions if region & near(cell)]
        regions = [r for r in regions if r not in joined] + [{cell}.union(*joined)]
    shared = any(
        sum(bool(near(cell) & region) for region in regions) > 1
        for cell in set(product(range(3), range(5))) - mines
    )
    case = (3, 5, tuple(sorted(mines)))
    assert hdu4678.keeps_promise(case) == (not shared)
    if not shared:
        assert hdu4678.grundy(*case) == problem("hdu4678").position(*case).grundy()


def test_a_board_that_breaks_the_promise_can_still_be_played():
    mine = problem("hdu4678")
    assert mine.position(3, 3, [(0, 2), (2, 0)]).outcome() is WIN
    assert mine.position(3, 5, [(0, 3), (0, 4), (2, 1)]).outcome() is LOSS


@pytest.mark.parametrize("seed", range(12))
def test_gems_with_more_bags_equal_a_plain_minimax(seed):
    rng = Random(seed)
    s, bags = hdu4778.random_case(rng, rng.randint(1, 8), rng.randint(6, 9), rng.randint(1, 9))

    @cache
    def best(unused, pot):
        leads = []
        for bag in unused:
            counts = Counter(dict(pot)) + Counter(bags[bag])
            gain = sum(count // s for count in counts.values())
            later = best(unused - {bag}, frozenset((c, n % s) for c, n in counts.items() if n % s))
            leads.append(gain + later if gain else -later)
        return max(leads, default=0)

    assert hdu4778.best_lead(s, bags) == best(frozenset(range(len(bags))), frozenset())


@pytest.mark.parametrize("id", ids())
def test_generated_tests_are_seeded_valid_and_balanced(id):
    spec = load(id)
    tests = list(suite.tests(spec, full_size=False))
    assert tests == list(suite.tests(spec, full_size=False))
    other = list(suite.tests(spec, full_size=False, seed=1))
    assert tests != other
    full = list(suite.tests(spec, full_size=True))[len(tests) :] if spec.heavy else []
    for cases in [*tests, *other, *full, spec.statement.example]:
        assert spec.framing.most is None or len(cases) <= spec.framing.most
        assert all(data_of(id).within_limits(*case) for case in cases)
        assert not data_of(id).within_total or data_of(id).within_total(cases)
        answers = [spec.answer(*case) for case in cases]
        assert spec.solve(spec.input_of(cases)) == spec.output_of(answers)
    large = Counter(spec.answer(*case) for case in spec.large(Random(0)))
    assert max(large.values()) < 0.85 * large.total()


@pytest.mark.parametrize("id", ids())
def test_every_problem_can_be_played_explained_and_tabulated(id):
    spec, position = load(id), problem(id).position()
    first = ["left"] if isinstance(spec.game, Partizan) else []
    assert position.outcome(*first) is WIN
    assert position.parts[0].game.name.startswith(problem(id).game.name.split(".")[0])
    for case in [spec.default, *list(spec.small())[:40]]:
        assert explain(spec, case).endswith(".") or not spec.searchable(*case)
    if spec.table:
        function, axes = spec.table
        assert outcome_table(function, *(axis[:4] for axis in axes)).values.size


@pytest.mark.parametrize(
    ("id", "case", "cause"),
    [
        ("hdu1079", (1900, 2, 29), "28 days"),
        ("hdu1847", (-1,), "at least 0"),
        ("hdu1847", (1, 2), "too many"),
        ("hdu1850", (1.5, 2), "whole number"),
        ("hdu4642", ([[0, 1], [1], [1, 1, 0]],), "same length"),
        ("hdu5754", ("bishop", 3, 3), "bishop"),
        ("poj1704", (3, 3), "square 3"),
    ],
)
def test_a_bad_case_is_named(id, case, cause):
    with pytest.raises(ProblemError, match=f"{cause}.*One case is position"):
        problem(id).position(*case)


def test_a_piece_may_be_named():
    assert problem(5754).position("knight", 3, 5) == problem(5754).position(3, 3, 5)
    assert problem(5754).position("knight", 3, 5).outcome() is DRAW


@pytest.mark.parametrize("id", ids())
def test_a_statement_shows_its_example_and_admits_what_is_inferred(id):
    shown = problem(id)
    for view in (repr(shown), shown._repr_html_()):
        assert shown.example.strip() in view
        assert shown.solve(shown.example).strip() in view
        assert ("inferred" in view) == data_of(id).IS_INFERRED


@pytest.mark.parametrize(
    ("id", "case", "move"),
    [
        ("hdu4642", (((0, 0), (0, 1)),), "the 1 in row 1, column 1, both counted from 0"),
        ("hdu4778", (1, ((1,),)), "empty bag 0, counting the bags from 0"),
        # Only bag 1 makes a stone by itself, and then bag 0 makes another.
        ("hdu4778", (2, ((1,), (1, 1, 1))), "empty bags 1 and 0 in that order"),
        ("hdu5754", (3, 2, 3), "from (1, 2) to (0, 0)"),
        ("hdu2147", (2, 3), "down, which makes (n, m) = (1, 3)"),
        ("hdu4678", (1, 2, ((0, 1),)), "open the cell (0, 0)"),
        ("hdu1564", (2,), "from the corner (0, 0)"),
        ("hdu3537", (0,), "turn over coin 0."),
        ("hdu1850", (1, 2), "1 winning move: take 1 from the heap of 2."),
        (
            "hdu1850",
            (2, 2, 3),
            "3 winning moves: take 1 from any one of the 2 heaps of 2 or take 3",
        ),
        # The statements and the boards of these two count from 1.
        ("hdu3389", (0, 1), "from box 2 to box 1"),
        ("poj1704", (2,), "the counter on 2 to 1"),
    ],
)
def test_a_move_is_numbered_as_on_the_board(id, case, move):
    assert move in explain(load(id), case)


KERNEL_CASES = {
    "hdu1404": "answers = bytes(table(4)).hex()",
    "shu418": "answers = bytes(table(60)).hex()",
    "hdu4678": "answers = [grundy(*random_board(Random(k), 200, 9, k)) for k in range(9)]",
    "hdu4778": "answers = [best_lead(*random_case(Random(s), 4, 8, s)) for s in range(1, 9)]",
}


def test_kernels_give_the_same_answers_as_plain_python():
    """A warning is an error here, because that is how numpy reports an overflow."""
    script = "".join(
        f"from course.problems.contests.{id} import *\n{code}\nprint(answers)\n"
        for id, code in KERNEL_CASES.items()
    )
    command = [sys.executable, "-W", "error::RuntimeWarning", "-c", script]
    compiled, plain = (
        subprocess.check_output(command, env=os.environ | {"NUMBA_DISABLE_JIT": flag})
        for flag in "01"
    )
    assert plain == compiled and plain.count(b"\n") == len(KERNEL_CASES)
