"""Rectangular loops that may cross one another."""

from pzconv.genre import DASHED, Genre
from pzconv.genres.common import PATH_TABLE, ROOM_TABLE, ROOMS, TICK_TABLE, WALLS, blocked
from pzconv.genres.tracks.shared import OPEN_CIRCLE
from pzconv.layer import given
from pzconv.looks.backed import circled_number
from pzconv.looks.text import RoomNumber
from pzconv.parts.file import Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.packed import Bits
from pzconv.parts.runs import Runs
from pzconv.parts.spacings import Spacings
from pzconv.regions import CELLS

_RECTANGLES = "Draw rectangles through cell centres. They may cross, but never share a corner or a stretch of side. "

visited_count = given("visited_count", RoomNumber(), per=ROOMS)

NAGENAWA = Genre(
    "nagenawa",
    "Nagenawa",
    rules=_RECTANGLES + "A number counts the cells of its room that have a line.",
    link=[WALLS, Runs(ROOMS, hexes(visited_count))],
    file=[ROOM_TABLE, Table(CELLS, ".", numbers(visited_count)), PATH_TABLE, TICK_TABLE],
    style=DASHED,
)

RING_RING = Genre(
    "ringring",
    "Ring-ring",
    rules=_RECTANGLES + "Every white cell has a line, and no black cell has one.",
    link=[Spacings([blocked], CELLS, ".", 36, closed=False)],
    file=[Table(CELLS, "0", {"1": blocked}), PATH_TABLE],
    style=DASHED,
)

planet = given("planet", OPEN_CIRCLE)
sun = given("sun", circled_number("black"))

ORBITAL = Genre(
    "orbital",
    "Orbital",
    rules=_RECTANGLES + "Each black circle lies inside exactly one rectangle and on none, and no rectangle surrounds "
    "two of them. Every white circle lies on a rectangle. A number counts the white circles on the rectangle round it.",
    link=[Bits(planet), Runs(CELLS, hexes(sun))],
    file=[Table(CELLS, ".", {"#": planet}, numbers(sun)), PATH_TABLE],
    style=DASHED,
)
