WORDS = ("Stan wins.", "Ollie wins.")


def within_limits(n):
    return 2 <= n <= 4294967294


SOLUTION = """
while words:
    n = num()
    while n > 18:
        n = (n + 17) // 18
    print("Stan wins." if n <= 9 else "Ollie wins.")
"""
SLIPS = [
    ("(n + 17) // 18", "n // 18"),
    ("n <= 9", "n < 9"),
    ("n = num()", "n = max(2, num() % 2**31)"),
]
