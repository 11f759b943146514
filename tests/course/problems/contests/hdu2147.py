WORDS = ("Wonderful!", "What a pity!")


def within_limits(n, m):
    return 1 <= n <= 2000 and 1 <= m <= 2000


SOLUTION = """
while n := num():
    m = num()
    print("What a pity!" if n % 2 and m % 2 else "Wonderful!")
"""
SLIPS = [("n % 2 and m % 2", "n % 2 == m % 2 == 0"), ("n % 2 and m % 2", "n % 2 == m % 2")]
