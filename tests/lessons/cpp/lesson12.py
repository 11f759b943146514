from itertools import product

from support.cpp import CppCall, compare

from course import problem

ROWS = [list(row) for n in range(5) for row in product((-2, 1, 5), repeat=n)]
ROWS += [[3, 9, 1, 2], [10**9, -(10**9)] * 6]
ends = problem("cses1097").game

CHECKS = {
    "either-end": compare(CppCall("either_end_lead", ROWS, lambda row: ends(tuple(row)).lead()))
}
