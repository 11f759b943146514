KAYLES = """
def first_player_wins(rows):
    total = 0
    for n in rows:
        total ^= g[{}]
    return total != 0
"""
PROVE = """
def proved_period(g, t):
    for p in range(1, len(g)):
        e = len(g) - p
        while e > {} and g[e - 1] == g[e - 1 + p]:
            e -= 1
        if {} <= len(g):
            return e, p
"""

WRONG = {
    "14-code": [
        'code = "0.134"',
        'code = "0.1204"',
        'code = "0.13041"',
        'code = "4.1304"',
        'code = "1304"',
        ("code = 0.1304", "wrong type"),
    ],
    "14-kayles": [
        KAYLES.format("n % 12"),
        KAYLES.format("72 + n % 12"),
        KAYLES.format("n if n < 200 else 60 + n % 12"),
    ],
    "14-prove": [
        PROVE.format(0, "2 * e + 2 * p + t"),
        PROVE.format(1, "2 * e + p + t"),
        PROVE.format(1, "2 * e + 2 * p + t - 1"),
        PROVE.format(1, "2 * e + 2 * p + t + 1"),
    ],
    "14-last-rare": ["last_rare = 1222", "last_rare = 2**20 - 1", "last_rare = 2**20"],
    "cses2207": """
def solution():
    values = []
    for n in range(1000):  # too short
        seen = {values[a] ^ values[n - a] for a in range(1, (n + 1) // 2)}
        values.append(min(set(range(len(seen) + 1)) - seen))
    for _ in range(int(input())):
        n = int(input())
        print("first" if n >= len(values) or values[n] != 0 else "second")
""",
}
