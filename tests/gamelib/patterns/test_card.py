"""The card that a Discovery draws, and its words."""

import re
from gettext import NullTranslations
from html import unescape

from gamelib import discover, games, grundy_table, text


def test_the_card_offers_both_sources_without_a_script():
    found = discover(games.octal("0.77").grundy_table(100))
    html = found._repr_html_()
    sources = re.findall(r"<details><summary.*?<pre[^>]*>([^<]*)</pre></details>", html, re.DOTALL)
    assert list(map(unescape, sources)) == [found.python(), found.cpp()]
    assert not re.search(r"<script|<style| on\w+=", html)


def test_a_card_with_no_formula_offers_no_code():
    html = discover(games.grundys_game.grundy_table(40))._repr_html_()
    assert "<details>" not in html and html.count("Tried: ") == 1


class Shouting(NullTranslations):
    def gettext(self, message):
        return re.sub(r"\{.*?\}|.", lambda m: m[0] if m[0][1:] else m[0].upper(), message)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


def test_words_are_translated_and_code_is_not(monkeypatch):
    tables = [
        grundy_table(lambda n: games.nim(n.bit_count()), 40),
        games.grundys_game.grundy_table(20),
    ]
    english = discover(tables[0])
    sources = english.python(), english.cpp()
    monkeypatch.setattr(text, "_translations", Shouting())
    found, nothing = map(discover, tables)
    assert (found.python(), found.cpp()) == sources
    for said in (found.sentence, found.reason, nothing.reason):
        assert not re.search("[a-z]{2}", said.replace(" mod ", " "))
