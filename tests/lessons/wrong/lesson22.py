"""Plausible wrong answers to the exercises of lesson 22."""

WRONG = {
    # Leaves XOR 0, lowers too many heaps, and raises a heap.
    "22-move": ["left = [3, 6, 9, 12, 0]", "left = [0, 0, 9, 9, 9]", "left = [5, 0, 9, 12, 13]"],
    # Counts the 1s that are too many, not those that are missing.
    "22-add-heaps": """
def heaps_to_add(heaps, k):
    return max(sum(heap >> bit & 1 for heap in heaps) % (k + 1) for bit in range(60))
""",
    # Uses Moore's theorem with no limit on the number of heaps.
    "cses2208": """
def solution():
    for _ in range(int(input())):
        n = int(input())
        print("first" if wins(list(map(int, input().split())), n) else "second")
""",
    # Counts each list of gaps as one layout.
    "p2490": """
def solution():
    n, k, d = map(int, input().split())
    print((comb(n, k) - sum(balanced_by_total(k // 2, d, n - k))) % (10**9 + 7))
""",
}
