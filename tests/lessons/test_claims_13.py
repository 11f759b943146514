"""What the prose and the predictions of lesson 13 say, where no cell shows it."""

from math import isqrt

from lessons.notebooks import stated

from course import problem
from gamelib import LOSS, Game, games


@Game
def half(n):
    return range((n + 1) // 2, n)


def test_the_game_of_at_most_half():
    assert half(47).grundy() == 1
    assert half(11, 11) in half(11, 14).winning_moves()
    for n in range(60):
        values = [half(heap).grundy() for heap in (n, *half.rule(n))]
        assert sorted(values) == list(range(n // 2 + 1))


def test_each_step_of_the_proof_of_beattys_theorem():
    losses = problem("poj1067").game.outcome_table(41, 70).losses()
    pairs = [(a, b) for a, b in losses if 0 < a < b]
    assert pairs[4] == (8, 13)
    for n in range(1, 41):
        root = isqrt(5 * n * n)
        x, y = (root - n) // 2, (3 * n - root - 1) // 2  # n / φ and n / φ², rounded down
        assert (sum(a < n for a, _ in pairs), sum(b < n for _, b in pairs)) == (x, y)
        assert x + y == n - 1


def test_the_difference_at_which_floats_fail():
    k = stated(13, r"For \$k = (\d+)\$, the exact")
    exact = stated(13, r"the exact .* is (\d+), but floats")
    assert games.wythoff(exact, exact + k).outcome() is LOSS
    assert int(k * (1 + 5**0.5) / 2) == stated(13, r"floats give (\d+)") != exact
