WORDS = ("Georgia will win", "Bob will win")


def within_limits(*values):
    return 1 <= len(values) <= 1000 and all(1 <= value <= 10000 for value in values)


SOLUTION = """
for _ in range(num()):
    row = sorted(nums())
    row = [0] * (len(row) % 2) + row
    gaps = [b - a - 1 for a, b in zip(row[::2], row[1::2])]
    print("Georgia will win" if reduce(xor, gaps) else "Bob will win")
"""
SLIPS = [("sorted(nums())", "nums()"), ("b - a - 1", "b - a")]
