WORDS = ("Grass", "Rabbit")
IS_INFERRED = True


def within_limits(n, m):
    return 1 <= n <= 10000 and 1 <= m <= 10000


SOLUTION = """
for _ in range(num()):
    n, m = num(), num()
    win = [False] * (n + m + 1)
    for left in range(n + 1):
        if not win[left]:
            for gift in range(1, m + 1):
                win[left + gift] = True
    print("Grass" if win[n] else "Rabbit")
"""
SLIPS = [("(n + m + 1)", "10014"), ("range(1, m + 1)", "range(1, m)")]
