WRONG = {
    "13-third": [
        "def third_value(n):\n    while n % 3:\n        n //= 3\n    return n // 3",
        "def third_value(n):\n    while n % 3:\n        n -= int(n / 3) + 1\n    return int(n / 3)",
    ],
    "13-queen": [
        "def queen_wins(a, b): return min(a, b) != int(abs(a - b) * (1 + 5**0.5) / 2)",
        "def queen_wins(a, b): return min(a, b) != abs(a - b) * 1618033988 // 10**9",
        "def queen_wins(a, b): return a != (b - a + isqrt(5 * (b - a) ** 2)) // 2",
    ],
    "13-break": [
        "def first_break(losses, period, take): return take if take % period in losses else None",
        "def first_break(losses, period, take):\n"
        "    return next((n + take for n in losses if n + take in losses), None)",
    ],
    "poj1067": """
def solution():
    for line in sys.stdin:
        a, b = map(int, line.split())
        print(1 if min(a, b) != int(abs(a - b) * (1 + 5**0.5) / 2) else 0)
""",
}
