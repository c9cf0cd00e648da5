"""Shade cells on a board with rooms or outside clues."""
