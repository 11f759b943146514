"""The catalogue's shortcuts against a search of the same rules, and against brute force."""

import gc
import pickle
import subprocess
import sys
import weakref
from functools import cache
from itertools import islice, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import truth

from gamelib import LOSS, WIN, Game, GameError, SearchLimit, games, split

seeded = settings(max_examples=40, deadline=None, derandomize=True, database=None)
HUGE = 10**18
NAMED = [games.nim, games.lasker, games.grundys_game, games.wythoff, games.euclid]
one_heap_games = st.one_of(
    st.sampled_from(NAMED[:3]),
    st.from_regex(r"[04]\.[0-7]{1,4}", fullmatch=True).map(games.octal),
    st.sets(st.integers(1, 15)).map(games.subtraction),
)


def states(positions):
    return [[part.state for part in position.parts] for position in positions]


def assert_same_play(game, searched, state, beside):
    """Alone, and beside a Nim heap that asks for options of another value."""
    assert game(*state).grundy() == searched(*state).grundy()
    assert game(*state).outcome() is searched(*state).outcome()
    assert states(game(*state).winning_moves()) == states(searched(*state).winning_moves())
    fast, slow = (which(*state) + games.nim(beside) for which in (game, searched))
    assert states(fast.winning_moves()) == states(slow.winning_moves())


def test_only_the_games_are_public():
    assert [name for name in dir(games) if not name.startswith("_")] == games.__all__


@seeded
@given(game=one_heap_games, heaps=st.lists(st.integers(0, 70), min_size=5, max_size=5))
def test_one_heap_games_agree_with_search(game, heaps):
    searched = Game(game.rule)
    for axis in (range(70), range(69, 5, -3)):
        assert list(game.grundy_table(axis)) == list(searched.grundy_table(axis))
        assert list(game.outcome_table(axis)) == list(searched.outcome_table(axis))
    assert game.grundy_table(9).path == "tuned" != searched.grundy_table(9).path
    for heap, beside in product(heaps, range(5)):
        assert_same_play(game, searched, (heap,), beside)


@pytest.mark.parametrize("game", [games.wythoff, games.euclid], ids=repr)
def test_two_heap_games_agree_with_search(game):
    searched = Game(game.rule)
    for axes in [(30, 30), (range(3, 40, 4), range(25, 0, -2)), (2, 40)]:
        assert list(game.grundy_table(*axes)) == list(searched.grundy_table(*axes))
        assert list(game.outcome_table(*axes)) == list(searched.outcome_table(*axes))
    for a, b in product(range(22), repeat=2):
        assert_same_play(game, searched, (a, b), (a + 2 * b) % 7)


def test_every_lasker_option_is_found_by_its_value():
    g = truth.lasker_values(80)
    for n, value in product(range(80), range(130)):
        takes = [left for left in range(n) if g[left] == value]
        splits = [split(a, n - a) for a in range(1, n // 2 + 1) if g[a] ^ g[n - a] == value]
        assert list(games.lasker._shortcuts.options_worth(n, value)) == takes + splits


def test_tables_agree_with_brute_force():
    assert list(games.lasker.grundy_table(300)) == truth.lasker_values(300)
    assert games.wythoff.grundy_table(40, 50).values.tolist() == truth.wythoff_values(40, 50)
    assert games.euclid.grundy_table(60, 60).check(truth.euclid_value)


def test_published_values():
    assert list(games.octal("0.6").grundy_table(12)) == [0, 0, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4]
    assert games.grundys_game.outcome_table(271).losses()[-4:] == [26, 50, 53, 270]
    assert games.wythoff(10, 7).grundy() == 15
    assert games.octal("0.77").misere().outcome_table(21).losses() == [1, 4, 9, 12, 20]


def test_misere_nim_agrees_with_brute_force():
    def moves(heaps):
        return [(*heaps[:i], k, *heaps[i + 1 :]) for i, n in enumerate(heaps) for k in range(n)]

    @cache
    def wins(heaps):
        return not any(heaps) or not all(map(wins, moves(heaps)))

    for size in range(1, 5):
        for heaps in product(range(4), repeat=size):
            position = games.nim.misere()(*heaps)
            assert position.outcome() is (WIN if wins(heaps) else LOSS)
            assert states(position.winning_moves()) == [
                list(m) for m in moves(heaps) if not wins(m)
            ]


def test_huge_nim():
    assert games.nim(HUGE, HUGE + 5).winning_moves() == [games.nim(HUGE, HUGE)]
    assert games.nim.misere()(HUGE, 1, 1).best_move() == games.nim.misere()(1, 1, 1)
    for axis in (range(HUGE, HUGE + 3), range(2**64 - 2, 2**64 + 2), range(0, 10**30, 10**29)):
        assert list(games.nim.grundy_table(axis)) == list(axis)


def test_huge_lasker():
    assert games.lasker(HUGE).grundy() == HUGE - 1
    assert list(games.lasker.grundy_table(range(2**63 - 2, 2**63))) == [2**63 - 2, 2**63]
    assert games.lasker(HUGE).winning_moves() == [
        games.lasker(0),
        games.lasker(HUGE // 2, HUGE // 2),
    ]
    value = games.lasker(HUGE // 7, HUGE - HUGE // 7).grundy()
    options = list(islice(games.lasker._shortcuts.options_worth(HUGE, value), 50))
    assert len(options) == 50
    assert all(games.lasker(option).grundy() == value for option in options)


def test_huge_wythoff_and_euclid_are_exact_where_floats_are_not():
    a, b = 1, 2
    for _ in range(100):  # every other pair of Fibonacci numbers is a loss in Wythoff's game
        assert games.wythoff(a, b).outcome() is games.wythoff(b, a).outcome() is LOSS
        assert games.wythoff(a, b) in games.wythoff(a + 7, b + 7).winning_moves()
        assert games.wythoff(a, b + 1).outcome() is WIN
        assert games.wythoff.outcome_table(range(a, a + 1), range(b - 1, b + 2)).losses() == [
            (a, b)
        ]
        for x, y in ((a, b), (b, a + b)):
            wins = y * y > x * y + x * x
            assert games.euclid(y, x).outcome() is (WIN if wins else LOSS)
            assert games.euclid.outcome_table(range(x, x + 1), range(y, y + 1)).check(
                lambda x, y: y * y > x * y + x * x
            )
        a, b = a + b, a + 2 * b
    assert games.euclid(HUGE, 3).winning_moves() == [games.euclid(4, 3)]


def test_a_huge_wythoff_value_is_refused():
    with pytest.raises(SearchLimit, match="outcome"):
        games.wythoff(HUGE, HUGE).grundy()
    with pytest.raises(SearchLimit, match="outcome"):
        games.wythoff.grundy_table(range(HUGE, HUGE + 2), 2)


def test_a_period_answers_for_huge_heaps():
    kayles, g = games.octal("0.77"), truth.octal_values("0.77", 84)
    axis = range(HUGE, HUGE + 100, 7)
    assert list(kayles.grundy_table(axis)) == [g[72 + n % 12] for n in axis]
    for beside in range(20):
        position = kayles(HUGE) + games.nim(beside)
        if position.outcome() is WIN:
            assert position.best_move().outcome() is LOSS
    assert games.subtraction({1, 2, 3})(HUGE + 2).best_move() == games.subtraction({1, 2, 3})(HUGE)


def test_huge_amounts():
    assert games.subtraction({HUGE})(3 * HUGE + 1).grundy() == 1
    assert games.subtraction({HUGE, HUGE + 1})(2 * HUGE).grundy() == 2
    assert list(games.subtraction({1, HUGE}).grundy_table(4)) == [0, 1, 0, 1]
    assert list(games.subtraction({HUGE}).grundy_table(range(HUGE - 1, HUGE + 1))) == [0, 1]


def test_moves_read_naturally():
    assert states(games.octal("0.77")(2).moves()) == [[1], [0]]
    assert states(games.octal("4.1")(4).moves()) == [[1, 3], [2, 2]]
    assert states(games.grundys_game(4).moves()) == [[1, 3]]
    assert states(games.euclid(7, 3).moves()) == [[(4, 3)], [(1, 3)]]
    assert games.euclid(0, 5).moves() == games.euclid(5, 0).moves() == []
    assert repr(games.subtraction([4, 1, 3])(5)) == "subtraction({1, 3, 4})(5)"


@pytest.mark.parametrize("size", [128, 129, 256, 257, 70_000])
def test_tables_are_narrow_and_do_not_wrap(size):
    table = games.nim.grundy_table(size)
    assert table.values.tolist() == list(range(size))
    assert table.values.itemsize == np.min_scalar_type(size - 1).itemsize


@pytest.mark.parametrize("game", [*NAMED, games.octal("0.77"), games.subtraction({1})], ids=repr)
def test_bad_states_and_sizes_are_refused(game):
    others = [3] * (len(game._names) - 1)
    for heap in (-1, 2.0, "3", None, (1, 2)):
        with pytest.raises(GameError, match="heap"):
            game(heap, *others)
    with pytest.raises(GameError, match="negative"):
        game.grundy_table(range(-1, 5), *others)
    with pytest.raises(SearchLimit, match="memory"):
        game.grundy_table(10**15, *others)


@pytest.mark.parametrize("amounts", [3, "134", None, [0], [-1], [1.0], [True], [[1]], range(HUGE)])
def test_bad_amounts(amounts):
    with pytest.raises(GameError, match="amount"):
        games.subtraction(amounts)


@pytest.mark.parametrize("code", [0.77, None, "", ".", "77", "0.8", "1.7", "0.7.7", "0.7x", "-0.7"])
def test_bad_codes(code):
    with pytest.raises(GameError, match="code|point"):
        games.octal(code)


def test_equal_arguments_give_one_game_until_it_is_dropped():
    assert games.subtraction({1, 3}) is games.subtraction(iter(np.array([3, 1, 3])))
    assert games.octal(".77") is games.octal("0.7700") is games.octal(" 0.77 ")
    assert games.octal("4.") is games.octal("4.0") is not games.octal("0.4")
    dropped = weakref.ref(games.octal("0.7654321"))
    gc.collect()
    assert dropped() is None


@pytest.mark.parametrize("game", [*NAMED, games.octal("4.3"), games.subtraction({2, 5})], ids=repr)
def test_games_and_tables_pickle(game):
    table = game.grundy_table(*[9] * len(game._names))
    assert pickle.loads(pickle.dumps(game)) is game
    assert pickle.loads(pickle.dumps(game.misere())) is game.misere()
    assert list(pickle.loads(pickle.dumps(table))) == list(table)


def test_small_tables_compile_nothing():
    script = """
import sys
from gamelib import games
for game in games.octal("0.6"), games.grundys_game, games.subtraction({2, 9, 31, 200}):
    game.grundy_table(5000)
games.octal("0.77").grundy_table(10**6)
games.wythoff.grundy_table(200, 200)
assert not sys.modules.get("numba")
"""
    subprocess.run([sys.executable, "-c", script], check=True)
