from gamelib import DRAW


def by_the_rule(position):
    """Find the one handicap that makes the game a draw."""
    (unused, _), game = position.state, position.game
    leads = sorted(range(-40, 41), key=abs)
    return str(next(lead for lead in leads if game(unused, -lead).outcome() is DRAW))


def within_limits(s, bags):
    return (
        1 <= s <= 19
        and len(bags) <= 21
        and all(1 <= len(bag) <= 10 and all(1 <= gem <= 8 for gem in bag) for bag in bags)
    )


SOLUTION = """
while (head := (num(), num(), num())) != (0, 0, 0):
    g, b, s = head
    bags = [nums() for _ in range(b)]
    def stones(used):
        pot = [gem for i in range(b) if used >> i & 1 for gem in bags[i]]
        return sum(pot.count(colour) // s for colour in range(1, g + 1))
    @cache
    def best(used):
        leads = []
        for i in range(b):
            if not used >> i & 1:
                gain = stones(used | 1 << i) - stones(used)
                leads.append(gain + best(used | 1 << i) if gain else -best(used | 1 << i))
        return max(leads, default=0)
    print(best(0))
"""
SLIPS = [
    ("gain + best", "1 + best"),
    ("gain + best", "gain - best"),
    ("max(leads, default=0)", "max([0, *leads])"),
    ("!= (0, 0, 0)", "and head[1]"),
]
