PAST_THE_LIMITS = [(4, 3, 2, 1), (3, 1, 2, 1, 3), (5, 5, 6)]


def by_the_rule(position):
    return str(sum(position.state[0]) - max(sum(p.state[0]) for p in position.winning_moves()))


def within_limits(*heaps):
    return 1 <= len(heaps) <= 100 and all(1 <= heap <= 10**9 for heap in heaps)


SOLUTION = """
basis, total = [], 0
for heap in sorted(nums(), reverse=True):
    rest = heap
    for row in basis:
        rest = min(rest, rest ^ row)
    if rest:
        basis.append(rest)
    else:
        total += heap
print(total)
"""
SLIPS = [
    ("reverse=True", "reverse=False"),
    ("nums()", "set(nums())"),
    # Keeps a heap whenever the XOR of all the kept heaps is not 0.
    ("rest = min(rest, rest ^ row)", "rest ^= row"),
    ("print(total)", "print((total + 2**31) % 2**32 - 2**31)"),
]
