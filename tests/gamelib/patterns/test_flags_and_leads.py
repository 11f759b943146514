"""`discover` on flags, leads and nim products, and in the rule's own names."""

import pickle
import re
from functools import cache
from math import isqrt

import pytest
from support.three_forms import COMPILER, as_int, far_indexes, run_cpp, run_python

from gamelib import (
    Game,
    ScoreGame,
    again,
    discover,
    games,
    grundy_table,
    nim_product,
    outcome_table,
    split,
)
from gamelib.patterns.checking import allowance, larger_tables, verdict

FAR = 10**18


@pytest.fixture(autouse=True)
def less_work(monkeypatch):
    monkeypatch.setattr(larger_tables, "_WORTH_REACHING", {1: 0, 2: 0})
    monkeypatch.setattr(verdict, "_FITTING_BEFORE_FLAGS", 500_000)


@Game
def castle(n, last):  # Codeforces 1312 F, with attacks of 1, 2 and 3
    if n > 0:
        yield n - 1, 0
        if last != 1:
            yield max(0, n - 2), 1
        if last != 2:
            yield max(0, n - 3), 2


@cache
def castle_value(n, last):
    if n > 400:
        return castle_value(n % 60 + 240, last)  # the period divides 60
    values = {castle_value(*option) for option in castle.rule(n, last)}
    return min(set(range(4)) - values)


@Game
def lamp(x, y):
    for a in range(x):
        for b in range(y):
            yield split((a, b), (a, y), (x, b))


def paying(n):
    return [(-take, n - take) for take in (1, 2) if take <= n]


def bonus(coins):
    return [(-3, again(coins - 1))] if coins else []


def half(n):
    return half(n // 2) if n % 2 else n // 2


def two_flags(up, n, turn):
    return half(n) if up < 0 else n % (3 + turn)


def wythoff_wins(x, y):
    gap = abs(x - y)
    return min(x, y) != (gap + isqrt(5 * gap * gap)) // 2


def own(function, *axes):
    return lambda: discover(function, *axes), function


KNOWN = {
    "castle": (lambda: discover(castle.grundy_table(200, 3)), castle_value),
    "castle, two columns": (lambda: discover(castle.grundy_table(60, 2)), castle_value),
    "castle, flag reversed": (
        lambda: discover(castle.outcome_table(60, range(2, -1, -2))),
        lambda n, last: castle_value(n, last) != 0,
    ),
    "two flags": own(two_flags, range(-1, 2, 2), 60, 3),
    "two heaps and a flag": own(lambda a, b, k: a ^ b if k else a % 3 - b % 5, 16, 16, 2),
    "steps and a flag": own(lambda n, i: n // 3 % (2, 7)[i], range(-5, 200, 3), 2),
    "lamp": (lambda: discover(lamp.grundy_table(12, 12)), nim_product),
    "rugs": own(lambda a, b: nim_product(a & -a, b & -b), range(1, 17), range(1, 17)),
    "nim square": own(lambda n: nim_product(n, n), 64),
    "nim multiple": own(lambda n: nim_product(n, 11), 64),
    "paying": (lambda: discover(ScoreGame(paying).lead_table(60)), lambda n: -(n % 2)),
    "bonus": (lambda: discover(ScoreGame(bonus).lead_table(30)), lambda n: -3 * n),
    "triangular": own(lambda size: size * (size + 1) // 2, 20),
    "falling quadratic": own(lambda n: (7 + 5 * n - 2 * n * n) // 3, range(-4, 40)),
    "minus a square": own(lambda n: -(n * n), 20),
    "below -2^63": own(lambda n: -100 * n + n % 2, 30),
    "falling digits": own(lambda n: n.bit_count() - 2 * n, 90),
    "negative quotient": own(lambda a, b: (a - b) // 3, 20, 20),
    "x and y": own(wythoff_wins, 30, 30),
    "q": own(lambda q: half(q), 60),
    "y": own(lambda y, t: half(y + t), 20, 20),
    "cycle": own(lambda cycle: (3, 1, 4, 1, 5)[cycle % 5], 40),
    "key": own(lambda key, r: (1, 4, 2)[key % 3] if r else (half(key), 0)[r], 60, range(2)),
}


@cache
def found_for(name):
    return KNOWN[name][0]()


@pytest.mark.parametrize("name", KNOWN)
def test_the_formula_is_right_to_the_limit(name):
    found, truth = found_for(name), KNOWN[name][1]
    assert found.status == "checked", found.reason
    indexes = far_indexes(found, 10)[::3]
    truths = [truth(*index) for index in indexes]
    assert [as_int(found(*index)) for index in indexes] == truths == run_python(found, indexes)
    html = found._repr_html_()
    assert "Axis" not in html and "stands for" not in html and html.count("background:#") > 7
    assert pickle.loads(pickle.dumps(found))._repr_html_() == html


@pytest.mark.skipif(not COMPILER, reason="needs a C++ compiler")
def test_the_cpp_agrees(tmp_path):
    jobs = [(found, far_indexes(found, 10)[::3]) for found in map(found_for, KNOWN)]
    for name, (_, indexes), got in zip(KNOWN, jobs, run_cpp(jobs, tmp_path), strict=True):
        assert got == [KNOWN[name][1](*index) for index in indexes], name


def test_a_flag_is_not_extended_and_keeps_its_name():
    found = found_for("castle, two columns")
    assert found.checked_to == (600, 1) and "last is a flag" in found.reason
    assert "When last = 1" in found.sentence and "def grundy(n, last)" in found.python()
    assert not re.search(r"\bm\b", repr(found))
    for stray in (-1, 2):
        with pytest.raises(IndexError, match=r"last in \{0, 1\}"):
            found(5, stray)
    with pytest.raises(AssertionError):
        run_python(found, [(5, 2)])


def test_a_short_axis_is_extended_if_one_formula_holds():
    found = discover(grundy_table(lambda a, b: games.nim(a, b), 40, 3))
    assert found(FAR, 77) == FAR ^ 77 and "flag" not in found.reason


@pytest.mark.parametrize("at", [101, 7001])
@pytest.mark.parametrize("column", [0, 1])
def test_a_late_break_in_one_column_gives_none(at, column):
    def rule(n, turn):
        takes = [(1,), (1, 2)][turn] if (n, turn) != (at, column) else ()
        return [(n - take, turn) for take in takes if take <= n]

    for found in (
        discover(Game(rule).grundy_table(40, 2)),
        discover(lambda n, turn: n % (2, 3)[turn] + ((n, turn) == (at, column)), 40, 2),
    ):
        assert found.status == "none" and found._repr_html_()
    assert found.counterexample == (at, column)


def test_the_column_with_no_pattern_is_named():
    found = discover(lambda n, mode: (n % 2, pow(7, n, 1009))[mode], 40, 2)
    assert found.status == "none" and "where mode = 1" in found.reason


def test_flags_alone_show_nothing():
    assert discover(lambda a, b, c: a + b + c, 3, 3, 3).status == "none"


@pytest.mark.parametrize("at", [200, 10**6])
def test_a_late_change_of_points_is_found(at):
    game = ScoreGame(lambda n: [(1 + (n > at), n - 1)] if n else [])
    found = discover(game.lead_table(40))
    assert (found.status, found.counterexample) == ("none", at + 1)


def test_leads_are_called_leads():
    found = found_for("bonus")
    assert (found.sentence, found.formula) == ("The lead is −3·coins.", "lead(coins) = −3·coins")


def test_a_number_in_a_rule_is_seen_through_a_function_of_outcomes():
    game = Game(lambda n: [n - 1] if 0 < n != 10**12 else [])
    assert discover(outcome_table(lambda n: game(n).outcome(), 40)).status == "none"


def test_fitting_is_counted(monkeypatch):
    monkeypatch.setattr(allowance, "MOVES", 100_000)
    found = discover([pow(7, n, 1009) for n in range(200)])
    assert found.status == "none" and "allowance of work ran out" in found.reason
