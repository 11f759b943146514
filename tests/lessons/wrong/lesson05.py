"""Plausible wrong answers to the exercises of lesson 5."""

WRONG = {
    # Calls every position on a cycle a draw.
    "05-by-hand": 'labels = {"end": "P"} | dict.fromkeys("abcdef", "D")',
    # Takes the newest position first, so a winner may not hurry.
    "05-remoteness": """
def remoteness(graph):
    count = {position: len(options) for position, options in graph.items()}
    left = {position: None if count[position] else 0 for position in graph}
    stack = [position for position in graph if left[position] == 0]
    while stack:
        known = stack.pop()
        for position in graph:
            if known in graph[position]:
                count[position] -= 1
                if left[position] is None and (left[known] % 2 == 0 or count[position] == 0):
                    left[position] = left[known] + 1
                    stack.append(position)
    return left
""",
    # Relabels the stalemates afterwards, too late for their predecessors.
    "05-stalemate": """
def solve_with_stalemates(graph, stalemates):
    return solve(graph) | dict.fromkeys(stalemates, "D")
""",
    # Supposes that a knight with a whole number of jumps to go never draws.
    "hdu5754": """
def solution():
    queen = queen_losses(1000)
    for _ in range(int(input())):
        piece, n, m = map(int, input().split())
        a, b = n - 1, m - 1
        lost = [a % 2 == b % 2 == 0, a == b, (a + b) % 6 == 0, (a, b) in queen][piece - 1]
        print("D" if piece == 3 and (a + b) % 3 else "G" if lost else "B")
""",
}
