"""Genres with walls, whose clues belong to a cell or a point and not to a room."""

from __future__ import annotations

from pzconv.drawing import Shape
from pzconv.genre import DASHED, Genre, Option
from pzconv.genres.common import LIGHT_SHADING_TABLE, ROOM_TABLE, WALL_TABLE, WALLS, WALLS_OR_OLDER_ROOMS
from pzconv.genres.points import OFF_CORNERS, WHITE_OR_BLACK_DOT
from pzconv.genres.rooms.basics import PARTED_BY_WALLS
from pzconv.layer import answer, given, note
from pzconv.looks.backed import circled_number
from pzconv.looks.base import Also
from pzconv.looks.marks import fill, single, symbol
from pzconv.looks.text import ArrowNumber, Number
from pzconv.parts.checks import in_place
from pzconv.parts.file import Flag, Table
from pzconv.parts.masks import InvertedBits
from pzconv.parts.numbers import arrow_hexes, arrows, hexes, numbers
from pzconv.parts.runs import A_TO_Z, Runs, dots
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS, INNER_POINTS

block_ahead = given("block_ahead", ArrowNumber())

KUROCLONE = Genre(
    "kuroclone",
    "Kuroclone",
    rules="In every room, shade two separate blocks of cells joined by their edges, alike in shape though perhaps "
    "turned or flipped. " + PARTED_BY_WALLS + "Clues stay unshaded. The cell next to a clue, in the direction of its "
    "arrow, belongs to a block of that area.",
    link=[WALLS, Runs(CELLS, arrow_hexes(block_ahead), skips=A_TO_Z)],
    file=[ROOM_TABLE, Table(CELLS, ".", arrows(block_ahead)), LIGHT_SHADING_TABLE],
)

bordering_shaded = given("bordering_shaded", Number())

KUROMENBUN = Genre(
    "kuromenbun",
    "Kuromenbun",
    rules="Shade some cells without numbers. Walls and shaded cells together cut the rest into areas, none with more "
    "than one number. A number counts the shaded cells that share an edge with its area.",
    link=[WALLS, Runs(CELLS, hexes(bordering_shaded))],
    file=[WALL_TABLE, Table(CELLS, ".", numbers(bordering_shaded)), LIGHT_SHADING_TABLE],
    style=DASHED,
)

black_circle = given("black_circle", symbol("circle", "black", "large"))
white_circle = given("white_circle_count", circled_number())

MARTINI = Genre(
    "martini",
    "Martini",
    rules="In each room, shade at most one block of cells joined by their edges, so that all black circles are shaded "
    "and no white one is. " + PARTED_BY_WALLS + "All shaded cells hang together through edges and corners. A number "
    "counts the white circles, its own included, in its connected unshaded area, which walls do not limit.",
    link=[WALLS, Runs(CELLS, {"0": black_circle}, hexes(white_circle, low=1))],
    file=[
        WALLS_OR_OLDER_ROOMS,
        Table(CELLS, ".", {"0": black_circle}, numbers(white_circle, low=1)),
        LIGHT_SHADING_TABLE,
    ],
)

_WHITE_CIRCLE = Shape("circle", "white", "medium", under_lines=True)
circle = given("circle", single("shape", _WHITE_CIRCLE, [Shape("circle", "dashed")]))
blackened = answer("blackened", Also(symbol("circle", "black", "medium"), fill("dark_grey")))
stays_white = note("stays_white", Also(fill("green"), symbol("circle", "white"), symbol("mark", "dot")))


NONDANGO = Genre(
    "nondango",
    "Nondango",
    rules="Turn one circle black in every room, and leave the others as they are. No three successive cells of a row, "
    "column or diagonal hold circles of one colour.",
    link=[WALLS, InvertedBits(circle)],
    file=[
        ROOM_TABLE,
        Table(CELLS, ".", {"#": circle & blackened, "%": circle & stays_white, "o": circle, "+": stays_white}),
    ],
    tool="circle_symbols",
)

CONNECTED_SHADING = Option("connected_shading", "c", "The shaded cells are all connected.")
centre = given("centre", WHITE_OR_BLACK_DOT, OFF_CORNERS)


NURI_UZU = Genre(
    "nuriuzu",
    "Nuri-uzu",
    rules="Shade some cells that touch no dot, so that every connected unshaded area holds one dot. Each area looks "
    "the same after a half turn about its dot. No 2x2 square is all shaded or all unshaded.",
    options=[CONNECTED_SHADING],
    link=[dots(INNER_POINTS, centre("white"), centre("black"))],
    file=[
        Flag(CONNECTED_SHADING),
        Table(INNER_POINTS, ".", codes(centre, "white", "black"), spaced=False),
        LIGHT_SHADING_TABLE,
    ],
    style=DASHED,
    checks=[in_place(centre)],
)
