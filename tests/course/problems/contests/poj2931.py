from gamelib import LOSS

IS_INFERRED = True
PAST_THE_LIMITS = [
    (("", "", ""), ("W", "B", "")),
    (("", "BW", ""), ("", "", "")),
    (("WBWB", "BBW", "WWB"), ("WBW", "BWW", "WBBB")),
]


def by_the_rule(position):
    return "Yes" if position.outcome("right") is LOSS else "No"


def within_limits(first, second):
    return len(first) == len(second) == 3 and all(
        1 <= len(tower) <= 50 and set(tower) <= set("WB") for tower in (*first, *second)
    )


SOLUTION = """
def tower(height):
    cubes = [words.pop() for _ in range(height)]
    total, weight, changed = 0, 2**50, False
    for cube in cubes:
        changed = changed or cube != cubes[0]
        if changed:
            weight //= 2
        total += weight if cube == "W" else -weight
    return total
def three():
    a, b, c = map(tower, [num(), num(), num()])
    return a + b + c
for _ in range(num()):
    print(words.pop(), words.pop() + ":", "Yes" if three() >= three() else "No")
"""
SLIPS = [
    (">=", ">"),
    ("weight //= 2", "weight /= 2"),
    ("weight //= 2", "pass"),
    ("changed or cube", "cube"),
]
