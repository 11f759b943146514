"""Plausible wrong answers to the exercises of lesson 17."""

WRONG = {
    "17-by-hand": [
        "values = [2, 3, 1]",  # XORs the children, and then adds 1
        "values = [5, 1, 1]",  # drops the stalk together with the even cycle
        "values = [5, 3, 0]",  # counts the shared edge twice
    ],
    "17-winning-cut": [
        # Looks only at the edges of the root.
        """
def winning_cut(parent):
    g = tree_values(list(enumerate(parent))[1:])
    return next((v for v, p in enumerate(parent) if p == 0 and g[v] + 1 == g[0]), None)
""",
        "def winning_cut(parent): return len(parent) - 1 or None",
        "def winning_cut(parent): return parent[-1]",  # names the lower end
    ],
    # Counts the edges, as if every cut removed just one.
    "agc017d": """
def solution():
    print("Alice" if (int(input()) - 1) % 2 else "Bob")
""",
    # Uses a spanning tree.
    "poj3710": """
def solution():
    numbers = map(int, sys.stdin.read().split())
    for count in numbers:
        total = 0
        for _ in range(count):
            m, k = next(numbers), next(numbers)
            total ^= tree_values([(next(numbers), next(numbers)) for _ in range(k)], 1)[1]
        print("Sally" if total else "Harry")
""",
}
