"""`discover` on the user's own function, list or array."""

import pickle
import random
import sys
from functools import cache, partial
from itertools import count

import numpy as np
import pytest

from gamelib import DRAW, LOSS, WIN, Game, GameError, cases, discover, games
from gamelib.patterns import own_values
from gamelib.patterns.checking import spot_checks

FAR = 10**18


def test_ints_give_ints_and_the_other_types_give_outcomes():
    numbers = discover(lambda n: n % 5 - 2, 40)
    assert (numbers.status, numbers.checked_to, numbers(FAR)) == ("checked", 20_000, -2)
    assert type(numbers(3)) is int and "Grundy" not in numbers._repr_html_()
    for wins in (lambda n: n % 3 > 0, lambda n: np.int32(n % 3) > 0):
        assert [discover(wins, 40)(n) for n in (FAR - 1, FAR)] == [LOSS, WIN]
    outcomes = discover(lambda n: (LOSS, WIN, DRAW)[n % 3], 40)
    assert [outcomes(n) for n in range(999, 1002)] == [LOSS, WIN, DRAW]


def test_a_memoised_search_is_read_under_a_raised_recursion_limit():
    @cache
    def wins(stones):
        return any(not wins(stones - take) for take in (1, 3, 4) if take <= stones)

    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(10**6)
    try:
        found = discover(wins, 50)
        assert sys.getrecursionlimit() == 10**6
    finally:
        sys.setrecursionlimit(limit)
    assert found.formula == "P ⟺ stones mod 7 ∈ {0, 2}"


def test_any_callable_will_do():
    assert discover(partial(pow, exp=1), 20)(FAR) == FAR
    assert discover(lambda *heaps: heaps[0] ^ heaps[1], 12, 12)(FAR, 1) == FAR + 1
    assert discover(max, 12, 12)(7, FAR) == FAR


def test_a_function_is_called_only_on_its_own_steps():
    seen = set()
    found = discover(lambda n: seen.add(n) or n // 2 % 3, range(10, 90, 2))
    assert found(FAR) == FAR // 2 % 3
    assert min(seen) == 10 and not any(n % 2 for n in seen)


@pytest.mark.parametrize("at", [61, 777, 19_999, 54_321, 10**9 + 7, 10**14 + 3])
def test_one_late_exception_is_found(at):
    found = discover(lambda n: n % 3 + (n == at), 60)
    assert (found.status, found.counterexample) == ("none", at)
    assert f"breaks at n = {at}," in found.reason


def test_a_late_change_with_no_number_to_give_it_away_is_found():
    assert discover(lambda n: n % 3 + n.bit_length() // 28, 60).counterexample == 2**27


def test_a_number_that_recursion_cannot_reach_leaves_a_doubt():
    @cache
    def value(n):
        return 0 if n == 0 or n > 5_000_000 else 1 - value(n - 1)

    found = discover(value, 40)
    assert found.status == "none" and "5,000,000" in found.reason


def test_a_function_that_reads_a_list_is_checked_to_its_end():
    values = [n % 4 for n in range(1000)]
    found = discover(lambda n: values[n], 100)
    assert (found.status, found.checked_to) == ("checked", 999) and "IndexError" in found.reason
    assert discover(lambda n: values[n], 990).status == "none"
    values[987] = 9
    assert discover(lambda n: values[n], 100).counterexample == 987


def test_a_change_is_found_past_an_index_that_raises():
    found = discover(lambda n: n % 2 + 0 // (n - 500) + (n > 70_000), 40)
    assert (found.status, found.counterexample) == ("none", 70_001)


@pytest.mark.parametrize("junk", [None, 0.5, "1", True, WIN])
@pytest.mark.parametrize("start", [100, 10**6])
def test_another_type_past_the_table_is_not_trusted(junk, start):
    found = discover(lambda n: n % 2 if n < start else junk, 40)
    assert found.status == "none" and f"{junk!r} at n = {start}" in found.reason


def test_a_function_that_changes_its_answers_is_not_trusted():
    calls = count()
    found = discover(lambda n: next(calls) % 3, 40)
    assert found.status == "none" and "no longer" in found.reason


@pytest.mark.parametrize(
    ("function", "axes"),
    [
        (lambda a, b: 2 ** (a + b), [12, 12]),
        (lambda a, b: 1000 * a * b, [12, 12]),
        (lambda n: -(9**n), [40]),
    ],
)
def test_values_too_large_for_cpp_give_none(function, axes):
    found = discover(function, *axes)
    assert found.status == "none" and ("C++" in found.reason or "2^61" in found.reason)


@pytest.mark.parametrize("seconds_at", [lambda n: n * 1e-6, lambda n: 2.0 ** (n - 33)])
def test_a_slow_function_is_not_waited_for(seconds_at, monkeypatch):
    seconds = [0.0]
    for module in (own_values, spot_checks):
        monkeypatch.setattr(module, "process_time", lambda: seconds[0])

    def slow(n):
        seconds[0] += seconds_at(n)
        return n % 3

    assert "time limit" in discover(slow, 28).reason and seconds[0] < 11


def test_an_error_within_the_axes_passes_through():
    with pytest.raises(ZeroDivisionError) as caught:
        discover(lambda heap: 1 // (heap - 7), 20)
    assert caught.value.__notes__ == ["The function raised this at heap = 7."]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((lambda n: None, 9), "None at n = 0. Is a `return`"),
        ((lambda n: n / 2, 9), "Divide with //"),
        ((lambda n: n and n % 3 > 0, 9), "0 at n = 0 and True at n = 1"),
        ((lambda n: games.nim(n), 9), "Ask the position"),
        ((games.nim, 9), "not the game"),
        ((lambda n: (yield n - 1), 9), "Write @Game"),
        ((lambda n: n,), "one axis for each"),
        ((lambda a, b: a, 9), r"\(a, b\)"),
        ((len, cases.heaps(2, 3)), "list of cases"),
        ((Game(lambda row: []).outcome_table(cases.strings(3, "ab")),), "list of cases"),
        (([0, 1] * 20, 40), "Only a function"),
        (([0, 1, True],), "True at n = 2"),
        (([0, [1], 2],), r"\[1\] at n = 1"),
        (([[0, 1], [2]],), "same length"),
        ((np.zeros(40),), "dtype=int"),
        (("PNNPNN",), "list of values"),
        (({0: 1},), "list of values"),
        ((np.array(5),), "list of values"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(GameError, match=message):
        discover(*arguments)


@pytest.mark.parametrize("dtype", [*np.typecodes["AllInteger"], object])
def test_arrays_of_any_int_type(dtype):
    top = 2**61 if dtype is object else min(int(np.iinfo(dtype).max), 2**61)
    bottom = -top if dtype is object or np.iinfo(dtype).min else 0
    found = discover(np.array([top, bottom, 1] * 20, dtype))
    assert [found(n) for n in (FAR - 1, FAR)] == [top, bottom]


def test_the_later_values_of_a_list_are_held_back():
    for values in (np.arange(60) % 4 > 0, (LOSS, WIN, WIN, WIN) * 15):
        found = discover(values)
        assert (found.status, found.checked_to, found(FAR)) == ("checked", 59, LOSS)
        assert "the first 30" in found.reason and "held back" in found.reason
    assert discover(games.octal("0.77").grundy_table(300).values)(FAR) == (
        games.octal("0.77")(FAR).grundy()
    )


@pytest.mark.parametrize("at", [30, 45, 59])
def test_a_list_that_breaks_late_gives_none(at):
    found = discover([n % 3 + (n == at) for n in range(60)])
    assert (found.status, found.counterexample) == ("none", at)
    assert "guess" in found._repr_html_()


def test_a_list_may_break_with_a_draw_or_a_huge_value():
    assert discover([LOSS, WIN] * 30 + [DRAW]).counterexample == 60
    found = discover([0, 1] * 30 + [10**5000])
    assert found.counterexample == 60 and "bits" in found._repr_html_()


@pytest.mark.parametrize("size", [0, 1, 5, 6, 12, 29])
def test_a_short_list_gives_none(size):
    found = discover([n % 2 for n in range(size)])
    assert found.status == "none" and found._repr_html_()


@pytest.mark.parametrize("seed", range(12))
def test_random_lists_give_none(seed):
    weights = ([1, 1], [1, 4], [1] * 6)[seed % 3]
    values = random.Random(seed).choices(range(len(weights)), weights, k=30 + 10 * seed)
    assert discover(values).status == "none"


def test_lists_of_rows():
    grid = [[a ^ b for b in range(18)] for a in range(20)]
    assert discover(grid)(FAR, 5) == FAR ^ 5
    grid[19][17] = 0
    assert discover(grid).counterexample == (19, 17)
    found = discover(np.array([[n % 3, -n] for n in range(40)]))
    assert (found(FAR, 0), found(FAR, 1)) == (1, -FAR)
    with pytest.raises(IndexError):
        found(5, 2)


def test_results_pickle_without_their_function():
    for found in (discover(lambda size: -size // 3, 30), discover([3, -1] * 20)):
        copy = pickle.loads(pickle.dumps(found))
        assert (copy(FAR), copy._repr_html_()) == (found(FAR), found._repr_html_())
