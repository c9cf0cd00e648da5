"""Looks and layers that several genres of this family have."""

from __future__ import annotations

from pzconv.layer import note
from pzconv.looks.base import Also, Look
from pzconv.looks.marks import fill, symbol

DOT = Also(symbol("mark", "dot"), fill("green"), symbol("mark", "cross"))

empty = note("empty", DOT)


def circle(paint: str, *, under_lines: bool = False) -> Look:
    """The size of circle that Penpa+ can check."""
    return symbol("circle", paint, "medium", under_lines=under_lines)
