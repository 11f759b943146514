"""Rules, positions and the small functions, clause by clause."""

import datetime
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from gamelib import (
    DRAW,
    LOSS,
    WIN,
    Game,
    GameError,
    RuleError,
    SearchLimit,
    UndefinedGrundy,
    games,
    limits,
    mex,
    nim_sum,
    split,
)


@Game
def take(n, most=3):
    for k in range(1, min(n, most) + 1):
        yield n - k


def test_importing_gamelib_loads_no_large_library():
    large = {"matplotlib", "ipywidgets", "IPython", "numba", "llvmlite"}
    code = f"import sys, gamelib; print({large} & {{k for k, v in sys.modules.items() if v}})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_mex_and_nim_sum_take_any_ints():
    assert mex(iter([1, 0, 2**80, 3])) == mex(np.array([[0, 1], [7, 1]], np.uint8)) == 2
    assert nim_sum([2**64 - 1, 1]) == 2**64 - 2
    assert nim_sum({2**80, 5, 1}) == 2**80 + 4
    assert type(mex([])) is type(nim_sum(np.arange(4))) is int


@pytest.mark.parametrize("function", [mex, nim_sum])
@pytest.mark.parametrize("values", [[-1], np.array([-1]), [1.5], np.ones(2), "ab", 3, [None]])
def test_mex_and_nim_sum_refuse_anything_else(function, values):
    with pytest.raises(GameError):
        function(values)


def test_an_outcome_is_not_a_bool():
    with pytest.raises(TypeError):
        bool(LOSS)


def test_split():
    assert split(1, 2, 2) == split(2, 1, 2) == split(split(2, 2), 1) != split(1, 2)
    assert hash(split(1, "a")) == hash(split("a", 1))
    assert split(1, 2) != (1, 2)
    assert Game(lambda n: [split()] if n else None)(1).moves()[0].parts == ()


def test_positions_are_values():
    p = take(3) + games.nim(1, 2)
    assert p == sum([games.nim(2), take(3), games.nim(1)]) != take(3) + games.nim(1, 2, 2)
    assert len({p, games.nim(2, 1) + take(3)}) == 1
    assert [(part.game, part.state) for part in p.parts][:2] == [(take, 3), (games.nim, 1)]
    assert pickle.loads(pickle.dumps(p)) == p
    with pytest.raises(AttributeError):
        p._parts = ()
    with pytest.raises(GameError, match="parts"):
        _ = p.state


def test_moves_keep_their_order_and_place():
    game = Game(lambda n: [split(2, 1), 0, split(1, 2), 0] if n == 3 else [])
    assert [[part.state for part in move.parts] for move in game(0, 3, 9).moves()] == [
        [0, 2, 1, 9],
        [0, 0, 9],
    ]
    assert len(games.nim(1, 1, 1).winning_moves()) == 3


def test_any_hashable_is_a_state():
    end = datetime.date(2000, 1, 9)
    days = Game(lambda day: [day + datetime.timedelta(1)] if day < end else None)
    assert days(datetime.date(2000, 1, 2)).grundy() == 1
    assert Game(lambda s: {s - {x} for x in s})(frozenset("abcd")).outcome() is LOSS
    assert Game(lambda word: (word[k:] for k in range(1, len(word) + 1)))("abc").grundy() == 3
    assert Game(lambda n: [n // 2] if n else [])(2**200).remoteness() == 201
    heaps = Game(lambda *h: [h[:i] + (k,) + h[i + 1 :] for i in range(len(h)) for k in range(h[i])])
    assert heaps(1, 2, 4).grundy() == 7


def test_rules_receive_python_values():
    def rule(a, b):
        assert type(a) is type(b) is int
        return [(k, b) for k in np.arange(a)]

    assert Game(rule)(np.int8(5), np.uint64(2)).grundy() == 5
    assert type(Game(rule)(5, 2).moves()[0].state[0]) is int


def test_settings_are_not_state():
    assert take(7, 2).grundy() == 3 ^ 2
    assert take.with_settings(most=5)(7).grundy() == 1
    assert take.with_settings(most=5)(7) == take.with_settings(most=5)(7)
    assert take.misere().with_settings(most=1)(3).outcome() is LOSS
    with pytest.raises(GameError, match="no setting `least`"):
        take.with_settings(least=1)


def test_misere():
    assert take.misere() is take.misere()
    assert take.misere().misere() is take
    assert take.misere()().outcome() is WIN
    with pytest.raises(UndefinedGrundy):
        take.misere()(3).grundy()
    with pytest.raises(GameError, match="misère"):
        take(1) + take.misere()(1)
    assert (take.misere()(1) + games.nim.misere()(1)).outcome() is WIN


def test_an_ending_allows_only_outcomes():
    game = Game(take.rule, ending=lambda n: DRAW)
    assert game(5).outcome() is DRAW
    splitting = Game(lambda n: [split(0, 0)] if n else [], ending=lambda n: LOSS)
    wrong_type = Game(take.rule, ending=lambda n: True)
    for refused in (
        game(1).grundy,
        game.misere,
        lambda: game(1) + take(1),
        lambda: game(1, 2),
        lambda: game.grundy_table(3),
        splitting(1).outcome,
        wrong_type(1).outcome,
    ):
        with pytest.raises(GameError, match="ending"):
            refused()


@pytest.mark.parametrize("ask", ["outcome", "moves", "remoteness", "explain"])
@pytest.mark.parametrize(
    ("rule", "message"),
    [
        (lambda a, b: (a - 1, b), r"game\(2, 3\).*`yield`"),
        (lambda a, b: "ab", "`yield`"),
        (lambda a, b: 0, "`yield`"),
        (lambda a, b: split((0, 0), (0, 0)), "`yield`"),
        (lambda a, b: [[0, 0]], "hashable"),
        (lambda a, b: [split([0, 0], (0, 0))], "hashable"),
        (lambda a, b: [1], r"tuple of 2 values \(a, b\)"),
        (lambda a, b: [(1, 2, 3)], "tuple of 2"),
        (lambda a, b: (1 // 0 for _ in "x"), r"ZeroDivisionError at game\(2, 3\)"),
    ],
)
def test_a_faulty_rule_is_explained(rule, message, ask):
    with pytest.raises(RuleError, match=message):
        getattr(Game(rule)(2, 3), ask)()


def test_bad_calls_are_explained():
    for call in (
        lambda: Game(3),
        lambda: Game(lambda n=1: []),
        lambda: games.wythoff(1),
        lambda: take([1, 2]),
        lambda: limits(moves=0).__enter__(),
    ):
        with pytest.raises(GameError):
            call()


def test_an_octal_code_names_its_bad_digit():
    with pytest.raises(GameError, match=r"0 to 7, but '0.8' has the digit 8\.$"):
        games.octal("0.8")


def test_a_deep_chain():
    chain = Game(lambda n: [n - 1] if n else [])
    assert chain(100_001).grundy() == 1
    assert chain.misere()(100_000).remoteness() == 100_000


def test_a_runaway_shows_its_line_of_play_and_the_remedy():
    game = Game(lambda n: [n - 1, n - 2])
    with limits(positions=1000), pytest.raises(SearchLimit) as caught:
        game(5).outcome()
    assert "game(5) -> game(4) -> game(2) -> game(0) -> game(-2)" in str(caught.value)
    assert "limits(positions=" in str(caught.value)


def endless_options(n):
    while True:
        yield 0


@pytest.mark.parametrize(
    ("rule", "start", "message"),
    [
        (endless_options, 1, "moves"),
        (lambda s: [s + s], "a", "more than 1 MB"),
        (lambda t: [(t, t)], (), "more than 1 MB"),
        (lambda n: [n * n], 2, "grow by more than"),
        (lambda n: [2 * n], 1, "grow by more than"),
        (lambda t: [(t,)], (), "nested"),
        (lambda s: [s + "a"], "a", "bytes"),
    ],
)
def test_other_runaways(rule, start, message):
    memory = 20_000_000 if message == "bytes" else None
    with limits(moves=1_000_000, memory=memory), pytest.raises(SearchLimit, match=message):
        Game(rule)(start).outcome()


def test_a_large_game_tree_with_shared_branches_is_not_a_runaway():
    heap = ()
    for _ in range(16):
        heap = (*heap, heap)  # a Nim heap, written as the tuple of its options
    assert Game(lambda options: list(options))(heap).grundy() == 16


def test_each_cell_of_a_table_has_the_budget_to_itself():
    nim = Game(lambda n: range(n))
    with limits(moves=100, positions=100):
        assert nim.grundy_table(100)[99] == 99
        with pytest.raises(SearchLimit):
            Game(nim.rule)(99).grundy()


def test_huge_nim_heaps_answer_or_refuse_at_once():
    circling = Game(lambda s: {0: [], 1: [0, 2], 2: [1, 2]}[s])
    assert (games.nim(10**18) + take(3)).winning_moves() == [games.nim(3) + take(3)]
    assert (games.nim(10**18) + circling(2)).best_move().outcome() is DRAW
    assert "Winning move: to nim(5) + nim(5)" in repr(games.nim(10**18, 5).explain())
    for refused in (games.nim(10**30).moves, games.nim(10**18).remoteness):
        with limits(positions=1000), pytest.raises(SearchLimit):
            refused()


def test_an_interrupt_leaves_the_game_usable():
    def rule(n):
        if n == 5 and next(first_time, False):
            raise KeyboardInterrupt
        return range(n)

    first_time = iter([True])
    game = Game(rule)
    with pytest.raises(KeyboardInterrupt):
        game(9).grundy()
    assert game(9).grundy() == 9


def test_threads_and_rules_may_ask_at_the_same_time():
    with ThreadPoolExecutor(4) as pool:
        sizes = range(0, 20_000, 1001)
        assert list(pool.map(lambda n: take(n).grundy(), sizes)) == [n % 4 for n in sizes]
    curious = Game(lambda n: [k for k in range(n) if curious(k).grundy() == 0])
    assert [curious(n).grundy() for n in range(4)] == [0, 1, 1, 1]


def test_views_carry_the_values_and_keep_text_as_text():
    why = games.nim(3, 4, 5).explain()
    assert "mex{0, 1, 2} = 3" in repr(why)
    assert "Nim-sum  010  = 2" in repr(why)
    assert "nim(1) + nim(4) + nim(5)" in why._repr_html_()
    word = Game(lambda s: [s[1:]] if s else [])
    for view in (word("<b>x"), word("<b>x").explain(), word.misere()("<b>x").explain()):
        assert "<b>x" not in view._repr_html_()
        assert "&lt;b&gt;x" in view._repr_html_()
