IS_INFERRED = True
PAST_THE_LIMITS = [("..#" * 40,), ("..#" * 40 + "...",), ("#" * 101,)]


def by_the_rule(position):
    squares = sorted(move.parts[0].state[0] for move in position.winning_moves())
    return "\n".join(["WIN", *(f"{r} {c}" for r, c in squares)]) if squares else "LOSE"


def within_limits(*rows):
    return len(rows) <= 100 and len(set(map(len, rows))) == 1 and len(rows[0]) <= 100


SOLUTION = """
sys.setrecursionlimit(10**5)
n, m = num(), num()
rows = [words.pop() for _ in range(n)]
cells = [(r + 1, c + 1) for r in range(n) for c in range(m) if rows[r][c] == "."]
near = {cell: [] for cell in cells}
for r, c in cells:
    near[r, c] = [x for x in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)] if x in near]
mate = {}
def grow(v):
    seen.add(v)
    for w in sorted(near[v], key=mate.__contains__):
        if w not in mate or (mate[w] not in seen and grow(mate[w])):
            mate[v], mate[w] = w, v
            return True
while True:
    seen = set()
    if not [v for v in cells if v not in mate and grow(v)]:
        break
good = sorted(seen)
print("WIN" if good else "LOSE")
for r, c in good:
    print(r, c)
"""
SLIPS = [
    ("sorted(seen)", "[v for v in cells if v not in mate]"),
    ("if v not in mate and grow", "if sum(v) % 2 == 0 and v not in mate and grow"),
    ("sorted(seen)", "[v for v in sorted(seen) if near[v]]"),
]
