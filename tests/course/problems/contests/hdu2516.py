WORDS = ("First win", "Second win")
PAST_THE_LIMITS = [(1,), (4,)]


def within_limits(n):
    return 2 <= n <= 2**31 - 1


SOLUTION = """
fib = [1, 2]
while len(fib) < 45:
    fib.append(fib[-1] + fib[-2])
while n := num():
    print("Second win" if n in fib else "First win")
"""
SLIPS = [("< 45", "< 44")]
