"""Bosanowa."""

from __future__ import annotations

from pzconv.drawing import Shape, Sheet
from pzconv.genre import DASHED, Genre, Option
from pzconv.genres.numbers.common import OpenCellTable
from pzconv.grid import Grid, outline, sides_of
from pzconv.layer import given, note
from pzconv.looks.base import Also, Scene
from pzconv.looks.marks import Gap, fill
from pzconv.looks.text import KnownNumber, Ranged
from pzconv.model import UNKNOWN, Data, Puzzle
from pzconv.parts.file import Lines, Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.packed import Bits
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS, FRAME, INNER_EDGES


class _Gaps(Gap):
    """Deleted cells; also the bare rest of a board that is drawn with circles, or as an outline with dotted lines."""

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        if data or not scene.loose or scene["fill"]:
            return
        shapes, edges, places = scene["shape"], scene["edge"], scene.places.keys()
        circles = {
            place for place, mark in shapes.items() if isinstance(mark, Shape) and mark.name == "circle"
        } & places
        dotted = {edge for edge, stroke in edges.items() if stroke == "dotted"}
        outlined = {place for edge in dotted for place in sides_of(edge)} & places
        rim = outline(outlined)
        if circles:
            cells = circles.union(scene["text"], scene.puzzle[given_number.name])
            scene.erase({"shape": dict.fromkeys(circles)})
        elif outlined and rim.issubset([*edges, *FRAME.of(scene.puzzle).flat]):
            cells = outlined
            scene.erase({"edge": dict.fromkeys(dotted | rim)})
        else:
            return
        data.update(dict.fromkeys(places - cells, True))

    def trim(self, data: Data, puzzle: Puzzle) -> Sheet:
        """Without grey, a hole in the board would pass for a cell."""
        return {"fill": dict.fromkeys(data, "light_grey")}


given_number = given("given_number", Ranged(1))
gap = given("gap", Also(_Gaps(), fill("black")))
difference = note("difference", KnownNumber("grey", "small"), INNER_EDGES)


class _AnswerTable(OpenCellTable):
    """A file shows a `?` clue only by closing its cell here. If all blank cells are closed, it was typed by hand."""

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        start, cells = lines.position, CELLS.of(puzzle)
        super().read(lines, puzzle)
        blank = cells.index.keys() - puzzle[gap.name].keys() - puzzle[given_number.name].keys()
        tokens = " ".join(lines.lines[start : lines.position]).split()
        closed = [place for place, token in zip(cells.flat, tokens, strict=False) if token == "." and place in blank]
        if len(closed) < max(len(blank), 2):
            puzzle[given_number.name].update(dict.fromkeys(closed, UNKNOWN))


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
    rules="Write a positive number in every white cell. Each equals the sum of its differences from the numbers that "
    "share an edge with it.",
    options=[Option("sokoban_style", "h"), Option("waritai_style", "t")],
    link=[Bits(gap), Runs(CELLS, hexes(given_number, low=1, high=255))],
    file=[
        Table(CELLS, "0", {".": gap}, numbers(given_number, unknown=None, low=1)),
        _AnswerTable((gap, given_number)),
        Table(INNER_EDGES, ".", numbers(difference, unknown=None)),
    ],
    style=DASHED,
    for_link=_cropped,
)
