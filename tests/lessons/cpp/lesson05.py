from random import Random

from support.cpp import CppCall, compare

from gamelib import DRAW, LOSS, WIN, retrograde

random = Random(5)
# These graphs have cycles, moves from a position to itself, and repeated moves.
GRAPHS = [
    [random.choices(range(size), k=random.randint(0, 3)) for _ in range(size)]
    for size in [1, 2, 3, 5, 8, 20] * 30
]


def labels(options):
    analysis = retrograde(dict(enumerate(options)))
    letters = {WIN: "N", LOSS: "P", DRAW: "D"}
    return "".join(letters[analysis.outcome(v)] for v in range(len(options)))


CHECKS = {"retrograde": compare(CppCall("retrograde", GRAPHS, labels))}
