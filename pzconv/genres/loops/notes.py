"""Helper marks that several loop genres share."""

from pzconv.genres.common import directed, no_path, path
from pzconv.layer import note
from pzconv.looks.marks import Choice
from pzconv.parts.file import Table
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS, INNER_EDGES

TWO_COLOURS = Choice("fill", {"green": "green", "yellow": "yellow"})

cell_colour = note("cell_colour", TWO_COLOURS)
CELL_COLOUR_TABLE = Table(CELLS, "0", codes(cell_colour, "green", "yellow"))

DIRECTED_PATH_TABLE = Table(INNER_EDGES, "0", directed(path, no_path))
