from itertools import product

from support.cpp import CppCall, compare

from gamelib import cases, games, mex

LISTS = [[], [10**9, 0], *map(list, cases.lists(4, range(5)))]
HEAPS = list(product([1, 5, 6, 100], [[1], [4, 1, 3], [2, 5, 7], [1, 2, 3, 4, 5, 6]]))
WITH_A_NEW_MEMO = """
int memoised(int n, const std::vector<int>& amounts) {
    std::vector<int> memo(n + 1, -1);
    return grundy(n, amounts, memo);
}
"""


def values(size, amounts):
    return list(games.subtraction(amounts).grundy_table(size))


CHECKS = {
    "grundy-table": compare(
        CppCall("mex", LISTS, mex),
        CppCall("grundy_values", HEAPS, values),
        CppCall("memoised", HEAPS, lambda n, amounts: values(n + 1, amounts)[n]),
        driver=WITH_A_NEW_MEMO,
    )
}
