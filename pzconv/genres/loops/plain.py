"""Loops on a board with nothing but blocked cells or plain numbers."""

from pzconv.genre import DASHED, Genre
from pzconv.genres.common import BLOCKED_IF_ANY, CELL_COLOUR_TABLE, DIRECTED_TABLE, PATH_TABLE, VISIT_ALL, blocked
from pzconv.layer import given
from pzconv.looks.marks import symbol
from pzconv.looks.text import Number
from pzconv.parts.file import Flag, Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS

_BLOCKED_TABLE = Table(CELLS, ".", {"*": blocked})

SIMPLE_LOOP = Genre(
    "simpleloop",
    "Simple Loop",
    rules="Draw one loop through cell centres that visits each white cell once, and no black cell.",
    link=[BLOCKED_IF_ANY],
    file=[_BLOCKED_TABLE, PATH_TABLE],
    style=DASHED,
)
VERTIGO = Genre(
    "vertigo",
    "Vertigo",
    rules="Draw one loop through cell centres that visits every white cell and no black one. It may cross straight "
    "over itself, and touches itself in no other way. Followed all the way round, it turns only left or only right.",
    link=[BLOCKED_IF_ANY],
    file=[_BLOCKED_TABLE, DIRECTED_TABLE],
    style=DASHED,
)

turn_count = given("turn_count", Number())

TURNAROUND = Genre(
    "turnaround",
    "Turnaround",
    rules="Draw one loop through cell centres that never branches or crosses, and visits every clue. A number counts "
    "the turns in three cells: its own, and its two neighbours along the loop.",
    options=[VISIT_ALL],
    link=[Runs(CELLS, hexes(turn_count))],
    file=[Flag(VISIT_ALL), Table(CELLS, ".", numbers(turn_count)), PATH_TABLE],
    style=DASHED,
)

island_size = given("island_size", Number())
line_end = given("path_end", symbol("circle", "white_thick", "small"))
_ISLANDS = "Unvisited cells that share an edge form an island, and a number is the size of its island in cells. "

NURIKABE_LOOP = Genre(
    "nuriloop",
    "Nurikabe Loop",
    rules="Draw one loop through cell centres that never branches or crosses, and avoids the clues. "
    + _ISLANDS
    + "Each island has exactly one clue.",
    link=[Runs(CELLS, hexes(island_size))],
    file=[Table(CELLS, ".", numbers(island_size)), CELL_COLOUR_TABLE, PATH_TABLE],
)
GOLEM_GRAD = Genre(
    "golemgrad",
    "Golem Grad",
    rules="Join the circles in pairs with lines through cell centres that never meet, and avoid the numbers. "
    + _ISLANDS
    + "No island has two numbers. The visited cells hang together by their edges, and fill no 2x2 square.",
    link=[Runs(CELLS, hexes(island_size, low=1), {"0": line_end})],
    file=[Table(CELLS, ".", numbers(island_size, low=1), {"0": line_end}), CELL_COLOUR_TABLE, PATH_TABLE],
)
