"""Genres that write each room's size in one of its cells."""

from pzconv.genre import Genre
from pzconv.genres.common import WALL_TABLE, WALLS
from pzconv.genres.numbers.common import DIGITS, GIVEN_RUNS, GIVEN_TABLE, crossed, empty, given_number
from pzconv.layer import given
from pzconv.looks.marks import fill
from pzconv.looks.text import KnownNumber
from pzconv.model import UNKNOWN
from pzconv.parts.file import Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.packed import Bits
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS

ONE_SIZE = "Each room holds exactly one number, which is its size. "
_ANSWER_TABLE = Table(CELLS, ".", DIGITS, {"+": empty})

HANARE = Genre(
    "hanare",
    "Hanare-gumi",
    rules=ONE_SIZE + "Where two numbers follow each other in a row or column, the count of empty cells between them "
    "is their difference.",
    link=[WALLS, GIVEN_RUNS],
    file=[WALL_TABLE, GIVEN_TABLE, _ANSWER_TABLE],
)

known_number = given("given_number", KnownNumber())

PUTTERIA = Genre(
    "putteria",
    "Putteria",
    rules=ONE_SIZE + "No two numbers share an edge, and no number appears twice in a row or column. A cell with a "
    "cross stays empty.",
    link=[WALLS, Runs(CELLS, hexes(known_number, unknown=None), {".": crossed})],
    file=[WALL_TABLE, Table(CELLS, ".", numbers(known_number, unknown=None), {"-": crossed}), _ANSWER_TABLE],
)

grey = given("grey_cell", fill("light_grey"))

TWIN_AREA = Genre(
    "twinarea",
    "Twin Area",
    rules=ONE_SIZE + "No two numbers share an edge. The numbers in each connected group of grey cells add up to the "
    "size of that group.",
    link=[WALLS, GIVEN_RUNS, Bits(grey)],
    file=[
        WALL_TABLE,
        Table(
            CELLS,
            ".",
            {"-": grey, "--2": grey & given_number(UNKNOWN)},
            numbers(given_number, unknown=None, low=1),
            numbers(given_number, unknown=None, low=1, prefix="-", along=grey),
        ),
        _ANSWER_TABLE,
    ],
)
