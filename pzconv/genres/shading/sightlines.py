"""Shading genres whose numbers look along their row and column."""

from pzconv.genre import UNFRAMED
from pzconv.genres.common import APART, CROSSES_IF_ANY, ONE_WALL, SHADING, SHADING_TABLE, crossed_off, joined, unshaded
from pzconv.genres.numbered import numbered
from pzconv.genres.shading.basics import SHADING_OR_DONE_TABLE
from pzconv.genres.shading.outlines import Outline
from pzconv.layer import answer, given
from pzconv.looks.backed import circled_number
from pzconv.looks.base import Also
from pzconv.looks.marks import fill
from pzconv.looks.text import Number
from pzconv.parts.file import Table
from pzconv.regions import CELLS, INNER_EDGES

cells_seen = given("cells_seen", Number())
circled_cells_seen = given("cells_seen", circled_number())
cape = given("cape", circled_number())
largest_rectangle = given("largest_rectangle", circled_number())
shaded_seen = given("shaded_seen", Number())
distance_to_shaded = given("distance_to_shaded", Number())
# Cave is also solved by drawing a loop round the unshaded cells.
rock = answer("shaded", Also(fill("dark_grey"), Outline(inside=False)))

_SEES = "counts the unshaded cells that it sees along its row and column, itself included; shaded cells block the view."

CAVE = numbered(
    "cave",
    "Cave",
    cells_seen,
    "Shade some cells so that the unshaded ones are connected and every shaded group reaches the edge of the board. "
    f"A number stays unshaded, and {_SEES}",
    marks=[Table(CELLS, ".", {"#": rock, "+": unshaded}), CROSSES_IF_ANY],
    style=UNFRAMED,
    aliases=["bag"],
)
CITY_SPACE = numbered(
    "cityspace",
    "City Space",
    cells_seen,
    "Shade some cells so that every shaded group is a straight bar, one cell wide and at least two long. The unshaded "
    f"cells are connected and contain no loop, not even a 2x2 square. A number stays unshaded, and {_SEES}",
    style=UNFRAMED,
)
KURODOKO = numbered(
    "kurodoko",
    "Kurodoko",
    circled_cells_seen,
    f"{APART}Circles stay unshaded. A number {_SEES}",
    marks=[SHADING_TABLE, CROSSES_IF_ANY],
)
NURIMISAKI = numbered(
    "nurimisaki",
    "Nurimisaki",
    cape,
    "Shade some cells so that the unshaded ones are connected and no 2x2 square is all shaded or all unshaded. The "
    "circles are exactly the dead ends: the unshaded cells with just one unshaded neighbour. "
    f"A number {_SEES}",
)
TERRITORY = numbered(
    "teri",
    "Territory",
    largest_rectangle,
    APART + "Circles stay unshaded. Of all the rectangles of unshaded cells that cover a number, the largest has that "
    "area.",
    marks=[SHADING_TABLE, Table(INNER_EDGES, "0", {"-1": joined}, optional=True)],
)
CANAL_VIEW = numbered(
    "canal",
    "Canal View",
    shaded_seen,
    ONE_WALL + "A number stays unshaded, and counts the shaded cells in the unbroken straight runs that start next to "
    "it and lead up, down, left and right.",
    marks=[Table(CELLS, ".", SHADING, {"c": crossed_off})],
)
KUROCHUTE = numbered(
    "kurochute",
    "Kurochute",
    distance_to_shaded,
    APART + "Numbers stay unshaded. Among the cells that lie exactly that many steps from a number in its row or "
    "column, just one is shaded.",
    marks=[SHADING_OR_DONE_TABLE, CROSSES_IF_ANY],
)
