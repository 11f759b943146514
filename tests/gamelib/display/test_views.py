import pickle
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup
from matplotlib.figure import Figure

from gamelib import (
    LOSS,
    WIN,
    Game,
    Partizan,
    ScoreGame,
    again,
    cases,
    games,
    grundy_table,
    outcome_table,
    text,
)

HOSTILE = '<b onclick="x">$a$  {0}&amp;'
still = Game(lambda state: [])
ends = ScoreGame(lambda row: [(row[0], row[1:]), (row[-1], again(row[:-1]))] if row else [])
stalks = Partizan(
    *(lambda s, colour=c: [s[:i] for i in range(len(s)) if s[i] == colour] for c in "BR"), name="s"
)


def page(view):
    return BeautifulSoup(view._repr_html_(), "html.parser")


def test_cases_are_grouped_with_losses_first_and_a_line_for_each_size():
    table = outcome_table(lambda heaps: games.nim(*heaps), cases.heaps(2, 2))
    assert repr(table).splitlines() == [
        "Outcomes, heaps: 5 cases",
        "[P] The player to move loses (2 of 5):",
        "  (1, 1)  (2, 2)",
        "[N] The player to move wins (3 of 5):",
        "  (1,)  (2,)",
        "  (1, 2)",
    ]
    words = page(table).text
    assert words.index("loses") < words.index("(2, 2)") < words.index("wins") < words.index("(1,)")


def test_grundy_values_and_leads_show_every_case_with_its_result():
    table = games.nim.grundy_table(list(range(11, -1, -1)))
    assert repr(table).splitlines()[3:5] == ["[1] The value is 1 (1 of 12):", "  1"]
    assert repr(table).splitlines()[-1] == "  11 [11]  10 [10]  9 [9]  8 [8]"
    assert repr(ends.lead_table([(2,), (0,), (-3,)])).splitlines()[2::2] == [
        *("  (-3,) [-3]", "  (0,)", "  (2,) [2]")
    ]


def test_trees_and_grids_have_their_own_form():
    trees = still.outcome_table(cases.trees(3))
    assert "0(1(2))  0(1 2)" in repr(trees)
    assert [image["alt"] for image in page(trees)("img")] == ["0", "0(1)", "0(1(2))", "0(1 2)"]
    grids = still.outcome_table(cases.grids(2, 2, [0, 1]))
    assert "01/10" in repr(grids) and "1/0" in repr(grids) and not page(grids)("img")
    assert "10 2/3 4" in repr(still.outcome_table([((10, 2), (3, 4))]))


def test_a_large_table_of_cases_shows_a_few_and_counts_the_rest():
    table = outcome_table(lambda n: WIN if n % 4 else LOSS, list(range(20_000)))
    assert "... and 4,900 more" in repr(table) and "... and 14,970 more" in page(table).text
    assert len(table._repr_html_()) < 40_000


def test_mixed_axes_are_a_grid():
    table = grundy_table(lambda word, n: games.nim(len(word), n), ["a", "bc"], 2)
    assert repr(table).splitlines() == [
        "Grundy values, word: 2 cases, n = 0..1",
        "word \\ n | 0 1",
        "     'a' | 1 0",
        "    'bc' | 2 3",
    ]


def views_of(word):
    score = ScoreGame(lambda s: [(1, s + "!")] if s == word else [])
    partizan = Partizan(lambda s: [s + "!"] if s == word else [], lambda s: [], name=word)
    mixed = partizan(word) + games.nim(1)
    pair = Game(lambda a, b: [])
    return [
        *(still(word), still(word).explain(), still.grundy_table([word])),
        *(pair.outcome_table([word], 2), pair.outcome_table(2, [word])),
        still.outcome_table([word]).check(lambda _: True),
        still.outcome_table([((word, word),)]),
        *(score(word), score(word).explain(), score.lead_table([word])),
        *(mixed, mixed.explain(), partizan(word).explain()),
    ]


@pytest.mark.parametrize("view", views_of(HOSTILE), ids=lambda view: type(view).__name__)
def test_users_text_stays_text(view):
    html = page(view)
    assert HOSTILE in html.text and HOSTILE in repr(view)
    assert not html.select("[onclick]")
    assert "mathjax_ignore" in html.div["class"]


def test_a_score_explanation_shows_the_arithmetic():
    assert repr(ends((3, -9, 1)).explain()).splitlines()[3:] == [
        "  to game((-9, 1)):                3 - (-8) = 11",
        "  to game((3, -9)), moving again:  1 + 12 = 13  (best)",
    ]


def test_a_score_explanation_always_shows_the_best_move():
    why = ScoreGame(lambda n: [(k, 0) for k in range(n)])(100).explain()
    assert "99 - 0 = 99  (best)\n76 more moves are no better." in repr(why)
    assert "76 more moves" in page(why).text
    assert "no move" in repr(ends(()).explain())


def test_partizan_explanations():
    numbers = stalks("BRR", "RB").explain()
    assert repr(numbers).splitlines()[:3] == [
        "Right wins s('BRR') + s('RB'), whoever starts.",
        "s('BRR') = {0 | 1/2, 1} = 1/4",
        "s('RB') = {-1 | 0} = -1/2",
    ]
    assert f"The sum is {Fraction(-1, 4)}." in page(numbers).text
    whole = (stalks("") + games.nim(1)).explain()
    assert repr(whole).splitlines()[:3] == [
        "The player who starts wins s('') + nim(1).",
        "s('') + nim(1) with Left to move [N]:",
        "  Moves: s('') + nim(0) [P]",
    ]
    assert "Right's winning move: to s('') + nim(0)." in page(whole).text
    assert repr(pickle.loads(pickle.dumps(whole))) == repr(whole)


def test_plots_name_the_cases_and_show_leads():
    table = ends.lead_table([(2,), (-3,), (0,)])
    ax = table.plot(Figure().subplots())
    assert [label.get_text() for label in ax.get_xticklabels()] == ["(2,)", "(-3,)", "(0,)"]
    assert [list(line.get_ydata()) for line in ax.lines] == [[2, 0], [-3]]
    figure = Figure()
    grid = ScoreGame(lambda s, n: [(n, (s, 0))] if n else []).lead_table(["$^$", "石"], 3)
    assert grid.plot(figure.subplots()).images[0].get_array().tolist() == [[0, 1, 2]] * 2
    figure.draw_without_rendering()


def test_every_word_of_a_view_is_translated(monkeypatch):
    class Shouting:
        def gettext(self, message):
            pieces = message.replace("}", "{").split("{")
            return "".join(f"{{{p}}}" if i % 2 else p.upper() for i, p in enumerate(pieces))

        def ngettext(self, singular, plural, count):
            return self.gettext(plural)

    monkeypatch.setattr(text, "_translations", Shouting())
    game = Game(lambda N: range(N))
    game._solver.rule.name = "G"
    cube = outcome_table(lambda A, B, C: game(A, B, C), 2, 2, range(0, 9, 2))
    for view in (
        *(game(*range(30)), game(), game(0, 30).explain(), game(*range(30)).explain()),
        *(game.grundy_table(500), game.grundy_table(0), game.grundy_table([*range(200)]), cube),
        Partizan(range, range, name="G")(2).explain(),
        Partizan(range, lambda n: [], name="G")(2, 1).explain(),
    ):
        shown = (repr(view) + page(view).text).replace("mex{", "")
        assert shown == shown.upper()
