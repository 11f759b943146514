WORDS = ("No", "Yes")


def within_limits(*values):
    return 0 <= len(values) <= 100 and all(0 <= value <= 10**8 - 1 for value in values)


SOLUTION = """
def g(x): return 2 * x if bin(x).count("1") % 2 else 2 * x + 1
while words:
    print("No" if reduce(xor, map(g, set(nums())), 0) else "Yes")
"""
SLIPS = [
    ("set(nums())", "nums()"),
    ("set(nums())", "{x % 65536 for x in nums()}"),
    ("2 * x + 1", "2 * x"),
]
