from collections import Counter
from itertools import count, product

import numpy as np
import pytest

from gamelib import GameError, cases


def in_order(found, size=len):
    return sorted(set(found), key=lambda case: (size(case), case))


def words(length, values):
    return [word for n in range(1, length + 1) for word in product(values, repeat=n)]


def shape(tree, vertex=0):
    return tuple(sorted(shape(tree, child) for child in tree[vertex] if child > vertex))


@pytest.mark.parametrize(("a", "b"), [(0, 3), (3, 0), (1, 1), (4, 1), (1, 4), (4, 3)])
def test_heaps_lists_and_strings_are_complete_and_in_order(a, b):
    assert cases.heaps(a, b) == in_order(tuple(sorted(w)) for w in words(a, range(1, b + 1)))
    assert cases.lists(a, range(b, 0, -1)) == in_order(words(a, range(1, b + 1)))
    assert cases.strings(a, "zaZ$"[:b] * 2) == in_order(map("".join, words(a, "zaZ$"[:b])))


@pytest.mark.parametrize(("rows", "columns"), [(0, 2), (1, 1), (2, 3), (3, 2), (4, 1)])
def test_grids_are_complete_and_in_order(rows, columns):
    expected = [
        tuple(cells[start : start + w] for start in range(0, h * w, w))
        for h in range(1, rows + 1)
        for w in range(1, columns + 1)
        for cells in product("x.", repeat=h * w)
    ]
    assert cases.grids(rows, columns, "x.") == in_order(expected, lambda g: len(g) * len(g[0]))


def test_there_is_one_tree_of_each_shape():
    trees = cases.trees(11)
    assert list(Counter(map(len, trees)).values()) == [  # OEIS A000081
        *(1, 1, 2, 4, 9, 20, 48, 115, 286, 719, 1842)
    ]
    assert len(set(map(shape, trees))) == len(trees)
    assert trees == in_order(trees)
    for tree in trees:
        for vertex, neighbours in enumerate(tree):
            assert sum(near < vertex for near in neighbours) == (vertex > 0)
            assert all(vertex in tree[near] for near in neighbours)
    assert cases.trees(0) == []


def test_values_may_be_of_any_hashable_kind():
    assert cases.lists(1, [None, "a", 1, None]) == [(None,), ("a",), (1,)]
    assert cases.grids(1, 2, [None, 0])[2] == ((None, None),)
    assert [type(x) for (x,) in cases.lists(1, np.arange(2))] == [int, int]
    assert cases.lists(2, iter([7])) == [(7,), (7, 7)]
    assert cases.lists(10**30, []) == cases.heaps(10**30, 0) == cases.grids(10**30, 9, "") == []


def test_exactly_a_million_cases_are_allowed():
    assert len(cases.heaps(1, 10**6)) == 10**6


@pytest.mark.parametrize(
    ("make", "arguments"),
    [
        (cases.heaps, (1, 10**6 + 1)),
        (cases.heaps, (10**30, 1)),
        (cases.heaps, (10**5, 10**30)),
        (cases.lists, (19, [0, 1])),
        (cases.lists, (1, range(10**30))),
        (cases.lists, (1, count())),
        (cases.strings, (10**30, "a")),
        (cases.strings, (5, "abcdefghijklmnopqrstuvwxyz")),
        (cases.grids, (4, 5, [0, 1])),
        (cases.grids, (10**9, 10**9, [0])),
        (cases.trees, (17,)),
        (cases.trees, (10**30,)),
    ],
)
def test_more_than_a_million_are_refused(make, arguments):
    with pytest.raises(GameError, match="more than 1,000,000 cases"):
        make(*arguments)


def test_cases_too_long_for_memory_are_refused():
    with pytest.raises(GameError, match="memory"):
        cases.lists(10**6, [0])


@pytest.mark.parametrize(
    ("make", "arguments", "message"),
    [
        (cases.heaps, (-1, 2), "`count` can't be negative"),
        (cases.heaps, (2, 2.5), "`size` must be an int"),
        (cases.lists, (2, 3), "`values` must be a collection"),
        (cases.lists, (2, [[1]]), "hashable"),
        (cases.strings, (2, ["ab"]), "single letters"),
        (cases.strings, (2, [0, 1]), "single letters"),
        (cases.trees, ("3",), "`size` must be an int"),
    ],
)
def test_bad_arguments_are_named(make, arguments, message):
    with pytest.raises(GameError, match=message):
        make(*arguments)
