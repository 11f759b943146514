"""The layout of contest input: its words, and where its cases end."""
