"""Plausible wrong answers to the exercises of lesson 25."""

WRONG = {
    # Uses the ordinary product for 16 and 16, and treats 32 as a Fermat power.
    "25-by-hand": ["products = [112, 256, 257, 512]", "products = [112, 24, 25, 512]"],
    "25-rectangle": [
        # Forgets row 0 and column 0.
        """
def winning_rectangle(lit):
    total = nim_sum(times(x, y) for x, y in lit)
    moves = [(x, y, a, b) for x, y in lit for a in range(1, x) for b in range(1, y)]
    return next((m for m in moves if times(m[0] ^ m[2], m[1] ^ m[3]) == total), None)
""",
        # Always turns off one light.
        """
def winning_rectangle(lit):
    return (*lit[0], 0, 0) if nim_sum(times(x, y) for x, y in lit) else None
""",
    ],
    "25-filled": [
        "def filled_value(lit): return nim_sum(times(x, y) for x, y in lit)",
        "def filled_value(lit): return nim_sum((x & -x) * (y & -y) for x, y in lit)",
    ],
    # Uses the ordinary product.
    "hdu3404": """
def solution():
    for _ in range(int(input())):
        value = 0
        for _ in range(int(input())):
            x, y = map(int, input().split())
            value ^= x * y
        print("Have a try, lxhgww." if value else "Don't waste your time.")
""",
}
