from itertools import combinations, count

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from support.widgets import User

from course import draw, problem, step_through
from course.widgets.drawing.graph import graph_of
from course.widgets.drawing.layout import lay_out
from course.widgets.stepper.algorithms import METHODS
from gamelib import DRAW, LOSS, WIN, Game, GameError, games

graphs = st.lists(st.sets(st.integers(0, 7), max_size=3), min_size=8, max_size=8).map(
    lambda options: dict(enumerate(options))
)
acyclic = graphs.map(lambda graph: {n: {m for m in graph[n] if m < n} for n in graph})


def true_outcomes(graph):
    """Who wins within so many moves, for ever more moves."""
    known = dict.fromkeys(graph, DRAW)
    for _ in range(len(graph) + 1):
        after = {node: {known[option] for option in graph[node]} for node in graph}
        known = {n: WIN if LOSS in s else DRAW if DRAW in s else LOSS for n, s in after.items()}
    return known


def last_labels(graph, method):
    steps = list(METHODS[method](graph_of(graph, "test")))
    for step in steps:  # a label, once given, is final
        assert step.labels.items() <= steps[-1].labels.items()
    return steps[-1].labels


@given(acyclic, st.sampled_from(["backward", "sieve", "retrograde"]))
def test_outcomes_without_cycles(graph, method):
    assert last_labels(graph, method) == true_outcomes(graph)


@given(graphs)
def test_retrograde_with_cycles(graph):
    assert last_labels(graph, "retrograde") == true_outcomes(graph)


@given(acyclic)
def test_grundy_values_are_each_the_mex_of_their_options(graph):
    values = last_labels(graph, "grundy")
    for node, options in graph.items():
        assert values[node] == next(v for v in count() if v not in map(values.get, options))


@given(graphs | acyclic)
@example({0: [], 1: [], 2: [], 3: [], 4: [0, 1, 4], 5: [0], 6: [4, 5], 7: [1, 5]})
def test_nodes_never_overlap(graph):
    for one, other in combinations(lay_out(graph_of(graph, "test"), 56).boxes, 2):
        assert abs(one.x - other.x) >= 44 or abs(one.y - other.y) >= 56


@pytest.mark.parametrize("method", ["backward", "sieve", "retrograde"])
@pytest.mark.parametrize(
    "start",
    [games.nim.misere()(2, 2), games.octal("0.77").misere()(5), problem(5754).position(3, 5, 6)],
    ids=["misere", "splits", "ending"],
)
def test_other_endings_agree_with_gamelib(start, method):
    graph = graph_of(start, "test")
    *_, last = METHODS[method](graph)
    assert last.labels == dict(enumerate(position.outcome() for position in graph.positions))


def test_the_buttons():
    user = User(step_through(games.subtraction({1, 2})(3)))
    assert user.buttons() == ["Next ›", "Run", "To the end"]
    assert "0 has no move" in user.click("Next ›").text
    assert "1 can move to 0, which is P" in user.click("Next ›").text
    assert "3 can only move to N: 2 and 1" in user.click("To the end", "‹ Back").text
    assert "Step 0 of 5" in user.click("Restart").text


def test_running_goes_on_until_paused_or_finished():
    user = User(step_through(games.subtraction({1, 2})(3))).click("Run")
    assert user.wait()
    assert not user.click("Pause").wait()
    assert "Step 2 of 5" in user.text
    user.click("Run")
    while user.wait():
        pass
    assert "The P positions: 0 and 3." in user.text


def test_the_call_stack_and_the_queue_are_shown():
    graph = {"x": [], "a": ["b", "x"], "b": ["x"]}
    user = User(step_through(graph, "grundy", start="a")).click("Next ›", "Next ›", "Next ›")
    assert "Call stackg(a) › g(b) › g(x)" in user.text
    user = User(step_through(graph, "retrograde")).click("Next ›", "Next ›", "Next ›")
    assert user.text.endswith("Queueab")


@pytest.mark.parametrize(
    ("source", "method", "message"),
    [
        ({1: [1]}, "backward", 'Use the method "retrograde"'),
        (games.nim.misere()(2), "grundy", "no move loses"),
        (games.nim(10**18), "backward", "more than 60 positions"),
        (Game(lambda n: [1 // n])(0), "backward", "ZeroDivisionError"),
        ({1: 2}, "backward", "must be a list"),
    ],
)
def test_obstacles_are_shown_in_the_widget(source, method, message):
    assert message in User(step_through(source, method)).text


def test_an_unknown_method_lists_the_known_ones():
    with pytest.raises(GameError, match="backward, sieve, grundy, retrograde"):
        step_through(games.nim(2), "forward")


@pytest.mark.parametrize(
    ("rule", "line"),
    [
        (lambda n: [n - 1], "3 → 2 → 1 → 0 → -1 → -2"),
        (lambda n: [n - 2] if n else [], "3 → 1 → -1 → -3"),  # it steps over its base case
        (lambda n: [0, n + 1] if n else [], "3 → 4 → 5"),
    ],
)
def test_a_rule_with_no_base_case_is_not_called_too_large(rule, line):
    text = User(step_through(Game(rule)(3))).text
    assert line in text
    assert "lack a base case" in text
    assert "smaller" not in text
    with pytest.raises(GameError, match="lack a base case"):
        draw(Game(rule)(3), board="graph")


def test_a_game_that_ends_but_is_too_large_asks_for_a_smaller_start():
    text = User(step_through(Game(lambda n: [n - 1] if n else [])(500))).text
    assert "Start from a smaller one" in text
    assert "base case" not in text
