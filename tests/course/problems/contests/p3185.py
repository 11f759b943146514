from itertools import product

from course import problem
from gamelib import LOSS

PAST_THE_LIMITS = [(3,), (1, 10**20), (0, 1, 0, 10**20)]


def by_the_case(*counts):
    winning = []
    for i, j, k in product(range(len(counts)), repeat=3):
        if i < j <= k and counts[i]:
            after = list(counts)
            after[i] -= 1
            after[j] += 1
            after[k] += 1
            if problem("p3185").game(tuple(after)).outcome() is LOSS:
                winning.append(f"{i} {j} {k}")
    return f"{winning[0] if winning else '-1 -1 -1'}\n{len(winning)}"


def within_limits(*counts):
    return 2 <= len(counts) <= 21 and all(0 <= count <= 10000 for count in counts)


SOLUTION = """
for _ in range(num()):
    beans = nums()
    n = len(beans)
    g = [0] * n
    for i in reversed(range(n)):
        seen = {g[j] ^ g[k] for j in range(i + 1, n) for k in range(j, n)}
        g[i] = min(set(range(len(seen) + 1)) - seen)
    total = reduce(xor, [g[i] * (beans[i] % 2) for i in range(n)])
    moves = [(i, j, k) for i in range(n) if beans[i] > 0 for j in range(i + 1, n)
             for k in range(j, n) if total == g[i] ^ g[j] ^ g[k]]
    print(*min(moves, default=(-1, -1, -1)))
    print(len(moves))
"""
SLIPS = [
    ("if beans[i] > 0", ""),
    ("beans[i] > 0", "beans[i] % 2"),
    ("range(j, n) if total", "range(j + 1, n) if total"),
]
