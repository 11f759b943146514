WORDS = ("first", "second")


def within_limits(n):
    return 1 <= n <= 10**6


SOLUTION = """
g = []
for n in range(2000):
    seen = {g[a] ^ g[n - a] for a in range(1, (n + 1) // 2)}
    g.append(next(value for value in range(n + 1) if value not in seen))
for n in nums():
    print("first" if n >= len(g) or g[n] else "second")
"""
SLIPS = [("2000", "1000"), ("(n + 1) // 2", "n // 2 + 1"), ("n >= len(g) or ", "")]
PAST_THE_LIMITS = [(0,), (270,), (271,)]
