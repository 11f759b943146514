WORDS = ("Alice", "Bob")


def within_limits(*values):
    return 1 <= len(values) <= 10000 and all(0 <= value <= 100 for value in values)


SOLUTION = """
for case in range(1, num() + 1):
    s = reduce(xor, [x for i, x in enumerate(nums(), 1) if i % 6 in (0, 2, 5)], 0)
    print(f"Case {case}:", "Alice" if s else "Bob")
"""
SLIPS = [("nums(), 1", "nums()"), ("i % 6 in (0, 2, 5)", "i % 2 == 0"), ("{case}", "1")]
