WORDS = ("Alice", "Bob")


def within_limits(grid):
    return len(grid) <= 100 and len(grid[0]) <= 100


SOLUTION = """
for _ in range(num()):
    bits = [num() for _ in range(num() * num())]
    print("Alice" if bits[-1] else "Bob")
"""
SLIPS = [("bits[-1]", "sum(bits) % 2")]
