"""What lesson 20 states, checked by searching the games and by listing subsets."""

from collections import Counter
from itertools import combinations, permutations

from course import problem
from course.exercises.checker import grade
from course.exercises.lessons import lesson20
from course.problems.contests import p4301
from gamelib import LOSS, WIN, cases, nim_sum

NEW_NIM = problem("p4301")


def subsets(heaps):
    return [some for count in range(len(heaps) + 1) for some in combinations(heaps, count)]


def is_independent(heaps):
    return all(map(nim_sum, subsets(heaps)[1:]))


def test_the_opening_is_best_won_by_discarding_the_1():
    kept = [move.state[0] for move in NEW_NIM.position(1, 2, 3, 4).winning_moves()]
    assert [heaps for heaps in kept if sum(heaps) >= 9] == [(0, 2, 3, 4)]
    assert {heaps.index(0) + 1 for heaps in kept if heaps.count(0) == 1} == {1, 2, 3}


def test_keeping_everything_loses_to_the_discard_of_the_4():
    replies = NEW_NIM.game((1, 2, 3, 4), 1).winning_moves()
    assert [reply.state[0] for reply in replies] == [(1, 2, 3, 0)]


def test_kept_heaps_win_exactly_when_they_are_independent():
    for heaps in cases.heaps(4, 5):
        assert (NEW_NIM.game(heaps, 1).outcome() is LOSS) == is_independent(heaps)


def test_largest_first_keeps_the_most_counters():
    for heaps in [*cases.heaps(4, 9), *permutations((1, 3, 6, 5))]:
        best = max(sum(kept) for kept in subsets(heaps) if is_independent(kept))
        assert sum(p4301.discarded(*heaps)) == sum(heaps) - best


def test_each_value_of_the_span_is_made_by_as_many_subsets_as_the_rank_says():
    for heaps in cases.heaps(5, 7):
        counts, rejected = Counter(map(nim_sum, subsets(heaps))), len(p4301.discarded(*heaps))
        assert set(counts.values()) == {2**rejected}
        assert len(counts) == 2 ** (len(heaps) - rejected)
    assert Counter(map(nim_sum, subsets((3, 5, 6, 5)))) == {0: 4, 3: 4, 5: 4, 6: 4}


def test_a_named_heap_loses_when_the_others_reach_its_size():
    game = problem("p5675").game
    for heaps in cases.lists(3, range(1, 7)):
        assert (game(heaps, 0).outcome() is LOSS) == (nim_sum(heaps[1:]) >= heaps[0])
    assert [game((2, 3, 5), named).outcome() for named in range(3)] == [LOSS, LOSS, WIN]


def test_the_zero_subset_exercise_agrees_with_trying_every_subset():
    exercise = lesson20.EXERCISES[1]

    def last_zero_subset(heaps):
        if len(heaps) > 8:
            return exercise.truth(heaps)
        choices = reversed(subsets(range(len(heaps)))[1:])
        return next((list(c) for c in choices if nim_sum(heaps[i] for i in c) == 0), None)

    assert grade(exercise, last_zero_subset)
