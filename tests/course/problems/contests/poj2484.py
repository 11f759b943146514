WORDS = ("Alice", "Bob")


def within_limits(n):
    return 1 <= n <= 10**6


SOLUTION = """
while n := num():
    print("Alice" if n < 3 else "Bob")
"""
SLIPS = [("n < 3", "n % 3"), ("n < 3", "n > 0"), ("n < 3", "n <= 3")]
