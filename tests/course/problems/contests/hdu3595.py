WORDS = ("MM", "GG")
IS_INFERRED = True
PAST_THE_LIMITS = [((0, 5),), ((0, 0), (2, 3)), ((4, 0), (1, 1))]


def within_limits(*pairs):
    return 1 <= len(pairs) <= 1000 and all(1 <= heap <= 1000 for pair in pairs for heap in pair)


SOLUTION = """
@cache
def step(a, b):
    if a > b:
        return step(b, a)
    if a == 0:
        return 0
    steps = [step(a, rest) for rest in range(b % a, b, a)]
    lost = [s for s in steps if s % 2 == 0]
    return 1 + (max(lost) if lost else min(steps))
while words:
    steps = [step(num(), num()) for _ in range(num())]
    print("MM" if max(steps) % 2 else "GG")
"""
SLIPS = [
    ("max(steps) % 2", "reduce(xor, steps) % 2"),
    ("max(steps) % 2", "min(steps) % 2"),
    ("max(steps) % 2", "any(s % 2 for s in steps)"),
    ("range(b % a, b, a)", "[b % a]"),
]
