WORDS = ("WIN", "LOST")
PAST_THE_LIMITS = [(0, 2, 3), (1, 2, 3)]


def within_limits(n, p, q):
    return 1 <= n <= 65536 and 1 <= p <= q <= 65536


SOLUTION = """
while words:
    n, p, q = num(), num(), num()
    print("LOST" if 0 < n % (p + q) <= p else "WIN")
"""
SLIPS = [("0 < n", "n"), ("<= p", "< p")]
