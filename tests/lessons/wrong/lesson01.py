WRONG = {
    "01-by-hand": "p_positions = {0, 3, 4, 7, 10, 11}",
    "01-winning-take": """
def winning_take(n, amounts):
    win = by_looking(n + 20, amounts)
    return next((take for take in amounts if not win[n - take]), None)
""",
    # Prints a letter for heap 0, and none for heap n.
    "cses1729": """
def solution():
    n, k = map(int, input().split())
    amounts = [int(word) for word in input().split()]
    print("".join("W" if won else "L" for won in by_sieve(n, amounts)))
""",
    "shu418": """
def solution():
    primes = [p for p in range(1, 500) if all(p % d for d in range(2, p))]  # 1 is not prime
    win = [[False] * 1001 for _ in range(1001)]
    for n in range(1, 501):
        for m in range(1, 501):
            if not win[n][m]:
                for p in primes:
                    win[n + p][m] = win[n][m + p] = win[n + p][m + p] = True
    for _ in range(int(input())):
        n, m = map(int, input().split())
        print("Sora" if win[n][m] else "Shiro")
""",
}
