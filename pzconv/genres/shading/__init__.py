"""Shade cells on a board without rooms."""
