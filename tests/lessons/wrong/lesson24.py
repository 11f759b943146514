_TAKES_ALL = """
def solution():
    for case in range(1, int(input()) + 1):
        n, k = map(int, input().split())
        print(f"Case {case}: {greedy_sum(n, k)[-1]}")
"""

_EVERY_TOTAL = """
def winning_openings(n, k):
    used = greedy_sum(n, k)
    return sorted(sum(used[i:]) for i in range(1, len(used)))
"""

WRONG = {
    "24-terms": [
        "first_terms = [1, 2, 3, 4, 5, 7, 10, 14, 19, 26, 36, 50]",
        "first_terms = [1, 2, 3, 4, 5, 7, 9, 12, 15, 19, 24, 30]",
    ],
    "hdu2486": _TAKES_ALL,
    "24-all-openings": [
        _EVERY_TOTAL,
        "def winning_openings(n, k): return greedy_sum(n, k)[1:][-1:]",
    ],
}
