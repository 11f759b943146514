"""The openings, theorems and counterexamples of lesson 21, against searches of the rules."""

from functools import cache
from itertools import combinations_with_replacement, product
from random import Random

import pytest
from lessons.lesson_code import defined_in

from course import problem
from gamelib import LOSS, WIN, Game, cases, games

NAMES = "options", "every", "step", "every_wins", "sj_wins"
options, every, step, every_wins, sj_wins = vars(defined_in(21, *NAMES)).values()
heap, kayles = games.subtraction({1, 3, 4}), games.octal("0.77")


def random_graph(seed):
    random = Random(seed)
    return [random.sample(range(v), random.randint(min(v, 1), min(v, 3))) for v in range(8)]


def winning_turns(position):
    return {move.state for move in position.winning_moves()}


def test_only_the_slow_win_wins_the_opening():
    assert winning_turns(every((2, 3))) == {(1, 2)}
    assert (step(3), heap(3).remoteness(), heap(2).remoteness()) == (3, 1, 2)
    assert every((1, 1)).outcome() is WIN


def test_ten_must_go_to_nine_although_seven_is_also_p():
    assert heap(7).outcome() is heap(9).outcome() is LOSS
    assert {turn[2] for turn in winning_turns(every((5, 9, 10)))} == {9}


def test_lowering_every_step_by_one_wins():
    for heaps in filter(every_wins, cases.heaps(3, 11)):
        after = tuple(next(m for m in options(n) if step(m) == step(n) - 1) for n in heaps)
        assert every(after).outcome() is LOSS


def test_the_case_of_many_games_of_euclid_can_be_won_and_lost():
    position = problem("hdu3595").position((3, 10), (5, 8), (5, 17))
    assert 0 < len(position.winning_moves()) < len(position.moves())


@pytest.mark.parametrize("seed", range(10))
def test_the_largest_step_decides_on_any_graph(seed):
    graph = random_graph(seed)
    graph_wins = defined_in(21, "every_wins", options=graph.__getitem__).every_wins

    @cache
    def wins(parts):
        turns = product(*(graph[v] or [v] for v in parts))
        return any(graph[v] for v in parts) and not all(map(wins, turns))

    for parts in combinations_with_replacement(range(8), 3):
        assert graph_wins(parts) == wins(parts)


@pytest.mark.parametrize("seed", range(10))
def test_the_sj_formula_holds_when_play_stops_at_zero(seed):
    graph = random_graph(seed)
    values = Game(lambda v: graph[v]).grundy_table(8).values.tolist()

    @cache
    def wins(parts):
        moves = (parts[:i] + (u,) + parts[i + 1 :] for i, v in enumerate(parts) for u in graph[v])
        return not any(values[v] for v in parts) or not all(map(wins, moves))

    for parts in combinations_with_replacement(range(8), 3):
        assert sj_wins([values[v] for v in parts]) == wins(parts)


def test_in_ordinary_misere_play_it_holds_on_the_graphs_that_pass_the_test():
    def passes_and_holds(graph):
        game = Game(lambda v: graph[v])
        values = game.grundy_table(8).values.tolist()
        passes = all(values[v] or 1 in (values[u] for u in graph[v]) for v in range(1, 8))
        return passes, all(
            sj_wins([values[v] for v in parts]) == (game.misere()(*parts).outcome() is WIN)
            for parts in combinations_with_replacement(range(8), 2)
        )

    results = {passes_and_holds(random_graph(seed)) for seed in range(25)}
    assert (True, False) not in results and {(True, True), (False, False)} <= results


def test_kayles_fails_through_a_split_part():
    assert kayles.grundy_table(300).losses() == [0]
    assert kayles(5).grundy() == 4 and not sj_wins([4, 4])
    assert kayles.misere()(5, 5).outcome() is WIN
    assert kayles(2, 2) in kayles(5).moves() and kayles(2, 2).grundy() == 0
    assert 1 not in {option.grundy() for option in kayles(2, 2).moves()}
