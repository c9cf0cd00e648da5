"""Lines between opposite corners of a cell."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pzconv.drawing import Mark
from pzconv.looks.base import Also, Look, Scene
from pzconv.looks.marks import each_style
from pzconv.model import Data
from pzconv.shapes import SLOPES
from pzconv.values import one_of


class _Diagonals(Look):
    """A longer line is read as the diagonals along it. Where a cell cannot hold both, the second is left unread."""

    def __init__(self, stroke: str, slants: Sequence[str]) -> None:
        self.stroke = stroke
        self.slants = slants
        self.values = one_of(*slants)

    def draw(self, data: Data, scene: Scene) -> None:
        lines = scene["edge_segment"]
        for (y, x), slant in data.items():
            for slope, run in (("falling", 1), ("rising", -1)):
                if slant in (slope, "both"):
                    lines[(y - 1, x - run), (y + 1, x + run)] = self.stroke

    def claim(self, data: Data, scene: Scene) -> None:
        lines, places = scene["edge_segment"], scene.places
        for ends in list(lines):
            (y, x), (end_y, end_x) = ends
            if end_y - y != abs(end_x - x) or y % 2 or x % 2 or end_y % 2:
                continue
            slope, run = ("falling", 1) if end_x > x else ("rising", -1)
            cells = [(y + n, x + run * n) for n in range(1, end_y - y, 2)]
            found = {place: slope if data.get(place, slope) == slope else "both" for place in cells}
            if all(place in places and slant in self.slants for place, slant in found.items()):
                data.update(found)
                del lines[ends]

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return [("edge_segment", self.stroke)]


def diagonals(stroke: str = "green", slants: Sequence[str] = SLOPES, *, also: Iterable[str] = ()) -> Look:
    """`rising`, `falling` or, if it is among `slants`, `both`. `also` names further symbols that people use."""
    return Also(_Diagonals(stroke, slants), *(each_style(name, SLOPES) for name in ("stroke", "diagonal", *also)))
