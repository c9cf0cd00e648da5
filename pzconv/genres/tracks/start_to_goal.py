"""Paths from S to G: Haisu, Kaisu and Building Walk."""

from __future__ import annotations

from pzconv.drawing import Shape
from pzconv.genre import Genre, Option
from pzconv.genres.common import DIRECTED_TABLE, WALL_TABLE, WALLS
from pzconv.genres.termini import goal, start
from pzconv.genres.tracks.shared import OPEN_CIRCLE
from pzconv.layer import given
from pzconv.looks.base import Backed
from pzconv.looks.marks import fill, symbols
from pzconv.looks.text import KnownNumber, Number
from pzconv.parts.file import ByVersion, Flag, PositionLine, Table
from pzconv.parts.link import Position
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.runs import Runs, sparse
from pzconv.regions import CELLS
from pzconv.values import one_of

_ENDS = [Position(start), Position(goal)]
_ENDS_LINE = PositionLine(start, goal)
_ROUTE_TABLE = ByVersion({1: [DIRECTED_TABLE]})  # version 0 only lacks direction marks
_EVERY_CELL = (
    "Draw one path from S to G through the centres of all cells, which never branches or crosses. It may enter a room "
    "several times. "
)

visit_number = given("visit_number", Number())

HAISU = Genre(
    "haisu",
    "Haisu",
    rules=_EVERY_CELL + "A number says on which of its visits to the room the path passes that cell.",
    link=[*_ENDS, WALLS, Runs(CELLS, hexes(visit_number))],
    file=[_ENDS_LINE, WALL_TABLE, Table(CELLS, ".", numbers(visit_number)), _ROUTE_TABLE],
)

circle = given("circle", OPEN_CIRCLE)

KAISU = Genre(
    "kaisu",
    "Kaisu",
    rules=_EVERY_CELL + "On its first visit to a room it passes one circle or none, on its second two or none, and so "
    "on.",
    link=[*_ENDS, WALLS, sparse(circle)],
    file=[_ENDS_LINE, WALL_TABLE, Table(CELLS, ".", {"1": circle}), _ROUTE_TABLE],
)

KNOWN_HEIGHT = Option("known_height", "m", "No floor is higher than the largest number.")
floor = given("floor", KnownNumber())
elevator = given(
    "elevator",
    Backed(
        symbols({way: Shape(f"triangle_{way}", "black", "medium") for way in ("up", "down")}),
        fill("light_grey"),
        bare="either",
    ),
    values=one_of("up", "down", "either"),
)

BUILDING_WALK = Genre(
    "bdwalk",
    "Building Walk",
    rules="Draw one path from S to G through cell centres that visits every number and every grey elevator, and never "
    "branches or crosses. The path changes floor at each elevator and nowhere else, by one floor or more, going the "
    "way of the triangle if there is one. A number is the floor that the path is on there, and the lowest floor is 1.",
    options=[KNOWN_HEIGHT],
    link=[
        *_ENDS,
        Runs(
            CELLS,
            {"0": elevator("up"), "1": elevator("down"), ".": elevator("either")},
            hexes(floor, unknown=None, offset=1, low=1),
        ),
    ],
    file=[
        Flag(KNOWN_HEIGHT),
        _ENDS_LINE,
        Table(
            CELLS,
            ".",
            {"U": elevator("up"), "D": elevator("down"), "-": elevator("either")},
            numbers(floor, unknown=None),
        ),
        DIRECTED_TABLE,
    ],
)
