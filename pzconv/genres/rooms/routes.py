"""Genres with a way between two given cells: Nuri-Maze and Persistence of Memory."""

from __future__ import annotations

from collections.abc import Callable

from pzconv.errors import InputError
from pzconv.genre import Genre
from pzconv.genres.common import (
    LIGHT_SHADING_TABLE,
    PATH_TABLE,
    ROOM_TABLE,
    ROOMS,
    TICK_TABLE,
    WALL_TABLE,
    WALLS,
    no_path,
    spread_over_rooms,
)
from pzconv.genres.rooms.basics import WHOLE_TILES
from pzconv.genres.termini import goal, start
from pzconv.grid import labels
from pzconv.layer import given, note
from pzconv.looks.marks import fill, line, symbol
from pzconv.model import Puzzle
from pzconv.parts.file import FilePart, FileText, Lines, Table
from pzconv.parts.link import Body, LinkPart, LinkText
from pzconv.parts.numbers import BASE36
from pzconv.parts.packed import Bits
from pzconv.parts.runs import Runs, sparse
from pzconv.regions import CELLS, INNER_EDGES


class _Defaults(LinkPart, FilePart):
    """Marks that a link or file may leave out, and that pzprxs then supplies. A drawing has to show them."""

    def __init__(self, supply: Callable[[Puzzle], None]) -> None:
        self.supply = supply

    def read(self, source: Body | Lines, puzzle: Puzzle) -> None:
        self.supply(puzzle)

    def read_blank(self, puzzle: Puzzle) -> None:
        self.supply(puzzle)

    def write(self, puzzle: Puzzle, out: LinkText | FileText) -> None:
        return


def _start_and_goal_in_the_corners(puzzle: Puzzle) -> None:
    cells = CELLS.of(puzzle).flat
    for layer, place in ((start, cells[0]), (goal, cells[-1])):
        if not puzzle[layer.name]:
            puzzle[layer.name][place] = True


def _start_is_not_the_goal(puzzle: Puzzle) -> None:
    """One token cannot spell both, except in the last cell, where an unspelled goal lies."""
    if shared := (puzzle[start.name].keys() & puzzle[goal.name].keys()) - {CELLS.of(puzzle).flat[-1]}:
        raise InputError(f"Nuri-Maze has its start and its goal in one cell, {labels(shared)}")


on_route = given("on_route", symbol("circle", "white", "medium"))
off_route = given("off_route", symbol("triangle_up", "white", "medium"))
route = note("route", line())
_MAZE_CLUES = (start, goal, on_route, off_route)
_START_AND_GOAL = _Defaults(_start_and_goal_in_the_corners)

NURI_MAZE = Genre(
    "nurimaze",
    "Nuri-Maze",
    rules=WHOLE_TILES + "Tiles with a letter or symbol stay unshaded, and no 2x2 square is all shaded or all unshaded. "
    "The unshaded cells are all connected and contain no loop. The one direct way through them from S to G passes "
    "every circle and no triangle.",
    link=[WALLS, Runs(CELLS, dict(zip("1234", _MAZE_CLUES, strict=True)), skips=BASE36[5:]), _START_AND_GOAL],
    file=[
        ROOM_TABLE,
        Table(CELLS, ".", dict(zip("sgot", _MAZE_CLUES, strict=True))),
        _START_AND_GOAL,
        LIGHT_SHADING_TABLE,
        Table(INNER_EDGES, "0", {"1": route, "-1": no_path}, optional=True),
    ],
    checks=[_start_is_not_the_goal],
)

path_end = given("path_end", symbol("circle", "black", "medium"))
grey = given("grey_cell", fill("light_grey"))


def _ends_in_the_corners(puzzle: Puzzle) -> None:
    cells, ends = CELLS.of(puzzle).flat, puzzle[path_end.name]
    for place in (cells[0], cells[-1]):
        if len(ends) < 2:
            ends[place] = True


def _has_both_ends(puzzle: Puzzle) -> None:
    if (found := len(puzzle[path_end.name])) < min(2, len(CELLS.of(puzzle).flat)):
        raise InputError(f"Persistence of Memory needs two path ends, and has {found}")


class _GreyRooms(Bits):
    """One bit for each room, which stands for all its cells."""

    def __init__(self) -> None:
        super().__init__(grey, ROOMS)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        try:
            super().read(body, puzzle)
        finally:
            spread_over_rooms(grey, puzzle)


_ENDS = _Defaults(_ends_in_the_corners)

PERSISTENCE_OF_MEMORY = Genre(
    "pmemory",
    "Persistence of Memory",
    rules="Join the two black circles by one path through cell centres that enters every grey room. The path never "
    "touches itself: its cells meet at an edge or corner only where they follow one another or make one turn. Grey "
    "rooms that are shifted copies of each other hold exactly the same lines.",
    link=[WALLS, sparse(path_end), _ENDS, _GreyRooms()],
    file=[
        WALL_TABLE,
        Table(CELLS, "0", {"1": grey, "2": path_end, "3": grey & path_end}),
        _ENDS,
        PATH_TABLE,
        TICK_TABLE,
    ],
    checks=[_has_both_ends],
)
