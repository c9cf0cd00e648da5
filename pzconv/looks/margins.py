"""Looks of numbers above and left of the board."""

from __future__ import annotations

from pzconv.grid import Grid, Place
from pzconv.looks.base import Scene
from pzconv.looks.text import Number
from pzconv.model import Data
from pzconv.parts.margins import STACKS
from pzconv.regions import TOP_AND_LEFT


def opposite(place: Place, grid: Grid) -> Place:
    """The outside cell at the far end of the line that starts at this one."""
    y, x = place
    return (2 * grid.rows + 1, x) if y < 0 else (y, 2 * grid.cols + 1)


class LineCount(Number):
    """Also read from the bottom or the right, if the facing side has no numbers."""

    on = TOP_AND_LEFT

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        texts = scene["text"]
        for side in TOP_AND_LEFT.of(scene.puzzle).rows if scene.loose else ():
            for place in side if data.keys().isdisjoint(side) else ():
                far = opposite(place, scene.puzzle.board)
                if (count := self.value(texts.get(far), True)) is not None:
                    data[place] = count
                    del texts[far]


class StackedNumber(Number):
    """Also read with lines ruled between the clues."""

    on = STACKS

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        if scene.loose:
            ruled = [edge for edge in scene["edge"] if not scene.puzzle.board.holds(edge)]
            scene.erase({"edge": dict.fromkeys(ruled)})
