"""The commonest layout: a number in some cells."""

from collections.abc import Sequence

from pzconv.drawing import GridStyle
from pzconv.genre import SOLID, Genre
from pzconv.genres.common import SHADING_TABLE
from pzconv.layer import Layer
from pzconv.parts.file import FilePart, Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS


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
