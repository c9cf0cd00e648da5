"""Genres with lines from corner to corner of a cell: Crossstitch and Nanameguri."""

from __future__ import annotations

from pzconv.drawing import Shape
from pzconv.genre import DASHED, DOTS, Genre
from pzconv.genres.common import OPEN_PATH_TABLE, WALLS, crossed_off, ring, walls
from pzconv.genres.points import SOLVERS_DOT
from pzconv.layer import NOTHING, answer, given, note
from pzconv.looks.backed import circled_number
from pzconv.looks.base import Upon
from pzconv.looks.diagonals import diagonals
from pzconv.looks.marks import fill, symbols
from pzconv.looks.text import ArrowNumber
from pzconv.model import Arrow
from pzconv.parts.checks import in_place
from pzconv.parts.file import Table
from pzconv.parts.numbers import arrow_hexes, arrows, fixed, numbers
from pzconv.parts.packed import Trits
from pzconv.parts.runs import A_TO_Z, Runs
from pzconv.parts.spelling import codes
from pzconv.regions import ALL_EDGES, CELLS, CORNERS
from pzconv.values import DIRECTIONS, NUMBERS, record

_SLANTS = ("falling", "rising", "both")  # in the order of their tokens


block = given("blocked", fill("black"))
corner_count = given("corner_count", Upon(block, circled_number()))
crossings_ahead = given(
    "crossings_ahead", Upon(block, ArrowNumber("white", record(Arrow, direction=DIRECTIONS, number=NUMBERS)))
)
stitch = answer("stitch", diagonals("green", _SLANTS))
no_stitch = note(
    "no_stitch",
    symbols(
        {
            "falling": Shape("grey_slash", "falling"),
            "rising": Shape("grey_slash", "rising"),
            "both": Shape("grey_mark", "cross"),
        }
    ),
)
corner_dot = note("corner_dot", SOLVERS_DOT, CORNERS)

# A letter for the helper marks of a cell, and then its stitch.
_NOTES = [marks & circle for marks in (NOTHING, *map(no_stitch, _SLANTS)) for circle in (NOTHING, ring)]
_STITCH_TOKENS = {
    letter + token: notes & facts
    for letter, notes in zip(("", *"opqrstu"), _NOTES, strict=True)
    for token, facts in {"": NOTHING, **codes(stitch, *_SLANTS), "c": crossed_off}.items()
    if letter or token
}

CROSSSTITCH = Genre(
    "crossstitch",
    "Crossstitch",
    rules="Draw two loops along the diagonals of white cells. Neither branches or crosses itself, but they may cross "
    "each other, though not in two cells that share an edge. A number in a circle counts the corners of its cell that "
    "a loop touches, and a number with an arrow counts the crossings that way up to the next black cell. An empty "
    "circle or a ? is any number but 0.",
    link=[
        Runs(
            CELLS,
            {"+": block},
            *(
                numbers(corner_count, fixed(16, width), prefix=prefix, unknown="0.", along=block)
                for width, prefix in enumerate(("0", "5", "-0"), 1)
            ),
            arrow_hexes(crossings_ahead, along=block),
            skips=A_TO_Z,
        )
    ],
    file=[
        Table(
            CELLS,
            ".",
            {"#": block},
            numbers(corner_count, prefix="0,", unknown="0,-", along=block),
            arrows(crossings_ahead, along=block),
        ),
        Table(CELLS, ".", _STITCH_TOKENS),
        Table(CORNERS, "0", codes(corner_dot, "filled", "hollow")),
    ],
    style=DOTS,
)

diagonal = given("diagonal", diagonals("black"))
_DIAGONAL_TOKENS = codes(diagonal, *_SLANTS[:2])

NANAMEGURI = Genre(
    "nanameguri",
    "Nanameguri",
    rules="Draw one loop through cell centres that enters no cell twice. It visits every cell with a diagonal, and "
    "turns there so as to stay on one side of it. Thick lines and diagonals divide the board into rooms, and the loop "
    "visits each room exactly once.",
    link=[WALLS, Trits(_DIAGONAL_TOKENS)],
    file=[Table(ALL_EDGES, "0", {"1": walls}), Table(CELLS, ".", _DIAGONAL_TOKENS), OPEN_PATH_TABLE],
    style=DASHED,
    checks=[in_place(walls)],
)
