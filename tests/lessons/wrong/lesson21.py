WRONG = {
    "21-steps": ["steps = [0, 1, 1, 2, 1, 3, 4, 3]", "steps = [0, 1, 1, 2, 3, 3, 4, 5]"],
    "21-winning-turn": [
        # It wins each part as fast as it can.
        """
def winning_turn(heaps):
    if every_wins(heaps):
        return [min(options(n) or [n], key=lambda m: (step(m) % 2, step(m))) for n in heaps]
""",
        # It does not move in the parts that it will lose.
        """
def winning_turn(heaps):
    if every_wins(heaps):
        return [
            next(m for m in options(n) if step(m) == step(n) - 1) if step(n) % 2 else n
            for n in heaps
        ]
""",
    ],
    "21-misere": [
        "def misere_wins(heaps): return sj_wins(heaps)",
        "def misere_wins(heaps): return nim_sum(heap(n % 7).grundy() for n in heaps) == 0",
    ],
    "hdu3595": """
def divisions(a, b):
    return 1 + divisions(b % a, a) if a else 0

def solution():
    numbers = map(int, sys.stdin.read().split())
    for count in numbers:
        most = max(divisions(*sorted((next(numbers), next(numbers)))) for _ in range(count))
        print("MM" if most % 2 else "GG")
""",
}
