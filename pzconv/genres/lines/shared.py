"""Looks, layers and spellings that several genres of this family use."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

from pzconv.drawing import GridStyle
from pzconv.genres.common import blue_or_yellow, crossed_off
from pzconv.grid import Place
from pzconv.layer import Facts
from pzconv.looks.base import Scene
from pzconv.looks.text import Number
from pzconv.model import Data
from pzconv.parts.file import Table
from pzconv.parts.numbers import flag_sums
from pzconv.regions import CELLS

NO_GRID = GridStyle("none", frame=False)


class BareNumber(Number):
    """A number that is not read from the `backed` places, where it belongs to another layer."""

    def __init__(self, backed: Callable[[Scene], Iterable[Place]]) -> None:
        super().__init__()
        self.backed = backed

    def claim(self, data: Data, scene: Scene) -> None:
        texts = scene["text"]
        others = {place: texts.pop(place) for place in list(self.backed(scene)) if place in texts}
        super().claim(data, scene)
        texts.update(others)


# Genres in which lines move pieces

STRAIGHT_MOVES = (
    "Draw a straight line along its row or column from each {0} that moves. No cell is used by two lines, and no line "
    "passes over another {0}."
)
TINTS = {1: blue_or_yellow("blue"), 2: blue_or_yellow("yellow")}


def move_notes(*groups: Mapping[int, Facts]) -> Table:
    """The helper marks of a cell as one number, in which 16 ticks off a clue."""
    return Table(CELLS, "0", flag_sums({16: crossed_off}, *groups))
