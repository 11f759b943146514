WRONG = {
    "12-by-hand": "worth_of_each = [-2, -2, 2]",
    "12-either-end": """
def best_lead(coins):
    if not coins:
        return 0
    if coins[0] >= coins[-1]:
        return coins[0] - best_lead(coins[1:])
    return coins[-1] - best_lead(coins[:-1])
""",
    "12-no-repeats": "def chooser_wins(n, target): return target % (n + 1) != 0",
    "cses1097": """
def solution():
    input()
    row = list(map(int, input().split()))
    print(max(sum(row[::2]), sum(row[1::2])))
""",
}
