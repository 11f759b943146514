WORDS = "Have a try, lxhgww.", "Don't waste your time."
PAST_THE_LIMITS = [(), ((2, 4), (1, 3)), ((2, 4), (1, 8)), ((5, 2),)]


def within_limits(*lights):
    in_range = all(1 <= n <= 10**4 for light in lights for n in light)
    return in_range and 1 <= len(lights) == len(set(lights)) <= 1000


SOLUTION = """
@cache
def times(x, y):
    if x < 2 or y < 2:
        return x * y
    f = next(f for f in (256, 16, 4, 2) if f <= max(x, y))
    a, b, c, d = x // f, x % f, y // f, y % f
    high = times(a, c)
    return (high ^ times(a, d) ^ times(b, c)) * f ^ times(b, d) ^ times(high, f // 2)
for _ in range(num()):
    value = reduce(xor, [times(num(), num()) for _ in range(num())])
    print("Have a try, lxhgww." if value else "Don't waste your time.")
"""
SLIPS = [
    ("times(num(), num())", "num() * num()"),
    ("times(num(), num())", "times(num() - 1, num() - 1)"),
    ("times(high, f // 2)", "high * (f // 2)"),
    ("if value", "if value % 2**14"),
]
