"""Seeded random rules give the same answers compiled as in Python."""

import random

import pytest
from support.rule_texts import RuleWriter, define

from gamelib import Game, GameError, limits
from gamelib.engine import compiled
from gamelib.engine.limits.progress import Progress
from gamelib.engine.rule import GameRule
from gamelib.engine.search.graph import StateGraph

pytest.importorskip("numba")

# For each direction of play: the rule's parameters, and the forms of an option.
SHAPES = {
    "down": (["n"], ["{e} % n"]),
    "up, and past the table": (["n"], ["(n + 1 + {e} % 9 if n < 38 else 0)", "(n + 2) * (n < 45)"]),
    "two axes": (["a", "b"], ["({e} % a, {e} % 9)", "(a, {e} % b)"]),
    "one axis up, one down": (["a", "b"], ["((a + 1 + {e} % 2) * (a < 9), b)", "(a, {e} % b)"]),
    "cycles": (["n"], ["{e} % 40"]),
}


def result_of(ask, threshold):
    with limits(positions=5000), compiled.threshold(threshold):
        try:
            return ask()
        except GameError as error:
            return error


@pytest.mark.parametrize("shape", SHAPES)
def test_tables(shape):
    rng, (state, option), count = random.Random(shape), SHAPES[shape], 0
    for _ in range(24):
        kind = rng.choice(["grundy", "outcome", "misere"][shape == "cycles" :])
        splits = kind != "misere" and shape != "cycles" and rng.random() < 0.4
        source = RuleWriter(rng).rule(state, option, splits)
        axes = [range(rng.randint(0, 2), 40 if state == ["n"] else 9) for _ in state]
        rule = define(source)

        def table(rule=rule, kind=kind, axes=axes):
            game = Game(rule).misere() if kind == "misere" else Game(rule)
            return (game.grundy_table if kind == "grundy" else game.outcome_table)(*axes)

        slow, fast = result_of(table, None), result_of(table, 0)
        if isinstance(slow, GameError):
            # An outcome table may stop before it meets the fault.
            assert kind != "grundy" or type(fast) is type(slow), source
            continue
        assert fast.values.tolist() == slow.values.tolist(), source
        assert "disagrees" not in (fast.why_not_compiled or ""), source
        count += fast.path == "compiled"
    assert count >= 10


@pytest.mark.parametrize("shape", SHAPES)
def test_the_search_lists_the_same_moves_in_the_same_order(shape):
    rng, (state, option), count = random.Random(f"search {shape}"), SHAPES[shape], 0
    for _ in range(24):
        source = RuleWriter(rng).rule(state, option, splits=rng.random() < 0.4)
        rule = GameRule(define(source), "rule")
        roots = [rng.randint(1, 37) if state == ["n"] else (rng.randint(1, 8), 7) for _ in range(9)]

        def explore(rule=rule, roots=roots):
            batches = []
            graph = StateGraph(rule, lambda b: batches.append([*b.offsets, *b.stream]), splits=True)
            found = graph.find_all(roots, Progress("")).tolist()
            return graph.is_compiled, (found, batches, [*map(graph.state, range(len(graph)))])

        slow, fast = result_of(explore, None), result_of(explore, rng.choice([0, 0, 2]))
        if isinstance(slow, GameError):
            assert (type(fast), str(fast)) == (type(slow), str(slow)), source
            continue
        assert fast[1] == slow[1], source
        count += fast[0]
    assert count >= 6


@pytest.mark.parametrize("seed", range(4))
def test_arithmetic_is_exact(seed):
    """A cell has a move only where the machine's result equals Python's."""
    rng = random.Random(seed)
    for _ in range(25):
        text = RuleWriter(rng).expression(["(n - 9)", "(n * n)", "(BIG - n)"], 3)
        try:
            truth = [define(f"rule = lambda n: {text}\n")(n) % 1_000_003 for n in range(20)]
        except (ArithmeticError, ValueError):
            continue
        rule = define(f"rule = lambda n: [0] if n and {text} % 1_000_003 == {truth}[n] else []\n")
        with compiled.threshold(0):
            table = Game(rule).grundy_table(20)
        assert (table.path, table.losses()) == ("compiled", [0]), text
