"""Proved periods against published ones, brute force, and the theorems' exact bounds."""

import pickle
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import truth

from gamelib import Game, GameError, games
from gamelib.engine.tuned import sequence
from gamelib.engine.tuned.octal import OctalSequence
from gamelib.patterns.period import period


@pytest.mark.parametrize(
    ("code", "preperiod", "length"),
    [
        ("0.77", 71, 12),
        ("0.137", 52, 34),
        ("0.4", 54, 34),
        ("0.0330003", 0, 5),
        ("0.1", 2, 1),
        ("4.0", 1, 2),
        ("4.444", 143, 24),
        ("0.356", 7315, 142),
        ("0.127", 46578, 4),
        ("0.16", 105351, 149459),
        ("0.56", 326640, 144),
    ],
)
def test_published_periods(code, preperiod, length):
    if preperiod > 10_000:
        pytest.importorskip("numba")  # without it, `period` gives up first
    found = period(games.octal(code))
    assert (found.preperiod, found.period) == (preperiod, length)


def test_no_short_code_gets_a_false_period():
    proved = 0
    for digits in product((0, 4), range(8), range(8)):
        code = "{}.{}{}".format(*digits)
        if found := period(games.octal(code), limit=120):
            proved += 1
            assert (found.preperiod, found.period) == truth.least_period(
                truth.octal_values(code, 240)
            )
    assert proved > 60


def test_early_zeros_are_not_a_period():
    # With a start of 0, the theorem's test would pass on the first three heaps of 0.4.
    for code in ("0.4", "0.04", "0.0004", "0.2", "0.002", "0.0001"):
        for limit in range(14):
            found = OctalSequence(code, tuple(map(int, code.replace(".", "")))).prove(limit)
            assert found is None or found[:2] == truth.least_period(truth.octal_values(code, 200))


@pytest.mark.parametrize(
    ("code", "heaps"),
    [("0.77", 2 * 71 + 2 * 12 + 2), ("4.0", 2 * 1 + 2 * 2), ("0.31", 3 + 2 + 2), ("0.0", 3)],
)
def test_the_limit_is_exact_whatever_is_already_known(code, heaps):
    values = OctalSequence(code, tuple(map(int, code.replace(".", ""))))
    assert values.prove(heaps - 1) is None
    assert values.prove(heaps).heaps == values.size == heaps
    assert values.prove(heaps - 1) is None


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(amounts=st.sets(st.integers(1, 14), max_size=5))
def test_subtraction_periods_are_the_least(amounts):
    game = games.subtraction(amounts)
    found = period(game)
    assert (found.preperiod, found.period) == truth.least_period(
        truth.subtraction_values(amounts, 1000)
    )
    assert period(game, limit=found.heaps) == found
    assert period(game, limit=found.heaps - 1) is None


def test_unsolved_games_give_none(monkeypatch):
    assert period(games.octal("0.6"), limit=20_000) is None
    assert period(games.subtraction({10**18}), limit=1000) is None
    monkeypatch.setattr(sequence, "PATIENCE", 10**7)
    assert period(games.octal("0.007")) is None


@pytest.mark.parametrize(
    "game",
    [games.nim, games.grundys_game, games.octal("0.77").misere(), Game(games.nim.rule), "0.77"],
    ids=repr,
)
def test_other_games_are_refused(game):
    with pytest.raises(GameError, match="period"):
        period(game)


@pytest.mark.parametrize("limit", [-1, 1e6, "9", True])
def test_bad_limits(limit):
    with pytest.raises(GameError, match="limit"):
        period(games.octal("0.77"), limit=limit)


def test_a_period_draws_its_exceptions():
    g = truth.octal_values("0.77", 96)
    picture = period(games.octal("0.77"))._repr_html_()
    assert picture.count("underline") == sum(g[n] != g[84 + n % 12] for n in range(96))
    assert "period 12 from heap 71" in picture
    pytest.importorskip("numba")  # without it, `period` gives up on 0.16
    assert "g(105350)" in period(games.octal("0.16"))._repr_html_()


def test_a_survey_runs_in_other_processes():
    survey = [games.octal("0.77"), games.subtraction({2, 4, 7})]
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        found = list(pool.map(period, survey))
    assert found == [period(game) for game in survey]
    assert pickle.loads(pickle.dumps(found[0]))._repr_html_() == found[0]._repr_html_()
