"""The judge: build a solution, run it under limits, and say where it fails.

`api.judge` turns what it is given into a solution (`python` or `cpp`, by way of `submission`), and
a problem into a `suite`. `trial` runs the one on the other, each run in a `process`.
"""
