"""Convert, verify, solve, draw and archive pencil puzzles."""

__version__ = "0.1.0"
