"""Bosanowa."""

from __future__ import annotations

from pzconv.drawing import Shape
from pzconv.genre import DASHED, Genre, Option
from pzconv.genres.numbers.common import KnownNumber, OpenCellTable, given_number
from pzconv.grid import Grid
from pzconv.layer import given, note
from pzconv.looks.base import Also, Scene
from pzconv.looks.marks import Gap, fill
from pzconv.model import Data, Puzzle
from pzconv.parts.file import Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.packed import Bits
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS, INNER_EDGES


class _Gaps(Gap):
    """Deleted cells; also, on a board drawn with circles, the cells that have neither a circle nor a number."""

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        shapes = scene["shape"].items() if scene.loose else ()
        circles = {place for place, mark in shapes if isinstance(mark, Shape) and mark.name == "circle"}
        others = scene.places.keys() - circles - scene["text"].keys() - scene.puzzle[given_number.name].keys()
        if circles and not data and scene.places.keys() >= circles and "fill" not in scene.sheet:
            data.update(dict.fromkeys(others, True))
            scene.erase({"shape": dict.fromkeys(circles)})


gap = given("gap", Also(_Gaps(), fill("black")))
difference = note("difference", KnownNumber("grey", "small"), INNER_EDGES)


def _cropped(puzzle: Puzzle) -> Puzzle:
    """Links leave out the rows and columns of gaps round the board."""
    cells = CELLS.of(puzzle).index.keys() - puzzle[gap.name].keys()
    if not cells:
        return puzzle
    ys, xs = zip(*cells, *puzzle[given_number.name], strict=True)
    top, left = min(ys) - 1, min(xs) - 1
    grid = Grid((max(ys) - top + 1) // 2, (max(xs) - left + 1) // 2)
    if grid == puzzle.grid:
        return puzzle
    layers = {
        name: {(y - top, x - left): value for (y, x), value in data.items()} for name, data in puzzle.layers.items()
    }
    layers[gap.name] = {place: True for place in layers[gap.name] if grid.holds(place)}
    return puzzle.replace(grid=grid, layers=layers)


BOSANOWA = Genre(
    "bosanowa",
    "Bosanowa",
    aliases=["bossanova"],
    rules="Write a positive number in every cell. Each equals the sum of its differences from the numbers that share "
    "an edge with it.",
    options=[Option("sokoban_style", "h"), Option("waritai_style", "t")],
    link=[Bits(gap), Runs(CELLS, hexes(given_number, high=255))],
    file=[
        Table(CELLS, "0", {".": gap}, numbers(given_number, unknown=None, low=1)),
        OpenCellTable((gap, given_number), marks=False),
        Table(INNER_EDGES, ".", numbers(difference, unknown=None)),
    ],
    style=DASHED,
    for_link=_cropped,
)
