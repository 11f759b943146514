from itertools import product
from random import Random

from support.cpp import CppCall, compare

from course.problems.contests import p4055
from course.problems.matching import graph_of_squares, make_maximum


def numbered(rows):
    graph = graph_of_squares(p4055.open_squares(*rows))
    number = {square: i for i, square in enumerate(graph)}
    return [[number[near] for near in graph[square]] for square in graph]


def omitted(graph):
    found = make_maximum(dict(enumerate(graph)), {})
    return [v in found for v in range(len(graph))]


MAZES = [*product(product(".#", repeat=3), repeat=3), *p4055.large(Random(0))]
CHECKS = {"matching-game": compare(CppCall("not_essential", list(map(numbered, MAZES)), omitted))}
