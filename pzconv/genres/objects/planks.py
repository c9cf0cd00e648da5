"""Genres whose objects span several cells, each drawn as a line through them."""

from __future__ import annotations

from pzconv.drawing import Shape
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import crossed_off, no_path, path
from pzconv.genres.objects.shared import circle
from pzconv.layer import Facts, Layer, answer, given, note
from pzconv.looks.backed import BlackCell
from pzconv.looks.marks import line, symbol, symbols
from pzconv.looks.text import Ranged
from pzconv.parts.file import FilePart, Table
from pzconv.parts.numbers import flag_sums, hexes, numbers
from pzconv.parts.runs import Runs, fours
from pzconv.regions import CELLS, INNER_EDGES

black_cell = given("circle_count", BlackCell(4))
plank = answer("plank", line())
ball = answer("circle", circle("white", under_lines=True))
closed_end = answer("closed_end", symbol("square", "green", "tiny"), checked=False)
tick = note("tick", symbols({style: Shape("green_mark", style) for style in ("circle", "cross", "dot")}))


def _file(clue: Layer, highest: int, marks: dict[str, Facts], lines: Layer) -> list[FilePart]:
    return [
        Table(CELLS, ".", numbers(clue, high=highest)),
        Table(CELLS, "0", marks),
        Table(INNER_EDGES, "0", {"1": lines, "-1": no_path}),
    ]


_WITH_CIRCLES = flag_sums({1: ball}, {2: closed_end}, {4: tick("cross"), 16: tick("dot")}, {8: crossed_off})
_PLANKS_ALONE = flag_sums({1: tick("dot"), 4: tick("circle")}, {2: closed_end}, {8: crossed_off})
_COUNTS_CIRCLES = " A number counts the circles that share an edge with its cell."

STAIRWELL = Genre(
    "kaidan",
    "Stairwell",
    rules="Fill the white cells with white circles and with straight planks of two or more cells, drawing each plank "
    "as a line. Circles never share an edge, and the planks form one connected group. Planks that share an edge differ "
    "in length by exactly 1, and never lie end to end." + _COUNTS_CIRCLES,
    link=[fours(black_cell)],
    file=_file(black_cell, 4, _WITH_CIRCLES, plank),
)

TAKOYAKI = Genre(
    "takoyaki",
    "Takoyaki",
    rules="Cover all white cells with paths that never branch, cross or close. Each path has a white circle at both "
    "ends and one more between, and no two of these three are in the same row or column. Circles never share an "
    "edge." + _COUNTS_CIRCLES,
    link=[fours(black_cell)],
    file=_file(black_cell, 4, _WITH_CIRCLES, path),
)

circle_count = given("circle_count", Ranged(0, 4))

EDAMAME = Genre(
    "edamame",
    "Edamame",
    rules="Draw straight pods of three or more empty cells, each as a line and none overlapping, and leave the other "
    "cells connected. A pod has a white circle at both ends and exactly one between; there are no other circles."
    + _COUNTS_CIRCLES,
    link=[fours(circle_count)],
    file=_file(circle_count, 4, _WITH_CIRCLES, plank),
    style=DASHED,
)

planks_beside = given("planks_beside", Ranged(0, 4))

WITTGENSTEIN = Genre(
    "wittgen",
    "Wittgenstein Briquet",
    rules="Place straight planks of three empty cells, which never overlap, drawing each as a line, and leave the "
    "other cells connected. A number tells how many of the cells that share an edge with it belong to planks.",
    link=[fours(planks_beside)],
    file=_file(planks_beside, 4, _PLANKS_ALONE, plank),
)

blocks_around = given("blocks_around", Ranged(0, 8))
block = answer("block", line())

ZABAJABA = Genre(
    "zabajaba",
    "Zabajaba",
    rules="Place blocks on empty cells, without overlaps: three in a row, drawn as a line, or two by two, drawn as a "
    "small loop. They form one connected group, in which blocks that share an edge differ in shape or in direction. A "
    "number counts the blocks that reach into the eight cells around it.",
    link=[Runs(CELLS, hexes(blocks_around, high=8))],
    file=_file(blocks_around, 8, _PLANKS_ALONE, block),
)
