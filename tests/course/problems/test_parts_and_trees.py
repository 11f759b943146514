"""The problems of lessons 16 and 17 name the cause when an input breaks their promises."""

from random import Random

import pytest

from course import problem
from course.problems.contests import poj3710
from course.problems.errors import InputError, ProblemError
from course.problems.rooted import cut_edges, random_tree


@pytest.mark.parametrize(
    ("id", "text", "cause"),
    [
        ("poj2311", "2 2\n1 5", "line 2: W must be at least 2"),
        ("poj2311", "2 401", "line 1: .* at most 400"),
        ("abc206f", "1\n2\n1 2\n5 5", r"line 4: L must be less than R, but the interval is \[5, 5"),
        ("abc206f", "1 301 " + "".join(f"0 {r} " for r in range(1, 302)), "300 different"),
        ("p3185", "1 101 " + "1 " * 101, "more than 100 jars"),
        ("agc017d", "4\n1 2\n2 3\n3 1", "not form a tree: no path links vertex 4"),
        ("agc017d", "3\n1 2\n2 1", "not form a tree: no path links vertex 3"),
        ("agc017d", "2\n0 1", "line 2: a vertex must be at least 1"),
        ("agc017d", f"{10**30}\n1 2", "ends too soon"),
        ("poj3710", f"2 1 0 {10**30} 1 1 2", "in tree 2, no path links vertex 3"),
        ("poj3710", "1 2 1 1 3", "a vertex must be at most 2"),
        ("poj3710", "2 1 0 4 4 1 2 2 3 3 1 3 4", "tree 2 breaks .* vertex 3 is on a polygon"),
        ("poj3710", "1 2 3 1 2 1 2 1 2", "tree 1 breaks .* vertex 2 is on a polygon"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_promise_is_named(id, text, cause):
    with pytest.raises(ProblemError, match=cause):
        problem(id).solve(text)


def test_a_graph_with_cycles_is_refused_or_valued_rightly():
    rng, answered = Random(3710), 0
    for _ in range(150):
        n = rng.randint(1, 6)
        extra = [(rng.randint(1, n), rng.randint(1, n)) for _ in range(rng.randint(1, 2))]
        edges = (*random_tree(rng, n, n), *extra)
        try:
            value = poj3710.grundy(edges)
        except InputError:
            continue
        assert value == cut_edges(edges).grundy(), edges
        answered += 1
    assert 30 < answered < 150


def test_a_long_stalk_meets_no_recursion_limit():
    edges = "".join(f"{v + 1} {v}\n" for v in range(1, 5001))
    assert problem("agc017d").solve(f"5001\n{edges}") == "Alice\n"
    assert problem("poj3710").solve(f"2\n5001 5000\n{edges}5001 5000\n{edges}") == "Harry\n"


def test_an_edge_with_no_ends_is_refused():
    with pytest.raises(ProblemError):
        problem("poj3710").position([(1, 2), ()])
