"""Genres with lines from corner to corner of a cell: Crossstitch and Nanameguri."""

from __future__ import annotations

from collections.abc import Iterable

from pzconv.drawing import Mark, Shape
from pzconv.genre import DASHED, DOTS, Genre
from pzconv.genres.common import OPEN_PATH_TABLE, WALLS, walls
from pzconv.genres.tracks.free_lines import steps_of
from pzconv.genres.tracks.shared import Upon, in_place
from pzconv.layer import NOTHING, answer, given, note
from pzconv.looks.base import Also, Look, Scene
from pzconv.looks.marks import each_style, fill, symbol, symbols
from pzconv.looks.text import ArrowNumber, circled_number
from pzconv.model import Arrow, Data, Value
from pzconv.parts.file import Table
from pzconv.parts.numbers import arrow_hexes, arrows, fixed, numbers
from pzconv.parts.packed import Trits
from pzconv.parts.runs import A_TO_Z, Runs
from pzconv.parts.spelling import codes
from pzconv.regions import ALL_EDGES, CELLS, CORNERS
from pzconv.shapes import SLOPES
from pzconv.values import DIRECTIONS, NUMBERS, one_of, record

_SLANTS = ("falling", "rising", "both")  # in the order of their tokens


class _Diagonals(Look):
    """Diagonal edges. Where a cell cannot hold both, the second is left unread."""

    def __init__(self, stroke: str, slants: tuple[str, ...]) -> None:
        self.stroke = stroke
        self.slants = slants
        self.values = one_of(*slants)

    def draw(self, data: Data, scene: Scene) -> None:
        for (y, x), slant in data.items():
            for slope, run in (("falling", 1), ("rising", -1)):
                if slant in (slope, "both"):
                    scene["edge_segment"][(y - 1, x - run), (y + 1, x + run)] = self.stroke

    def claim(self, data: Data, scene: Scene) -> None:
        for ends in list(scene["edge_segment"]):
            (y, x), (end_y, end_x) = ends
            if end_y - y != abs(end_x - x) or y % 2 or x % 2 or end_y % 2:
                continue
            slope = "falling" if end_x > x else "rising"
            cells = [(one[0] + 1, (one[1] + other[1]) // 2) for one, other in steps_of(ends)]
            found = {place: slope if data.get(place, slope) == slope else "both" for place in cells}
            if all(place in scene.places and slant in self.slants for place, slant in found.items()):
                data.update(found)
                del scene["edge_segment"][ends]

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return [("edge_segment", self.stroke)]


class _Pointing(ArrowNumber):
    values = staticmethod(record(Arrow, direction=DIRECTIONS, number=NUMBERS))

    def value(self, mark: Mark, loose: bool) -> Value:
        arrow = super().value(mark, loose)
        return arrow if arrow and arrow.direction else None


_SLASHES = [each_style(name, SLOPES) for name in ("diagonal", "stroke")]

block = given("block", fill("black"))
corner_count = given("corner_count", Upon(block, circled_number()))
crossings_ahead = given("crossings_ahead", Upon(block, _Pointing("white")))
stitch = answer("stitch", Also(_Diagonals("green", _SLANTS), *_SLASHES))
no_stitch = note(
    "no_stitch",
    symbols(
        {
            "falling": Shape("grey_slash", "falling"),
            "rising": Shape("grey_slash", "rising"),
            "both": Shape("grey_mark", "cross"),
        }
    ),
)
ring = note("ring", symbol("green_mark", "circle"))
done = note("done", symbol("green_mark", "cross"))
corner_dot = note(
    "corner_dot",
    symbols({"filled": Shape("circle", "green", "tiny"), "hollow": Shape("circle", "white", "tiny")}),
    CORNERS,
)

# A letter for the helper marks of a cell, and then its stitch.
_NOTES = [marks & circle for marks in (NOTHING, *map(no_stitch, _SLANTS)) for circle in (NOTHING, ring)]
_STITCH_TOKENS = {
    letter + token: notes & facts
    for letter, notes in zip(("", *"opqrstu"), _NOTES, strict=True)
    for token, facts in {"": NOTHING, **codes(stitch, *_SLANTS), "c": done}.items()
    if letter or token
}

CROSSSTITCH = Genre(
    "crossstitch",
    "Crossstitch",
    rules="Draw two loops along the diagonals of white cells. Neither branches or crosses itself, but they may cross "
    "each other, though not in two cells that share an edge. A number in a circle counts the corners of its cell that "
    "a loop touches, and a number with an arrow counts the crossings that way up to the next black cell. An empty "
    "circle or a ? is any number but 0.",
    link=[
        Runs(
            CELLS,
            {"+": block},
            *(
                numbers(corner_count, fixed(16, width), prefix=prefix, unknown="0.", along=block)
                for width, prefix in enumerate(("0", "5", "-0"), 1)
            ),
            arrow_hexes(crossings_ahead, along=block),
            skips=A_TO_Z,
        )
    ],
    file=[
        Table(
            CELLS,
            ".",
            {"#": block},
            numbers(corner_count, prefix="0,", unknown="0,-", along=block),
            arrows(crossings_ahead, along=block),
        ),
        Table(CELLS, ".", _STITCH_TOKENS),
        Table(CORNERS, "0", codes(corner_dot, "filled", "hollow")),
    ],
    style=DOTS,
)

diagonal = given("diagonal", Also(_Diagonals("black", _SLANTS[:2]), *_SLASHES))
_DIAGONAL_TOKENS = codes(diagonal, *_SLANTS[:2])

NANAMEGURI = Genre(
    "nanameguri",
    "Nanameguri",
    rules="Draw one loop through cell centres that enters no cell twice. It visits every cell with a diagonal, and "
    "turns there so as to stay on one side of it. Thick lines and diagonals divide the board into rooms, and the loop "
    "visits each room exactly once.",
    link=[WALLS, Trits(_DIAGONAL_TOKENS)],
    file=[Table(ALL_EDGES, "0", {"1": walls}), Table(CELLS, ".", _DIAGONAL_TOKENS), OPEN_PATH_TABLE],
    style=DASHED,
    checks=[in_place(walls)],
)
