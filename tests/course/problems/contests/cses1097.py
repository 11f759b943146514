PAST_THE_LIMITS = [(10**14, -(10**14), 10**14), (5, -3, 8, 8, -9, 1, 0, 7, 2, -4, 6)]


def by_the_rule(position):
    """Play the best moves, and add up the first player's points."""
    points = []
    while move := position.best_move():
        points.append(move.points)
        position = move.position
    return str(sum(points[::2]))


def within_limits(*row):
    return 1 <= len(row) <= 5000 and all(abs(number) <= 10**9 for number in row)


SOLUTION = """
x = nums()
@cache
def best(i, j):
    if i == j:
        return 0
    return sum(x[i:j]) - min(best(i + 1, j), best(i, j - 1))
print(best(0, len(x)))
"""
SLIPS = [
    (
        "min(best(i + 1, j), best(i, j - 1))",
        "(best(i + 1, j) if x[i] >= x[j - 1] else best(i, j - 1))",
    ),
    ("print(best(0, len(x)))", "print(2 * best(0, len(x)) - sum(x))"),
    ("print(best(0, len(x)))", "print(max(0, best(0, len(x))))"),
    ("print(best(0, len(x)))", "print((best(0, len(x)) + 2**31) % 2**32 - 2**31)"),
]
