def by_the_rule(position):
    return " ".join(str(move.state) for move in position.winning_moves()) or "none"


def within_limits(n, m):
    return 1 <= n <= 1099 and 1 <= m <= 1099


SOLUTION = """
while words:
    m, n = num(), num()
    bids = [b for b in range(1, n + 1) if b >= m or (m - b) % (n + 1) == 0]
    print(*bids or ["none"])
"""
SLIPS = [("b >= m or ", ""), ("range(1, n + 1)", "range(1, n)")]
