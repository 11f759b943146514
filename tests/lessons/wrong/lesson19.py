_ONE_HEAP = """
def solution():
    while (n := int(input())) != 0:
        print("Alice" if n % 3 else "Bob")
"""

WRONG = {
    "poj2484": _ONE_HEAP,
    "19-dominoes": [
        "def first_domino(rows, columns): return (0, 1) if columns % 2 else None",
        "def first_domino(rows, columns): return ((0, 0), (1, 0))",
        "def first_domino(rows, columns): return ((0, 0), (1, 0)) if columns % 2 else None",
        "def first_domino(rows, columns): return ((1, 1), (2, 1)) if columns % 2 else None",
    ],
    "19-steal": [f"number = {number}" for number in (0, 2, 7, 12)],
    "19-two-rows": [
        "def two_rows(top, bottom): return None if top == bottom + 1 else (bottom + 1, bottom)",
        "def two_rows(top, bottom): return None if top == bottom else (bottom, bottom)",
    ],
}
