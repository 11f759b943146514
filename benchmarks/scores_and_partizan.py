"""Processor time and peak memory for score and partizan games, each in a process of its own.

python benchmarks/scores_and_partizan.py
"""

import random
import resource
import subprocess
import sys
from collections.abc import Callable, Iterator
from fractions import Fraction
from time import process_time

from gamelib import Partizan, ScoreGame

POSITIONS = 1_000_000
STALKS, EDGES = 1000, 50


def take(n: int) -> Iterator[tuple[int, int]]:
    """Ten moves from each position, and a line of play as long as there are positions."""
    for k in range(1, min(n, 10) + 1):
        yield n * k % 1009, n - k


def plain_loop() -> int:
    lead = [0] * (POSITIONS + 1)
    for n in range(1, POSITIONS + 1):
        lead[n] = max(points - lead[option] for points, option in take(n))
    return lead[-1]


def score_position() -> int:
    return ScoreGame(take)(POSITIONS).lead()


def score_table() -> int:
    return ScoreGame(take).lead_table(POSITIONS + 1)[POSITIONS]


def random_stalks() -> list[str]:
    rng = random.Random(1)
    return ["".join(rng.choices("BR", k=EDGES)) for _ in range(STALKS)]


def stalk_formula() -> Fraction:
    """Each edge of the first run counts 1, and each later edge half as much as the one before."""
    total = Fraction(0)
    for stalk in random_stalks():
        run = EDGES - len(stalk.lstrip(stalk[0]))
        for i, edge in enumerate(stalk):
            total += Fraction(1 if edge == "B" else -1, 2 ** max(0, i + 1 - run))
    return total


def stalk_sum() -> Fraction:
    def cut(colour: str) -> Callable[[str], list[str]]:
        return lambda stalk: [stalk[:i] for i, edge in enumerate(stalk) if edge == colour]

    return Partizan(cut("B"), cut("R"))(*random_stalks()).number()


def small_sum() -> Fraction:
    halves = Partizan(lambda n: [0] * (n > 0), lambda n: [n - 1] * (n > 1))  # n is 2 ** (1 - n)
    return sum(halves(1 + k % 20) for k in range(STALKS)).number()


def small_formula() -> Fraction:
    return sum(Fraction(1, 2 ** (k % 20)) for k in range(STALKS))


GROUPS = [
    [plain_loop, score_position, score_table],
    [small_formula, small_sum],
    [stalk_formula, stalk_sum],
]


def measure(job: Callable[[], object]) -> None:
    ScoreGame(take)(1).lead()  # loads numba, which takes the same time for every job
    start = process_time()
    answer = job()
    seconds = process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(seconds, peak * (1 if sys.platform == "darwin" else 1024), answer)


def main() -> None:
    for group in GROUPS:
        answers = set()
        for job in group:
            output = subprocess.check_output([sys.executable, __file__, job.__name__], text=True)
            seconds, peak, answer = output.split()
            answers.add(answer)
            print(f"{job.__name__:<15} {float(seconds):6.2f} s {int(peak) / 1e6:6.0f} MB")
        if len(answers) > 1:
            sys.exit(f"The answers differ: {answers}")
        print()


if __name__ == "__main__":
    measure(globals()[sys.argv[1]]) if sys.argv[1:] else main()
