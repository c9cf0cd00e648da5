"""The layers and layouts that the shading genres share."""

from __future__ import annotations

from collections.abc import Sequence

from pzconv.drawing import GridStyle
from pzconv.genre import SOLID, Genre
from pzconv.genres.common import SHADING, SHADING_TABLE, unshaded
from pzconv.layer import Layer, answer, note
from pzconv.looks.marks import cross, fill, symbol
from pzconv.parts.file import FilePart, Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS, INNER_EDGES

APART = "Shade some cells, no two sharing an edge, so that the unshaded cells stay connected. "
ONE_WALL = "Shade some cells so that they are all connected and never cover a 2x2 square. "

# For genres whose shading may cover a clue, which must stay legible.
lightly_shaded = answer("shaded", fill("grey"))
LIGHT_SHADING_TABLE = Table(CELLS, ".", {"#": lightly_shaded, "+": unshaded})

edge_cross = note("edge_cross", cross("path"))
CROSSES_IF_ANY = Table(INNER_EDGES, "0", {"-1": edge_cross}, optional=True)

clue_done = note("clue_done", symbol("green_mark", "rising"))
SHADING_OR_DONE_TABLE = Table(CELLS, ".", {"1": SHADING["#"], "+": unshaded, "-": clue_done})


def numbered(
    id: str,
    name: str,
    clue: Layer,
    rules: str,
    *,
    marks: Sequence[FilePart] = (SHADING_TABLE,),
    file: Sequence[FilePart] = (),
    style: GridStyle = SOLID,
    aliases: Sequence[str] = (),
) -> Genre:
    """A genre with a number in some cells. Unless a `file` is given, it lists the numbers and then the `marks`."""
    tables = file or [Table(CELLS, ".", numbers(clue)), *marks]
    return Genre(id, name, rules=rules, link=[Runs(CELLS, hexes(clue))], file=tables, style=style, aliases=aliases)
