"""Retrograde analysis gives the definition's answer however its work is sliced."""

import random

import pytest

from gamelib import retrograde
from gamelib.engine.search import retrograde_kernels


def by_rounds(graph):
    """Each decided node's (outcome, remoteness): round r decides those with r moves left."""
    known = {}
    for moves_left in range(len(graph)):
        before = {node: outcome for node, (outcome, _) in known.items()}
        for node in graph.keys() - known.keys():
            results = [before.get(option) for option in graph[node]]
            if -1 in results or all(result == 1 for result in results):
                known[node] = (1 if -1 in results else -1, moves_left)
    return known


@pytest.mark.parametrize("moves_in_a_slice", [1, 7, 10**6])
def test_slices(monkeypatch, moves_in_a_slice):
    monkeypatch.setattr(retrograde_kernels, "_SLICE", moves_in_a_slice)
    chance = random.Random(moves_in_a_slice)
    for size in (1, 2, 5, 40, 1500):
        graph = {v: chance.choices(range(size), k=chance.randrange(5)) for v in range(size)}
        result, known = retrograde(graph), by_rounds(graph)
        for node in graph:
            assert (result.outcome(node).value, result.remoteness(node)) == known.get(
                node, (0, None)
            )
