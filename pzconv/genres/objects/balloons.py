"""Dosun-Fuwari, whose black cells belong to no room."""

from __future__ import annotations

from pzconv.genre import Genre
from pzconv.genres.common import WALLS, blocked, wall_in_blocked, walls
from pzconv.genres.objects.shared import circle, empty
from pzconv.layer import answer
from pzconv.model import Puzzle
from pzconv.parts.file import FileText, Lines, RoomIds, Table
from pzconv.parts.spacings import Spacings
from pzconv.regions import CELLS

balloon = answer("balloon", circle("white"))
iron_ball = answer("iron_ball", circle("black"))


class _RoomsAndBlocks(RoomIds):
    """`#` in place of a room's number is a black cell."""

    def __init__(self) -> None:
        super().__init__(walls, blocked)
        self.layers = [walls, blocked]

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        super().read(lines, puzzle)
        lines.position -= lines.grid.rows
        cells = CELLS.of(puzzle)
        tokens = zip(cells.flat, lines.take_table(cells, "the room table"), strict=True)
        puzzle[blocked.name].update({place: True for place, token in tokens if token == "#"})

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        super().write(puzzle, out)
        rows = puzzle.grid.rows
        out.lines[-rows:] = [line.replace(".", "#") for line in out.lines[-rows:]]


DOSUN_FUWARI = Genre(
    "dosufuwa",
    "Dosun-Fuwari",
    rules="Put one balloon (a white circle) and one iron ball (a black circle) in each outlined region. A balloon "
    "rises until it meets the top of the board, a black cell or another balloon. An iron ball sinks until it meets "
    "the bottom, a black cell or another iron ball. Both pass through outlines, and each must be at rest.",
    link=[WALLS, Spacings([blocked], CELLS, ".", 36, closed=False)],
    file=[_RoomsAndBlocks(), Table(CELLS, ".", {"1": balloon, "2": iron_ball, "+": empty})],
    checks=[wall_in_blocked],
)
