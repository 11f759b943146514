from support.cpp import CppCall, compare

from gamelib import cases, games

dawson = games.octal("0.07")


def values(size):
    return list(dawson.grundy_table(size))


SUMS = [(rows, values(10)) for rows in cases.heaps(3, 9)]

CHECKS = {
    "splitting-game": compare(
        CppCall("dawson_values", [1, 2, 3, 300], values),
        CppCall("sum_value", SUMS, lambda rows, sg: dawson(*rows).grundy()),
    )
}
