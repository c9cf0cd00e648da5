"""Looks that several genres of this family use."""

from __future__ import annotations

from pzconv.drawing import SMALL_TEXTS, Mark, Shape, Text
from pzconv.grid import STEPS
from pzconv.looks.base import Also, Backed, Look
from pzconv.looks.marks import Choice, symbols
from pzconv.looks.text import Number
from pzconv.model import UNKNOWN, Value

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


class _SmallDisc(Number):
    """A number in a disc that is small enough for an edge. The empty disc is `?`."""

    def __init__(self) -> None:
        super().__init__("in_white_disc", "medium")

    def show(self, value: Value) -> str | None:
        return "" if value == UNKNOWN else super().show(value)

    def value(self, mark: Mark, loose: bool) -> Value:
        if isinstance(mark, Text) and mark.ink == self.ink and not mark.text.strip():
            return UNKNOWN
        return super().value(mark, False)


class _Ring(Choice):
    """A white circle with room for a number. A tiny one is a dot, and so some other clue."""

    def __init__(self) -> None:
        super().__init__("shape", {True: Shape("circle", "white", "medium")})

    def value(self, mark: Mark, loose: bool) -> Value:
        return super().value(mark, loose) if isinstance(mark, Shape) and mark.size != "tiny" else None


EDGE_NUMBER = Also(_SmallDisc(), Backed(Number(), _Ring()))
