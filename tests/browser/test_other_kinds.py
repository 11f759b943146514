"""A score game and a partizan game, played to the end in JupyterLab."""

from playwright.sync_api import expect

SETUP = """from course import explore, play
from gamelib import Partizan, ScoreGame, again, games
ends = ScoreGame(lambda row: [(row[0], row[1:]), (row[-1], row[:-1])] if row else [])
boxes = ScoreGame(lambda n: [(1, again(n - 1) if n % 2 else n - 1)] if n else [])
take = Partizan(games.subtraction({1}), games.subtraction({2}))"""


def test_scores_and_sides_by_mouse_and_keyboard(lab, browser):
    cells = ["play(ends((3, 9, 1, 2)))", "play(boxes(4))", "play(take(4))", "explore(boxes, 9)"]
    notebook = lab.open(browser, lab.write("kinds.ipynb", [SETUP, *cells]))
    notebook.run_all()
    assert notebook.errors() == []
    row, boxes, sides, leads = (notebook.page.locator(".sg-widget").nth(i) for i in range(4))
    keyboard = notebook.page.keyboard

    row.get_by_role("button", name="for 2 points").click()
    row.get_by_role("button", name="for 9 points").click()
    expect(row).to_contain_text("Score: You 11 : The computer 4")
    expect(row).to_contain_text("You win!")

    boxes.locator(".sg-spot").focus()
    keyboard.press("Enter")
    expect(boxes).to_contain_text("Score: You 1 : The computer 2")
    keyboard.press("Enter")  # the focus has stayed on the board
    expect(boxes).to_contain_text("It is a draw.")

    sides.get_by_role("button", name="Play Right").click()
    expect(sides).to_contain_text("You are Right")
    sides.locator(".sg-spot .sg-hit").click()
    expect(sides).to_contain_text("Right has no move. The computer wins.")

    leads.locator(".sg-table b").nth(3).click()
    expect(leads).to_contain_text("The best move is to 2, so the lead is 1 + 0 = 1.")
    notebook.close()
