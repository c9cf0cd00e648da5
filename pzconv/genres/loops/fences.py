"""Loops along the grid lines."""

from pzconv.genre import DOTS, Genre, Option
from pzconv.genres.common import (
    FENCE_TABLE,
)
from pzconv.layer import given, note
from pzconv.looks.marks import Choice
from pzconv.looks.text import Number
from pzconv.parts.file import ByVersion, Flag, Table
from pzconv.parts.numbers import numbers
from pzconv.parts.runs import fours
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS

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
