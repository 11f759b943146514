from itertools import product

from support.cpp import CppCall, compare

from gamelib import WIN, Game, cases, games

OPTIONS = [[n - take for take in (1, 3, 4) if take <= n] for n in range(12)]
DRIVER = """
bool on_graph(const std::vector<std::vector<int>>& options, const std::vector<int>& parts) {
    return every_wins(steps_of(options), parts);
}
"""


@Game
def every(heaps):
    if any(heaps):
        yield from product(*(OPTIONS[n] or [n] for n in heaps))


CHECKS = {
    "every-sg": compare(
        CppCall(
            "on_graph",
            [(OPTIONS, heaps) for heaps in cases.heaps(3, 11)],
            lambda _, heaps: every(heaps).outcome() is WIN,
        ),
        driver=DRIVER,
    ),
    "sj": compare(
        CppCall(
            "sj_wins",
            map(list, cases.lists(3, range(5))),
            lambda heaps: games.nim.misere()(*heaps).outcome() is WIN,
        )
    ),
}
