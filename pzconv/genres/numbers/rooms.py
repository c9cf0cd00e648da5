"""Genres that fill rooms with numbers."""

from __future__ import annotations

from pzconv.genre import Genre
from pzconv.genres.common import (
    BLOCKED_IF_ANY,
    WALL_TABLE,
    WALLS,
    WALLS_OR_OLDER_ROOMS,
    blocked,
    wall_in_blocked,
    walls,
)
from pzconv.genres.numbers.common import FILLED_TABLE, GIVEN_RUNS, GIVEN_TABLE, NUMBER_TOOL, TICKED_TABLE, given_number
from pzconv.genres.numbers.looks import cell_arrows
from pzconv.grid import STEPS
from pzconv.layer import Facts, given
from pzconv.looks.backed import edge_number
from pzconv.looks.base import Upon
from pzconv.model import UNKNOWN
from pzconv.parts.file import RoomIds, Table
from pzconv.parts.numbers import DIGIT, fixed, hexes, numbers
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS, INNER_EDGES

ONE_TO_SIZE = "Fill each room with the numbers from 1 to its size, once each; black cells belong to no room. "
_GIVEN_OR_BLOCKED = Table(CELLS, ".", {"#": blocked}, numbers(given_number))


def _one_to_size(id: str, name: str, rules: str, *aliases: str) -> Genre:
    return Genre(
        id,
        name,
        aliases=aliases,
        rules=ONE_TO_SIZE + rules,
        link=[WALLS, GIVEN_RUNS, BLOCKED_IF_ANY],
        file=[WALL_TABLE, _GIVEN_OR_BLOCKED, FILLED_TABLE],
        tool=NUMBER_TOOL,
    )


RIPPLE_EFFECT = _one_to_size(
    "ripple",
    "Ripple Effect",
    "Between two copies of a number in one row or column lie at least that many cells, black ones included.",
    "hakyukoka",
)
COJUN = _one_to_size(
    "cojun",
    "Cojun",
    "Cells that share an edge differ. Within a room, a number is larger than the one directly below it.",
)
MEANDERING_NUMBERS = _one_to_size(
    "meander",
    "Meandering Numbers",
    "Within a room, each number shares an edge with the next. Equal numbers never touch, even at a corner.",
)
SUGURU = _one_to_size("suguru", "Suguru (Capsules)", "Equal numbers never touch, even at a corner.")

NANRO = Genre(
    "nanro",
    "Nanro",
    rules="Write numbers in some cells, at least one in each room, so that each counts the numbered cells of its "
    "room. The numbered cells form one connected group with no 2x2 square. Equal numbers never share an edge across a "
    "wall.",
    link=[WALLS, GIVEN_RUNS],
    file=[WALLS_OR_OLDER_ROOMS, GIVEN_TABLE, TICKED_TABLE],
)

RENBAN = Genre(
    "renban",
    "Renban-Madoguchi",
    rules="Write a positive number in every cell, so that each room holds a set of consecutive numbers, once each. "
    "Two numbers on opposite sides of a wall differ by the length of that whole straight stretch of wall.",
    link=[WALLS, GIVEN_RUNS],
    file=[WALL_TABLE, GIVEN_TABLE, FILLED_TABLE],
    tool=NUMBER_TOOL,
)

pair_sum = given("pair_sum", edge_number(), INNER_EDGES)

KAZUNORI = Genre(
    "kazunori",
    "Kazunori Room",
    rules="Fill each room with the numbers from 1 to half its size, each on two cells that share an edge. No 2x2 "
    "square holds one number four times. A circled number on an edge is the sum of the cells on its two sides.",
    link=[WALLS, Runs(INNER_EDGES, hexes(pair_sum, high=255))],
    file=[
        Table(
            INNER_EDGES,
            ".",
            {"|": walls, "!": pair_sum(UNKNOWN)},
            numbers(pair_sum, along=walls),
            numbers(pair_sum, prefix="!", unknown=None),
        ),
        FILLED_TABLE,
    ],
    tool=NUMBER_TOOL,
)

largest_neighbour = given("largest_neighbour", Upon(blocked, cell_arrows("white_fat_arrow")))


def _arrow_tokens(tokens: str) -> dict[str, Facts]:
    """A black cell, and then one with each arrow."""
    return dict(zip(tokens, [blocked, *(blocked & largest_neighbour(way) for way in STEPS)], strict=True))


MAKARO = Genre(
    "makaro",
    "Makaro",
    rules=ONE_TO_SIZE + "Cells that share an edge differ. An arrow points at a number that is larger than all others "
    "that share an edge with its black cell.",
    link=[
        WALLS,
        Runs(
            CELLS,
            _arrow_tokens("abcde"),
            numbers(given_number, DIGIT, unknown=None, offset=-1, low=1),
            numbers(given_number, fixed(10, 2), unknown=None, prefix="-", offset=-1, low=11, high=99),
        ),
    ],
    file=[RoomIds(walls, blocked), Table(CELLS, ".", _arrow_tokens("#tblr"), numbers(given_number)), FILLED_TABLE],
    checks=[wall_in_blocked],
    tool=NUMBER_TOOL,
)
