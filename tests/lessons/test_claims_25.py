"""What lesson 25 states, checked by searching the games."""

from itertools import combinations, product

import pytest

from course import problem
from course.exercises.lessons import lesson25
from gamelib import LOSS, Game, nim_product, nim_sum

LIGHTS = problem("hdu3404")
SQUARES = list(product((1, 2, 3), repeat=2))
LINE_GAMES = {
    "one or two": lambda x: [{a, x} for a in range(1, x + 1)],
    "up to three": lambda x: [{a, b, x} for a, b in product(range(1, x + 1), repeat=2)],
    "consecutive": lambda x: [set(range(a, x + 1)) for a in range(1, x + 1)],
}


def grid_game(down, across):
    def rule(lit):
        for x, y in lit:
            for rows, columns in product(down(x), across(y)):
                yield lit ^ set(product(rows, columns))

    return Game(rule)


def test_the_opening_is_worth_3_and_either_light_worth_3_may_go():
    opening = LIGHTS.position()
    assert opening.state == {(1, 3), (2, 2), (2, 3), (3, 3)} and opening.grundy() == 3
    flipped = [opening.state ^ move.state for move in opening.winning_moves()]
    assert [lit for lit in sorted(map(sorted, flipped)) if len(lit) == 1] == [[(1, 3)], [(2, 2)]]


def test_the_ordinary_product_names_the_wrong_winner():
    assert sorted(move.grundy() for move in LIGHTS.position((2, 2)).moves()) == [0, 1, 2, 2]
    assert LIGHTS.position((2, 2), (1, 3)).outcome() is LOSS


def test_the_rule_with_row_0_is_the_rule_of_the_statement():
    for x, y in product(range(1, 5), repeat=2):
        corners = ({(a, b), (a, y), (x, b)} for a, b in product(range(x), range(y)))
        options = {frozenset(filter(all, three)) for three in corners}
        assert options == set(LIGHTS.game.rule(frozenset({(x, y)})))


def test_a_position_is_worth_the_xor_of_its_nim_products():
    for lit in (lit for count in range(1, 10) for lit in combinations(SQUARES, count)):
        assert LIGHTS.position(*lit).grundy() == nim_sum(nim_product(x, y) for x, y in lit)


@pytest.mark.parametrize("fermat", [2, 4, 16, 256])
def test_the_numbers_below_a_fermat_power_form_a_field(fermat):
    for x in range(1, fermat):
        assert sorted(nim_product(x, y) for y in range(fermat)) == list(range(fermat))
        assert nim_product(fermat, x) == fermat * x
    assert nim_product(fermat, fermat) == 3 * fermat // 2


def test_the_products_in_the_predictions():
    pairs = [(7, 2), (7, 4), (7, 6), (8, 4), (2, 6), (4, 3)]
    assert [nim_product(*pair) for pair in pairs] == [9, 10, 3, 11, 11, 12]


@pytest.mark.parametrize(("down", "across"), list(combinations(LINE_GAMES.values(), 2)))
def test_the_tartan_theorem_on_whole_positions(down, across):
    def line_value(game, x):
        return grid_game(game, lambda y: [{1}])(frozenset({(x, 1)})).grundy()

    game = grid_game(down, across)
    for x, y in SQUARES:
        value = nim_product(line_value(down, x), line_value(across, y))
        assert game(frozenset({(x, y)})).grundy() == value


def test_without_the_moves_that_flip_four_lights_the_theorem_fails():
    @Game
    def fewer(lit):
        return (after for after in LIGHTS.game.rule(lit) if len(lit ^ after) < 4)

    assert fewer(frozenset({(2, 2)})).grundy() == 1


def test_the_exercise_on_filled_rectangles_agrees_with_the_search():
    game = grid_game(LINE_GAMES["consecutive"], LINE_GAMES["consecutive"])
    for lit in [*combinations(SQUARES, 2), [(2, 4)], [(2, 6)]]:
        assert lesson25.EXERCISES[2].truth(list(lit)) == game(frozenset(lit)).grundy()
