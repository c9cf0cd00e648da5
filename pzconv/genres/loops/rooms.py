"""Loops and lines through rooms: Country Road and its relatives."""

from __future__ import annotations

from collections.abc import Sequence

from pzconv.drawing import GREYS, GridStyle
from pzconv.genre import DASHED, SOLID, Genre, Option
from pzconv.genres.common import (
    BLOCKED_IF_ANY,
    DIRECTED_TABLE,
    PATH_TABLE,
    ROOM_TABLE,
    ROOMS,
    TICK_TABLE,
    VISIT_ALL,
    WALL_TABLE,
    WALLS,
    blocked,
    spread_over_rooms,
    walls,
)
from pzconv.layer import Layer, given, note
from pzconv.looks.backed import circled_number
from pzconv.looks.base import Also, Undrawn
from pzconv.looks.marks import Choice, fill, symbol
from pzconv.looks.text import CentredRoomNumber, RoomNumber
from pzconv.model import Puzzle
from pzconv.parts.file import ByVersion, FilePart, FileText, Flag, Table
from pzconv.parts.link import Body, LinkPart, LinkText, Parts
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.packed import Bits, Trits
from pzconv.parts.runs import Each, Runs
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS
from pzconv.rooms import Rooms
from pzconv.values import NUMBERS

_LOOP = "Draw one loop through cell centres that never branches or crosses"
_FULL_LOOP = "Draw one loop through cell centres that visits each cell once. "
_PATH_AND_TICKS = (PATH_TABLE, TICK_TABLE)


def _in_rooms(
    id: str,
    name: str,
    rules: str,
    clues: tuple[LinkPart, FilePart],
    answer: Sequence[FilePart] = _PATH_AND_TICKS,
    *,
    flag: tuple[Option, FilePart] | None = None,
    style: GridStyle = DASHED,
    tool: str | None = None,
) -> Genre:
    """`clues` is what follows the walls, in a link and in a file."""
    return Genre(
        id,
        name,
        rules=rules,
        options=flag[:1] if flag else (),
        link=[WALLS, clues[0]],
        file=[*(flag[1:] if flag else ()), ByVersion({0: [ROOM_TABLE], 2: [WALL_TABLE]}), clues[1], *answer],
        style=style,
        tool=tool,
    )


def _numbers(layer: Layer) -> tuple[LinkPart, FilePart]:
    return Runs(layer.per or CELLS, hexes(layer)), Table(CELLS, ".", numbers(layer))


def _two_kinds(first: Layer, second: Layer) -> tuple[LinkPart, FilePart]:
    tokens = {"1": first, "2": second}
    return Trits(tokens), Table(CELLS, ".", tokens)


class _FlagOrEmptyLine(Flag):
    def write(self, puzzle: Puzzle, out: FileText) -> None:
        out.lines.append(self.line if puzzle.options.get(self.name) else "")


SKIP_ROOMS = Option("skip_rooms", "e", "As an exception, the loop may leave rooms out altogether.")
_BLOCKED = BLOCKED_IF_ANY, Table(CELLS, ".", {"*": blocked})

COUNTRY_ROAD = _in_rooms(
    "country",
    "Country Road",
    _LOOP + ", and enters each room exactly once. A number counts the cells of its room that the loop visits. Of two "
    "cells on either side of a wall, at least one is visited.",
    _numbers(given("visited_count", CentredRoomNumber(), per=ROOMS)),
    flag=(SKIP_ROOMS, _FlagOrEmptyLine(SKIP_ROOMS, "country_empty")),
    style=SOLID,
)
DETOUR = _in_rooms(
    "detour",
    "Detour",
    _FULL_LOOP + "A number counts the turns in its room.",
    _numbers(given("turn_count", RoomNumber(), per=ROOMS)),
)
MAXI_LOOP = _in_rooms(
    "maxi",
    "Maxi Loop",
    _FULL_LOOP + "A number is the most cells that the loop passes in its room without leaving it.",
    _numbers(given("longest_visit", RoomNumber(), per=ROOMS)),
)
DOUBLE_BACK = _in_rooms(
    "doubleback",
    "Double Back",
    "Draw one loop through cell centres that visits each white cell once, and no black cell. It enters each room "
    "exactly twice.",
    _BLOCKED,
)
RASSI_SILAI = _in_rooms(
    "rassi",
    "Rassi Silai",
    "In each room, draw one line with two ends that visits each of the room's white cells once, and no other cell. "
    "No two cells with an end in them touch, even at a corner, whether or not they are in the same room.",
    _BLOCKED,
    tool="line_and_ends",
)
ONSEN_MEGURI = _in_rooms(
    "onsen",
    "Onsen-meguri",
    "Through each circle, draw a loop of its own along cell centres; no cell is used twice. Every room is visited, "
    "and no loop enters a room twice. A loop passes equally many cells in each room that it visits, and a number in "
    "its circle says how many.",
    _numbers(given("cells_per_room", circled_number())),
    [PATH_TABLE],
)
WATARIDORI = _in_rooms(
    "wataridori",
    "Wataridori",
    "Join the circles in pairs with lines through cell centres; no cell is used twice. A line never returns to a "
    "room that it has left. A number counts the rooms that its line visits, those at both ends included.",
    _numbers(given("room_count", circled_number())),
    [PATH_TABLE],
    flag=(VISIT_ALL._replace(rule="The lines visit every cell."), Flag(VISIT_ALL)),
)

_CIRCLES = _two_kinds(
    given("white_circle", symbol("circle", "white", "large", under_lines=True)),
    given("black_circle", symbol("circle", "black", "large", under_lines=True)),
)

DOTCHI_LOOP = _in_rooms(
    "dotchi",
    "Dotchi-Loop",
    _LOOP + ", and visits every white circle and no black one. In each room, it either turns on all the white circles "
    "or goes straight through them all.",
    _CIRCLES,
)
DOTCHI_DOTCHI_LOOP = _in_rooms(
    "dotchi2",
    "Dotchi Dotchi Loop",
    _LOOP + ". In each room it visits at least one circle, along with all others of that colour and none of the "
    "other colour. It goes straight through the white circles that it visits, and turns on the black ones.",
    _CIRCLES,
)
MOON_OR_SUN = _in_rooms(
    "moonsun",
    "Moon or Sun",
    _LOOP + ", and enters each room exactly once. In a room it visits either all the suns (white circles) and no "
    "moon, or all the moons and no sun, and at least one. Along the loop, sun rooms and moon rooms alternate.",
    _two_kinds(
        given(
            "sun", Also(symbol("icon", "sun", under_lines=True), symbol("circle", "white", "large", under_lines=True))
        ),
        given("moon", symbol("icon", "moon", under_lines=True)),
    ),
)

# pzprxs lets a setter type numbers here and saves them, but neither shows nor uses them.
hidden_number = note("hidden_number", Undrawn(), values=NUMBERS)
room_guess = note("room_guess", Choice("fill", {"skipped": "purple", "visited": "yellow"}))

ALL_OR_NOTHING = _in_rooms(
    "nothing",
    "All or Nothing",
    _LOOP + ". It either skips a room, or enters it once and visits all its cells. No two skipped rooms share an edge.",
    (Parts(), Table(CELLS, ".", numbers(hidden_number))),
    [PATH_TABLE, Table(CELLS, "0", codes(room_guess, "skipped", "visited"))],
    tool="line",
)

exit_length = given("exit_length", CentredRoomNumber(), per=ROOMS)
required_room = given("required_room", fill("light_grey", also=GREYS[:3]))


class _NumbersAndShades(Each):
    """A token for each room. The shade that it gives is that of all the room's cells."""

    def __init__(self) -> None:
        plain = hexes(exit_length, unknown="4", scale=4, offset=4, low=1)
        shaded = hexes(exit_length, unknown="5", scale=4, offset=5, low=1, along=required_room)
        super().__init__(ROOMS, "0", plain, shaded, {"1": required_room})

    def read(self, body: Body, puzzle: Puzzle) -> None:
        super().read(body, puzzle)
        spread_over_rooms(required_room, puzzle)


OVOTOVATA = _in_rooms(
    "ovotovata",
    "Ovotovata",
    _LOOP + ", and visits every grey room. Wherever it crosses the wall of a numbered room, it runs straight for that "
    "many cells outside and turns in the last of them. A ? stands for any one number.",
    (
        _NumbersAndShades(),
        Table(
            CELLS,
            ".",
            numbers(exit_length, unknown="0", low=1),
            numbers(exit_length, unknown="-0", prefix="-", low=1, along=required_room),
            {"-": required_room},
        ),
    ),
    flag=(VISIT_ALL, Flag(VISIT_ALL)),
)


class _BlockedAndSlash(Bits):
    """The bits are left out if no cell is blocked. pzprxs always writes the slash, and does not need it after them."""

    def read(self, body: Body, puzzle: Puzzle) -> None:
        if not body.skip("/"):
            super().read(body, puzzle)
            body.skip("/")

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        if puzzle[self.name]:
            super().write(puzzle, out)
        out.body += "/"


_OPEN_ROOMS = Rooms(walls, blocked)
next_visit = given("next_visit", RoomNumber(), per=_OPEN_ROOMS)

REMEMBERED_LENGTH = _in_rooms(
    "remlen",
    "Remembered Length",
    "Draw one loop through cell centres that visits each white cell once, and no black cell, and choose which way "
    "it runs. Whenever it leaves a numbered room, it stays in the next room for exactly that many cells.",
    (
        Parts(_BlockedAndSlash(blocked), Runs(_OPEN_ROOMS, hexes(next_visit))),
        Table(CELLS, ".", {"#": blocked}, numbers(next_visit)),
    ),
    [DIRECTED_TABLE],
    tool="directed_line",
)
