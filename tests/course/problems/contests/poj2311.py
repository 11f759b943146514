WORDS = ("WIN", "LOSE")


def within_limits(w, h):
    return 2 <= w <= 200 and 2 <= h <= 200


SOLUTION = """
LEAST = 2
g = [[0] * 201 for _ in range(201)]
for w in range(LEAST, 201):
    for h in range(LEAST, w + 1):
        seen = {g[h][k] ^ g[h][w - k] for k in range(LEAST, w // 2 + 1)}
        seen |= {g[w][k] ^ g[w][h - k] for k in range(LEAST, h // 2 + 1)}
        g[w][h] = g[h][w] = min(set(range(len(seen) + 1)) - seen)
while words:
    print("WIN" if g[num()][num()] else "LOSE")
"""
SLIPS = [("LEAST = 2", "LEAST = 1"), ("min(set(range(len(seen) + 1)) - seen)", "int(0 in seen)")]
