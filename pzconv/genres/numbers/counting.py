"""Genres in which each number describes what lies round it."""

from pzconv.genre import Genre
from pzconv.genres.common import WALL_TABLE, WALLS, blocked
from pzconv.genres.numbers.common import (
    DIGITS,
    FILLED_TABLE,
    GIVEN_RUNS,
    GIVEN_TABLE,
    MARKS_AND_SIGNS,
    NUMBER_TOOL,
    OCCUPANCY,
    SPARSE_TABLE,
    TICKED_TABLE,
    black_cell,
    empty,
    given_number,
)
from pzconv.genres.writing import pencilled
from pzconv.layer import given
from pzconv.looks.base import Upon
from pzconv.looks.text import ArrowNumber
from pzconv.parts.file import Table
from pzconv.parts.numbers import arrow_hexes, arrows, digits, hexes, numbers
from pzconv.parts.runs import A_TO_Z, Runs
from pzconv.regions import CELLS

_COUNT_NEIGHBOURS = (
    "Write numbers in some cells, all in one connected group, so that each counts the numbered cells that share an "
    "edge with it. "
)
_GIVEN_DIGITS = Runs(CELLS, digits(given_number), skips=A_TO_Z)

SUKORO = Genre(
    "sukoro",
    "Sukoro",
    rules=_COUNT_NEIGHBOURS + "Equal numbers never share an edge.",
    link=[_GIVEN_DIGITS],
    file=[GIVEN_TABLE, TICKED_TABLE],
)

SUKORO_ROOM = Genre(
    "sukororoom",
    "Sukoro-room",
    rules=_COUNT_NEIGHBOURS + "A room is either empty or full, and holds no number twice.",
    link=[WALLS, _GIVEN_DIGITS],
    file=[WALL_TABLE, GIVEN_TABLE, TICKED_TABLE],
)

VIEW = Genre(
    "view",
    "View",
    rules="Write numbers in some cells, all in one connected group. Each counts the empty cells that it sees along "
    "its row and column, as far as the next number or the frame. Equal numbers never share an edge.",
    link=[GIVEN_RUNS],
    file=[GIVEN_TABLE, SPARSE_TABLE],
    tool=NUMBER_TOOL,
)

SIMPLE_GAKO = Genre(
    "simplegako",
    "Simple Gako",
    rules="Write a number in every cell. Each counts the cells of its row and column that hold that number, its own "
    "cell counted once.",
    link=[GIVEN_RUNS],
    file=[GIVEN_TABLE, FILLED_TABLE],
    tool=NUMBER_TOOL,
)

SOUL_MATES = Genre(
    "soulmates",
    "Soul Mates",
    rules="Write numbers in some white cells. From each number, steps between cells that share an edge lead through "
    "empty white cells to exactly one equal number. The shortest such walk has that number of steps.",
    link=[Runs(CELLS, {"0": blocked}, hexes(given_number, low=1))],
    file=[
        Table(CELLS, ".", numbers(given_number, unknown=None), {"#": blocked}),
        Table(CELLS, ".", pencilled(DIGITS, OCCUPANCY, marks=MARKS_AND_SIGNS)),
    ],
    tool=NUMBER_TOOL,
)

first_ahead = given("first_ahead", Upon(blocked, ArrowNumber("white")))

HEBI = Genre(
    "hebi",
    "Hebi-Ichigo",
    aliases=["snakes"],
    rules="Write snakes in the white cells: chains of 1, 2, 3, 4, 5 joined by edges, no two sharing an edge. A snake "
    "looks straight on from its 2 through its 1, and sees no other snake before a black cell or the frame. A clue is "
    "the first number that its arrow meets before a black cell or the frame, or 0 if there is none.",
    link=[Runs(CELLS, {"0.": black_cell}, arrow_hexes(first_ahead, black_cell), skips=A_TO_Z)],
    file=[
        Table(CELLS, ".", {"0,-": black_cell}, arrows(first_ahead, black_cell)),
        Table(CELLS, ".", DIGITS, {"+": empty}),
    ],
)
