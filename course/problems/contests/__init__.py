"""One module for each problem, named by its id. Each defines a `SPEC`, and nothing lists them.

A module's docstring, after its first line, is the problem's note in docs/problems.md.
"""
