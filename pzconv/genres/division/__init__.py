"""Divide the board into regions."""
