from itertools import product

WORDS = ("first", "second")
PAST_THE_LIMITS = list(product(range(6), repeat=2))


def within_limits(*heaps):
    return len(heaps) >= 1 and all(1 <= heap <= 10**9 for heap in heaps)


def within_total(cases):
    return sum(map(len, cases)) <= 200_000


SOLUTION = """
for _ in range(num()):
    heaps = nums()
    print("first" if reduce(xor, [x % 4 for x in heaps]) else "second")
"""
SLIPS = [
    ("x % 4", "x"),
    ("x % 4", "x % 3"),
    ("reduce(xor, [x % 4 for x in heaps])", "sum(heaps) % 4"),
]
