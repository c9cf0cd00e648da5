"""The best-known genres. Between them they use the parts and looks that most others need."""

from pzconv.genre import DASHED, DOTS, Genre, Option
from pzconv.genres.common import (
    FENCE_TABLE,
    OPTIONAL_PATH_TABLE,
    PATH_TABLE,
    ROOMS,
    SHADING,
    SHADING_TABLE,
    VISIT_ALL,
    WALLS,
    WALLS_OR_OLDER_ROOMS,
)
from pzconv.layer import given, note
from pzconv.looks.marks import Choice, symbol
from pzconv.looks.text import CentredRoomNumber, Number
from pzconv.parts.file import ByVersion, Flag, Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.packed import Trits
from pzconv.parts.runs import Runs, fours
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS

island_size = given("island_size", Number())

NURIKABE = Genre(
    "nurikabe",
    "Nurikabe",
    rules="Shade some cells so that they form one connected wall with no 2x2 square. Each group of unshaded cells "
    "holds exactly one number, which is its size.",
    link=[Runs(CELLS, hexes(island_size))],
    file=[Table(CELLS, ".", numbers(island_size), SHADING)],
)

shaded_count = given("shaded_count", CentredRoomNumber(), per=ROOMS)

HEYAWAKE = Genre(
    "heyawake",
    "Heyawake",
    aliases=["heyawacky"],
    rules="Shade some cells, no two sharing an edge, so that the rest stay connected. A number counts the shaded cells "
    "in its room. No straight run of unshaded cells passes through more than two rooms.",
    link=[WALLS, Runs(ROOMS, hexes(shaded_count))],
    file=[WALLS_OR_OLDER_ROOMS, Table(CELLS, ".", numbers(shaded_count)), SHADING_TABLE, OPTIONAL_PATH_TABLE],
)

white_pearl = given("white_pearl", symbol("circle", "white_thick", "large"))
black_pearl = given("black_pearl", symbol("circle", "black", "large"))
PEARLS = {"1": white_pearl, "2": black_pearl}

MASYU = Genre(
    "mashu",
    "Masyu",
    aliases=["masyu", "pearl"],
    rules="Draw one loop through cell centres that visits every pearl. It goes straight through a white pearl and turns "
    "in at least one of the two cells next to it. It turns on a black pearl and goes straight through both cells next "
    "to it.",
    options=[VISIT_ALL],
    link=[Trits(PEARLS)],
    file=[Flag(VISIT_ALL), Table(CELLS, ".", PEARLS), PATH_TABLE],
    style=DASHED,
)

VISIT_ALL_CORNERS = Option("visit_all", "f", "The loop visits every grid point.")
fence_count = given("fence_count", Number())
side_colour = note("side_colour", Choice("fill", {"green": "green", "yellow": "yellow"}))

SLITHERLINK = Genre(
    "slither",
    "Slitherlink",
    aliases=["slitherlink"],
    rules="Draw one loop along the grid lines that never touches itself. A number counts the sides of its cell that "
    "the loop uses.",
    options=[VISIT_ALL_CORNERS],
    link=[fours(fence_count)],
    file=[
        Flag(VISIT_ALL_CORNERS),
        Table(CELLS, ".", numbers(fence_count)),
        ByVersion({0: [], 1: [Table(CELLS, "0", codes(side_colour, "green", "yellow"))]}),
        FENCE_TABLE,
    ],
    style=DOTS,
)
