"""Shading genres with circles in cells."""

from __future__ import annotations

from pzconv.drawing import Shape
from pzconv.genre import Genre
from pzconv.genres.common import APART, CROSSES_IF_ANY, LIGHT_SHADING_TABLE, ONE_WALL, unshaded
from pzconv.genres.numbered import numbered
from pzconv.genres.shading.basics import SHADING_OR_DONE_TABLE
from pzconv.layer import answer, given
from pzconv.looks.backed import circled_number
from pzconv.looks.marks import Gap, symbol, symbols
from pzconv.looks.text import Caption, KnownNumber
from pzconv.parts.file import Line, Table
from pzconv.parts.link import IfAny, Literal
from pzconv.parts.numbers import numbers
from pzconv.parts.packed import Bits, Trits
from pzconv.parts.runs import Each
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS, WHOLE_BOARD

white_circle = given("white_circle", symbol("circle", "white", "medium"))
black_circle = given("black_circle", symbol("circle", "black", "medium"))
circles_reached = given("circles_reached", circled_number())
block_size = given("block_size", Caption("Block size: {}", KnownNumber(), also=["Size: {}", "{}"]), exactly=1)
gap = given("gap", Gap())
placed_circle = answer(
    "placed_circle", symbols({colour: Shape("circle", colour, "medium") for colour in ("white", "black")})
)

_CIRCLES = {"1": white_circle, "2": black_circle}
_CIRCLE_TABLE = Table(CELLS, ".", _CIRCLES)
_CIRCLE_RULE = "Cells with black circles are shaded, and those with white circles are not."
_SIZE = numbers(block_size, unknown=None)

YIN_YANG = Genre(
    "yinyang",
    "Yin-Yang",
    rules="Fill every empty cell with a black or a white circle. The black circles are all connected through edges, "
    "and so are the white ones. Every 2x2 square holds both colours.",
    link=[Trits(_CIRCLES)],
    file=[_CIRCLE_TABLE, Table(CELLS, ".", codes(placed_circle, "white", "black"))],
)
CIRCLES_AND_SQUARES = Genre(
    "circlesquare",
    "Circles and Squares",
    rules=f"{ONE_WALL}Every group of unshaded cells is a square. {_CIRCLE_RULE}",
    link=[Trits(_CIRCLES)],
    file=[_CIRCLE_TABLE, LIGHT_SHADING_TABLE],
)
ISOWATARI = Genre(
    "isowatari",
    "Isowatari",
    rules="Shade some cells so that every shaded group has the size given under the board. The unshaded cells are "
    f"connected and never fill a 2x2 square. {_CIRCLE_RULE}",
    link=[Each(WHOLE_BOARD, "", _SIZE), Literal("/"), Trits(_CIRCLES), IfAny(Bits(gap))],
    # The file lists the circles twice, and likewise the cells marked unshaded.
    file=[
        Line(_SIZE),
        Table(CELLS, ".", {"*": gap}, _CIRCLES),
        _CIRCLE_TABLE,
        Table(CELLS, ".", {"+": unshaded}),
        LIGHT_SHADING_TABLE,
    ],
)
OASIS = numbered(
    "oasis",
    "Oasis",
    circles_reached,
    APART + "Circles stay unshaded, and no 2x2 square is wholly unshaded. A number counts the other circles that can "
    "be reached from it without passing through a shaded cell or another circle.",
    marks=[SHADING_OR_DONE_TABLE, CROSSES_IF_ANY],
)
