"""Heyawake and its relatives."""

from pzconv.genre import Genre
from pzconv.genres.common import (
    OPTIONAL_PATH_TABLE,
    ROOMS,
    SHADING_TABLE,
    WALLS,
    WALLS_OR_OLDER_ROOMS,
)
from pzconv.layer import given
from pzconv.looks.text import CentredRoomNumber
from pzconv.parts.file import Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS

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
