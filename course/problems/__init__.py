"""The contest problems. Importing this loads no problem, and not the judge, which is `judging`."""

from .api import ContestProblem, problem, tabulation_of

__all__ = ["ContestProblem", "problem", "tabulation_of"]
