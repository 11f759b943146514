WORDS = ("first", "second")


def within_limits(*counts):
    return len(counts) >= 1 and all(0 <= count <= 10**9 for count in counts)


def within_total(cases):
    return sum(map(len, cases)) <= 200_000


SOLUTION = """
for _ in range(num()):
    print("first" if reduce(xor, nums()[1::2], 0) else "second")
"""
SLIPS = [
    ("[1::2]", "[::2]"),
    ("[1::2]", "[::-2]"),
    ("[1::2], 0", "[1::2] or [1], 0"),
    ("reduce(xor, nums()[1::2], 0)", "sum(nums()[1::2]) % 2"),
]
