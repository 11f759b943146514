"""What lesson 16 says about tokens, beans and sheets, checked by searching the whole games."""

from functools import cache
from itertools import product
from random import Random

from lessons.notebooks import LESSONS, read

from course import problem
from course.exercises.checker import grade
from course.exercises.lessons.lesson16 import EXERCISES
from course.problems.contests import p3185, poj2311
from gamelib import LOSS, WIN, Game, games, nim_sum

TEXT = "\n".join(c.source for p in LESSONS if p.name[:2] == "16" for c in read(p).cells)
ARROWS = eval(next(line for line in TEXT.splitlines() if line.startswith("arrows ="))[8:])
token = Game(lambda vertex: list(ARROWS[vertex]))
sheet = poj2311.safe_cuts
PUSHES, CROSSES = EXERCISES


def winning_pushes(tokens):
    pushes = (vertex + option for vertex in tokens for option in ARROWS[vertex])
    return {push for push in pushes if token(*tokens.replace(*push)).outcome() is LOSS}


def test_the_winning_pushes():
    assert winning_pushes("CEG") == {"ED", "GF"}
    assert "There are two. E → D changes 1 to 0. G → F changes 2 to 3" in TEXT
    assert [token(vertex).grundy() for vertex in "EDGF"] == [1, 0, 2, 3]
    assert grade(PUSHES, winning_pushes("DFG"))


def test_tokens_that_block_each_other_are_not_a_sum():
    blocking = Game(lambda at: [at - {v} | {w} for v in at for w in ARROWS[v] if w not in at])
    assert blocking(frozenset("AB")).outcome() is LOSS and token("A", "B").grundy() == 1


def test_only_the_jars_with_an_odd_count_matter():
    values = [p3185.bean_value(4 - jar) for jar in range(5)]
    assert values == [7, 4, 2, 1, 0]
    for counts in product(range(2), range(2), range(3), range(3), [0]):
        odd = [value for value, count in zip(values, counts, strict=True) if count % 2]
        assert p3185.start(*counts).grundy() == nim_sum(odd)
    assert p3185.start(0, 2, 0, 2, 1) in p3185.start(0, 2, 1, 1, 0).winning_moves()


@cache
def mover_wins_with_every_cut(pieces):
    """The real game, with no move left out."""
    return any(
        (1, 1) in two
        or not mover_wins_with_every_cut(tuple(sorted(pieces[:i] + two + pieces[i + 1 :])))
        for i, piece in enumerate(pieces)
        for two in poj2311.cuts(*piece)
    )


def test_the_safe_game_has_the_winner_of_the_real_game():
    for size in [*product(range(2, 5), range(2, 6)), (2, 7), (3, 7)]:
        assert mover_wins_with_every_cut((size,)) == (sheet(*size).outcome() is WIN), size


def test_every_safe_cut_of_the_opening_wins_and_no_other():
    winning = problem("poj2311").position(5, 7).winning_moves()
    safe = {two for two in poj2311.cuts(5, 7) if min(map(min, two)) >= 2}
    assert {position.state for position in winning} == safe and ((2, 7), (3, 7)) in safe
    assert "every safe cut of 5×7 wins" in TEXT
    assert sheet(2, 7).grundy() == sheet(3, 7).grundy() == 0
    assert 0 < len(sheet(7, 8).winning_moves()) < len(sheet(7, 8).moves())


def test_the_solvers_table_is_the_safe_game_and_its_top_row_is_dawsons_kayles():
    table = poj2311.table(24)
    assert all(table[w][h] == sheet(w, h).grundy() for w, h in product(range(2, 25), repeat=2))
    assert table[2][2:] == games.octal("0.07").grundy_table(23).values.tolist()


def test_deleting_fatal_moves_keeps_the_winner_of_any_game_with_a_goal():
    rng, winners = Random(16), set()
    for _ in range(200):
        # Vertex 0 is the goal.
        arrows = [rng.sample(range(v), rng.randint(0, min(v, 3))) for v in range(10)]
        real, safe = [False], [False]
        for options in arrows[1:]:
            real.append(any(w == 0 or not real[w] for w in options))
            safe.append(any(0 not in arrows[w] and not safe[w] for w in options))
            if 0 not in options:
                assert real[-1] == safe[-1]
                winners.add(real[-1])
    assert winners == {True, False}


def test_three_crosses_are_checked_against_the_real_game():
    @cache
    def mover_wins(row):
        options = [row[:i] + "x" + row[i + 1 :] for i, square in enumerate(row) if square == "."]
        return any("xxx" in after for after in options) or not all(map(mover_wins, options))

    def crosses_win(n):
        return mover_wins("." * n) if n <= 13 else games.octal("0.007")(n + 2).outcome() is WIN

    assert {crosses_win(n) for n in range(3, 14)} == {True, False}
    assert all(crosses_win(n) == CROSSES.truth(n) for n in CROSSES.cases())
