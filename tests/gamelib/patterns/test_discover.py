"""`discover` from the rule to the verdict: what it finds, and above all what it won't claim."""

import pickle
import random
from functools import cache
from math import factorial
from unittest.mock import patch

import numpy as np
import pytest
from support.pattern_games import NO_FORMULA, REQUIRED, at_most, is_prime, kayles, taking
from support.three_forms import COMPILER, as_int, far_indexes, run_cpp, run_python

from gamelib import (
    DRAW,
    LOSS,
    WIN,
    Game,
    GameError,
    Table,
    discover,
    games,
    grundy_table,
    jit,
    limits,
)
from gamelib.patterns.checking import larger_tables

one_or_two = taking(lambda n: (1, 2))


@cache
def required(name):
    with patch.object(larger_tables, "_FOR_EACH_EXTRA", 0):  # tenfold is what is promised
        return discover(REQUIRED[name].table())


def sequence(function, *axes):
    return grundy_table(lambda *index: games.nim(function(*index)), *axes)


@pytest.fixture
def only_tenfold(monkeypatch):
    monkeypatch.setattr(larger_tables, "_WORTH_REACHING", {1: 0, 2: 0})


@pytest.mark.parametrize("name", REQUIRED)
def test_contest_patterns_are_found_from_the_rule_alone(name):
    found, table = required(name), REQUIRED[name].table()
    assert found.status == "checked"
    reach = found.checked_to if len(table.axes) == 2 else (found.checked_to,)
    times = 10 if jit.available() else 2  # without the rule compiler, the allowance ends sooner
    assert all(far >= times * len(axis) for far, axis in zip(reach, table.axes, strict=True))
    indexes = far_indexes(found)
    truths = [REQUIRED[name].truth(*index) for index in indexes]
    assert [as_int(found(*index)) for index in indexes] == truths == run_python(found, indexes)


@pytest.mark.skipif(not COMPILER, reason="needs a C++ compiler")
def test_contest_patterns_are_right_in_cpp(tmp_path):
    jobs = [(found, far_indexes(found)) for found in map(required, REQUIRED)]
    for case, (_, indexes), got in zip(
        REQUIRED.values(), jobs, run_cpp(jobs, tmp_path), strict=True
    ):
        assert got == [case.truth(*index) for index in indexes]


@pytest.mark.parametrize("name", NO_FORMULA)
def test_games_with_no_known_formula_give_none(name):
    found = discover(NO_FORMULA[name].table())
    assert (found.status, found.checked_to, found.formula) == ("none", None, None)
    assert "Tried: " in found.reason
    for use in (lambda: found(5), found.python, found.cpp):
        with pytest.raises(GameError, match="No formula"):
            use()


@pytest.mark.parametrize("seed", range(8))
def test_random_tables_give_none(seed, only_tenfold):
    chance = random.Random(seed)
    weights = ([1, 1], [1, 30], [1] * 8, [1, 5, 5])[seed % 4]
    values = chance.choices(range(len(weights)), weights, k=40_000)
    assert discover(sequence(values.__getitem__, (8, 20, 100, 1000)[seed // 2])).status == "none"
    assert discover(sequence(lambda a, b: values[a * 200 + b], 5 + seed, 12)).status == "none"


@pytest.mark.parametrize("kind", ["grundy", "outcome"])
@pytest.mark.parametrize("code", ["0.77", "0.07", "0.3033", "0.156"])
def test_a_theorem_proves_a_catalogue_game_from_any_table(code, kind):
    tabulate = getattr(games.octal(code), f"{kind}_table")
    found = discover(tabulate(range(3, 9, 2)))
    assert found.status == "proved" and "theorem" in found.reason
    assert tabulate(9000).check(found)
    assert tabulate(range(10**18 - 400, 10**18 + 1)).check(found)


def test_only_a_theorem_proves():
    assert discover(one_or_two.grundy_table(30)).status == "checked"
    assert discover(games.subtraction({1, 2}).misere().outcome_table(30)).status == "checked"
    assert discover(games.nim.grundy_table(30)).status == "checked"


def test_a_late_break_is_placed_exactly():
    game = taking(lambda n: map(factorial, range(1, 9)))
    found, table = discover(game.outcome_table(100)), game.outcome_table(6000)
    first = next(n for n in range(25, 6000) if table[n] is not table[n - 25])
    assert (found.status, found.counterexample) == ("none", first)
    assert f"n = {first}" in repr(found) and f"n = {first}" in found._repr_html_()


def test_a_break_on_two_axes_is_the_nearest():
    found = discover(sequence(lambda a, b: a ^ b ^ ((a, b) in ((2, 25), (21, 3))), 12, 12))
    assert (found.status, found.counterexample) == ("none", (21, 3))


@pytest.mark.parametrize("size", [10, 30, 50, 70, 85, 100])
def test_a_short_table_of_kayles_never_misleads(size, only_tenfold):
    found = discover(kayles.grundy_table(size))
    assert found.status == "none" or games.octal("0.77").grundy_table(500).check(found)
    assert found.status == "checked" or size < 100


@pytest.mark.parametrize("most", [1000, 30_000, 10**9])
def test_a_threshold_in_the_rule_is_not_overlooked(most, monkeypatch):
    monkeypatch.setattr(larger_tables, "_FOR_EACH_EXTRA", 0)
    found = discover(at_most(lambda n: most).grundy_table(20))
    assert found.status == "none"
    assert found.counterexample == most + 1 or f"{most:,}" in found.reason


def test_a_change_of_rule_with_no_constant_to_give_it_away_is_caught():
    game = taking(lambda n: (1, 2) if n.bit_length() < 17 else (1, 2, 3))
    assert discover(game.grundy_table(50)).counterexample >= 2**16


def test_a_constant_that_the_rule_never_reads_is_no_obstacle():
    class Contest:
        def __init__(self):
            self.most, self.limit = 3, 10**12

    contest = Contest()
    assert discover(at_most(lambda n: n + contest.most).grundy_table(20)).status == "checked"


def test_losses_that_thin_out_and_stop_are_no_pattern():
    assert discover(sequence(lambda n: int(n not in (2, 31, 777)), 3000)).status == "none"


def test_a_sparse_pattern_is_tested_where_it_next_changes(only_tenfold):
    ends = [5, 60, 720, 8640]
    assert discover(sequence(lambda n: int(n not in ends), 800)).status == "none"
    ends = [5 * 12**k for k in range(17)]
    assert discover(sequence(lambda n: int(n not in ends), 800))(ends[-1]) == 0


@pytest.mark.parametrize("axes", [(0,), (1,), (5,), (0, 7), (2, 2)])
def test_tiny_tables_give_none(axes):
    found = discover(sequence(lambda *index: 0, *axes))
    assert found.status == "none" and "too small" in found._repr_html_()


def test_a_table_with_no_rule_behind_it_is_not_checked():
    found = discover(Table(np.arange(60) % 3, (range(60),), "grundy"))
    assert found.status == "none" and "not known" in found.reason


def test_a_rule_that_has_changed_is_noticed():
    takes = [1, 2]
    table = taking(lambda n: takes).grundy_table(40)
    takes.append(3)
    found = discover(table)
    assert found.status == "none" and "no longer" in found.reason


def test_a_rule_that_fails_past_the_table():
    takes = [1] * 300
    game = Game(lambda n: [n - takes[n]] if n else [])
    found = discover(game.grundy_table(100))
    assert (found.status, found.checked_to) == ("checked", 200) and "IndexError" in found.reason
    assert discover(game.grundy_table(290)).status == "none"


def test_a_rule_that_runs_away_past_the_table():
    game = Game(lambda n: [n + 1] if n > 120 else [n - 1] if n else [])
    with limits(positions=10_000):
        found = discover(game.grundy_table(100))
    assert found.status == "none" and "ran away" in found.reason


def test_draws_are_reported_and_never_taken_for_losses():
    stuck = Game(lambda n: [n] if n == 250 else [n - 1] if n else [])
    assert discover(stuck.outcome_table(100)).counterexample == 250
    found = discover(Game(lambda n: [n] if n % 3 == 2 else [n - 1] * (n % 3)).outcome_table(40))
    assert [found(n) for n in range(999, 1002)] == [LOSS, WIN, DRAW]
    assert run_python(found, [(999,), (1000,), (1001,)]) == [False, True, False]


@pytest.mark.parametrize(
    "axis", [range(1, 90, 2), range(60, 0, -1), range(500, 560), range(10**15, 10**15 + 60)]
)
def test_offset_stepped_and_reversed_axes(axis):
    found = discover(games.lasker.grundy_table(axis))
    assert games.lasker.grundy_table(range(10**18 - 9, 10**18)).check(found)
    assert games.lasker.grundy_table(axis).check(found)


def test_a_recurrence_is_found_from_a_table_that_starts_late():
    def half(n):
        return half(n // 2) if n % 2 else n // 2

    assert discover(sequence(half, range(100, 300)))(10**18 - 1) == half(10**18 - 1)


def test_a_function_meant_only_for_its_own_steps():
    found = discover(sequence(lambda n: {3: n // 7 % 4}[n % 7], range(-4, 300, 7)))
    assert [found(n) for n in (-4, 7 * 10**16 + 10)] == [3, 1]
    for stray in (-11, 4):
        with pytest.raises(IndexError, match="steps of 7"):
            found(stray)
    with pytest.raises(AssertionError):
        run_python(found, [(4,)])


def test_a_formula_that_factorises_says_so_and_stops_there():
    found = discover(sequence(lambda n: int(is_prime(n)), 100))
    assert found(999_999_999_989) == 1 and "10^12" in found.cpp()
    with pytest.raises(IndexError, match="10\\^12"):
        found(10**18)


def test_bad_arguments_are_named():
    with pytest.raises(TypeError, match="needs a Table"):
        discover(games.nim(3))
    with pytest.raises(ValueError, match="one or two axes"):
        discover(sequence(lambda a, b, c: 0, 5, 5, 5))
    found = required("hdu1847")
    assert found(np.int64(9)) is LOSS
    for index in ((), (1, 2), (2.0,), ("3",)):
        with pytest.raises(TypeError):
            found(*index)


def test_a_discovery_can_be_pickled():
    found = required("Wythoff")
    copy = pickle.loads(pickle.dumps(found))
    assert (copy(3, 5), copy.cpp(), repr(copy)) == (LOSS, found.cpp(), repr(found))


def test_names_and_messages_stay_text():
    def rule(long):
        if long > 150:
            raise ValueError("<script>")
        return [long - 1] if long else []

    found = discover(Game(rule).grundy_table(50))
    assert "grundy(long long n)" in found.cpp() and "n stands for long" in found.formula
    assert "&lt;script&gt;" in found._repr_html_() and "<script>" not in found._repr_html_()
