"""Genres that mix borders with lines through cells."""

from __future__ import annotations

from pzconv.drawing import Sheet
from pzconv.genre import DASHED, Genre, Option
from pzconv.genres.common import PATH_TABLE, borders
from pzconv.genres.division.shared import COLOURS, arrows_and_numbers, division_beside
from pzconv.grid import STEPS, outline
from pzconv.layer import answer, given, note
from pzconv.looks.base import Trimmed
from pzconv.looks.marks import each_style, fill, outlined, single
from pzconv.looks.text import Number
from pzconv.model import Data
from pzconv.parts.file import Flag, Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.packed import Bits
from pzconv.parts.runs import Runs
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS, INNER_EDGES

# Other lines and crosses belong to the path here.
_joined = note("joined", single("path", "short"))


def _bases(tips: Data) -> Sheet:
    return {"edge": {(y - STEPS[way][0], x - STEPS[way][1]): "black" for (y, x), way in tips.items()}}


_TIP = each_style("pencil_tip", STEPS)
tip = given("tip", Trimmed(_TIP, _bases))
pencil_length = given("pencil_length", Number())
drawn_tip = answer("drawn_tip", _TIP, checked=False)
_DRAWN_TIPS = codes(drawn_tip, *STEPS)
_COLOURED_TIPS = {sign + code: colour & own for sign, colour in COLOURS.items() for code, own in _DRAWN_TIPS.items()}

PENCILS = Genre(
    "pencils",
    "Pencils",
    rules="Fill the board with pencils and their lines. A pencil is an outlined strip, one cell wide, with a tip in "
    "the cell beyond one end; any number must lie in a strip and is its length. From each tip a line runs through as "
    "many further cells as its strip has. No cell is used twice.",
    link=[arrows_and_numbers(tip, pencil_length)],
    file=[
        Table(CELLS, ".", codes(tip, *STEPS), numbers(pencil_length, prefix="o", unknown="o-2")),
        Table(INNER_EDGES, "0", borders(crossed=_joined)),
        PATH_TABLE,
        Table(CELLS, ".", COLOURS, _DRAWN_TIPS, _COLOURED_TIPS),
    ],
    style=DASHED,
    tool="edge",
)

STRINGS_MAY_TOUCH = Option("strings_may_touch", "a", "Here a string may run beside itself.")
# The outline keeps the answer check from minding whether a solver traces it.
balloon_cell = given("balloon_cell", outlined(fill("light_grey")))
balloon_size = given("balloon_size", Number())

BALLOON_BOX = Genre(
    "balloon",
    "Balloon Box",
    rules="Cut the grey cells into rectangular balloons, and tie each to its own number with one string through the "
    "centres of white cells, ending in a cell of the balloon. A number is the area of its balloon. Every white cell is "
    "used by exactly one string, which never branches and, unless stated otherwise, never runs beside itself.",
    options=[STRINGS_MAY_TOUCH],
    link=[Bits(balloon_cell), Runs(CELLS, hexes(balloon_size))],
    file=[
        Flag(STRINGS_MAY_TOUCH),
        Table(CELLS, ".", {"#": balloon_cell}, numbers(balloon_size)),
        Table(INNER_EDGES, "0", borders(division_beside(lambda puzzle: outline(puzzle[balloon_cell.name])), _joined)),
        PATH_TABLE,
    ],
    style=DASHED,
    tool="line",
)
