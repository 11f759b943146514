CUT = """
def blue_cut(parts):
    for i, stalk in enumerate(parts):
        j = stalk.rfind("B")
        after = [stalk_value(s) for s in [*parts[:i], stalk[:j], *parts[i + 1 :]]]
        if j >= 0 and {test}:
            return i, j
"""
WRONG = {
    "23-values": ["eighths = [8, -8, 0, 16, 2]", "eighths = [6, -12, -4, 20, 2]"],
    "23-blue-cut": [
        CUT.format(test="sum(after) > 0"),
        CUT.format(test="sum(map(float, after)) >= 0"),
        "def blue_cut(parts): return (0, len(parts[0]))",
    ],
    # One table, as if both players had Left's moves.
    "23-amounts": """
def left_wins(n, left, right):
    won = []
    for heap in range(n + 1):
        won.append(any(not won[heap - t] for t in left if t <= heap))
    return won[n]
""",
    "cf1704f": """
def solution():
    for _ in range(int(input())):
        input()
        row = input()
        print("Alice" if row.count("R") > row.count("B") else "Bob")
""",
    "poj2931": """
def surplus(towers):
    return sum(tower.count("W") - tower.count("B") for tower in towers)

def solution():
    for _ in range(int(input())):
        heading = input()
        print(f"{heading}:", "Yes" if surplus(read_towers()) >= surplus(read_towers()) else "No")
""",
}
