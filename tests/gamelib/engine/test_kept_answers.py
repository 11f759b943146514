"""Whatever a rule reads may change between queries."""

import pickle

import pytest

from gamelib import Game, GameError, discover, grundy_table, period
from gamelib.engine.compiled import threshold
from gamelib.interface import one_redraw

# (setup, an expression worth 2, a change that makes it worth 4)
READS = [
    ("K = 2", "K", "K = 4"),
    ("K = [2]", "K[0]", "K[0] = 4"),
    ("K = {2}", "max(K)", "K.add(4)"),
    ("K = {'a': [1, (2, [2])]}", "K['a'][1][1][0]", "K['a'][1][1][0] = 4"),
    ("import numpy as np; K = np.array([2])", "K[0]", "K[0] = 4"),
    ("K = 2\ndef f(): return K", "f()", "K = 4"),
    ("def f(): return 2", "f()", "def f(): return 4"),
    ("def f(k=2): return k", "f()", "f.__defaults__ = (4,)"),
    ("def f(): pass\nf.k = 2", "f.k", "f.k = 4"),
    ("K = 2", "max(K for _ in 'x')", "K = 4"),
    ("K = {1: 2}; get = K.get", "get(1)", "K[1] = 4"),
    ("K = 2", "globals()['K']", "K = 4"),
    ("K = 2", "eval('K')", "K = 4"),
    ("class C: k = 2", "C.k", "C.k = 4"),
    ("class B: k = 2\nclass C(B): pass\nc = C()", "c.k", "B.k = 4"),
    ("class C: __slots__ = 'k'\nc = C(); c.k = 2", "c.k", "c.k = 4"),
    ("K = 2\nclass C:\n @property\n def k(self): return K\nc = C()", "c.k", "K = 4"),
    ("s = {}; exec('class C: k = 2', s); C = s['C']", "C.k", "C.k = 4"),
    ("import queue; K = queue.SimpleQueue(); K.put(0)", "2 * K.qsize()", "K.put(0)"),
    ("class L(list): pass\nK = L([2])", "K[0]", "K[0] = 4"),
    ("import types; m = types.ModuleType('m'); m.k = 2", "m.k", "m.k = 4"),
    ("import types; m = types.SimpleNamespace(k=2)", "m.k", "m.k = 4"),
    ("import os; os.environ['MOST'] = '2'", "int(os.environ['MOST'])", "os.environ['MOST'] = '4'"),
    ("import functools; K = [2]; f = functools.partial(max, K)", "f()", "K[0] = 4"),
    ("import io; K = io.StringIO('ab')", "len(K.getvalue())", "K.write('abcd')"),
    ("K = 2; inner = Game(lambda n: range(min(n, K)))", "inner(9).grundy()", "K = 4"),
    ("K = Game(lambda n: []); K.most = 2", "K.most", "K.most = 4"),
    ("def f(): pass\nf.count = 2", "f.count", "f.count = 4"),
    ("import enum\nclass E(enum.Enum): A = 1\nE.A.k = 2", "E.A.k", "E.A.k = 4"),
    ("import functools\n@functools.cache\ndef f(): pass\nf.k = 2", "f.k", "f.k = 4"),
    ("import functools; f = functools.partial(max); f.index = 2", "f.index", "f.index = 4"),
    ("class M(type): k = 2\nclass C(metaclass=M): pass", "C.k", "M.k = 4"),
    ("import numpy as np; A = np.array([(2,)], 'i,'); K = A[0]", "K[0]", "A[0] = (4,)"),
    ("import numpy as np; K = np.ma.array([2, 4], mask=[0, 1])", "K.max()", "K.mask[1] = 0"),
    ("import numpy as np; A = np.array([0, 2]); K = A[:1]", "K.base[1]", "A[1] = 4"),
    ("path.write_text('2')", "int(path.read_text())", "path.write_text('4')"),
    ("path.write_text('2'); K = str(path)", "int(next(open(K)))", "path.write_text('4')"),
    (
        "import numpy as np; path.write_text('2'); K = str(path)",
        "int(np.loadtxt(K))",
        "path.write_text('4')",
    ),
    ("import types; m = types.ModuleType('math'); m.k = 2", "m.k", "m.k = 4"),
    ("import types; m = types.ModuleType('m'); m.k = 2", "m.__dict__['k']", "m.k = 4"),
    (
        "import types; m = types.ModuleType('m'); K = 2; m.__getattr__ = lambda name: K",
        "m.count",
        "K = 4",
    ),
    (
        "import os; os.environ['MOST'] = '2'\ndef f():\n import os\n return int(os.getenv('MOST'))",
        "f()",
        "os.environ['MOST'] = '4'",
    ),
    ("K = 2\ndef f(): pass", "f.__globals__['K']", "K = 4"),
    ("K = 2\ndef f(): pass", "int('{0.__globals__[K]}'.format(f))", "K = 4"),
    ("K = 2\ndef f(): yield", "f().gi_frame.f_globals['K']", "K = 4"),
    ("K = 1", "(2 if str(K) == '1' else 4)", "K = True"),
    ("K = range(0, 2, 9)", "K.stop", "K = range(0, 4, 9)"),
    ("K = [[0], [0]]", "(4 if K[0] is K[1] else 2)", "K[1] = K[0]"),
    ("K = [2] * 300_000", "K[-1]", "K[-1] = 4"),
    ("K = {k: [2] for k in range(3000)}", "K[2999][0]", "K[2999][0] = 4"),
    (
        "K = [[[2]] * 3 + [[2] for _ in range(1500)] for _ in 'ab']",
        "K[1][-1][0]",
        "K[1][-1][0] = 4",
    ),
    (
        "def make():\n k = 2\n def change():\n  nonlocal k\n  k = 4\n return lambda: k, change\n"
        "f, change = make()",
        "f()",
        "change()",
    ),
]


@pytest.mark.parametrize(("setup", "most", "change"), READS)
def test_a_change_is_noticed(setup, most, change, monkeypatch, tmp_path):
    monkeypatch.setenv("MOST", "")
    scope = {"Game": Game, "__name__": "__main__", "path": tmp_path / "most.txt"}
    exec(f"{setup}\ngame = Game(lambda n: range(max(0, n - {most}), n))", scope)
    game = scope["game"]
    assert (game(8).grundy(), game.misere().outcome_table(8).losses()) == (2, [1, 4, 7])
    exec(change, scope)
    assert (game(8).grundy(), game.misere().outcome_table(8).losses()) == (3, [1, 6])


def test_a_state_whose_methods_change():
    class Heap(int):
        most = 2

        def options(self):
            return [Heap(k) for k in range(max(0, self - self.most), self)]

    game = Game(lambda heap: heap.options())
    assert game(Heap(8)).grundy() == 2
    Heap.most = 4
    assert game(Heap(8)).grundy() == 3


def test_a_compiled_rule_notices_too():
    pytest.importorskip("numba")
    takes = [1, 2]
    game = Game(lambda n: [n - k for k in takes if k <= n])
    with threshold(0):
        before = game.grundy_table(9)
        takes.append(3)
        after = game.grundy_table(9)
    assert (before.path, before[8], after.path, after[8]) == ("compiled", 2, "compiled", 0)


def test_a_compiled_rule_notices_a_new_default():
    pytest.importorskip("numba")
    game = Game(lambda n, most=2: range(max(0, n - most), n))
    game.rule.__defaults__ = (4,)
    with threshold(0):
        table = game.grundy_table(9)
    assert (table.path, table[8]) == ("compiled", 3)


def test_an_unchanged_rule_is_not_run_again(capsys):
    takes = {1, 2}

    def allowed(n):
        return [k for k in takes if k <= n]

    @Game
    def game(n):
        print(n)
        return [n - k for k in allowed(n)]

    game(5).grundy()
    capsys.readouterr()
    game(6).grundy()
    assert capsys.readouterr().out == "6\n"


@pytest.mark.parametrize(
    ("setup", "most"),
    [
        ("K = {'a': [1, (2, frozenset({2}))]}", "K['a'][1][0]"),
        ("K = [2] * 100_000", "K[7]"),
        ("import math", "math.isqrt(5)"),
        ("from itertools import chain", "max(chain((1,), [2]))"),
        ("import types; m = types.ModuleType('m'); m.k = 2", "m.k"),
        ("def f(k=2): return sorted({k}).pop()", "f()"),
    ],
)
def test_answers_are_kept_for_safe_kinds(setup, most, capsys):
    scope = {"Game": Game, "__name__": "__main__"}
    exec(f"{setup}\ngame = Game(lambda n: print(n) or range(max(0, n - {most}), n))", scope)
    game = scope["game"]
    game(8).grundy()
    capsys.readouterr()
    assert (game(9).grundy(), capsys.readouterr().out) == (0, "9\n")


class Counting:
    """A rule that no snapshot can vouch for."""

    def __init__(self):
        self.calls = []

    def __call__(self, n, most=2):
        self.__dict__["calls"].append(n)
        return range(max(0, n - most), n)


def test_other_answers_last_for_one_table_or_redraw():
    game = Game(rule := Counting())
    assert list(grundy_table(lambda n: game(n), 6)) == [0, 1, 2, 0, 1, 2]
    assert rule.calls == [*range(6)]
    with one_redraw():
        assert (game(2).grundy(), game(1).grundy()) == (2, 1)
    assert rule.calls[6:] == [2, 0, 1]
    assert (game(0).grundy(), rule.calls[9:]) == (0, [0])


def test_discover_searches_a_position_once_and_keeps_nothing():
    game = Game(rule := Counting())
    table = grundy_table(lambda n: game(n), 60)
    rule.calls.clear()
    assert discover(table).status == "checked"
    assert rule.calls.count(7) == 1
    assert (game(7).grundy(), rule.calls.count(7)) == (1, 2)


def test_a_function_may_change_the_rule_between_cells():
    class Settings:
        most = 1

    settings = Settings()
    game = Game(lambda n: range(max(0, n - settings.most), n))

    def with_most(most):
        settings.most = most
        return game(11)

    assert list(grundy_table(with_most, range(1, 6))) == [11 % (k + 1) for k in range(1, 6)]


@pytest.mark.parametrize(
    "form",
    [
        lambda game: game,
        lambda game: game.misere(),
        lambda game: game.with_settings(most=3),
        lambda game: pickle.loads(pickle.dumps(game)),
        lambda game: pickle.loads(pickle.dumps(game.with_settings(most=3).misere())),
    ],
)
@pytest.mark.parametrize("fixed", [True, False])
def test_a_fixed_game_keeps_its_answers_in_every_form(form, fixed):
    game = form(Game(Counting(), fixed=fixed))
    calls = getattr(game.rule, "func", game.rule).calls
    game(8).outcome()
    game(7).outcome()
    assert calls.count(7) == (1 if fixed else 2)


def test_a_fixed_game_is_not_one_of_the_catalogue():
    game = Game(lambda n: range(n), fixed=True)
    assert list(pickle.loads(pickle.dumps(game.grundy_table(3)))) == [0, 1, 2]
    with pytest.raises(GameError, match="theorems only"):
        period(game)
    with pytest.raises(GameError, match="True or False"):
        Game(game, fixed="no")
