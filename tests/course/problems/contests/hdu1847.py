WORDS = ("Kiki", "Cici")
PAST_THE_LIMITS = [(n,) for n in (0, 1001, 1002)]


def within_limits(n):
    return 1 <= n <= 1000


SOLUTION = """
win = []
for n in range(1001):
    win.append(any(not win[n - 2**k] for k in range(0, 10) if 2**k <= n))
while words:
    print("Kiki" if win[num()] else "Cici")
"""
SLIPS = [("range(0, 10)", "range(1, 10)"), ("1001", "1000")]
