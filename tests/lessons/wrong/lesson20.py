"""Plausible wrong answers to the exercises of lesson 20."""

WRONG = {
    # The two smallest heaps, the result of smallest first, and a heap that is not there.
    "20-discard": ["discard = {1, 3}", "discard = {12, 13}", "discard = {2}", "discard = [[1, 6]]"],
    "20-zero-subset": [
        # Looks only at the whole list.
        "def zero_subset(heaps): return None if nim_sum(heaps) else list(range(len(heaps)))",
        # Returns sizes.
        "def zero_subset(heaps): return heaps if rejected(heaps) else None",
        # Returns the empty subset.
        "def zero_subset(heaps): return [] if rejected(heaps) else None",
    ],
    # Does not put the largest first.
    "p4301": """
def solution():
    input()
    print(sum(rejected(list(map(int, input().split())))))
""",
    # Forgets that an XOR equal to the named heap loses too.
    "p5675": """
def solution():
    input()
    heaps = list(map(int, input().split()))
    tables = (counts_by_xor(heaps[:i] + heaps[i + 1 :], 256) for i in range(len(heaps)))
    print(sum(sum(table[heap + 1 :]) for heap, table in zip(heaps, tables)) % (10**9 + 7))
""",
}
