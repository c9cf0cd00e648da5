"""Genres with numbered rooms that are solved with bars, pins or borders."""

from pzconv.drawing import Shape
from pzconv.genre import DASHED, Genre, Option
from pzconv.genres.common import ROOM_TABLE, ROOMS, TICK_TABLE, WALLS, division, edge_cross, joined, walls
from pzconv.genres.rooms.basics import numbered_rooms, room_number
from pzconv.layer import NOTHING, answer, given, note
from pzconv.looks.bars import Bars
from pzconv.looks.marks import symbol
from pzconv.looks.text import RoomNumber
from pzconv.parts.file import Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.runs import Runs
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS, CORNERS, INNER_EDGES
from pzconv.shapes import AXES

bar = answer("bar", Bars(*AXES))
ladder = answer("ladder", Bars(*AXES))

JUOSAN = numbered_rooms(
    "juosan",
    "Juosan",
    given("majority_count", RoomNumber(), per=ROOMS),
    "Draw a horizontal or a vertical bar through every cell. Three bars never lie side by side, though any number may "
    "run end to end. A number counts the bars of the commoner direction in its room, or of either if they are level.",
    walls=ROOM_TABLE,
    marks=[Table(CELLS, "0", codes(bar, "vertical", "horizontal"), {".": NOTHING})],
    style=DASHED,
)
LADDERS = numbered_rooms(
    "ladders",
    "Ladders",
    given("ladder_count", RoomNumber(), per=ROOMS),
    "Draw ladders, each a bar across one cell, with a wall at both ends and two different rooms behind those walls. A "
    "ladder links those two rooms, but not the one that it stands in, and all rooms must be linked into one network. "
    "Ladders never meet end to end. A number counts the ladders that stand in its room.",
    marks=[
        Table(CELLS, "0", codes(ladder, "vertical", "horizontal")),
        Table(INNER_EDGES, "0", {"-1": edge_cross}),
        TICK_TABLE,
    ],
)

pin = answer("pin", symbol("circle", "white", "medium", also=[Shape("circle", "black")]), CORNERS)
no_pin = note("no_pin", symbol("green_mark", "cross"), CORNERS)

HEYAPIN = numbered_rooms(
    "heyapin",
    "Heyapin",
    room_number("pin_count"),
    "Put pins, drawn as white circles, on some grid corners, those on the frame included. A number counts the pins "
    "inside its room or on its outline. A pin fastens together the rooms that it touches, and all rooms must be "
    "fastened into one piece.",
    marks=[Table(CORNERS, "0", {"1": pin, "2": no_pin})],
    options=[Option("shared_pins", "o", "Every pin touches at least two rooms.")],
    tool="corner_circles",
)

city_count = room_number("city_count")

SENDAI_MIYAGI = Genre(
    "sendai",
    "Sendai-Miyagi",
    rules="Draw borders to cut each room into cities, or leave it as one city; every border parts two cities. A "
    "number counts the cities in its room. Each city shares an edge with another, in any room, that is a shifted copy "
    "of it.",
    link=[WALLS, Runs(ROOMS, hexes(city_count))],
    file=[
        Table(CELLS, ".", numbers(city_count)),
        Table(INNER_EDGES, "0", {"1": walls, "2": division, "4": joined, "5": walls & joined, "6": division & joined}),
    ],
    style=DASHED,
)
