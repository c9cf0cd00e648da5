"""Divisions into L shapes that are one cell wide."""

from __future__ import annotations

from pzconv.genre import DASHED, Genre
from pzconv.genres.common import DIVISION_TABLE, shaded, unshaded
from pzconv.genres.division.shared import arrows_and_numbers
from pzconv.grid import STEPS
from pzconv.layer import given, note
from pzconv.looks.backed import circled_number
from pzconv.looks.marks import arrow_sets, each_style, symbol
from pzconv.looks.text import Number, Texts
from pzconv.model import UNKNOWN
from pzconv.parts.file import Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.runs import Runs
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS
from pzconv.values import DIRECTION_SETS

end_arrow = given("end_arrow", each_style("long_arrow", STEPS))
bend = given("bend", symbol("circle", "white", "large"))
size_at_bend = given("size_at_bend", circled_number())
end_or_bend = given("end_or_bend", Texts({True: "?"}))

_CUT = "Cut the board into L shapes that are one cell wide."
_CLUES = (
    "A circle is at the bend of its L, and an arrow is at an end and points to the bend. A ? may lie anywhere in an L."
)
_SIZES = "A number is the area of its L."
_ARROWS = codes(end_arrow, *STEPS)

L_ROUTE = Genre(
    "loute",
    "L-route",
    rules=f"{_CUT} {_CLUES}",
    link=[Runs(CELLS, _ARROWS, {"5": bend, ".": end_or_bend})],
    file=[Table(CELLS, ".", _ARROWS, {"5": bend, "-": end_or_bend, "o": bend}), DIVISION_TABLE],
    style=DASHED,
)

_LINK = [arrows_and_numbers(end_arrow, size_at_bend, dict.fromkeys("@%", end_or_bend))]
_FILE_CLUES = (
    _ARROWS,
    numbers(size_at_bend, prefix="o", unknown="o"),
    {"-": end_or_bend, "5": size_at_bend(UNKNOWN), "o-2": size_at_bend(UNKNOWN)},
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

count_from_bend = given("count_from_bend", Number())
pointers = note("pointers", arrow_sets("outer_arrows"))

SASHIKAZUNE = Genre(
    "sashikazune",
    "Sashikazune",
    rules=f"{_CUT} An L holds at most two numbers. A number tells how far along its arm it stands, counting the bend "
    "as 1.",
    link=[Runs(CELLS, hexes(count_from_bend))],
    file=[
        Table(CELLS, ".", numbers(count_from_bend)),
        DIVISION_TABLE,
        Table(CELLS, "0", {str(4 * code): pointers(ways) for code, ways in enumerate(DIRECTION_SETS, 1)}),
    ],
    style=DASHED,
)
