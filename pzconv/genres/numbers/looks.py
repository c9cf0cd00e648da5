"""Looks that several genres of this family use."""

from __future__ import annotations

from pzconv.drawing import SMALL_TEXTS, Shape
from pzconv.grid import STEPS
from pzconv.looks.base import Look
from pzconv.looks.marks import symbols
from pzconv.looks.text import Number

_ARROW_NAMES = ("arrow", "white_long_arrow", "white_fat_arrow", "white_arrowhead")


def cell_arrows(name: str) -> Look:
    """An arrow that fills its cell, read in any design."""
    others = {Shape(other, way): way for other in _ARROW_NAMES for way in STEPS}
    return symbols({way: Shape(name, way) for way in STEPS}, others)


class CornerNumber(Number):
    """A room's number, in a genre where one in the middle of a cell would be a given answer."""

    other_channels = SMALL_TEXTS

    def __init__(self) -> None:
        super().__init__(channel="text_top_left")
