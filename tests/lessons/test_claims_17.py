"""What lesson 17 says about trees and cycles, checked by searching the games."""

import re
from ast import literal_eval
from itertools import combinations
from random import Random

from lessons.notebooks import LESSONS, read, stated

from course.exercises.lessons.lesson17 import EXERCISES
from course.problems.contests import agc017d
from course.problems.rooted import after_cut, cut_edges, parents
from gamelib import LOSS, cases

TEXT = "\n".join(c.source for p in LESSONS if p.name[:2] == "17" for c in read(p).cells)
BY_HAND, WINNING_CUT = EXERCISES


def named(name):
    return literal_eval(re.search(rf"(?ms)^{name} = (\[.*?^\]|\([^\n]*)", TEXT)[1])


def value(edges):
    return cut_edges(tuple(edges)).grundy()


def winning_cuts(edges):
    options = (cut_edges(after_cut(edges, place)) for place in range(len(edges)))
    return [edge for edge, option in zip(edges, options, strict=True) if option.outcome() is LOSS]


def random_graphs(count):
    rng = Random(17)
    for _ in range(count):
        n = rng.randint(2, 6)
        tree = [(rng.randrange(v), v) for v in range(1, n)]
        yield (*tree, *((rng.randrange(n), rng.randrange(n)) for _ in range(rng.randint(0, 3))))


def test_the_two_openings():
    assert winning_cuts(named("opening")) == [(1, 2)] and value(named("opening")) == 7
    assert (5, 6) in winning_cuts(named("flower")) and value(named("flower")) == 1


def test_one_more_edge_at_the_bottom_adds_one_to_any_graph():
    for edges in random_graphs(40):
        assert value([(0, 1), *((a + 1, b + 1) for a, b in edges)]) == value(edges) + 1


def test_the_formula_gives_the_value_of_every_small_tree():
    assert len(cases.trees(8)) == stated(17, r"on all (\d+) shapes")
    for (edges,) in agc017d.small():
        assert agc017d.grundy(edges) == value(edges)


def test_a_cycle_is_worth_its_parity_and_no_spanning_tree_of_a_triangle_is():
    for n in range(1, 10):
        assert value((v, (v + 1) % n) for v in range(n)) == n % 2
    assert {value(tree) for tree in combinations(named("triangle"), 2)} == {0, 2}


def test_fusing_the_ends_of_an_edge_on_a_cycle_keeps_the_value():
    fusions = 0
    for edges in random_graphs(60):
        for place, edge in enumerate(edges):
            kept, merged = sorted(edge)
            if kept != merged and len(parents(after_cut(edges, place), 0)) == len(
                parents(edges, 0)
            ):
                fused = [tuple(kept if v == merged else v for v in other) for other in edges]
                assert value(fused) == value(edges)
                fusions += 1
    assert fusions > 50


def test_the_exercise_by_hand_is_about_the_graphs_in_the_picture():
    assert [value(edges) for edges in named("puzzles")] == BY_HAND.truth()


def test_exactly_the_winning_cuts_are_accepted():
    for parent in (parent for parent in WINNING_CUT.cases() if len(parent) <= 7):
        edges = tuple((parent[v], v) for v in range(1, len(parent)))
        winning = [v for _, v in winning_cuts(edges)]
        assert WINNING_CUT.truth(parent) in (winning or [None])
        assert [v for v in range(-1, 9) if not WINNING_CUT.fault(v, parent)] == winning
    assert max(map(len, WINNING_CUT.cases())) <= stated(17, r"There may be ([\d,]+) vertices")
