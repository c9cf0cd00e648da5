"""The look of bars across cells."""

from __future__ import annotations

from collections.abc import Iterable

from pzconv.drawing import Mark
from pzconv.looks.base import Look, Scene
from pzconv.model import Data
from pzconv.shapes import AXES
from pzconv.values import one_of


class Bars(Look):
    """Lines from one side of a cell to the opposite one."""

    def __init__(self, *kinds: str) -> None:
        self.kinds = kinds
        self.values = one_of(*kinds)

    def draw(self, data: Data, scene: Scene) -> None:
        for axis in AXES:
            scene[f"bar_{axis}"].update({place: "green" for place, kind in data.items() if kind in (axis, "both")})

    def claim(self, data: Data, scene: Scene) -> None:
        for axis in AXES:
            marks, places = scene[f"bar_{axis}"], scene.places
            for place in list(marks):
                kind = axis if data.get(place, axis) == axis else "both"
                if place in places and kind in self.kinds:
                    data[place] = kind
                    del marks[place]

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return [(f"bar_{axis}", "green") for axis in AXES]
