"""Lesson 18's mazes and theorems, against searches that know nothing of augmenting paths."""

from itertools import combinations, pairwise, product
from random import Random

import pytest
from lessons.lesson_code import defined_in

from course import problem
from course.exercises import catalogue
from course.problems.matching import make_maximum
from gamelib import LOSS, WIN, Game

NAMES = "MAZE FIVE SIX TO_GROW EVEN slide graph_of maximum_matching not_essential"


@pytest.fixture(scope="module")
def lesson():
    return defined_in(18, *NAMES.split())


@Game
def walk(token, edges):
    for start, end in edges:
        if start == token:
            yield end, tuple(edge for edge in edges if token not in edge)


def outcome(graph, token):
    return walk(token, tuple((v, w) for v in graph for w in graph[v])).outcome()


def maximum_matchings(graph):
    found = [[]]
    for edge in ((v, w) for v in graph for w in graph[v] if v < w):
        found += [[*old, edge] for old in found if not covered(old) & set(edge)]
    most = max(map(len, found))
    return [matching for matching in found if len(matching) == most]


def covered(matching):
    return {v for edge in matching for v in edge}


def graph_with(size, edges):
    return {v: [a + b - v for a, b in edges if v in (a, b)] for v in range(size)}


def winning_squares(*rows):
    return {move.parts[0].state[0] for move in problem("p4055").position(*rows).winning_moves()}


def test_the_winning_squares_of_the_mazes(lesson):
    assert winning_squares(".##", "...", "#.#") == {(2, 3), (3, 2)}
    graph, winners = lesson.graph_of(lesson.MAZE), winning_squares(*lesson.MAZE)
    assert (len(graph), len(winners)) == (14, 7)
    assert lesson.not_essential(graph) == winners and (3, 5) in winners
    by_hand = winning_squares("##...", ".##..", ".....", ".#..#")
    assert catalogue.find("18-by-hand").truth() == by_hand


def test_the_sliders_show_real_matchings(lesson):
    graph = lesson.graph_of(lesson.MAZE)
    uncovered = set(graph) - covered(lesson.FIVE)
    assert len(uncovered) == 4 and not any(uncovered & set(graph[v]) for v in uncovered)
    assert all(w in graph[v] for v, w in [*lesson.FIVE, *pairwise(lesson.TO_GROW)])
    best = list(map(sorted, maximum_matchings(graph)))
    assert len(best[0]) == 6
    for step in range(4):
        dominoes = lesson.slide(lesson.SIX, lesson.EVEN, step)
        assert sorted(dominoes) in best
        assert set(graph) - covered(dominoes) == {lesson.EVEN[2 * step], (4, 3)}


def test_the_mover_wins_from_the_essential_vertices_of_every_graph_on_five():
    pairs = list(combinations(range(5), 2))
    for chosen in product([False, True], repeat=len(pairs)):
        graph = graph_with(5, [pair for pair, kept in zip(pairs, chosen, strict=True) if kept])
        best = maximum_matchings(graph)
        essential = all(0 in covered(matching) for matching in best)
        assert (outcome(graph, 0) is WIN) == essential
        if essential:
            rest = {v: [w for w in graph[v] if w] for v in graph if v}
            partners = {w for matching in best for v, w in matching if v == 0}
            assert partners == {w for w in graph[0] if outcome(rest, w) is LOSS}


def test_both_algorithms_on_random_bipartite_graphs(lesson):
    rng = Random(18)
    for _ in range(300):
        order = rng.sample(range(11), 11)
        edges = rng.sample(list(product(order[:5], order[5:])), rng.randint(0, 13))
        graph = graph_with(11, edges)
        best = maximum_matchings(graph)
        omitted = {v for matching in best for v in set(graph) - covered(matching)}
        partner = {}
        assert make_maximum(graph, partner) == lesson.not_essential(graph) == omitted
        for found in partner, lesson.maximum_matching(graph):
            assert sorted((v, w) for v, w in found.items() if v < w) in map(sorted, best)


def test_the_counterexamples():
    assert outcome({1: [2], 2: [1, 3], 3: [2]}, 1) is LOSS
    assert outcome({"a": ["b"], "b": []}, "b") is LOSS
