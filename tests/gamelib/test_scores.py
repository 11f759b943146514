import pickle
import random
from functools import cache

import numpy as np
import pytest

from gamelib import (
    DRAW,
    LOSS,
    WIN,
    Game,
    GameError,
    RuleError,
    ScoreGame,
    SearchLimit,
    again,
    cases,
    games,
    grundy_table,
    limits,
    outcome_table,
    split,
)
from gamelib.function_tables import game_of, remade


@ScoreGame
def ends(row):
    if row:
        yield row[0], row[1:]
        yield row[-1], row[:-1]


def take_rule(n, most=2):
    return [(k, n - k) for k in range(1, min(n, most) + 1)]


def random_moves(seed):
    """Return each state's moves as (points, option, again). States are numbered in no order."""
    rng = random.Random(seed)
    size = rng.choice([3, 100, 2**62, 10**40])
    order = rng.sample(range(40), 40)
    return {
        state: [
            (rng.randint(-size, size), rng.choice(order[:i]), rng.random() < 0.3)
            for _ in range(rng.randrange(5) if i else 0)
        ]
        for i, state in enumerate(order)
    }


@pytest.mark.parametrize("seed", range(40))
def test_random_games_agree_with_minimax(seed):
    moves = random_moves(seed)

    def after(move, mover):
        points, option, keeps_turn = move
        return mover * points + final(option, mover if keeps_turn else -mover)

    @cache
    def final(state, mover):
        """Player 1's points less player -1's."""
        return (max if mover == 1 else min)((after(m, mover) for m in moves[state]), default=0)

    def rule(n):
        return [(points, again(to) if keeps else to) for points, to, keeps in moves[n]]

    game = ScoreGame(rule)
    for state in range(40):
        position, lead = game(state), final(state, 1)
        assert (position.lead(), type(position.lead())) == (lead, int)
        assert position.outcome() is (WIN if lead > 0 else LOSS if lead < 0 else DRAW)
        distinct = list(dict.fromkeys(moves[state]))
        assert [(m.points, m.position.state, m.again) for m in position.moves()] == distinct
        best = [i for i, move in enumerate(distinct) if after(move, 1) == lead]
        assert position.best_move() == (position.moves()[best[0]] if best else None)
    table = ScoreGame(rule).lead_table(40)
    assert list(table) == [final(state, 1) for state in range(40)]
    assert table.losses() == [state for state in range(40) if final(state, 1) < 0]


def test_published_samples():
    assert ends((4, 5, 1, 3)).lead() == 8 - 5  # CSES, Removal Game
    assert ends((10, 80, 90, 30)).lead() == 10  # AtCoder Educational DP Contest, Deque
    assert ends((4, 2, 9, 7, 1, 5)).lead() == 2


def test_leads_pass_64_bits_though_every_move_fits():
    game = ScoreGame(lambda n: [(2**63 - 1, again(n - 1))] if n else [])
    assert game(3).lead() == game.lead_table(4)[3] == 3 * (2**63 - 1)
    assert ScoreGame(lambda n: [(np.int8(100), again(n - 1))] if n else [])(3).lead() == 300
    huge = ScoreGame(lambda n: [(10**5000, 0)] if n else [])
    for view in (huge(1).explain(), huge.lead_table(2), huge(1).best_move()):
        assert "bits" in repr(view)


def test_depth_is_no_limit():
    assert ScoreGame(lambda n: [(n, n - 1)] if n else [])(100_000).lead() == 50_000


def test_tables():
    row = (3, 9, 1, 2)
    game = ScoreGame(lambda i, j: [(row[i], (i + 1, j)), (row[j - 1], (i, j - 1))] if i < j else [])
    table = game.lead_table(5, 5)
    assert (table.kind, table.names, table[0, 4]) == ("lead", ("i", "j"), 7)
    assert table.check(lambda i, j: ends(row[i:j]).lead())
    assert game_of(table) is game and remade(table, range(1, 2), range(4, 5))[1, 4] == 8
    assert list(pickle.loads(pickle.dumps(table))) == list(table)
    with pytest.raises(TypeError, match="guess at leads"):
        table.check(lambda i, j: WIN)
    rows = cases.lists(3, [1, 5])
    assert ends.lead_table(rows).losses() == outcome_table(ends, rows).losses() == [(1, 5, 1)]
    assert len(ends.lead_table([])) == 0
    with pytest.raises(GameError, match="lead_table"):
        grundy_table(ends, rows)


def test_settings_pickles_and_equality():
    take = ScoreGame(take_rule, fixed=True)
    three = take.with_settings(most=3)
    assert (take(3).lead(), three(3).lead()) == (1, 3)
    assert three is take.with_settings(most=3)
    copy = pickle.loads(pickle.dumps(three(3)))
    assert copy.lead() == 3 and copy.game._solver.fixed
    assert pickle.loads(pickle.dumps(ends((1, 2)).best_move())) == ends((1, 2)).best_move()
    assert len({ends((1,)), ends((1,)), ends((2,))}) == 2
    with pytest.raises(GameError, match="no setting `least`"):
        take.with_settings(least=1)


def test_answers_are_kept_until_what_the_rule_reads_changes(capsys):
    prices = [0, 5, 1]

    def rule(n):
        print("called")
        return [(prices[n], again(n - 1))] if n else []

    game, fixed = ScoreGame(rule), ScoreGame(rule, fixed=True)
    assert game(2).lead() == fixed(2).lead() == 6
    capsys.readouterr()
    assert game(1).lead() == 5 and not capsys.readouterr().out
    prices[1] = 7
    assert (game(2).lead(), fixed(2).lead()) == (8, 6)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (3, "gave 3, but a move is points and one option.*`yield points, option`"),
        ((3,), "points and one option"),
        ((1, 2, 3), "points and one option"),
        ([1, 0], "points and one option"),
        ("ab", "points and one option"),
        (((1, 2), 5), "points must come first"),
        ((again(0), 5), "points must come first"),
        (again(0), "points must come before `again`"),
        (again((1, 0)), "points must come before `again`"),
        ((1.5, 0), "points must be an int"),
        ((None, 0), "points must be an int"),
        ((1, [0]), "hashable"),
        ((1, again([0])), "hashable"),
        ((1, again(again(0))), r"yield points, again\(option\)"),
        ((1, split(0, 0)), "can't use `split`"),
        ((1, again(split(0, 0))), "can't use `split`"),
    ],
)
def test_a_move_of_the_wrong_form_is_explained(move, message):
    game = ScoreGame(lambda n: {9: [(1, 7)], 7: [(1, 0), move]}.get(n, []))
    for ask in (game(9).lead, game(7).moves, game(9).explain, lambda: game.lead_table(10)):
        with pytest.raises(RuleError, match=r"At game\(7\) .*" + message):
            ask()
    assert game(0).lead() == 0


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        (lambda a, b: [(a - 1, b)], r"tuple must follow.*`yield points, \(a, b\)`"),
        (lambda a, b: [(1, a - 1, b)], r"`yield points, \(a, b\)`"),
        (lambda a, b: [((a - 1, b), 1)], "points must come first"),
        (lambda a, b: [(1, (a, b, 0))], "tuple of 2 values"),
        (lambda a, b: (1, (a, b)), r"returned.*`yield points, \(a, b\)`"),
        (lambda a, b: [1 // 0], "ZeroDivisionError"),
    ],
)
def test_faults_with_several_parameters(rule, message):
    with pytest.raises(RuleError, match=message) as caught:
        ScoreGame(rule)(2, 3).lead()
    assert "game(2, 3)" in str(caught.value)


@pytest.mark.parametrize("option", [again(0), (1, again(0)), split(1, again(0))])
def test_again_is_refused_in_an_ordinary_game(option):
    for game in (Game(lambda n: [option] * (n == 2)), Game(lambda n: [option] * (n == 2)).misere()):
        for ask in (game(2).outcome, game(2).moves):
            with pytest.raises(RuleError, match=r"At game\(2\) .*only for a ScoreGame"):
                ask()


@pytest.mark.parametrize("back", [2, again(2), 3])
def test_a_cycle_is_refused(back):
    game = ScoreGame(lambda n: [(1, n - 1)] + [(0, back)] * (n == 2) if n else [])
    with pytest.raises(GameError, match=r"return to game\([23]\)"):
        game(6).lead()
    assert game(1).lead() == 1


def test_sums_are_refused():
    p = ends((1,))
    for add in (
        lambda: p + p,
        lambda: p + games.nim(1),
        lambda: games.nim(1) + p,
        lambda: sum([p, p]),
        lambda: ends(3, 9),
    ):
        with pytest.raises(GameError, match="no sums"):
            add()
    for make, game in ((Game, ends), (ScoreGame, games.nim)):
        with pytest.raises(GameError, match="another kind of game"):
            make(game)


def test_limits_apply():
    with limits(positions=50), pytest.raises(SearchLimit, match=r"game\(5\) -> game\(4\)"):
        ScoreGame(lambda n: [(1, n - 1)])(5).lead()
    with limits(moves=50), pytest.raises(SearchLimit, match="50 moves"):
        ScoreGame(lambda n: iter(lambda: (1, 0), None))(5).lead()
    with limits(positions=5):
        assert ScoreGame(take_rule).lead_table(100)[99] == ScoreGame(take_rule)(3).lead()
