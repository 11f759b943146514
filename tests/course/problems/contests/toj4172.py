WORDS = ("Alice", "Bob")
IS_INFERRED = True


def within_limits(bits):
    return 1 <= len(bits) <= 1000


SOLUTION = """
g = []
for n in range(1001):
    seen = {g[j] ^ g[n - 2 - j] for j in range(n - 1)}
    g.append(min(set(range(len(seen) + 1)) - seen))
for _ in range(num()):
    num()
    runs = [len(run) for run in words.pop().split("0")]
    print("Alice" if reduce(xor, [g[run] for run in runs], 0) else "Bob")
"""
SLIPS = [("in runs]", "in runs[:-1]]"), ("g[run]", "g[run % 34]"), ("g[run]", "g[run] > 0")]
