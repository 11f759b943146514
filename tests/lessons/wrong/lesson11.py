WRONG = {
    "11-staircase-move": [
        """
def staircase_move(steps):
    s = nim_sum(steps[::2])
    wins = [i for i in range(0, len(steps), 2) if steps[i] ^ s < steps[i]]
    return (wins[0], steps[wins[0]] - (steps[wins[0]] ^ s)) if wins else None
""",
        """
def staircase_move(steps):
    s = nim_sum(steps[::2])
    wins = [i for i in range(0, len(steps), 2) if steps[i] ^ s < steps[i]]
    return (wins[0] + 1, steps[wins[0]]) if wins else None
""",
    ],
    "11-turtles": ["turn_over = {6}", "turn_over = {0, 3, 5}", "turn_over = [[0, 3, 4]]"],
    "hdu3389": """
def solution():
    for case in range(1, int(input()) + 1):
        input()
        total = 0
        for box, cards in enumerate(map(int, input().split())):  # numbered from 0
            if box % 6 in (0, 2, 5):
                total ^= cards
        print(f"Case {case}:", "Alice" if total != 0 else "Bob")
""",
    "11-ruler": [
        "def ruler_value(heads): return nim_sum(heads)",
        "def ruler_value(heads): return sum(x & -x for x in heads)",
    ],
    "cses1099": """
def solution():
    for _ in range(int(input())):
        input()
        total = 0
        for count in list(map(int, input().split()))[::2]:  # the odd stairs
            total ^= count
        print("first" if total != 0 else "second")
""",
}
