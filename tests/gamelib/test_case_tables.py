import pickle
from functools import cache
from itertools import count

import numpy as np
import pytest
from support.truth import mex, wythoff_values

from gamelib import LOSS, WIN, Game, GameError, cases, games, grundy_table, outcome_table, split


def eat(heaps):
    """Eat the largest heap, or one from every heap."""
    return [heaps[:-1], tuple(n - 1 for n in heaps if n > 1)] if heaps else []


@cache
def value(heaps):
    return mex(map(value, eat(heaps)))


@cache
def misere_wins(heaps):
    return not heaps or not all(map(misere_wins, eat(heaps)))


HEAPS = cases.heaps(4, 5)


def test_games_and_functions_agree_with_brute_force():
    game = Game(eat)
    for table in (game.grundy_table(HEAPS), grundy_table(lambda heaps: game(heaps), HEAPS)):
        assert list(table) == [table[case] for case in HEAPS] == list(map(value, HEAPS))
        assert table.losses() == [case for case in HEAPS if not value(case)]
        assert table.check(value)
    for table in (game.misere().outcome_table(HEAPS), outcome_table(game.misere().__call__, HEAPS)):
        assert table.check(misere_wins)
        first = next(case for case in HEAPS[1:] if not misere_wins(case))
        assert table.check(lambda h: h != (1,)).counterexample == first


def test_cases_mix_with_ranges():
    game = Game(lambda heaps, n: [(h, n) for h in eat(heaps)] + [(heaps, k) for k in range(n)])
    table = game.grundy_table(HEAPS, range(3, 0, -1))
    assert table[(2, 3), 1] == value((2, 3)) ^ 1
    assert table.losses() == [(h, n) for h in HEAPS for n in (3, 2, 1) if value(h) == n]
    assert table.check(lambda heaps, n: value(heaps) ^ n)
    assert table.check(lambda heaps, n: 9).counterexample == ((1,), 3)
    with pytest.raises(GameError, match="one argument, even if it is a tuple"):
        game.grundy_table([((1,), 2)])


def test_catalogue_games_keep_their_closed_forms_and_checks():
    assert list(games.nim.grundy_table([10**30, 4, 7])) == [10**30, 4, 7]
    assert games.nim.misere().outcome_table([10**30, 1, 0]).losses() == [1]
    truth = wythoff_values(9, 9)
    assert games.wythoff.grundy_table([8, 2, 5], 9).check(lambda a, b: truth[a][b])
    with pytest.raises(GameError, match="negative"):
        games.nim.grundy_table([1, -1, 2])
    with pytest.raises(GameError, match="unpack"):
        games.nim.grundy_table(HEAPS)


def test_a_case_may_be_a_split():
    assert list(Game(lambda n: range(n)).grundy_table([split(1, 2), 2, split()])) == [3, 2, 0]


@pytest.mark.parametrize("case", [None, 0, (), "", False, (0,), ((), ())])
def test_any_case_can_be_the_counterexample(case):
    table = Game(lambda _: []).outcome_table(["fine", case])
    report = table.check(lambda c: c != "fine")
    for copy in (report, pickle.loads(pickle.dumps(report))):
        assert not copy
        assert copy.counterexample == case
        assert f"= {case!r}:" in repr(copy) and "✗" in copy._repr_html_()
    assert table[case] is LOSS


def test_generators_arrays_repeats_and_empty_lists():
    nim = Game(lambda n: range(n))
    assert list(nim.grundy_table(n * n for n in range(4))) == [0, 1, 4, 9]
    assert [type(n) for n in nim.outcome_table(np.array([0, 3])).losses()] == [int]
    repeats = nim.outcome_table([0, 2, 0])
    assert (len(repeats), repeats.losses(), repeats[2]) == (3, [0, 0], WIN)
    for empty in (nim.grundy_table([]), grundy_table(games.nim.__call__, [], 3)):
        assert (list(empty), empty.losses(), bool(empty.check(max))) == ([], [], True)
        assert "empty" in repr(empty) and "empty" in empty._repr_html_()
    with pytest.raises(GameError, match="at most 1,000,000 cases"):
        nim.grundy_table(count())


def test_the_table_does_not_change_with_its_list():
    given = [1, 0]
    table = games.nim.outcome_table(given)
    given.reverse()
    assert table.losses() == [0]


def test_bad_cases_and_indexes_are_named():
    with pytest.raises(GameError, match=r"hashable, and \(1, \[2\]\) is not"):
        Game(eat).grundy_table([(1,), (1, [2])])
    table = Game(eat).grundy_table(HEAPS)
    with pytest.raises(IndexError, match="heaps = 1 is not one of the table's cases"):
        table[1]
    for index in ([1], slice(2)):
        with pytest.raises((TypeError, IndexError)):
            table[index]


def test_a_table_of_cases_pickles():
    table = Game(eat).grundy_table(HEAPS)
    assert table[2, 2] == value((2, 2))
    copy = pickle.loads(pickle.dumps(table))
    assert (copy[2, 2], copy.losses(), repr(copy)) == (table[2, 2], table.losses(), repr(table))
