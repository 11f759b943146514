from itertools import product

WORDS = ("John", "Brother")
PAST_THE_LIMITS = list(product(range(4), repeat=3)) + [()]


def within_limits(*values):
    return 1 <= len(values) <= 47 and all(1 <= value <= 4747 for value in values)


SOLUTION = """
for _ in range(num()):
    heaps = nums()
    print("John" if (reduce(xor, heaps) != 0) != (max(heaps) == 1) else "Brother")
"""
SLIPS = [("max(heaps) == 1", "False"), ("max(heaps) == 1", "min(heaps) == 1")]
