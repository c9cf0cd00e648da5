"""Shading genres in which numbers give the sizes of unshaded islands."""

from pzconv.genres.common import ONE_WALL, SHADING
from pzconv.genres.numbered import numbered
from pzconv.layer import given
from pzconv.looks.text import Number
from pzconv.parts.file import Table
from pzconv.parts.numbers import numbers
from pzconv.regions import CELLS

island_size = given("island_size", Number())
diagonal_islands_size = given("diagonal_islands_size", Number())

_ONE_NUMBER_EACH = "Each group of unshaded cells holds exactly one number, which is its size."
_RECTANGLES = (
    "Shade some cells, never a whole 2x2 square, so that every group of unshaded cells is a rectangle and all these "
    "rectangles are linked through their corners. Numbers stay unshaded. A rectangle holds at most one number, which "
    "is its area."
)

NURIKABE = numbered(
    "nurikabe",
    "Nurikabe",
    island_size,
    "Shade some cells so that they form one connected wall with no 2x2 square. Numbers stay unshaded. "
    + _ONE_NUMBER_EACH,
    file=[Table(CELLS, ".", numbers(island_size), SHADING)],
)
NURIBOU = numbered(
    "nuribou",
    "Nuribou",
    island_size,
    "Shade some empty cells so that every shaded group is a straight bar, one cell wide. Bars that meet at a corner "
    "differ in length. " + _ONE_NUMBER_EACH,
)
NORINURI = numbered(
    "norinuri",
    "Norinuri",
    island_size,
    "Shade some empty cells so that every shaded group is a domino. " + _ONE_NUMBER_EACH,
)
MOCHIKORO = numbered("mochikoro", "Mochikoro", island_size, _RECTANGLES)
MOCHINYORO = numbered(
    "mochinyoro", "Mochinyoro", island_size, _RECTANGLES + " No group of shaded cells is a rectangle."
)
CORNER_CHAIN = numbered(
    "cornerch",
    "Corner Chain",
    island_size,
    "Shade some empty cells so that the groups of unshaded cells are all linked through their corners. Such a group "
    "is a rectangle if its size is even, and is not one if its size is odd. A number is the size of its group, which "
    "may hold several numbers or none.",
)
HASU_NO_MURA = numbered(
    "hasunomura",
    "Hasu no Mura",
    diagonal_islands_size,
    ONE_WALL + "Numbers stay unshaded. A number is the total size of the unshaded groups that include any of its four "
    "diagonal neighbours, with each group counted once.",
)
