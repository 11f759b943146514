"""`play`: a game against the computer or a second person."""
