WORDS = ("Stan wins", "Ollie wins")


def within_limits(n, m):
    return 1 <= n <= 2**31 - 1 and 1 <= m <= 2**31 - 1


SOLUTION = """
def wins(a, b):
    return b % a == 0 or b > 2 * a or not wins(b - a, a)
while (pair := sorted([num(), num()])) != [0, 0]:
    print("Stan wins" if wins(*pair) else "Ollie wins")
"""
SLIPS = [
    ("2 * a", "(2 * a + 2**31) % 2**32 - 2**31"),
    ("b > 2 * a or not wins(b - a, a)", "b / a > (1 + 5**0.5) / 2"),
    ("sorted(", "list("),
]
