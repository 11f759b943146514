PAST_THE_LIMITS = [(1, 1), (9, 10**30), (100, 9), (100, 20)]


def by_the_rule(position):
    stones = position.parts[0].state[0]
    takes = [stones - move.parts[0].state[0] for move in position.winning_moves()]
    return str(min(takes, default="lose"))


def within_limits(n, k):
    return 2 <= n <= 10**8 and 1 <= k <= 10**5


SOLUTION = """
for case in range(1, num() + 1):
    n, k = num(), num()
    a, j = [1], 0
    while a[-1] < n:
        while k * a[j] < a[-1]:
            j += 1
        a.append(a[-1] + a[j])
    used = []
    for term in reversed(a):
        if term <= n:
            n -= term
            used.append(term)
    print(f"Case {case}:", used[-1] if len(used) > 1 else "lose")
"""
SLIPS = [
    ("a[-1] + a[j]", "a[-1] + a[max(0, len(a) - k)]"),
    ("k * a[j] < a[-1]", "k * a[j] <= a[-1] and j + 1 < len(a)"),
    ("used[-1] if", "sum(used[1:]) if"),
    ("while a[-1] < n:", "while a[-1] < n and len(a) < 500000:"),
]
