"""Loops along the grid lines."""

from __future__ import annotations

from pzconv.drawing import GridStyle, Shape
from pzconv.genre import DOTS, Genre, Option
from pzconv.genres.common import FENCE_TABLE, fence, no_fence
from pzconv.genres.loops.marks import TWO_COLOURS
from pzconv.layer import given, note
from pzconv.looks.base import AnyOf
from pzconv.looks.marks import single, symbols
from pzconv.looks.text import ArrowNumber, Number, Texts
from pzconv.model import UNKNOWN
from pzconv.parts.edge_bits import EdgeBits
from pzconv.parts.file import ByVersion, Flag, Table
from pzconv.parts.numbers import DIRECTION_CODES, arrow_hexes, arrows, digits, hex_codes, numbers
from pzconv.parts.runs import A_TO_Z, Runs, fours
from pzconv.parts.spelling import codes
from pzconv.regions import ALL_EDGES, CELLS, CORNERS
from pzconv.shapes import SIDES

VISIT_ALL_CORNERS = Option("visit_all", "f", "The loop visits every grid point.")
_LOOP = "Draw one loop along the grid lines that never touches itself. "
_SIDES_RULE = "A number counts the sides of its cell that the loop uses."

side_colour = note("side_colour", TWO_COLOURS)
_COLOUR_TABLE = Table(CELLS, "0", codes(side_colour, "green", "yellow"))
_ANSWER = [ByVersion({0: [], 1: [_COLOUR_TABLE]}), FENCE_TABLE]

fence_count = given("fence_count", Number())
sheep = given("sheep", Texts({True: "S"}, "blue", also={"🐑": True}))
wolf = given("wolf", Texts({True: "W"}, "red", also={"🐺": True}))
_ANIMALS = {"5": sheep, "6": wolf}

SLITHERLINK = Genre(
    "slither",
    "Slitherlink",
    aliases=["slitherlink"],
    rules=_LOOP + _SIDES_RULE,
    options=[VISIT_ALL_CORNERS],
    link=[fours(fence_count)],
    file=[Flag(VISIT_ALL_CORNERS), Table(CELLS, ".", numbers(fence_count)), *_ANSWER],
    style=DOTS,
)
SHEEP_WOLF_SLITHERLINK = Genre(
    "swslither",
    "Sheep Wolf Slitherlink",
    rules=_LOOP + _SIDES_RULE + " The loop encloses every sheep (S) and no wolf (W).",
    options=[VISIT_ALL_CORNERS],
    link=[Runs(CELLS, digits(fence_count, high=4), _ANIMALS, skips=A_TO_Z)],
    file=[Flag(VISIT_ALL_CORNERS), Table(CELLS, ".", numbers(fence_count, high=4), _ANIMALS), *_ANSWER],
    style=DOTS,
)
LITHERSLINK = Genre(
    "lither",
    "Litherslink",
    rules="Draw lines along the grid so that one, three or four of them meet at every grid point. They close no loop, "
    "and make at least two separate trees. A number counts the sides of its cell that have a line.",
    link=[fours(fence_count)],
    file=[Table(CELLS, ".", numbers(fence_count)), *_ANSWER],
    style=DOTS,
)

corner_mark = note(
    "corner_mark",
    symbols({"visited": Shape("circle", "green", "tiny"), "unvisited": Shape("green_mark", "cross")}),
    CORNERS,
)


def _by_corners(id: str, name: str, layer_name: str, rule: str) -> Genre:
    count = given(layer_name, Number())
    return Genre(
        id,
        name,
        rules=_LOOP + rule,
        options=[VISIT_ALL_CORNERS],
        link=[fours(count)],
        file=[
            Flag(VISIT_ALL_CORNERS),
            Table(CELLS, ".", numbers(count)),
            _COLOUR_TABLE,
            FENCE_TABLE,
            Table(CORNERS, "0", codes(corner_mark, "visited", "unvisited")),
        ],
        style=DOTS,
    )


VERTEX_SLITHERLINK = _by_corners(
    "vslither", "Vertex Slitherlink", "corner_count", "A number counts the corners of its cell that lie on the loop."
)
TOUCH_SLITHERLINK = _by_corners(
    "tslither",
    "Touch Slitherlink",
    "touch_count",
    "A number counts the separate stretches of the loop that touch its cell, along a side or just at a corner.",
)

_ARROW_SETS = {
    code: tuple(way for bit, way in enumerate(DIRECTION_CODES[1:]) if code >> bit & 1) for code in range(1, 16)
}
nearest_fences = given(
    "nearest_fences",
    AnyOf(
        symbols({ways: Shape("arrows", tuple(way for way in SIDES if way in ways)) for ways in _ARROW_SETS.values()}),
        Texts({UNKNOWN: "?"}),
    ),
)
_ARROW_FACTS = {code: nearest_fences(ways) for code, ways in _ARROW_SETS.items()}

MYOPIA = Genre(
    "myopia",
    "Myopia",
    rules=_LOOP + "Looking up, down, left and right from a clue, its arrows show all the directions in which the "
    "loop is nearest.",
    options=[VISIT_ALL_CORNERS],
    link=[Runs(CELLS, hex_codes(_ARROW_FACTS), {".": nearest_fences(UNKNOWN)})],
    file=[
        Flag(VISIT_ALL_CORNERS),
        Table(CELLS, ".", codes(nearest_fences, *_ARROW_SETS.values()), {"-": nearest_fences(UNKNOWN)}),
        _COLOUR_TABLE,
        FENCE_TABLE,
    ],
    style=DOTS,
)

length_ahead = given("length_ahead", ArrowNumber())

LINE_OF_SIGHT = Genre(
    "lineofsight",
    "Line of Sight",
    rules=_LOOP + "A number is the length of the first straight piece of the loop that lies across its arrow's way. "
    "A 0 sees no piece, and a ? sees one of any length.",
    options=[VISIT_ALL_CORNERS],
    link=[Runs(CELLS, arrow_hexes(length_ahead), skips=A_TO_Z)],
    file=[Flag(VISIT_ALL_CORNERS), Table(CELLS, ".", arrows(length_ahead)), FENCE_TABLE],
    style=DOTS,
)

erased_edge = given("erased_edge", single("hidden_edge", True), ALL_EDGES)

MEJILINK = Genre(
    "mejilink",
    "Mejilink",
    rules="Draw one loop along the dashed lines that never touches itself. The dashed lines divide the board into "
    "tiles. Each tile has as many cells as its outline has unit edges that the loop leaves unused.",
    link=[EdgeBits(erased_edge)],
    file=[Table(ALL_EDGES, "1", {"0": erased_edge, "2": fence, "-1": no_fence})],
    style=GridStyle("dashed", dots=True, frame=False),
)
