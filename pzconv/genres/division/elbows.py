"""Divisions into L shapes that are one cell wide."""

from __future__ import annotations

from itertools import combinations

from pzconv.drawing import Shape
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import DIVISION_TABLE, shaded, unshaded
from pzconv.genres.division.shared import arrows_and_numbers
from pzconv.grid import STEPS
from pzconv.layer import given, note
from pzconv.looks.marks import each_style, symbol, symbols
from pzconv.looks.text import Number, Texts, circled_number
from pzconv.model import UNKNOWN
from pzconv.parts.file import Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.runs import Runs
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS

end_arrow = given("end_arrow", each_style("long_arrow", STEPS))
corner = given("corner", symbol("circle", "white", "large"))
corner_size = given("corner_size", circled_number())
end_or_corner = given("end_or_corner", Texts({True: "?"}))

_CUT = "Cut the board into L shapes that are one cell wide."
_CLUES = "A circle is at the bend of its L, an arrow is at an end and points to the bend, and ? is either."
_SIZES = "A number is the area of its L."
_ARROWS = codes(end_arrow, *STEPS)

L_ROUTE = Genre(
    "loute",
    "L-route",
    rules=f"{_CUT} {_CLUES}",
    link=[Runs(CELLS, _ARROWS, {"5": corner, ".": end_or_corner})],
    file=[Table(CELLS, ".", _ARROWS, {"5": corner, "-": end_or_corner, "o": corner}), DIVISION_TABLE],
    style=DASHED,
)

_LINK = [arrows_and_numbers(end_arrow, corner_size, dict.fromkeys("@%", end_or_corner))]
_FILE_CLUES = (
    _ARROWS,
    numbers(corner_size, prefix="o", unknown="o"),
    {"-": end_or_corner, "5": corner_size(UNKNOWN), "o-2": corner_size(UNKNOWN)},
)

SASHIGANE = Genre(
    "sashigane",
    "Sashigane",
    rules=f"{_CUT} {_CLUES} {_SIZES}",
    link=_LINK,
    file=[Table(CELLS, ".", *_FILE_CLUES), DIVISION_TABLE],
    style=DASHED,
)

SASHIKABE = Genre(
    "sashikabe",
    "Sashikabe",
    rules="Shade some empty cells to form one connected wall with no 2x2 square, so that each group of unshaded cells "
    f"is an L shape, one cell wide. {_CLUES} {_SIZES}",
    link=_LINK,
    file=[Table(CELLS, ".", *_FILE_CLUES, {"#": shaded, "_": unshaded})],
)

_BITS = {"left": 16, "up": 4, "right": 32, "down": 8}
_SIDE_SETS = [sides for count in range(1, 5) for sides in combinations(_BITS, count)]
count_from_bend = given("count_from_bend", Number())
pointers = note("pointers", symbols({sides: Shape("outer_arrows", sides) for sides in _SIDE_SETS}))

SASHIKAZUNE = Genre(
    "sashikazune",
    "Sashikazune",
    rules=f"{_CUT} An L holds at most two numbers. A number tells how far along its arm it stands, counting the bend "
    "as 1.",
    link=[Runs(CELLS, hexes(count_from_bend))],
    file=[
        Table(CELLS, ".", numbers(count_from_bend)),
        DIVISION_TABLE,
        Table(CELLS, "0", {str(sum(_BITS[side] for side in sides)): pointers(sides) for sides in _SIDE_SETS}),
    ],
    style=DASHED,
)
