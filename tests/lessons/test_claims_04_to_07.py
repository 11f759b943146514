"""What the prose of lessons 4 to 7 says, where no cell's output shows it."""

from itertools import product

from lessons.notebooks import stated

from course import problem
from gamelib import DRAW, LOSS, WIN, games, retrograde

take, nim, dawson = games.subtraction({1, 3, 4}), games.nim, games.octal("0.07")


def track(last):
    moves = {n: [n + k for k in (-4, -3, 3) if 0 <= n + k <= last] for n in range(1, last + 1)}
    analysis = retrograde({0: [], **moves})
    return [analysis.outcome(n) for n in range(last + 1)]


def test_04_one_of_sixteen_opening_moves_wins():
    opening = take(5) + nim(4) + games.wythoff(3, 3)
    assert len(opening.moves()) == 16
    assert opening.winning_moves() == [take(4) + nim(4) + games.wythoff(3, 3)]


def test_04_the_rows_of_the_slider():
    assert dawson(13).winning_moves() == [dawson(3, 8)]
    assert dawson(9).outcome() is LOSS
    assert all(dawson(n).outcome() is WIN for n in range(2, 21, 2))


def test_04_the_period_of_dawsons_kayles_starts_where_the_lesson_says():
    sg = dawson.grundy_table(300).values.tolist()
    last = max(n for n in range(266) if sg[n] != sg[n + 34])
    assert last + 1 == stated(4, r"repeat only from \$n = (\d+)")


def test_05_the_length_of_the_track_changes_the_draws():
    assert DRAW not in track(9)
    assert (track(10)[8], track(11)[8]) == (LOSS, DRAW)
    assert (track(11)[9], track(12)[9]) == (LOSS, DRAW)


def test_05_the_knights_squares():
    knight = problem("hdu5754").game.with_settings(piece="knight")
    for a, b in product(range(40), repeat=2):
        lost = a == b and a % 3 == 0
        won = abs(a - b) == 1 and min(a, b) % 3 == 1
        assert knight(a, b).outcome() is (LOSS if lost else WIN if won else DRAW)


def test_06_raising_a_value_adds_winning_moves():
    assert [len((take(7) + nim(k)).winning_moves()) for k in (1, 2)] == [2, 3]


def test_06_with_odd_takes_every_move_from_an_odd_total_wins():
    odd = games.subtraction({1, 3, 5})
    for a, b in product(range(14), repeat=2):
        assert odd(a, b).winning_moves() == (odd(a, b).moves() if (a + b) % 2 else [])


def test_07_the_golden_ratio_decides_and_one_move_wins():
    euclid = problem("hdu1525").game
    for a, b in product(range(1, 60), repeat=2):
        if a <= b:
            assert len(euclid(a, b).winning_moves()) == (a == b or b * b > a * b + a * a)


def test_07_the_first_heap_below_phi_times_a_is_the_winning_move():
    def below_phi_times(a, c):
        return c * c < a * c + a * a

    euclid = problem("hdu1525").game
    for a, b in product(range(1, 60), repeat=2):
        if a < b and b % a and not below_phi_times(a, b):
            c = next(c for c in range(b - a, 0, -a) if below_phi_times(a, c))
            assert euclid(a, b).winning_moves() == [euclid(a, c)]


def test_07_opening_a_cell_of_either_border_wins_the_minefield():
    board = problem("hdu4678").position(3, 7, [(0, 2), (1, 3)])
    opened = {cell for move in board.winning_moves() for cell in board.state - move.state}
    assert opened == {(0, 1), (1, 1), (1, 2), (2, 2), (0, 4), (1, 4), (2, 4)}
