from itertools import product

PAST_THE_LIMITS = list(product(range(4), repeat=3)) + [(), (5,)]


def by_the_rule(position):
    return str(len(position.winning_moves()))


def within_limits(*values):
    return 2 <= len(values) <= 100 and all(1 <= value <= 10**6 for value in values)


SOLUTION = """
while heaps := nums():
    s = reduce(xor, heaps)
    print(sum(x ^ s < x for x in heaps))
"""
SLIPS = [("< x", "<= x"), ("x in heaps", "x in set(heaps)")]
