"""What the catalogue's games share: checked states, and one Game for equal arguments."""

from collections.abc import Callable, Hashable
from importlib import import_module
from numbers import Integral
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

from ..engine.shortcuts import Shortcuts
from ..errors import BadType, BadValue
from ..game import Game, catalogue_game
from ..text import brief, gettext

_alive: WeakValueDictionary[Hashable, Game] = WeakValueDictionary()
_lock = Lock()


class OneHeap(Shortcuts):
    """A game played on one heap of counters."""

    def check(self, state: Any) -> None:
        _check_heap(state)


class TwoHeaps(Shortcuts):
    """A game played on a pair of heaps."""

    def check(self, state: Any) -> None:
        for heap in state:
            _check_heap(heap)


def _check_heap(heap: Any) -> None:
    if type(heap) is not int and not isinstance(heap, Integral):
        message = gettext("A heap is a whole number of counters, not {given}.")
        if hasattr(heap, "__iter__") and not isinstance(heap, str):
            message += " " + gettext("To pass several heaps, unpack them: *heaps.")
        raise BadType(message.format(given=brief(heap)))
    if heap < 0:
        message = gettext("A heap can't be negative, and this one is {given}.")
        raise BadValue(message.format(given=brief(heap)))


def named(name: str, rule: Callable[..., Any], shortcuts: Shortcuts) -> Game:
    """Return the Game that the catalogue exports as `name`."""
    return catalogue_game(rule, name, shortcuts, (_look_up, (name,)))


def _look_up(name: str) -> Game:
    return getattr(import_module("gamelib.games"), name)


def shared(key: Hashable, build: Callable[[], Game]) -> Game:
    """Return the Game in use under `key`, or build it. Unused ones are left to be collected."""
    with _lock:
        game = _alive.get(key)
        if game is None:
            game = _alive[key] = build()
        return game
