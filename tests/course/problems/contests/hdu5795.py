from itertools import product

WORDS = ("First player wins.", "Second player wins.")
PAST_THE_LIMITS = list(product(range(9), repeat=2))


def within_limits(*values):
    return 1 <= len(values) <= 10**6 and all(1 <= value <= 10**9 for value in values)


SOLUTION = """
def g(x): return x - 1 if x % 8 == 0 else x + 1 if x % 8 == 7 else x
for _ in range(num()):
    print("First player wins." if reduce(xor, map(g, nums())) else "Second player wins.")
"""
SLIPS = [("map(g, nums())", "nums()"), ("x % 8 == 7", "x == 7")]
