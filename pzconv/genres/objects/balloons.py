"""Dosun-Fuwari, whose black cells belong to no room."""

from __future__ import annotations

from pzconv.genre import Genre
from pzconv.genres.common import WALLS, blocked, walls
from pzconv.genres.objects.shared import circle, empty
from pzconv.grid import edges_of
from pzconv.layer import answer
from pzconv.model import Puzzle
from pzconv.parts.file import FileText, Lines, RoomIds, Table
from pzconv.parts.link import Body, LinkText
from pzconv.parts.runs import Distances
from pzconv.regions import CELLS, INNER_EDGES

balloon = answer("balloon", circle("white"))
iron_ball = answer("iron_ball", circle("black"))


class _Blocks(Distances):
    """Distances without the last one, which would only reach the end of the board."""

    def read(self, body: Body, puzzle: Puzzle) -> None:
        cells, at = CELLS.of(puzzle).flat, 0
        # Every 36 blanks are spelled, so a link may stop only within the last 36 cells.
        while at < len(cells) and (at + 36 <= len(cells) or not body.at_end):
            token = body.take("[0-9a-z.]", self.what)
            at += 36 if token == "." else int(token, 36) + 1
            if token != "." and at <= len(cells):
                puzzle[blocked.name][cells[at - 1]] = True

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        super().write(puzzle, out)
        cells = CELLS.of(puzzle).index
        if (len(cells) - 1 - max(map(cells.__getitem__, puzzle[blocked.name]), default=-1)) % 36:
            out.body = out.body[:-1]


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


def _wall_in_blocks(puzzle: Puzzle) -> None:
    """A black cell has walls all round, whether or not the source spelled them."""
    inner = INNER_EDGES.of(puzzle).index
    puzzle[walls.name].update({edge: True for at in puzzle[blocked.name] for edge in edges_of(at) if edge in inner})


DOSUN_FUWARI = Genre(
    "dosufuwa",
    "Dosun-Fuwari",
    rules="Put one balloon (a white circle) and one iron ball (a black circle) in each outlined region. A balloon "
    "rises until it meets the top of the board, a black cell or another balloon. An iron ball sinks until it meets "
    "the bottom, a black cell or another iron ball. Both pass through outlines, and each must be at rest.",
    link=[WALLS, _Blocks(blocked, CELLS)],
    file=[_RoomsAndBlocks(), Table(CELLS, ".", {"1": balloon, "2": iron_ball, "+": empty})],
    checks=[_wall_in_blocks],
)
