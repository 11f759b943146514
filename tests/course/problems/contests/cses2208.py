from itertools import product

WORDS = "first", "second"
PAST_THE_LIMITS = list(product(range(3), repeat=4))


def within_limits(*heaps):
    return len(heaps) >= 1 and all(1 <= heap <= 10**9 for heap in heaps)


def within_total(cases):
    return sum(map(len, cases)) <= 200_000


SOLUTION = """
for _ in range(num()):
    heaps = nums()
    print("first" if any(x % 2 for x in heaps) else "second")
"""
SLIPS = [
    ("any(x % 2 for x in heaps)", "reduce(xor, heaps)"),
    ("any(x % 2 for x in heaps)", "sum(heaps) % 2"),
    ("any(", "all("),
]
