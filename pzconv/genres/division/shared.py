"""Layers, looks and spellings that several division genres share."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from pzconv.drawing import GridStyle, Sheet
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import DIVISION_TABLE, cell_colour, division, joined, walls
from pzconv.genres.numbered import numbered as numbered_genre
from pzconv.grid import STEPS, Place, edges_of
from pzconv.layer import Layer, answer, given, note
from pzconv.looks.base import Also, Scene, Wrapper
from pzconv.looks.marks import FullSquare, Gap, fill
from pzconv.looks.text import Number
from pzconv.model import Data, Puzzle
from pzconv.parts.file import Table
from pzconv.parts.numbers import BASE36, hexes
from pzconv.parts.runs import Runs
from pzconv.parts.spelling import Spellings
from pzconv.regions import ALL_EDGES, CELLS, FRAME

DASHED_WITH_DOTS = GridStyle("dashed", dots=True)
NO_CROSSROADS = "Four regions never meet at one point."

region_size = given("region_size", Number())
COLOURS = {"+": cell_colour("green"), "-": cell_colour("yellow")}
COLOUR_TABLE = Table(CELLS, ".", COLOURS)

# For the files that list the frame's edges too.
open_division = answer("division", division.look, ALL_EDGES)
open_joined = note("joined", joined.look, ALL_EDGES)


class _CutOut(Wrapper):
    """Cells that are also gaps in the grid. The frame would go round those, so it is drawn past them."""

    def trim(self, data: Data, puzzle: Puzzle) -> Sheet:
        frame = FRAME.of(puzzle).index
        rim = [edge for place in data for edge in edges_of(place) if edge in frame]
        return {"gap": dict.fromkeys(data, True), "edge": dict.fromkeys(rim, "black")}


# Light grey is left alone, since variants mark cells of the board with it.
_BLACK = Also(fill("black", ("dark_grey", "grey")), FullSquare("black"))
# A black cell is also cut out of the grid, so that the answer check does not mind borders along it.
black_cell = given("blocked", Also(_CutOut(_BLACK), Gap()))
hole = given("blocked", Also(Gap(), _BLACK))


def numbered(id: str, name: str, clue: Layer, rules: str) -> Genre:
    """A genre with numbers in cells and borders for an answer."""
    return numbered_genre(id, name, clue, rules, marks=[DIVISION_TABLE], style=DASHED)


def arrows_and_numbers(arrow: Layer, number: Layer, *others: Spellings) -> Runs:
    """A run in which `g` to `j` are arrows, so that skips start at `k`."""
    directions = dict(zip("ghij", map(arrow, STEPS), strict=True))
    return Runs(CELLS, directions, *others, hexes(number, high=255), skips=BASE36[20:])


class _Untraced(Wrapper):
    def __init__(self, given_edges: Callable[[Puzzle], Iterable[Place]]) -> None:
        super().__init__(division.look)
        self.given_edges = given_edges

    def draw(self, data: Data, scene: Scene) -> None:
        if scene.medium == "check":
            data = dict.fromkeys(data.keys() - self.given_edges(scene.puzzle), True)
        super().draw(data, scene)


def division_beside(given_edges: Callable[[Puzzle], Iterable[Place]]) -> Layer:
    """Borders that a solver may also trace over given lines, where the answer check does not look."""
    return answer(division.name, _Untraced(given_edges))


class OnWall(Wrapper):
    """A mark that sits on a given border, whether or not the setter drew that too."""

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        scene.puzzle[walls.name].update(dict.fromkeys(data, True))
