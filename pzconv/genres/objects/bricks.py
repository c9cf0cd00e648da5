"""Tawamurenga, whose rows of bricks are staggered by half a cell.

A brick's place is its centre, so those of every other row lie on what would be edges of a square grid: `r2c1.5`.
On a drawing each brick is two cells wide, which lets a solver shade it; the wall then reaches into the right margin.
"""

from __future__ import annotations

from collections.abc import Iterable

from pzconv.drawing import GridStyle, Mark
from pzconv.errors import InputError
from pzconv.genre import Genre
from pzconv.grid import BOARD, Grid, Place, label
from pzconv.layer import answer, given, note
from pzconv.looks.base import Look, Scene
from pzconv.looks.marks import fill
from pzconv.looks.text import Ranged
from pzconv.model import Data, Puzzle
from pzconv.parts.file import Line, Lines, Table
from pzconv.parts.link import Literal
from pzconv.parts.numbers import digits, numbers
from pzconv.parts.runs import A_TO_Z, Each, Runs
from pzconv.parts.spelling import codes
from pzconv.regions import WHOLE_BOARD, Places, Region
from pzconv.values import one_of

# How the second row lies against the first. For both rows: the first brick's centre, and the bricks beyond `cols`.
LAYOUTS = {
    "shorter": ((1, 0), (2, -1)),
    "shifted_right": ((1, 0), (2, 0)),
    "shifted_left": ((2, 0), (1, 0)),
    "longer": ((2, 0), (1, 1)),
}


def _wall(layout: str) -> Region:
    def build(grid: Grid) -> Iterable[list[Place]]:
        for row in range(grid.rows):
            first, more = LAYOUTS[layout][row % 2]
            yield [(2 * row + 1, first + 2 * n) for n in range(grid.cols + more)]

    return Region(build)


_WALLS = {layout: _wall(layout) for layout in LAYOUTS}
ANY_BRICK = Region(lambda grid: ([(y, x) for x in range(1, 2 * grid.cols + 2)] for y in range(1, 2 * grid.rows, 2)))
_DRAWN_PLACES = Region(lambda grid: ([(y, x) for x in range(4 * grid.cols + 4)] for y in range(1, 2 * grid.rows, 2)))


class _Bricks(Region):
    """The bricks of the puzzle's own layout."""

    def __init__(self) -> None:
        super().__init__(ANY_BRICK.build)

    def of(self, puzzle: Puzzle) -> Places:
        return _WALLS[puzzle["second_row"].get(BOARD, "longer")].of(puzzle)


BRICKS = _Bricks()


def _mortar(layout: str, grid: Grid) -> set[Place]:
    """The drawn edges. A single row stands on the top of a second, or two layouts would look the same."""
    edges = set()
    for y, x in _WALLS[layout].on(Grid(max(grid.rows, 2), grid.cols)).flat:
        edges |= {(y, 2 * x - 2), (y, 2 * x + 2), *((y + down, 2 * x + right) for down in (-1, 1) for right in (-1, 1))}
    return {edge for edge in edges if edge[0] <= 2 * grid.rows}


class _Mortar(Look):
    on = WHOLE_BOARD
    values = staticmethod(one_of(*LAYOUTS))

    def draw(self, data: Data, scene: Scene) -> None:
        scene["edge"].update(dict.fromkeys(sorted(_mortar(data[BOARD], scene.puzzle.board)), "thin"))

    def claim(self, data: Data, scene: Scene) -> None:
        for layout in LAYOUTS if scene["edge"] else ():
            if scene["edge"].keys() == _mortar(layout, scene.puzzle.board):
                data[BOARD] = layout
                scene["edge"].clear()


class _OnBricks(Look):
    """A look at each of these distances from the middle of the drawn brick."""

    on = ANY_BRICK

    def __init__(self, look: Look, *offsets: int) -> None:
        self.look = look
        self.offsets = offsets
        self.values = look.values

    def draw(self, data: Data, scene: Scene) -> None:
        self.look.draw({(y, 2 * x + by): value for (y, x), value in data.items() for by in self.offsets}, scene)

    def claim(self, data: Data, scene: Scene) -> None:
        found: Data = {}
        scene.region = _DRAWN_PLACES
        self.look.claim(found, scene)
        for y, x in BRICKS.of(scene.puzzle).flat if found else ():
            spots = [(y, 2 * x + by) for by in self.offsets]
            if all(spot in found for spot in spots):
                data[y, x] = [found.pop(spot) for spot in spots].pop()
        self.look.draw(found, scene)

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return self.look.samples()


second_row = given("second_row", _Mortar(), exactly=1)
shaded_around = given("shaded_around", _OnBricks(Ranged(0, 6), 0))
shaded = answer("shaded", _OnBricks(fill("dark_grey"), -1, 1))
unshaded = note("unshaded", _OnBricks(fill("green"), -1, 1))


def _marks_are_on_bricks(puzzle: Puzzle) -> None:
    bricks = BRICKS.of(puzzle).index
    for layer in (shaded_around, shaded, unshaded):
        for place in sorted(puzzle[layer.name].keys() - bricks.keys()):
            raise InputError(f"{layer.words}: {label(place)} is not the centre of a brick")


class _BrickTable(Table):
    """pzprxs counts the layout as part of the size, so a blank board may stop after it."""

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        if not lines.at_end:
            super().read(lines, puzzle)


_LAYOUT_CODES = codes(second_row, *LAYOUTS, start=0)

TAWAMURENGA = Genre(
    "tawa",
    "Tawamurenga",
    rules="Shade some bricks, both halves of each, but none with a number. A number counts the shaded bricks that "
    "touch its own. Above the bottom row, every shaded brick rests on at least one other. No row has three shaded "
    "bricks side by side.",
    link=[
        Each(WHOLE_BOARD, "", _LAYOUT_CODES),
        Literal("/"),
        Runs(BRICKS, digits(shaded_around, high=6), skips=A_TO_Z),
    ],
    file=[Line(_LAYOUT_CODES), _BrickTable(BRICKS, ".", numbers(shaded_around, high=6), {"#": shaded, "+": unshaded})],
    style=GridStyle("none", frame=False),
    checks=[_marks_are_on_bricks],
)
