WORDS = ("8600", "ailyanlu")


def within_limits(n):
    return 1 <= n <= 10000


SOLUTION = """
while n := num():
    print("8600" if (n * n - 1) % 2 else "ailyanlu")
"""
SLIPS = [("n * n - 1", "n * n")]
