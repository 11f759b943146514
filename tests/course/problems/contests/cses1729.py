from course import problem
from gamelib import WIN

# No amount of 1, a repeated amount, and amounts larger than the heap.
PAST_THE_LIMITS = [(30, 2, 5), (20, 3, 3, 1), (9, 1, 10), (5, 10**30), (40, 7, 2, 100)]


def by_the_case(n, *amounts):
    game = problem("cses1729").game.with_settings(amounts=frozenset(amounts))
    return "".join("W" if game(heap).outcome() is WIN else "L" for heap in range(1, n + 1))


def within_limits(n, *amounts):
    different = len(set(amounts)) == len(amounts) <= 100
    return different and min(amounts) == 1 and max(amounts) <= n <= 10**6


SOLUTION = """
n, amounts = num(), nums()
win = [False] * (n + 1)
for heap in range(n + 1):
    if not win[heap]:
        for take in amounts:
            if heap + take > n:
                continue
            win[heap + take] = True
print("".join("LW"[won] for won in win[1:]))
"""
SLIPS = [
    ("win[1:]", "win"),  # gives heap 0 a letter
    ("continue", "break"),  # takes the amounts to be sorted
    ("not win[heap]", "heap % (max(amounts) + 1) == 0"),
]
