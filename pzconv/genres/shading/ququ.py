"""Ququ. The diagonals cut each cell into four triangles, and a triangle's key is the segment from centre to side."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from pzconv.drawing import Mark, Shape, Sheet, Text
from pzconv.genre import Genre
from pzconv.grid import Grid, Place, Segment, ends_of, segment
from pzconv.layer import answer, given, note
from pzconv.looks.base import Look, Marks, Scene
from pzconv.looks.marks import Choice, is_big_cross
from pzconv.looks.text import Number
from pzconv.model import Data, Puzzle
from pzconv.parts.file import Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS, Region, Rows

_CHANNELS = {(-1, 0): "text_top", (0, -1): "text_left", (0, 1): "text_right", (1, 0): "text_bottom"}


def triangle(cell: Place, step: Place) -> Segment:
    return segment(cell, (cell[0] + step[0], cell[1] + step[1]))


def _centre_and_side(key: Segment) -> Segment:
    return key if key[0][0] % 2 and key[0][1] % 2 else (key[1], key[0])


def _triangles(*bands: Iterable[Place]) -> Region:
    """For each row of cells, a row of triangles for each band of directions."""

    def build(grid: Grid) -> Rows:
        rows = CELLS.on(grid).rows
        return [[triangle(cell, step) for cell in row for step in band] for row in rows for band in bands]  # type: ignore[misc]

    return Region(build)


TRIANGLES = _triangles(_CHANNELS)
_FILE_ORDER = _triangles([(-1, 0)], [(0, -1), (0, 1)], [(1, 0)])


class _SideText(Look):
    """The text of another look, at the side of the cell where the triangle lies."""

    on = TRIANGLES

    def __init__(self, look: Marks) -> None:
        self.look = look
        self.values = look.values

    def draw(self, data: Data, scene: Scene) -> None:
        for key, value in data.items():
            cell, side = _centre_and_side(key)
            scene[_CHANNELS[side[0] - cell[0], side[1] - cell[1]]][cell] = self.look.mark(value)

    def claim(self, data: Data, scene: Scene) -> None:
        for step, channel in _CHANNELS.items():
            for cell, mark in list(scene[channel].items()):
                value, key = self.look.value(mark, True), triangle(cell, step)
                if value is not None and key in scene.places:
                    data[key] = value
                    del scene[channel][cell]

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return self.look.samples()


class _Shading(Choice):
    """Penpa+ has no tool that fills a triangle, so a solver marks it with a half-line. We also paint it."""

    def __init__(self) -> None:
        super().__init__("path_segment", {True: "green"})

    def draw(self, data: Data, scene: Scene) -> None:
        if scene.medium != "picture":
            super().draw(data, scene)

    def trim(self, data: Data, puzzle: Puzzle) -> Sheet:
        """Polygons are as black as the grid, so white seams part the triangles that meet."""
        wedges = list(map(_centre_and_side, sorted(data)))
        bases = Counter(side for _, side in wedges)
        legs = Counter(segment(cell, corner) for cell, side in wedges for corner in ends_of(side))
        return {
            "polygon": dict(enumerate((cell, *ends_of(side)) for cell, side in wedges)),
            "edge": {side: "white" for side, count in bases.items() if count == 2},
            "edge_segment": {leg: "white" for leg, count in legs.items() if count == 2},
        }


class _Sizes(_SideText):
    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        shapes = scene["shape"]  # other symbols must not pass for the diagonals that every cell has
        scene["shape_2"].update({at: shapes.pop(at) for at, mark in list(shapes.items()) if not is_big_cross(mark)})


def _diagonals(puzzle: Puzzle) -> Sheet:
    return {"shape": dict.fromkeys(CELLS.of(puzzle).flat, Shape("compass", "black", under_lines=True))}


island_size = given("island_size", _Sizes(Number(channel="text_top")))
shaded = answer("shaded", _Shading(), TRIANGLES)
unshaded = note("unshaded", _SideText(Choice("text_top", {True: Text("·", "green")})))

QUQU = Genre(
    "ququ",
    "Ququ",
    rules="Shade some empty triangles, marking each with a line from the centre of its cell to its side. Triangles "
    "of one kind that share an edge form a group. Each unshaded group holds exactly one clue, and a number counts its "
    "triangles. Shaded groups that meet at a point differ in shape, even when turned or mirrored.",
    link=[Runs(TRIANGLES, hexes(island_size))],
    file=[Table(_FILE_ORDER, ".", numbers(island_size)), Table(_FILE_ORDER, ".", {"#": shaded, "+": unshaded})],
    trim=[_diagonals],
    tool="half_line",
)
