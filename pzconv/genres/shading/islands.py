"""Shading genres in which numbers give the sizes of islands."""

from pzconv.genre import Genre
from pzconv.genres.common import (
    SHADING,
)
from pzconv.layer import given
from pzconv.looks.text import Number
from pzconv.parts.file import Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.runs import Runs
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
