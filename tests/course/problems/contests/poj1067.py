WORDS = ("1", "0")


def within_limits(a, b):
    return 0 <= a <= 10**9 and 0 <= b <= 10**9


# a = floor(d * phi) means a <= d * phi < a + 1, and x <= d * phi means x * x <= x * d + d * d.
SOLUTION = """
while words:
    a, b = sorted([num(), num()])
    d = b - a
    lost = a * a <= a * d + d * d < (a + 1) ** 2 - d
    print(0 if lost else 1)
"""
SLIPS = [
    ("sorted(", "list("),
    ("a * a <= a * d + d * d < (a + 1) ** 2 - d", "a == int(d * ((1 + 5**0.5) / 2))"),
    ("d = b - a", "d = b - a\n    if b == 0: break"),
]
