"""What lesson 22 states, checked by searching the games."""

from itertools import combinations, combinations_with_replacement, product
from math import comb

import pytest
from lessons.notebooks import ROOT, read, stated

from course import problem
from course.exercises.lessons import lesson22
from gamelib import LOSS, WIN, Game, cases


@Game
def moore(heaps, k=2):
    for left in product(*(range(heap + 1) for heap in heaps)):
        if 1 <= sum(map(int.__ne__, left, heaps)) <= k:
            yield left


def is_balanced(heaps, k):
    return all(sum(heap >> bit & 1 for heap in heaps) % (k + 1) == 0 for bit in range(4))


@pytest.fixture(scope="module")
def balancing_steps():
    cells = read(ROOT / "lessons" / "22-several-heaps-at-once.ipynb").cells
    names = {}
    exec(next(cell.source for cell in cells if "def balancing_steps" in cell.source), names)
    return names["balancing_steps"]


def test_only_three_equal_heaps_win_the_opening():
    opening = moore((3, 5, 6))
    assert len(opening.moves()) == stated(22, r"You have (\d+) possible first moves")
    assert [move.state for move in opening.winning_moves()] == [(3, 3, 3)]


def test_the_small_cases_of_the_predictions():
    assert [n for n in range(1, 8) if moore((1,) * n).outcome() is LOSS] == [3, 6]
    assert moore((1, 2)).outcome() is WIN
    assert sum(is_balanced(column, 2) for column in product((0, 1), repeat=4)) == 5
    assert [d for d in range(16) if is_balanced((3, 5, 6, d), 2)] == [7]


@pytest.mark.parametrize("k", [1, 2, 3])
def test_moores_theorem(k):
    game = moore.with_settings(k=k)
    for heaps in [*cases.heaps(4, 4), *cases.heaps(5, 2)]:
        assert (game(heaps).outcome() is LOSS) == is_balanced(heaps, k)


def test_the_method_of_the_proof_gives_a_legal_move_to_a_balanced_position(balancing_steps):
    for heaps, k in product([*cases.heaps(5, 7), *cases.lists(3, range(1, 10))], (1, 2, 3)):
        *_, (left, free) = balancing_steps(heaps, k)
        assert is_balanced(left, k) and len(free) <= k
        assert all(left[i] < heap if i in free else left[i] == heap for i, heap in enumerate(heaps))
        assert bool(free) != is_balanced(heaps, k)


def test_the_pieces_play_moores_nim_on_their_gaps():
    game = problem("p2490").game.with_settings(n=14, d=2)
    opening = game((1, 3, 5, 9, 10, 13), "white")
    assert [move.state[0] for move in opening.winning_moves()] == [(1, 3, 7, 9, 11, 13)]
    for layout, mover in product(combinations(range(1, 10), 6), ("white", "black")):
        gaps = tuple(b - a - 1 for a, b in zip(layout[::2], layout[1::2], strict=True))
        assert game(layout, mover).outcome() is moore(gaps).outcome()


def test_the_number_of_layouts_with_given_gaps():
    layouts = list(combinations(range(9), 4))
    for gaps in product(range(3), repeat=2):
        count = sum((b - a - 1, d - c - 1) == gaps for a, b, c, d in layouts)
        assert count == comb(9 - sum(gaps) - 2, 2)


def test_the_fewest_heaps_to_add_by_trying_them_all():
    for heaps, k in product(cases.heaps(3, 5), (1, 2, 3)):
        added = (c for n in range(k + 1) for c in combinations_with_replacement(range(1, 8), n))
        fewest = next(len(more) for more in added if is_balanced(heaps + more, k))
        assert lesson22.EXERCISES[1].truth(list(heaps), k) == fewest
