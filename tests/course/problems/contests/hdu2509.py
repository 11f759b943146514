from itertools import product

WORDS = ("Yes", "No")
PAST_THE_LIMITS = list(product(range(4), repeat=3))


def within_limits(*values):
    return 1 <= len(values) <= 100 and all(1 <= value <= 100 for value in values)


SOLUTION = """
while words:
    rows = nums()
    print("Yes" if (reduce(xor, rows) != 0) != (max(rows) == 1) else "No")
"""
SLIPS = [("max(rows) == 1", "False"), ("while words", "for _ in range(num())")]
