from support.cpp import CppCall, compare

from course.exercises import catalogue
from gamelib import games

CODES = ["0.77", "0.07", "0.6", "0.16", "0.333", "0.1304", "0.4", "4.3", "0.007"]
proof = catalogue.find("14-prove")
kayles = games.octal("0.77")


def values(code, size):
    return list(games.octal(code).grundy_table(size))


CHECKS = {
    "octal-values": compare(CppCall("octal_values", [(code, 400) for code in CODES], values)),
    "guy-smith": compare(
        CppCall("proved_period", proof.cases(), lambda g, t: proof.truth(g, t) or (0, 0)),
        CppCall(
            "value_of",
            [(n, values("0.77", 83), 71, 12) for n in [*range(120), 10**18 - 1, 10**18]],
            lambda n, *_: kayles(n).grundy(),
        ),
    ),
}
