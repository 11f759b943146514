"""Plausible wrong answers to the exercises of lesson 16."""

WRONG = {
    "16-pushes": [
        'winning = {"FC"}',  # only lowers a value, as in Nim
        'winning = {"GD", "FD"}',  # moves to a vertex worth 0
        'winning = {"AB", 3}',
        'winning = ["FC"]',  # a list may stand for a set
    ],
    # Thinks that only a cross right beside another is fatal.
    "16-crosses": """
def crosses_win(n):
    sg = []
    for m in range(n + 1):
        sg.append(mex(sg[max(0, i - 1)] ^ sg[max(0, m - i - 2)] for i in range(m)))
    return sg[n] != 0
""",
    # Allows every cut, so that the game lasts w * h - 1 moves.
    "poj2311": """
def solution():
    for line in sys.stdin:
        w, h = map(int, line.split())
        print("WIN" if (w * h - 1) % 2 else "LOSE")
""",
    # Takes each interval as a part with one move.
    "abc206f": """
def solution():
    for _ in range(int(input())):
        offered = {input() for _ in range(int(input()))}
        print("Alice" if len(offered) % 2 else "Bob")
""",
    # Moves only from jars with an odd count.
    "p3185": """
def solution():
    for _ in range(int(input())):
        n, counts = int(input()), list(map(int, input().split()))
        values = [b(n - 1 - i) for i in range(n)]
        odd = [i for i in range(n) if counts[i] % 2]
        total = nim_sum(values[i] for i in odd)
        moves = [(i, j, k) for i in odd for j in range(i + 1, n) for k in range(j, n)
                 if total == values[i] ^ values[j] ^ values[k]]
        print(*(moves[0] if moves else (-1, -1, -1)))
        print(len(moves))
""",
}
