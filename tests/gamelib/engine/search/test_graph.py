"""The search numbers states as a dict would, and reports what goes wrong in a rule."""

import traceback
from collections import namedtuple
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, reduce
from itertools import count
from operator import xor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamelib import Game, RuleError, SearchLimit, limits, split
from gamelib.engine import compiled
from gamelib.engine.rule import GameRule
from gamelib.engine.search import explorer
from gamelib.engine.search.grundy import GrundySearch
from gamelib.split import parts_of

Pair = namedtuple("Pair", "a b")


@dataclass(frozen=True)
class Clash:
    n: int

    def __hash__(self):
        return 7


def values_of(rule):
    """The definition, with a dict to remember states."""

    @cache
    def value(state):
        seen = {reduce(xor, map(value, parts_of(option)), 0) for option in rule(state)}
        return next(k for k in count() if k not in seen)

    return value


def states_in(search):
    return [*map(search.graph.state, range(len(search.graph)))]


EDGES = [s * (2**k + d) for k in (0, 4, 19, 29, 31, 59, 61, 64) for d in (-1, 0) for s in (1, -1)]
atoms = st.one_of(
    st.sampled_from(EDGES),
    st.sampled_from([True, False, 1.0, 0.5, Fraction(16), None, "", "a", "a" * 300, b"a"]),
    st.builds(Clash, st.integers(0, 3)),
)
states = st.one_of(
    atoms,
    st.lists(atoms, max_size=3).map(tuple),
    st.builds(Pair, atoms, atoms),
    st.tuples(st.tuples(atoms), atoms),
    st.frozensets(atoms, max_size=2),
    st.builds(lambda size, last: (0,) * size + (last,), st.integers(0, 62), st.integers(0, 16)),
)


@given(st.lists(states, max_size=60))
def test_states_are_told_apart_as_a_dict_does(options):
    search = GrundySearch(GameRule(lambda state: options if state == "root" else [], "rule"))
    assert search.value("root") == bool(options)
    distinct = list(dict.fromkeys(["root", *options]))
    assert states_in(search) == distinct
    assert [search.graph.number(option) for option in options] == list(map(distinct.index, options))
    assert search.graph.number("never met") is None


def test_equal_states_of_different_types_are_one():
    options = [(1, 2), Pair(1, 2), (True, 2.0), (np.int8(1), np.uint64(2)), np.int64(1), 1, True]
    search = GrundySearch(GameRule(lambda state: options if state == 0 else [], "rule"))
    search.value(0)
    assert repr(states_in(search)) == "[0, (1, 2), 1]"


@pytest.mark.parametrize("method", ["__hash__", "__eq__"])
def test_an_error_in_a_state_is_reported(method):
    def refuse(*_):
        raise ZeroDivisionError("not today")

    faulty = type("Faulty", (), {"__hash__": lambda _: 1, method: refuse})
    with pytest.raises((RuleError, ZeroDivisionError), match="not today"):
        Game(lambda n: [faulty(), faulty()] if n == 0 else [])(0).grundy()


def test_an_error_in_the_rule_keeps_its_line():
    def rule(n):
        yield 1 // n

    with pytest.raises(RuleError) as caught:
        Game(rule)(0).grundy()
    assert traceback.extract_tb(caught.value.__cause__.__traceback__)[-1].line == "yield 1 // n"


def test_an_error_deep_in_a_rule_that_asks_about_its_own_game():
    calls = []

    def rule(n):
        calls.append(n)
        return [] if game(n + 1 + 0 // (n - 12)).grundy() else [0]

    game = Game(rule)
    with pytest.raises(RuleError, match=r"^The rule raised ZeroDivisionError at rule\(12\)"):
        game(0).grundy()
    assert calls == [*range(13), 12]


def any_width(n):
    for k in range(min(n, 4)):
        yield split(*range(n - k, n))
    if n > 5:
        yield split(n - 2, split(3, split(), n - 5), 1)
        yield split(split(n - 1, 2))
        yield split(split(n - 3, split()))


@pytest.mark.parametrize("batch_moves", [1, 50, 10**6])
def test_a_table_is_the_same_in_batches_of_any_size(monkeypatch, batch_moves):
    monkeypatch.setattr(explorer, "BATCH_MOVES", batch_moves)
    with compiled.never():
        assert list(Game(any_width).grundy_table(200)) == [*map(values_of(any_width), range(200))]


def test_the_budget_counts_each_part_of_a_split():
    parts = sum(max(len(parts_of(option)), 1) for n in range(1, 301) for option in any_width(n))
    with limits(moves=parts):
        assert Game(any_width)(300).grundy() == [*map(values_of(any_width), range(301))][-1]
    with limits(moves=parts - 1), pytest.raises(SearchLimit, match="moves"):
        Game(any_width)(300).grundy()


def test_running_out_of_memory_is_a_search_limit():
    def rule(n):
        raise MemoryError

    with pytest.raises(SearchLimit, match="ran out of memory"):
        Game(rule)(0).outcome()
