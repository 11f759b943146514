"""Find the exercises: the list `EXERCISES` in each module `lessons.lessonNN`."""

import pkgutil
import re
from importlib import import_module

from gamelib.interface import brief, gettext

from ..problems import catalogue as problems
from . import lessons
from .kinds import Exercise

LONGEST_ID = 100


def _lesson_numbers() -> list[int]:
    names = (module.name for module in pkgutil.iter_modules(lessons.__path__))
    return sorted(int(name[-2:]) for name in names if re.fullmatch(r"lesson\d\d", name))


def _exercises(lesson: int) -> list[Exercise]:
    return import_module(f"{lessons.__name__}.lesson{lesson:02}").EXERCISES


def ids() -> dict[int, list[str]]:
    """Return the exercise ids of each lesson, in order. Contest problems are not among them."""
    return {lesson: [item.id for item in _exercises(lesson)] for lesson in _lesson_numbers()}


def find(exercise_id: str) -> Exercise | None:
    """Return the exercise with this id, loading only its own lesson."""
    for lesson in _lesson_numbers():
        if exercise_id.startswith(f"{lesson:02}-"):
            return next((item for item in _exercises(lesson) if item.id == exercise_id), None)
    return None


def fault_in_own_id(id: object) -> str | None:
    """Say why a user's own exercise or problem can't have this id, or return None if it can.

    Passes of every kind are stored together, by id alone.
    """
    if not (
        isinstance(id, str) and 0 < len(id) <= LONGEST_ID and id.isprintable() and id == id.strip()
    ):
        return gettext(
            "An id is a string of 1 to {most} characters on one line, with no space at either "
            "end, such as 'hw1'; got {id}."
        ).format(most=LONGEST_ID, id=brief(id))
    if find(id) or problems.matches(id):
        message = gettext("The id {id!r} belongs to the course. Choose another, such as 'hw1'.")
        return message.format(id=id)
    return None
