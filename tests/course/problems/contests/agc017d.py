WORDS = ("Alice", "Bob")
PAST_THE_LIMITS = [((),), (((3, 1), (2, 3)),)]


def within_limits(edges):
    return 2 <= len(edges) + 1 <= 10**5


SOLUTION = """
n = num()
near = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    x, y = num(), num()
    near[x].append(y)
    near[y].append(x)
def g(v, parent):
    return reduce(xor, [g(w, v) + 1 for w in near[v] if w != parent], 0)
def without_recursion():
    order, value = [(1, 0)], [0] * (n + 1)
    for v, parent in order:
        order += [(w, v) for w in near[v] if w != parent]
    for v, parent in order[:0:-1]:
        value[parent] ^= value[v] + 1
    return value[1]
print("Alice" if without_recursion() else "Bob")
"""
SLIPS = [
    ("value[parent] ^= value[v] + 1", "value[parent] = (value[parent] ^ value[v]) + 1"),
    ("near[y].append(x)", "pass"),
    ("if without_recursion()", "if g(1, 0)"),
]
