"""Shading genres with marks between the cells."""

from __future__ import annotations

from collections.abc import Sequence

from pzconv.drawing import Shape
from pzconv.errors import InputError
from pzconv.genre import Genre
from pzconv.genres.common import APART, CROSSES_IF_ANY, LIGHT_SHADING_TABLE
from pzconv.grid import label
from pzconv.layer import Layer, given
from pzconv.looks.marks import symbol, symbols
from pzconv.looks.text import Number
from pzconv.model import Puzzle, Value
from pzconv.parts.file import Table
from pzconv.parts.link import Body, LinkPart, LinkText
from pzconv.parts.numbers import BASE36, hexes
from pzconv.parts.runs import Runs
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS, INNER_EDGES, INNER_POINTS, Region


class _TwoAtATime(LinkPart):
    """Runs of numbers whose two digits are the values at two places. A place where none can be must have 0."""

    def __init__(self, layer: Layer, values: Sequence[Value], firsts: Region, seconds: Region) -> None:
        self.layers = [layer]
        self.values = (None, *values)
        self.firsts = firsts
        self.seconds = seconds
        code = given(layer.name, Number())
        self.runs = Runs(firsts, hexes(code, unknown=None, high=len(self.values) ** 2 - 1))

    def read(self, body: Body, puzzle: Puzzle) -> None:
        coded = Puzzle(None, puzzle.grid)
        try:
            self.runs.read(body, coded)
        finally:
            self._unpack(coded, puzzle)

    def _unpack(self, coded: Puzzle, puzzle: Puzzle) -> None:
        [layer] = self.layers
        index, seconds, allowed = self.firsts.of(puzzle).index, self.seconds.of(puzzle).flat, layer.on.of(puzzle).index
        for first, code in coded[layer.name].items():
            for place, digit in zip((first, seconds[index[first]]), divmod(code, len(self.values)), strict=True):
                if digit and place not in allowed:
                    raise InputError(f"{self.what} at {label(place)} is not inside the board")
                if digit:
                    puzzle[layer.name][place] = self.values[digit]

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        name, firsts, seconds = self.layers[0].name, self.firsts.of(puzzle), self.seconds.of(puzzle)
        coded = Puzzle(None, puzzle.grid)
        for place, value in puzzle[name].items():
            for places, weight in (firsts, len(self.values)), (seconds, 1):
                if place in places.index:
                    first = firsts.flat[places.index[place]]
                    coded[name][first] = coded[name].get(first, 0) + weight * self.values.index(value)
        self.runs.write(coded, out)


def _beside_cells(down: int, right: int) -> Region:
    """One side of every cell but the last."""
    return Region(lambda grid: [[(y + down, x + right) for y, x in CELLS.on(grid).flat[:-1]]])


_EVEN_POINTS = Region(lambda grid: [INNER_POINTS.on(grid).flat[::2]])
# The points are odd in number, so the last is paired with one on the frame.
_ODD_POINTS = Region(lambda grid: [[*INNER_POINTS.on(grid).flat[1::2], (2 * grid.rows - 1, 2 * grid.cols)]])

_MAJORITIES = {"shaded": "black", "tied": "grey_outlined", "unshaded": "white"}
_PAIRS = {"same": "square", "different": "cross"}

one_shaded = given("one_shaded", symbol("circle", "white", "tiny"), INNER_POINTS)
majority = given(
    "majority", symbols({value: Shape("circle", paint, "tiny") for value, paint in _MAJORITIES.items()}), INNER_POINTS
)
cell_pair = given(
    "cell_pair",
    symbols({value: Shape("mark", style) for value, style in _PAIRS.items()}, {Shape("square", "white"): "same"}),
    INNER_EDGES,
)

NO_THREE = Genre(
    "nothree",
    "No Three",
    rules=APART + "Of the cells that a circle touches, exactly one is shaded. Three shaded cells that follow one "
    "another in a row or column are never evenly spaced.",
    link=[Runs(INNER_POINTS, {"0": one_shaded}, strides={"0": BASE36[0:16:2]})],
    file=[Table(INNER_POINTS, ".", {"1": one_shaded}, spaced=False), LIGHT_SHADING_TABLE, CROSSES_IF_ANY],
)
TETRO_CHAIN_K = Genre(
    "tetrochaink",
    "Tetro Chain-K",
    rules="Shade some groups of four cells, which share no edge with each other but are all linked through corners. "
    "Two groups that meet are never the same shape, even turned or mirrored. Of the cells that a dot touches, most "
    "are shaded if it is black, exactly half if it is grey, and fewer than half if it is white.",
    link=[_TwoAtATime(majority, list(_MAJORITIES), _EVEN_POINTS, _ODD_POINTS)],
    file=[Table(INNER_POINTS, ".", codes(majority, *_MAJORITIES), spaced=False), LIGHT_SHADING_TABLE],
)
ANT_MILL = Genre(
    "antmill",
    "Ant Mill",
    rules="Shade dominoes that share no edge with each other. Each meets exactly two others at corners, and together "
    "they make one ring. The two cells under a square are alike, both shaded or both not, and the two under a cross "
    "differ.",
    link=[_TwoAtATime(cell_pair, list(_PAIRS), _beside_cells(0, 1), _beside_cells(1, 0))],
    file=[Table(INNER_EDGES, "0", codes(cell_pair, *_PAIRS)), LIGHT_SHADING_TABLE],
)
