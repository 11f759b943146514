"""One allowance of counted work decides the result. The clock is only a backstop."""

import sys
import threading

import pytest
from support.pattern_games import taking

from gamelib import Game, SearchLimit, discover, games, grundy_table
from gamelib.engine.limits import meter
from gamelib.patterns.checking import allowance, larger_tables, spot_checks


class Clock:
    """Stands still, except when a rule moves it."""

    seconds = 0.0

    def __call__(self):
        return self.seconds


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(meter, "monotonic", clock)
    monkeypatch.setattr(allowance, "monotonic", clock)
    monkeypatch.setattr(spot_checks, "process_time", clock)
    return clock


def slow_game(clock, seconds_at):
    def rule(n):
        clock.seconds += seconds_at(n)
        return [n - take for take in (1, 2) if take <= n]

    return Game(rule)


def test_work_is_charged_to_every_meter_around_it():
    with meter.metered(10) as outer:
        with pytest.raises(SearchLimit, match="the 3 moves"), meter.metered(3):
            meter.charge(4)
        meter.charge(6)
        assert not outer.exhausted
        with pytest.raises(SearchLimit, match="the 10 moves"), meter.metered(100):
            meter.charge(1)
        with pytest.raises(SearchLimit):
            meter.charge(0)


def test_the_result_does_not_depend_on_earlier_queries(monkeypatch):
    monkeypatch.setattr(larger_tables, "_FOR_EACH_EXTRA", 0)
    monkeypatch.setattr(larger_tables, "_TO_TENFOLD", 30_000)
    game = Game(lambda n: range(n))
    first = discover(game.grundy_table(70))
    game.grundy_table(900)
    assert discover(game.grundy_table(70))._repr_html_() == first._repr_html_()


def test_a_slow_machine_gives_the_same_result(clock):
    quick = discover(slow_game(clock, lambda n: 0).grundy_table(40))
    slow = discover(slow_game(clock, lambda n: 0.001).grundy_table(40))
    assert clock.seconds > 20 and quick.checked_to == 20_000
    assert repr(slow) == repr(quick)


@pytest.mark.parametrize(
    "seconds_at", [lambda n: 0.004, lambda n: 0.1, lambda n: n * 1e-5, lambda n: 1.1**n * 1e-6]
)
@pytest.mark.parametrize("kind", ["grundy", "outcome"])
def test_the_deadline_ends_a_slow_rule_and_the_reason_says_so(clock, seconds_at, kind):
    table = getattr(slow_game(clock, seconds_at), f"{kind}_table")(40)
    began = clock.seconds
    found = discover(table)
    assert "time limit of 60 seconds" in found.reason
    assert clock.seconds - began < 100
    assert found.status == "none" or found.checked_to >= 60


def test_a_rule_that_is_slow_only_at_far_indexes_is_not_waited_for(clock):
    found = discover(slow_game(clock, lambda n: n * 1e-8).grundy_table(40))
    assert (found.status, found.checked_to) == ("checked", 20_000)
    assert "slow at large indexes" in found.reason and clock.seconds < 7


@pytest.mark.parametrize("moves", [0, 1000, 30_000, 125_000])
def test_a_guess_is_not_trusted_if_the_allowance_ends_its_tests(moves, monkeypatch):
    monkeypatch.setattr(allowance, "MOVES", moves)
    game = taking(lambda n: (1, 2) if n.bit_length() < 29 else (1, 2, 3))
    found = discover(game.grundy_table(50))
    assert found.status == "none" and "allowance of work ran out" in found.reason


def test_a_costly_table_is_still_made_larger(monkeypatch):
    monkeypatch.setattr(allowance, "MOVES", 1_500_000)
    table = grundy_table(lambda n: games.nim(n % 3), 16_000)  # which takes more than that
    monkeypatch.setattr(larger_tables, "_TO_TENFOLD", 0)
    monkeypatch.setattr(larger_tables, "_WORTH_REACHING", {1: 0})
    assert discover(table).checked_to == 32_000


def test_it_needs_no_thread_and_no_tracer(monkeypatch):
    monkeypatch.delattr(threading.Thread, "start")
    monkeypatch.delattr(sys, "settrace")
    assert discover(taking(lambda n: (1, 2)).grundy_table(40)).checked_to == 20_000
