"""Two-player games: write the rule in plain Python, and ask who wins.

Only the names in `__all__` are public. Every submodule but `games` and `cases` is private.
"""

from . import cases, games
from .again import again
from .engine.limits.budget import limits
from .engine.retrograde import retrograde
from .errors import GameError, RuleError, SearchLimit, UndefinedGrundy
from .function_tables import grundy_table, outcome_table
from .game import Game
from .nimbers import mex, nim_product, nim_sum
from .outcome import DRAW, LOSS, WIN, Outcome
from .partizan import Partizan
from .patterns import Discovery, discover
from .patterns.period import period
from .position import Position
from .scores import ScoreGame
from .split import split
from .table import Table

__all__ = [
    "DRAW",
    "LOSS",
    "WIN",
    "Discovery",
    "Game",
    "GameError",
    "Outcome",
    "Partizan",
    "Position",
    "RuleError",
    "ScoreGame",
    "SearchLimit",
    "Table",
    "UndefinedGrundy",
    "again",
    "cases",
    "discover",
    "games",
    "grundy_table",
    "limits",
    "mex",
    "nim_product",
    "nim_sum",
    "outcome_table",
    "period",
    "retrograde",
    "split",
]
