from gamelib import WIN

PAST_THE_LIMITS = [("RB" * 6,), ("RBRBRBBRBR",), ("RBRBRRBRBB",), ("RBRBRBRBBR",)]


def by_the_rule(position):
    return "Alice" if position.outcome("right") is WIN else "Bob"


def within_limits(row):
    return len(row) >= 2 and set(row) <= set("RB")


def within_total(cases):
    return sum(len(row) for (row,) in cases) <= 500_000


SOLUTION = """
g = []
for n in range(200):
    seen = {g[i] ^ g[n - 2 - i] for i in range(n - 1)}
    g.append(min(set(range(n + 1)) - seen))
def value(n):
    return g[n if n < 102 else 68 + n % 34]
for _ in range(num()):
    n, row = num(), words.pop()
    surplus = row.count("R") - row.count("B")
    cuts = [0] + [i for i in range(1, n) if row[i] == row[i - 1]] + [n]
    total = reduce(xor, (value(b - a) for a, b in zip(cuts, cuts[1:])))
    print("Alice" if (surplus > 0 if surplus else total) else "Bob")
"""
SLIPS = [
    ("(surplus > 0 if surplus else total)", "total"),
    ("(surplus > 0 if surplus else total)", "surplus > 0"),
    ("n if n < 102 else 68 + n % 34", "n % 34"),
    ("n if n < 102 else 68 + n % 34", "n if n < 68 else 34 + n % 34"),
]
