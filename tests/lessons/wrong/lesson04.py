"""Plausible wrong answers to the exercises of lesson 4."""

WRONG = {
    # Adds the values.
    "04-by-hand": 'values = {"heap of 6": 2, "Nim heap of 7": 7, "row of 6": 3, "sum": 12}',
    # Puts both pieces into the mex, in place of their Nim-sum.
    "04-kayles": """
def kayles_value(n):
    sg = []
    for row in range(n + 1):
        pieces = [left for down in (1, 2) for left in range(row - down + 1)]
        sg.append(mex(sg[piece] for piece in pieces))
    return sg[n]
""",
    # Wins one row, and ignores the others.
    "04-dawson-move": """
def dawson_move(rows):
    for i, n in enumerate(rows):
        for left in range(n - 1):
            if sg[left] == sg[n - 2 - left]:
                return i, left
""",
    # XORs the sizes, in place of the values.
    "cses1098": """
def solution():
    for _ in range(int(input())):
        input()
        total = 0
        for word in input().split():
            total ^= int(word)
        print("first" if total else "second")
""",
    "toj4172": [
        # Forgets the final run.
        """
def solution():
    for _ in range(int(input())):
        input()
        total = 0
        for run in input().strip().split("0")[:-1]:
            total ^= sg[len(run)]
        print("Alice" if total else "Bob")
""",
        # Trusts the period from the start.
        """
def solution():
    for _ in range(int(input())):
        input()
        total = 0
        for run in input().strip().split("0"):
            total ^= sg[len(run) % 34]
        print("Alice" if total else "Bob")
""",
    ],
}
