"""The layers and layouts that the genres with rooms share."""

from __future__ import annotations

from collections.abc import Sequence

from pzconv.drawing import GridStyle
from pzconv.genre import SOLID, Genre, Option
from pzconv.genres.common import LIGHT_SHADING_TABLE, ROOMS, WALLS, WALLS_OR_OLDER_ROOMS
from pzconv.layer import Layer, given
from pzconv.looks.text import CentredRoomNumber
from pzconv.parts.file import FilePart, Flag, Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS

COUNTED = "A number counts the shaded cells in its room. "
PARTED_BY_WALLS = "Shaded cells never face each other across a wall. "
TWO_ROOMS_AT_MOST = "No straight run of unshaded cells crosses more than one wall."
WHOLE_TILES = "Shade some of the outlined tiles, each as a whole. "


def room_number(name: str) -> Layer:
    return given(name, CentredRoomNumber(), per=ROOMS)


shaded_count = room_number("shaded_count")


def numbered_rooms(
    id: str,
    name: str,
    clue: Layer,
    rules: str,
    *,
    walls: FilePart = WALLS_OR_OLDER_ROOMS,
    marks: Sequence[FilePart] = (LIGHT_SHADING_TABLE,),
    options: Sequence[Option] = (),
    aliases: Sequence[str] = (),
    style: GridStyle = SOLID,
    tool: str | None = None,
) -> Genre:
    """A genre whose rooms may each have a number. Its file lists the `walls`, the numbers and then the `marks`."""
    link = [WALLS, Runs(ROOMS, hexes(clue))]
    file = [*map(Flag, options), walls, Table(CELLS, ".", numbers(clue)), *marks]
    return Genre(id, name, rules=rules, link=link, file=file, options=options, aliases=aliases, style=style, tool=tool)
