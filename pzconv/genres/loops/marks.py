"""Marks that several loop genres share."""

from pzconv.drawing import Shape
from pzconv.genres.common import directed, no_path, path
from pzconv.layer import note
from pzconv.looks.base import Look
from pzconv.looks.marks import Choice, single
from pzconv.parts.file import Table
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS, INNER_EDGES

TWO_COLOURS = Choice("fill", {"green": "green", "yellow": "yellow"})

cell_colour = note("cell_colour", TWO_COLOURS)
CELL_COLOUR_TABLE = Table(CELLS, "0", codes(cell_colour, "green", "yellow"))

DIRECTED_PATH_TABLE = Table(INNER_EDGES, "0", directed(path, no_path))


def under_loop(name: str, style: str, size: str | None = None) -> Look:
    """A symbol that does not hide how the loop passes through it."""
    return single("shape", Shape(name, style, size, under_lines=True))
