WORDS = ("Xiemao", "Fanglaoshi")
IS_INFERRED = True


def within_limits(n, m, mines):
    return max(n, m) <= 1000 and len(set(mines)) == len(mines)


SOLUTION = """
EIGHT = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]
for case in range(1, num() + 1):
    n, m = num(), num()
    mines = {(num(), num()) for _ in range(num())}
    numbered = {(r + a, c + b) for r, c in mines for a, b in EIGHT}
    closed = {(r, c) for r in range(n) for c in range(m)} - mines
    total = 0
    for cell in closed - numbered:
        if cell in closed:
            closed.remove(cell)
            stack, border = [cell], 0
            while stack:
                r, c = stack.pop()
                for a, b in EIGHT:
                    if (near := (r + a, c + b)) in closed:
                        if near in numbered:
                            border += 1
                        else:
                            stack.append(near)
                        closed.remove(near)
            total ^= border % 2 + 1
    print(f"Case #{case}:", "Xiemao" if total ^ len(closed) % 2 else "Fanglaoshi")
"""
SLIPS = [
    ("border % 2 + 1", "(border + 1) % 2"),
    ("stack.append(near)", "if a and b: continue\n" + " " * 28 + "stack.append(near)"),
]
