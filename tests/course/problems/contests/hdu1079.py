from datetime import date

WORDS = ("YES", "NO")


def within_limits(*day):
    return date(1900, 1, 1) <= date(*day) <= date(2001, 11, 4)


SOLUTION = """
from datetime import date, timedelta
day = date(2001, 11, 4)
win = {(2001, 11, 4): False}
while day > date(1900, 1, 1):
    after, day = day, day - timedelta(1)
    y, m, d = day.year, day.month, day.day
    options = [(after.year, after.month, after.day), (y + m // 12, m % 12 + 1, d)]
    win[y, m, d] = any(not win.get(option, True) for option in options)
for _ in range(num()):
    y, m, d = num(), num(), num()
    print("YES" if win[y, m, d] else "NO")
"""
SLIPS = [
    ("if win[y, m, d]", "if (m + d) % 2 == 0"),
    ("if win[y, m, d]", "if (m + d) % 2 == 0 or (m, d) == (9, 30)"),
]
