WORDS = ("Alice", "Bob")
PAST_THE_LIMITS = [((0, 10**20), (5, 7), (7, 10**19)), ((0, 200), (200, 10**20))]


def within_limits(*intervals):
    return 1 <= len(intervals) <= 100 and all(1 <= a < b <= 100 for a, b in intervals)


SOLUTION = """
@cache
def g(low, high):
    seen = {g(low, a) ^ g(b, high) for a, b in offered if low <= a and b <= high}
    return min(set(range(len(seen) + 1)) - seen)
for _ in range(num()):
    offered = [(num(), num()) for _ in range(num())]
    g.cache_clear()
    print("Alice" if g(1, 100) else "Bob")
"""
SLIPS = [
    ("g(low, a) ^ g(b, high)", "g(low, a - 1) ^ g(b + 1, high)"),
    ("g.cache_clear()", "pass"),
    ("g(1, 100)", "g(1, 99)"),
]
