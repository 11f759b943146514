from support.cpp import CppCall, compare

from course import problem

cards = problem("hdu1847").game

CHECKS = {
    "p-positions": compare(
        CppCall("p_positions", [1, 2, 30, 300], lambda limit: cards.outcome_table(limit).losses()),
        CppCall("options", range(70), lambda n: list(cards.rule(n))),
    )
}
