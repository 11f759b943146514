import pickle
import random
from fractions import Fraction
from functools import cache
from itertools import count, product

import pytest

from gamelib import (
    DRAW,
    LOSS,
    WIN,
    Game,
    GameError,
    Partizan,
    RuleError,
    ScoreGame,
    SearchLimit,
    again,
    cases,
    games,
    limits,
    outcome_table,
    split,
)

OTHER = {"left": "right", "right": "left"}


def blue(stalk):
    return [stalk[:i] for i, edge in enumerate(stalk) if edge == "B"]


def red(stalk):
    return [stalk[:i] for i, edge in enumerate(stalk) if edge == "R"]


stalks = Partizan(blue, red, name="stalks")


def dominoes(down, across):
    def rule(free):
        pairs = ({(r, c), (r + down, c + across)} for r, c in free)
        return [free - pair for pair in pairs if pair <= free]

    return rule


def board(rows, columns):
    return Partizan(dominoes(1, 0), dominoes(0, 1))(frozenset(product(range(rows), range(columns))))


def random_moves(rng, cycles):
    """Return each player's options for six states. An option is a tuple of parts."""

    def option(state):
        if cycles:
            return (rng.randrange(6),)
        return tuple(rng.randrange(state) for _ in range(rng.choice([1, 1, 1, 0, 2])))

    return {
        player: [[option(s) for _ in range(rng.randrange(3) * (s > 0))] for s in range(6)]
        for player in OTHER
    }


def game_from(moves):
    return Partizan(*(lambda n, side=side: [split(*o) for o in side[n]] for side in moves.values()))


def brute_force(moves, start):
    """Return the outcome of every (player, parts, Nim heap) that `start` reaches, by iteration."""
    graph, waiting = {}, [start]
    while waiting:
        if (node := waiting.pop()) not in graph:
            player, parts, heap = node
            graph[node] = [(OTHER[player], parts, smaller) for smaller in range(heap)] + [
                (OTHER[player], tuple(sorted(parts[:i] + option + parts[i + 1 :])), heap)
                for i, part in enumerate(parts)
                for option in moves[player][part]
            ]
            waiting += graph[node]
    result, before = dict.fromkeys(graph, DRAW), None
    while result != before:
        before = dict(result)
        for node, options in graph.items():
            after = {result[option] for option in options}
            result[node] = WIN if LOSS in after else DRAW if DRAW in after else LOSS
    return result, graph


def node_of(position, player):
    heaps = [part.state for part in position.parts if part.game is games.nim]
    parts = [part.state for part in position.parts if part.game is not games.nim]
    return player, tuple(sorted(parts)), sum(heaps)


@pytest.mark.parametrize("seed", range(120))
def test_random_sums_agree_with_brute_force(seed):
    rng = random.Random(seed)
    moves = random_moves(rng, cycles=seed % 2)
    game = game_from(moves)
    for size, heap in ((1, 0), (2, 0), (1, 2), (1, 0)):
        position = game(*(rng.randrange(6) for _ in range(size)))
        position = games.nim(heap) + position if heap else position
        for player, other in OTHER.items():
            start = node_of(position, player)
            truth, graph = brute_force(moves, start)
            assert position.outcome(player) is truth[start]
            assert {node_of(p, other) for p in position.moves(player)} == set(graph[start])
            best = position.best_move(player)
            assert (best is None) == (not graph[start])
            assert best is None or truth[node_of(best, other)].value == -truth[start].value
        assert repr(position) in repr(position.explain())


@pytest.mark.parametrize("seed", range(40))
def test_best_moves_end_a_won_game_with_cycles(seed):
    game = game_from(random_moves(random.Random(seed), cycles=True))

    def follow(position, player, earlier):
        assert position not in earlier
        for reply in position.best_move(player).moves(OTHER[player]):
            follow(reply, player, {*earlier, position})

    for position, player in product([game(5), game(4), game(5, 3)], OTHER):
        if position.outcome(player) is WIN:
            follow(position, player, set())


def simplest(low, high):
    """Try the numbers in the order of their birth."""
    x, step = Fraction(0), Fraction(1)
    direction = 1 if low >= 0 else -1
    while not low < x < high:
        wanted = 1 if x <= low else -1
        if wanted != direction or step < 1:
            step /= 2
        x += wanted * step
    return x


@pytest.mark.parametrize("seed", range(150))
def test_random_numbers_agree_with_the_simplicity_rule(seed):
    moves = random_moves(random.Random(seed), cycles=False)

    @cache
    def value(state):
        options = [[list(map(value, option)) for option in side[state]] for side in moves.values()]
        if any(None in option for side in options for option in side):
            return None
        low, high = max(map(sum, options[0]), default=-999), min(map(sum, options[1]), default=999)
        return simplest(low, high) if low < high else None

    game = game_from(moves)
    for state in (3, 5, 1, 4, 2, 0):
        if value(state) is None:
            with pytest.raises(GameError, match="gives no number at"):
                game(state).number()
        else:
            assert game(state).number() == value(state)
            assert type(game(state, state).number()) is Fraction


def test_hackenbush_stalks_follow_berlekamps_rule():
    for stalk in cases.strings(8, "BR"):
        run = len(stalk) - len(stalk.lstrip(stalk[0]))
        weights = [1] * run + [Fraction(1, 2**k) for k in range(1, 9)]
        signs = [1 if edge == "B" else -1 for edge in stalk]
        assert stalks(stalk).number() == sum(w * s for w, s in zip(weights, signs, strict=False))
    assert stalks("B" + "R" * 200).number() == Fraction(1, 2**200)
    assert stalks("BR", "BRR", "RB").number() == Fraction(1, 4)


def test_domineering():
    """Outcomes from Breuker, Uiterwijk and van den Herik's table; values from Winning Ways."""
    first, second, vertical, horizontal = (WIN, WIN), (LOSS, LOSS), (WIN, LOSS), (LOSS, WIN)
    published = {
        **{(1, 1): second, (1, 4): horizontal, (2, 2): first, (2, 3): first, (2, 4): horizontal},
        **{(2, 5): vertical, (2, 6): first, (3, 3): first, (3, 4): horizontal, (4, 4): first},
    }
    for size, outcomes in published.items():
        assert tuple(map(board(*size).outcome, OTHER)) == outcomes, size
    assert (board(5, 1).number(), board(1, 2).number()) == (2, -1)
    with pytest.raises(GameError, match="Left can move to 1 and Right to -1"):
        board(2, 2).number()
    # 2 x 5 equals 1/2 in every sum, though the simplicity rule alone doesn't show it.
    assert set(map((board(2, 5) + stalks("RB")).outcome, OTHER)) == {LOSS}


def test_cutcake_adds_the_numbers_of_its_splits():  # Winning Ways, chapter 2
    cake = Partizan(
        lambda r, c: [split((r, k), (r, c - k)) for k in range(1, c)],
        lambda r, c: [split((k, c), (r - k, c)) for k in range(1, r)],
    )
    assert [cake(2, c).number() for c in range(1, 9)] == [-1, 0, 0, 1, 1, 2, 2, 3]
    assert (cake(16, 32).outcome("right"), cake(16, 31).outcome("left")) == (LOSS, LOSS)


def test_a_sum_of_many_numbers_is_not_searched_whole():
    position = sum(stalks("B" + "R" * (k % 10)) + stalks("R" + "B" * (k % 10)) for k in range(500))
    with limits(positions=100):
        assert (position.number(), position.outcome("left")) == (0, LOSS)
        best = (position + stalks("BRR")).best_move("left")
        assert best.number() == Fraction(1, 4) - Fraction(1, 2**9)
        assert "984 more parts" in repr(position.explain())


def test_the_turn_is_shared():
    take = Partizan(games.subtraction({1}), games.subtraction({2}))
    assert take(1, 1).outcome("left") is WIN
    assert outcome_table(lambda n: take(n).outcome("left"), 7).losses() == [0, 3, 6]
    with pytest.raises(GameError, match="who starts"):
        outcome_table(take, 7)


def test_impartial_parts():
    star, half = games.nim(1), stalks("BR")
    assert star + half == half + star == sum([star, half]) == sum([half, star])
    assert (star + half).parts == (star, half)
    assert sum([star, star, half, star]).outcome("right") is LOSS
    assert (games.nim(0) + half).number() == Fraction(1, 2)
    with pytest.raises(GameError, match=r"no number at nim\(1\)"):
        (star + star + half).number()
    ending = Game(range, ending=lambda n: DRAW)
    for bad in (games.nim.misere()(1), ending(1), ScoreGame(lambda n: [])(1)):
        for first, second in ((bad, half), (half, bad)):
            with pytest.raises(GameError):
                first + second
    with pytest.raises(GameError, match="always loses"):
        Partizan(games.nim.misere(), range)


def test_number_shows_where_the_rule_fails():
    game = Partizan(lambda n: [n - 1] if n else [], lambda n: [0] * (n == 2))
    with pytest.raises(GameError, match=r"at partizan\(2\): Left .* 1 and Right to 0.*\(5\)"):
        (stalks("B") + game(5)).number()
    loop = Partizan(lambda n: [n] if n == 1 else range(n), lambda n: [])
    with pytest.raises(GameError, match=r"at partizan\(1\): play can return"):
        loop(3).number()
    assert loop(3, 1).outcome("left") is WIN


def test_one_part_needs_only_alternating_play():
    game = Partizan(lambda n: [n + 1], lambda n: [n - 2] if n >= 2 else [])
    with limits(positions=1000):
        assert game(9).outcome("left") is WIN
        assert "Left wins" in repr(game(9).explain())
        with pytest.raises(SearchLimit, match=r"partizan\(9\) -> partizan\(10\)"):
            game(9).number()


def test_runaways_are_stopped():
    with limits(positions=50), pytest.raises(SearchLimit, match=r"\(1\) with Right to move ->"):
        Partizan(lambda n: [n + 1], lambda n: [n + 1])(0).outcome("left")
    endless = Partizan(lambda n: count(), lambda n: [])(0)
    for ask in (endless.outcome, endless.moves, (endless + endless).outcome):
        with limits(positions=50), pytest.raises(SearchLimit):
            ask("left")
    with pytest.raises(GameError, match="cycle may not pass through a split"):
        Partizan(lambda n: [split(n, 0)] * n, lambda n: [])(1).outcome("left")


@pytest.mark.parametrize(
    ("right", "message"),
    [
        (lambda n: [1 // (n - 1)] if n == 1 else [], "ZeroDivisionError"),
        (lambda n: [[0]] * (n == 1), "hashable"),
        (lambda n: 0 if n == 1 else [], "`yield`"),
        (lambda n: [again(0)] * (n == 1), "only for a ScoreGame"),
    ],
)
def test_a_fault_names_the_state_and_the_player(right, message):
    game = Partizan(range, right)
    for ask in (
        game(2).number,
        lambda: game(2).outcome("left"),
        lambda: game(2, 2).outcome("left"),
    ):
        with pytest.raises(RuleError, match=message) as caught:
            ask()
        assert "partizan(1) with Right to move" in str(caught.value)


def test_bad_calls_are_explained():
    position = stalks("B")
    for ask, player in product(
        (position.outcome, position.moves, position.best_move), ("Left", "blue", 0, None, [])
    ):
        with pytest.raises(GameError, match='"left" or "right"'):
            ask(player)
    with pytest.raises(GameError, match=r"Left's takes \(stalk\) and Right's takes \(a, b\)"):
        Partizan(blue, lambda a, b: [])
    with pytest.raises(RuleError, match="tuple of 2 values"):
        Partizan(lambda a, b: [a], lambda a, b: [])(1, 1).outcome("left")
    with pytest.raises(GameError, match="function"):
        Partizan(blue, None)


def left_takes(n, most=1, least=1):
    return range(max(0, n - most), max(0, n - least + 1))


def right_takes(n, least=1, step=2):
    return [n - step] if least <= step <= n else []


def test_a_setting_goes_to_each_rule_that_names_it():
    game = Partizan(left_takes, right_takes, name="take", fixed=True)

    def options(game):
        return [[p.state for p in game(9).moves(player)] for player in OTHER]

    assert options(game.with_settings(most=2, step=5)) == [[7, 8], [4]]
    chained = game.with_settings(most=4).with_settings(least=3)
    copy = pickle.loads(pickle.dumps(chained(9) + games.nim(1))).parts[0].game
    assert options(chained) == options(copy) == [[5, 6], []]
    assert (copy.name, copy._solver.fixed) == ("take", True)
    with pytest.raises(GameError, match="no setting `size`"):
        game.with_settings(size=1)


def test_answers_follow_what_either_rule_reads():
    allowed = []
    game = Partizan(lambda n: [], lambda n: [k for k in allowed if k < n])
    assert (game(3).number(), game(3).outcome("right")) == (0, LOSS)
    allowed.append(0)
    assert (game(3).number(), game(3).outcome("right")) == (-1, WIN)
