WORDS = ("Sora", "Shiro")
IS_INFERRED = True


def within_limits(n, m):
    return 1 <= n <= 500 and 1 <= m <= 500


SOLUTION = """
primes = [p for p in range(2, 500) if all(p % d for d in range(2, p))]
win = [[False] * 1001 for _ in range(1001)]
for n in range(1, 501):
    for m in range(1, 501):
        if not win[n][m]:
            for p in primes:
                win[n + p][m] = win[n][m + p] = win[n + p][m + p] = True
for _ in range(num()):
    print("Sora" if win[num()][num()] else "Shiro")
"""
SLIPS = [("range(2, 500)", "range(1, 500)"), ("range(2, 500)", "range(2, 200)")]
