"""Filling the table of a game, by the quickest method that is sure to be right."""
