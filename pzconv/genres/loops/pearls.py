"""Loops through circles."""

from pzconv.genre import DASHED, Genre
from pzconv.genres.common import (
    PATH_TABLE,
    VISIT_ALL,
)
from pzconv.layer import given
from pzconv.looks.marks import symbol
from pzconv.parts.file import Flag, Table
from pzconv.parts.packed import Trits
from pzconv.regions import CELLS

white_pearl = given("white_pearl", symbol("circle", "white_thick", "large"))
black_pearl = given("black_pearl", symbol("circle", "black", "large"))
PEARLS = {"1": white_pearl, "2": black_pearl}

MASYU = Genre(
    "mashu",
    "Masyu",
    aliases=["masyu", "pearl"],
    rules="Draw one loop through cell centres that visits every pearl. It goes straight through a white pearl and "
    "turns in at least one of the two cells next to it. It turns on a black pearl and goes straight through both cells "
    "next to it.",
    options=[VISIT_ALL],
    link=[Trits(PEARLS)],
    file=[Flag(VISIT_ALL), Table(CELLS, ".", PEARLS), PATH_TABLE],
    style=DASHED,
)
