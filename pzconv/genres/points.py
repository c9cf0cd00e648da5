"""Clues on grid points and between cells that genres of several families have."""

from __future__ import annotations

from pzconv.drawing import Shape
from pzconv.layer import Layer, given
from pzconv.looks.marks import symbols, tiny_circle
from pzconv.parts.file import Table
from pzconv.parts.link import LinkPart, OldSpelling
from pzconv.parts.numbers import DIGIT, numbers
from pzconv.parts.pairs import TwoAtATime
from pzconv.parts.runs import Each, fours
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS, CORNERS, INNER_EDGES, INNER_POINTS, Region

_EVEN_POINTS = Region(lambda grid: [INNER_POINTS.on(grid).flat[::2]])
# The points are odd in number, so the last is paired with one on the frame.
_ODD_POINTS = Region(lambda grid: [[*INNER_POINTS.on(grid).flat[1::2], (2 * grid.rows - 1, 2 * grid.cols)]])
_MAJORITIES = {"shaded": "black", "tied": "grey_thick", "unshaded": "white"}
_DOTS = symbols({value: Shape("circle", paint, "small") for value, paint in _MAJORITIES.items()})
majority = given("majority", _DOTS, INNER_POINTS)
MAJORITY_TABLE = Table(INNER_POINTS, ".", codes(majority, *_MAJORITIES), spaced=False)
MAJORITY_RULE = (
    "Of the cells that a dot touches, most are shaded if it is black, most are unshaded if it is white, and exactly "
    "half are shaded if it is grey."
)
OFF_CORNERS = CELLS + INNER_EDGES


class MajorityPairs(TwoAtATime):
    """Two points to a hex digit. The last point has a digit to itself."""

    def __init__(self) -> None:
        super().__init__(majority, list(_MAJORITIES), _EVEN_POINTS, _ODD_POINTS)


def corner_counts(layer: Layer) -> LinkPart:
    """Numbers up to 4 on the grid points. Links with the flag `d` have a character for every point."""
    return OldSpelling(fours(layer, CORNERS), "d", Each(CORNERS, ".", numbers(layer, DIGIT, unknown=None, high=4)))


WHITE_OR_BLACK_DOT = symbols({paint: tiny_circle(paint) for paint in ("white", "black")})
SOLVERS_DOT = symbols({"filled": tiny_circle("green"), "hollow": tiny_circle("white")})
