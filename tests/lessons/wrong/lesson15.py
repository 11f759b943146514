WRONG = {
    "15-john": ["heaps = [1, 1]", "heaps = [2, 2]", "heaps = [0, 1, 2]", "heaps = [[1], 2]"],
    "15-euclid": ["pair = (144, 233)", "pair = (55, 89)", "pair = (233, 377, 610)"],
    "15-hard-cases": [
        "def hard_cases(n): return [[1] * n, list(range(1, n + 1))]",
        "def hard_cases(n): return [[1] * k + [2] * (n - k) for k in (n // 2, n // 2 + 1)]",
        "def hard_cases(n): return [[1] * k + [2] * (n - k) for k in range(n)]",
        "def hard_cases(n): return [1] * n",
    ],
    "15-row": [
        "def row_wins(heaps): return heaps[0] > 1 or len(heaps) % 2 == 1",
        "def row_wins(heaps): return heaps.count(1) % 2 == 0",
    ],
}
