import pickle

import numpy as np
import pytest
from matplotlib.figure import Figure

from gamelib import LOSS, WIN, Game, GameError, SearchLimit, UndefinedGrundy, games, grundy_table
from gamelib.engine.limits import progress

nim = Game(lambda n: range(n))
rook = Game(lambda a, b: [(k, b) for k in range(a)] + [(a, k) for k in range(b)])


def test_indexes_are_axis_values():
    table = rook.grundy_table(range(9, 2, -3), range(2, 7))
    assert (table[6, 5], type(table[6, 5]), table.values[1, 3]) == (3, int, 3)
    assert table.losses() == [(6, 6), (3, 3)]
    assert rook.outcome_table(3, 3)[1, 1] is LOSS
    assert rook.outcome_table(2, 2).values.tolist() == [[-1, 1], [1, -1]]
    for index in [(0, 2), (6, -1), 6, (6, 2, 1), (6, slice(None)), (6, 2.0)]:
        with pytest.raises(GameError):
            table[index]


def test_values_are_read_only_narrow_and_never_wrap():
    values = nim.grundy_table(200).values
    assert values.itemsize == 1
    with pytest.raises(ValueError, match="read-only"):
        values[0] = 1
    assert (values + values)[199] == (values[100:] * 2)[99] == values[199] * 2 == 398
    assert (values - 1)[0] == np.diff(values[::-1])[0] == next(iter(values)) - 1 == -1
    assert values @ values == np.dot(values, values) == sum(n * n for n in range(200))
    assert values.max() + 100 == np.max(values) + 100 == (values.copy() + 100)[199] == 299
    assert grundy_table(lambda k: games.nim(10**k), 30)[29] == 10**29


def test_check_finds_the_first_counterexample():
    table = rook.grundy_table(300, 4)
    assert table.check(lambda a, b: a ^ b)
    assert table.check(lambda a, b: a ^ b).counterexample is None
    assert table.check(lambda a, b: (a ^ b) % 256).counterexample == (256, 0)
    report = nim.outcome_table(5).check(lambda n: n != 1)
    assert (bool(report), report.counterexample) == (False, 0)
    assert repr(report) == "The guess fails at n = 0: it says True, but the table has LOSS."
    assert nim.outcome_table(5).check(lambda n: WIN if n else LOSS)


def test_check_refuses_the_wrong_kind_of_guess():
    with pytest.raises(TypeError, match="!= 0"):
        nim.outcome_table(5).check(lambda n: n)
    with pytest.raises(TypeError, match="`return`"):
        nim.grundy_table(5).check(lambda n: None)
    with pytest.raises(TypeError, match="an int"):
        nim.grundy_table(5).check(lambda n: WIN)


def test_bad_tables_are_refused():
    for axes in [(), (3, 3), (-1,), (2.5,), ("12",), ([[1, 2]],), ({1, 2},)]:
        with pytest.raises(GameError):
            nim.grundy_table(*axes)
    with pytest.raises(GameError, match="Position"):
        grundy_table(lambda n: n, 3)
    with pytest.raises(UndefinedGrundy, match=r"game\(2\)"):
        Game(lambda n: [n] if n == 2 else []).grundy_table(4)


@pytest.mark.parametrize("size", [10**14, 10**30])
def test_a_table_too_big_for_memory_is_refused(size):
    for make in (
        nim.grundy_table,
        games.nim.outcome_table,
        lambda n: grundy_table(nim.__call__, n),
    ):
        with pytest.raises(SearchLimit, match="memory"):
            make(size)


def test_a_large_outcome_table_stops_at_the_first_losing_option(capsys):
    @Game
    def loud_nim(n):
        for k in range(n):
            print(n)
            yield k

    assert loud_nim.outcome_table(400).losses() == [0]
    assert len(capsys.readouterr().out.split()) < 400 * 399 // 2 // 20


def test_tables_pickle():
    for game in (nim, games.nim):
        table = pickle.loads(pickle.dumps(game.grundy_table(range(3, 9))))
        assert table[8] == 8
        assert not table.values.flags.writeable


def test_views_show_values_and_stay_small():
    assert repr(rook.outcome_table(2, 3)).splitlines()[2:] == ["    0 | P N N", "    1 | N P N"]
    assert ">37<" in nim.grundy_table(40)._repr_html_()
    assert "empty" in repr(nim.grundy_table(0))
    big = games.nim.grundy_table(10_000_000)
    assert "first 400 of 10,000,000" in repr(big)
    assert len(big._repr_html_()) < 40_000
    assert "at a = 0" in repr(grundy_table(lambda a, b, c: games.nim(a, b, c), 2, 2, 2))


def test_plots_draw_the_table():
    table = rook.outcome_table(4, 6)
    assert table.plot(Figure().subplots()).images[0].get_array().tolist() == table.values.tolist()
    won, lost = nim.grundy_table(5).plot(Figure().subplots()).lines
    assert (list(won.get_ydata()), list(lost.get_xdata())) == ([1, 2, 3, 4], [0])


@pytest.mark.parametrize(("setting", "shown"), [("1", True), ("0", False)])
def test_progress_appears_in_a_terminal_unless_turned_off(setting, shown, monkeypatch, capsys):
    monkeypatch.setenv("GAMELIB_PROGRESS", setting)
    monkeypatch.setattr(progress, "DELAY", 0)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    Game(nim.rule).grundy_table(50)
    assert ("Tabulating" in capsys.readouterr().err) is shown


def test_a_function_names_the_axes():
    class Contest:
        def start(self, heap, spare=2):
            return nim(heap, spare)

    assert grundy_table(Contest().start, 3).names == ("heap",)
    assert grundy_table(lambda *heaps: nim(*heaps), 2, 2).names == ("a", "b")
    assert grundy_table(lambda heap=1: nim(heap), 2).names == ("n",)
