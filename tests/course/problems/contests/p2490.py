from gamelib import WIN

PAST_THE_LIMITS = [(11, 8, 3), (11, 6, 5), (11, 8, 1)]


def by_the_rule(position):
    """The first move places the pieces, and White is then to move."""
    return str(sum(layout.outcome() is WIN for layout in position.moves()))


def within_limits(n, k, d):
    return 1 <= d <= k <= n <= 10**4 and k % 2 == 0 and k <= 100


SOLUTION = """
from math import comb
n, k, d = num(), num(), num()
m, step = k // 2, d + 1
ways = {0: 1}
for bit in range(14):
    new = {}
    for ones in range(0, m + 1, step):
        choices = comb(m, ones)
        for s, count in ways.items():
            if (t := s + (ones << bit)) <= n - k:
                new[t] = new.get(t, 0) + count * choices
    ways = new
lost = sum(count * comb(n - s - m, m) for s, count in ways.items())
print((comb(n, k) - lost) % (10**9 + 7))
"""
SLIPS = [
    ("d + 1", "2"),
    ("comb(m, ones)", "1"),
    ("n - s - m, m", "n - s - k, m"),
    ("range(14)", "range(12)"),
]
