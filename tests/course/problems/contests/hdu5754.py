from itertools import product

WORDS = ("B", "G", "D")
PAST_THE_LIMITS = list(product(range(1, 5), [1], range(1, 8)))


def within_limits(piece, n, m):
    return 2 <= n <= 1000 and 2 <= m <= 1000


SOLUTION = """
for _ in range(num()):
    piece = num()
    a, b = sorted([num() - 1, num() - 1])
    if piece == 3:
        print("G" if a == b and a % 3 == 0 else "B" if b == a + 1 and a % 3 == 1 else "D")
    else:
        lost = {1: a % 2 == b % 2 == 0, 2: a == b, 4: a == int((b - a) * (1 + 5**0.5) / 2)}
        print("G" if lost[piece] else "B")
"""
SLIPS = [("(1 + 5**0.5) / 2", "1.618"), ("b == a + 1 and a % 3 == 1", "(a + b) % 6 == 3")]
