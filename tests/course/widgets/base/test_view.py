"""What holds for every kind of widget."""

import re
import subprocess
import sys
from gettext import NullTranslations
from random import Random

import ipywidgets
import pytest
from support.widgets import User

import gamelib.text
from course import explore, play, predict, problem, step_through, vary
from course.problems.catalogue import titles
from gamelib import games
from gamelib.interface import definition_of

LOOP = {0: [], 1: [0, 2], 2: [1], 3: [3, 1], 4: [1, 2]}
WIDGETS = {
    "explore": lambda: explore(games.nim, select=30, discover=False),
    "explore outcomes": lambda: explore(games.wythoff.misere(), 4, discover=False),
    "play": lambda: play(games.nim(2, 2, 1), binary=True, values=True),
    "play pins": lambda: play(games.octal("0.77")(5), opponent="person"),
    "predict": lambda: predict("?", range(3), {1}),
    "retrograde": lambda: step_through(LOOP, "retrograde"),
    "backward": lambda: step_through(games.nim(3)),
    "sieve": lambda: step_through(games.nim(3), "sieve"),
    "grundy": lambda: step_through(games.nim(3), "grundy"),
    "vary": lambda: vary(
        lambda **_: play(games.nim(3)), a=range(3), b=[1, 2], c={1}, d=True, e="", f=[*range(30)]
    ),
}


@pytest.mark.parametrize("make", WIDGETS.values(), ids=WIDGETS)
def test_a_new_widget_is_complete_without_an_update(make, monkeypatch):
    sent = []

    def record(widget, message, buffers=None):
        if widget.comm is not None:  # nothing is sent before the browser knows the widget
            sent.append(message)

    monkeypatch.setattr(ipywidgets.Widget, "_send", record)
    make()._repr_mimebundle_()
    assert sent == []


class Bracketed(NullTranslations):
    def gettext(self, message):
        return f"⟦{message}⟧"

    def ngettext(self, singular, plural, count):
        return f"⟦{singular if count == 1 else plural}⟧"


@pytest.mark.parametrize("name", [*WIDGETS, *titles()])
def test_every_word_shown_is_marked_for_translation(name, monkeypatch):
    make = WIDGETS.get(name, lambda: play(problem(name)))
    from_the_game = {"nim", "wythoff", "misere", "mex"}
    if name not in WIDGETS:
        definition = definition_of(problem(name).game)
        from_the_game |= {*definition.parameters, *definition.settings}
    monkeypatch.setattr(gamelib.text, "_translations", Bracketed())
    user, choose = User(make()), Random(name)
    for _ in range(40):
        text, found = user.text, 1
        while found:
            text, found = re.subn("⟦[^⟦⟧]*⟧", " ", text)
        assert set(re.findall(r"[a-z]{3,}", text)) <= from_the_game, user.text
        targets = [t for t in user.targets() if "Restart" not in t.text and "Back" not in t.text]
        if targets and not user.wait():
            user.send(choose.choice(targets).attributes["data-act"])


def test_widgets_need_no_numba_psutil_matplotlib_or_threads():
    code = """if True:
        import sys, threading
        sys.modules.update(dict.fromkeys(["numba", "llvmlite", "psutil", "matplotlib"]))
        def refuse(thread):
            raise RuntimeError("can't start new thread")
        threading.Thread.start = refuse
        from course import draw, explore, play, predict, problem, step_through, vary
        from gamelib import Game
        game = Game(lambda n: range(max(0, n - 3), n))
        table = explore(game, 40)
        table._receive("discover", "")
        table._receive("search", "")
        print(table, table._discovery(1001), play(game(9), first="computer"))
        print(step_through(game(2)), play(problem("hdu4778")), predict("?", "ab", "a"))
        print(vary(lambda n: draw(game(n), labels="grundy"), n=[7]))
    """
    said = subprocess.check_output([sys.executable, "-X", "utf8", "-c", code], encoding="utf-8")
    assert "Widget error" not in said
    assert "2 3 0 1 2 3 0 1 2 3 1 Play game: 8." in said
    assert "At the end: 2: N, 0: P, 1: N" in said
    assert "grundy: 3" in said
