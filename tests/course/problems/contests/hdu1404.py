WORDS = ("Yes", "No")
PAST_THE_LIMITS = [(str(n),) for n in range(1000, 4000)] + [("1000000",), ("1111111",)]


def within_limits(digits):
    return 1 <= len(digits) <= 6


SOLUTION = """
win = bytearray(10**6)
for n in range(1, 10**6):
    if not win[n]:
        unit = 1
        while unit <= n:
            for rise in range(1, 10 - n // unit % 10):
                win[n + rise * unit] = 1
            unit *= 10
        first, tails = n * 10, 1
        while first < 10**6:
            win[first : first + tails] = b"1" * tails
            first, tails = first * 10, tails * 10
while words:
    s = words.pop()
    print("Yes" if s[0] == "0" or win[int(s)] else "No")
"""
SLIPS = [('s[0] == "0"', "int(s) == 0"), ("while first < 10**6", "while first < 10**5")]
