_ONE_MATCHING = """
def solution():
    n, m = map(int, input().split())
    graph = graph_of([input().strip() for _ in range(n)])
    squares = sorted(set(graph) - set(maximum_matching(graph)))
    print("WIN" if squares else "LOSE")
    for row, column in squares:
        print(row, column)
"""

WRONG = {
    "18-by-hand": ["winners = {(2, 1), (4, 1), (3, 1)}", "winners = {(0, 2), (1, 0)}"],
    "18-step": [
        "def winning_step(graph, v): return maximum_matching(graph).get(v)",
        "def winning_step(graph, v): return None if v in not_essential(graph) else graph[v][0]",
        "def winning_step(graph, v): return None if v in not_essential(graph) else v",
    ],
    "p4055": _ONE_MATCHING,
}
