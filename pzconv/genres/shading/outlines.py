"""Genres in which the solver outlines shapes: rectangles in Scrin, and diamonds in Diamond Chain."""

from __future__ import annotations

from collections.abc import Iterable

from pzconv.drawing import GridStyle, Mark, Shape, Sheet
from pzconv.genre import DOTS, Genre
from pzconv.genres.numbered import numbered
from pzconv.genres.points import SOLVERS_DOT
from pzconv.grid import Place, Segment, outline
from pzconv.layer import answer, given, note
from pzconv.looks.backed import BlackCell, circled_number
from pzconv.looks.base import Also, Look, Scene, Trimmed
from pzconv.looks.marks import fill, single, symbol
from pzconv.model import Data, Puzzle
from pzconv.parts.file import FileText, Table
from pzconv.parts.numbers import numbers
from pzconv.parts.runs import fours
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS, INNER_CORNERS, INNER_POINTS


class Outline(Look):
    """Cells, as the line that parts them from all others. Only closed lines are read."""

    def __init__(self, *, inside: bool = True) -> None:
        self.inside = inside

    def draw(self, data: Data, scene: Scene) -> None:
        scene["edge"].update(dict.fromkeys(outline(data), "green"))

    def claim(self, data: Data, scene: Scene) -> None:
        edges = scene.sheet.get("edge")
        if not edges:
            return
        enclosed = set()
        for row in CELLS.of(scene.puzzle).rows:
            within = False
            for y, x in row:
                within ^= (y, x - 1) in edges
                if within:
                    enclosed.add((y, x))
        cells = enclosed if self.inside else scene.places.keys() - enclosed
        if outline(enclosed) == edges.keys() and data.keys() <= cells:
            data.update(dict.fromkeys(cells, True))
            edges.clear()

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return [("edge", "green")]


def _tinted(data: Data) -> Sheet:
    return {"fill": dict.fromkeys(data, "green")}


rectangle_area = given("rectangle_area", circled_number())
in_rectangle = answer("in_rectangle", Also(Trimmed(Outline(), _tinted), fill("dark_grey")))
left_out = note("left_out", Also(symbol("green_mark", "cross"), symbol("mark", "dot")))

SCRIN = numbered(
    "scrin",
    "Scrin",
    rectangle_area,
    "Draw rectangles with their corners on the dots; they neither overlap nor share any part of a side. Each meets "
    "exactly two others at its corners, making one ring whose inside is not itself a rectangle. Every circle lies in a "
    "rectangle, no two in the same one, and a number is the area of its rectangle.",
    marks=[Table(CELLS, ".", {"#": in_rectangle, "+": left_out})],
    style=DOTS,
)


def _sides(centre: Place) -> list[Segment]:
    y, x = centre
    top, left, right, bottom = (y - 2, x), (y, x - 2), (y, x + 2), (y + 2, x)
    return [(top, left), (top, right), (left, bottom), (right, bottom)]


class _Diamonds(Look):
    """Outlines, which Penpa+ can check, round a grey body, which tells a diamond from the hole between four."""

    on = INNER_CORNERS
    _body = single("shape", Shape("big_diamond", "grey", under_lines=True))

    def draw(self, data: Data, scene: Scene) -> None:
        scene["edge_segment"].update({side: "green" for centre in data for side in _sides(centre)})
        if scene.medium != "check":
            self._body.draw(data, scene)

    def claim(self, data: Data, scene: Scene) -> None:
        self._body.claim(data, scene)
        scene.erase({"edge_segment": {side: True for centre in data for side in _sides(centre)}})
        sides = scene["edge_segment"]
        # From the top down, the diamonds above a hole take its upper sides before it is reached.
        for centre in scene.places if sides else ():
            if all(side in sides for side in _sides(centre)):
                data[centre] = True
                for side in _sides(centre):
                    del sides[side]

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return [("edge_segment", "green")]


diamonds_touching = given("diamonds_touching", BlackCell(or_plain=True))
diamond = answer("diamond", _Diamonds())
ruled_out = note("ruled_out", symbol("green_mark", "cross"), INNER_POINTS)
dot = note("dot", SOLVERS_DOT, INNER_POINTS)


class _DotTable(Table):
    """It repeats the places that are ruled out, but is written only for the sake of a dot."""

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        if puzzle[dot.name]:
            super().write(puzzle, out)


DIAMOND_CHAIN = Genre(
    "diamond",
    "Diamond Chain",
    rules="Draw diamonds, each made of one diagonal in every cell of a 2x2 square. No cell is used by two diamonds, "
    "and none uses a black cell. A number counts the diamonds that touch its cell at a corner. Diamonds and black "
    "cells are all linked into one group through their corners.",
    link=[fours(diamonds_touching)],
    file=[
        Table(CELLS, ".", numbers(diamonds_touching), {"+": ruled_out}),
        Table(INNER_CORNERS, "0", {"1": diamond, "2": ruled_out}),
        _DotTable(INNER_POINTS, ".", codes(dot, "filled", "hollow", start=2), {"1": ruled_out}, spaced=False),
    ],
    style=GridStyle("none", dots=True),
)
