"""`predict`: commit to an answer before seeing it."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import islice
from typing import Any

from gamelib.interface import BadValue, brief, gettext, listed

from ..markup import block, notice, prose, quiet, row
from .base.page import Page
from .base.view import View

MOST_CHOICES = 100


def predict(
    question: str, choices: Iterable[Any], answer: Any, why: str | Mapping[Any, str] = ""
) -> View:
    """Return a widget that asks `question`, and reveals `answer` and `why` only after a choice.

    `answer` is one of `choices`, or a set of them to ask for all that apply. `why` is a string,
    or a dict with a reply for each choice. Text may hold **bold** and `code`.

    Raises GameError unless there are 2 to 100 choices, which include every answer and every key
    of `why`.

    >>> predict("Who wins from two equal heaps?", ["first", "second"], "second", "By copying.")
    Predict: Who wins from two equal heaps?
    Choices: first | second
    """
    offered = list(islice(choices, MOST_CHOICES + 1))
    if not 2 <= len(offered) <= MOST_CHOICES:
        raise BadValue(gettext("predict needs from 2 to {most} choices.").format(most=MOST_CHOICES))
    several = answer not in offered and isinstance(answer, set | frozenset | list)
    answers = list(answer) if several else [answer]
    for named in [*answers, *(why if isinstance(why, Mapping) else ())]:
        if named not in offered:
            message = gettext("{value} is not one of the choices {choices}.")
            raise BadValue(message.format(value=brief(named), choices=brief(offered)))
    right = {place for place, choice in enumerate(offered) if choice in answers}
    return Prediction(question, offered, right, several, why)


class Prediction(View):
    def __init__(
        self,
        question: str,
        choices: list[Any],
        right: set[int],
        several: bool,
        why: str | Mapping[Any, str],
    ) -> None:
        self._question, self._choices, self._why = question, choices, why
        self._right, self._several = right, several
        self._picked: set[int] = set()
        self._revealed = False
        super().__init__()

    def _pick(self, place: int) -> None:
        self._picked ^= {place}
        self._revealed = not self._several

    def _reveal(self) -> None:
        self._revealed = True

    def _reset(self) -> None:
        self._picked, self._revealed = set(), False

    def _listed(self, places: set[int]) -> str:
        return listed(self._choices[place] for place in sorted(places)) or gettext("none")

    def _explanation(self) -> str:
        why = self._why
        if isinstance(why, Mapping):
            places = [*sorted(self._picked - self._right), *sorted(self._right)]
            keys = [self._choices[place] for place in places]
            why = "\n".join(dict.fromkeys(why[key] for key in keys if key in why))
        answer = f"<b>{prose(self._listed(self._right))}</b>"
        return gettext("The answer: {answer}").format(answer=answer) + block(
            prose(why), "margin-top:2px"
        )

    def _card(self, place: int, marked: bool) -> str:
        mark, style = "", "border:1px solid rgba(128,138,152,0.45)"
        if marked and place in self._right:
            mark, style = "✓ ", "border:1px solid #1f9d55;background-color:rgba(31,157,85,0.22)"
        elif marked and place in self._picked:
            mark, style = "✗ ", "border:1px solid #e0483c;background-color:rgba(224,72,60,0.22)"
        return (
            f'<span style="padding:4px 13px;border-radius:8px;font-size:15px;{style}">'
            f"{mark}{prose(self._choices[place])}</span>"
        )

    def _render(self, page: Page) -> str:
        places = range(len(self._choices))
        title, fold = gettext("Predict."), gettext("Decide first, then unfold the answer")
        html = block(f"<b>{title}</b> {prose(self._question)}", "margin:4px 0;font-size:18px")
        if not page.live:
            return (
                html
                + row(self._card(place, False) for place in places)
                + f"<details><summary>{fold}</summary>"
                + f"{self._explanation()}</details>"
            )
        if self._revealed:
            again = page.button(gettext("Ask again"), "again", self._reset)
            cards = [*(self._card(place, True) for place in places), again]
            return html + row(cards, extra=' data-group="choices"') + self._verdict()
        buttons = [
            page.button(
                str(self._choices[place]),
                f"choice {place}",
                partial(self._pick, place),
                pressed=place in self._picked if self._several else None,
            )
            for place in places
        ]
        html += row(buttons, extra=' data-group="choices"')
        if self._several:
            commit = page.button(
                gettext("That is my prediction"), "commit", self._reveal, primary=True
            )
            html += row([quiet(gettext("Pick all that apply.")), commit])
        return html

    def _verdict(self) -> str:
        if self._picked == self._right:
            verdict, colour = prose(gettext("✓ **Well predicted.**")), "green"
        else:
            verdict = prose(gettext("**A surprise, then.** You chose: {choices}."))
            verdict, colour = verdict.format(choices=prose(self._listed(self._picked))), "orange"
        return notice(f"{verdict} {self._explanation()}", colour)

    def _summary(self) -> str:
        text = gettext("Predict: {question}\nChoices: {choices}")
        return text.format(question=self._question, choices=" | ".join(map(str, self._choices)))
