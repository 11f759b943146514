"""The kernels behind the catalogue's games.

Each does small work in plain Python, so that nobody waits for a compiler to see a small table.
"""
