WORDS = ("Sally", "Harry")
IS_INFERRED = True
# A polygon with one side.
PAST_THE_LIMITS = [(((1, 1),),), (((1, 2), (2, 2)), ((1, 2), (2, 3)))]


def within_limits(*trees):
    return 1 <= len(trees) <= 99 and all(
        len(edges) < 500 and all(a != b and max(a, b) <= 99 for a, b in edges) for edges in trees
    )


SOLUTION = """
def visit(v):
    # Returns the value above v, and the least depth that a polygon through v reaches.
    value, low = 0, depth[v]
    for w, edge in near[v]:
        if edge not in used:
            used.add(edge)
            if w in depth:
                low = depth[w]
                extra[w] ^= (depth[v] - depth[w] + 1) % 2
            else:
                depth[w] = depth[v] + 1
                above, reached = visit(w)
                low = min(low, reached)
                if reached > depth[v]:
                    value ^= above + 1
    return value ^ extra[v], low
while words:
    total = 0
    for _ in range(num()):
        m, k = num(), num()
        near, extra, depth, used = [[] for _ in range(m + 1)], [0] * (m + 1), {1: 0}, set()
        for edge in range(k):
            a, b = num(), num()
            near[a].append((b, edge))
            near[b].append((a, edge))
        total ^= visit(1)[0]
    print("Sally" if total else "Harry")
"""
SLIPS = [
    ("a, b = num(), num()", "a, b = num(), num(); edge = frozenset((a, b))"),
    ("extra[w] ^=", "extra[w] |="),
    ("reached > depth[v]", "True"),
    ("total ^=", "total |="),
]
