from itertools import product

WORDS = ("Alice", "Bob")
PAST_THE_LIMITS = list(product(range(5), repeat=2))


def within_limits(*values):
    return 1 <= len(values) <= 10**6 and all(1 <= value <= 2**31 - 1 for value in values)


SOLUTION = """
def g(x): return x - 1 if x % 4 == 0 else x + 1 if x % 4 == 3 else x
for _ in range(num()):
    print("Alice" if reduce(xor, map(g, nums())) else "Bob")
"""
SLIPS = [("map(g, nums())", "nums()"), ("x + 1 if", "(x + 1) % 2**31 if")]
