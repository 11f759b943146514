PAST_THE_LIMITS = [(3, 1, 2, 1, 3), (201,), (7, 1, 4)]


def by_the_rule(position):
    return str(len(position.winning_moves()))


def within_limits(*heaps):
    return 1 <= len(heaps) <= 200 and all(1 <= heap <= 200 for heap in heaps)


SOLUTION = """
heaps = nums()
def total(named, counts):
    if len(named) == 1:
        return sum(counts[named[0]:256])
    halves = named[:len(named) // 2], named[len(named) // 2:]
    result = 0
    for inside, outside in halves, halves[::-1]:
        table = counts
        for heap in outside:
            table = [table[v] + table[v ^ heap] for v in range(256)]
        result += total(inside, table)
    return result
print(total(heaps, [1] + [0] * 255) % (10**9 + 7))
"""
SLIPS = [
    ("named[0]:", "named[0] + 1:"),
    (":256]", ":201]"),
    ("nums()", "list(set(nums()))"),
    (" % (10**9 + 7)", ""),
]
