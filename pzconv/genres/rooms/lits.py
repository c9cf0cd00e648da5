"""LITS and the other genres whose only clues are their rooms."""

from __future__ import annotations

from pzconv.genre import Genre
from pzconv.genres.common import LIGHT_SHADING_TABLE, ONE_WALL, WALL_TABLE, WALLS, WALLS_OR_OLDER_ROOMS, walls
from pzconv.grid import sides_of
from pzconv.model import Puzzle
from pzconv.parts.link import Body, Parts
from pzconv.regions import CELLS, INNER_EDGES


class _WallsOrLetters(Parts):
    """With the flag `d`, a link has a character for each cell, and a wall wherever two neighbours differ."""

    def read(self, body: Body, puzzle: Puzzle) -> None:
        body.take_flag("c")  # marks the current spelling
        if not body.take_flag("d"):
            super().read(body, puzzle)
            return
        letter_of = {place: body.take("[0-9A-Za-z]", "the rooms") for place in CELLS.of(puzzle).flat}
        for edge in INNER_EDGES.of(puzzle).flat:
            one, other = sides_of(edge)
            if letter_of[one] != letter_of[other]:
                puzzle[walls.name][edge] = True


_LINK = [_WallsOrLetters(WALLS)]
_FILE = [WALLS_OR_OLDER_ROOMS, LIGHT_SHADING_TABLE]
_DIFFERENT = "that share an edge differ in shape, however they are turned or flipped."

LITS = Genre(
    "lits",
    "LITS",
    rules=ONE_WALL
    + "The shaded cells of each room are one tetromino: four cells joined by their edges. Tetrominoes "
    + _DIFFERENT,
    link=_LINK,
    file=_FILE,
)
INVERSE_LITSO = Genre(
    "invlitso",
    "Inverse LITSO",
    rules=ONE_WALL + "The unshaded cells of each room are one tetromino: four cells joined by their edges, which may "
    "be a square. Tetrominoes " + _DIFFERENT,
    link=_LINK,
    file=_FILE,
)
NORINORI = Genre(
    "norinori",
    "Norinori",
    rules="Shade two cells in every room. The shaded cells form dominoes, which may lie across walls and never share "
    "an edge with one another.",
    link=[WALLS],
    file=_FILE,
)
ANYMINO = Genre(
    "anymino",
    "Anymino",
    rules=ONE_WALL + "The shaded cells of each room are one connected piece, which shares an edge with at least one "
    "other piece of the same area. Pieces " + _DIFFERENT,
    link=[WALLS],
    file=[WALL_TABLE, LIGHT_SHADING_TABLE],
)
DISCONNECTION = Genre(
    "disco",
    "Disconnection",
    rules=ONE_WALL + "Taken on its own, every room holds exactly two separate groups of shaded cells.",
    link=[WALLS],
    file=[WALL_TABLE, LIGHT_SHADING_TABLE],
)
