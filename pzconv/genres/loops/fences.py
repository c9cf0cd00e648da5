"""Loops along the grid lines."""

from __future__ import annotations

from pzconv.drawing import GridStyle, Shape
from pzconv.genre import DOTS, Genre, Option
from pzconv.genres.common import CELL_COLOUR_TABLE, FENCE_TABLE, fence, no_fence
from pzconv.layer import given, note
from pzconv.looks.marks import arrow_sets, single, symbols
from pzconv.looks.text import ArrowNumber, Number, Texts, or_unknown
from pzconv.parts.file import ByVersion, Flag, Table
from pzconv.parts.masks import EdgeBits
from pzconv.parts.numbers import arrow_hexes, arrows, digits, file_codes, link_codes, numbers
from pzconv.parts.runs import A_TO_Z, Runs, fours
from pzconv.parts.spelling import codes
from pzconv.regions import ALL_EDGES, CELLS, CORNERS
from pzconv.values import DIRECTION_SETS

VISIT_ALL_CORNERS = Option("visit_all", "f", "The loop visits every grid point.")
_LOOP = "Draw one loop along the grid lines that never touches itself. "
_SIDES_RULE = "A number counts the sides of its cell that the loop uses."

_ANSWER = [ByVersion({0: [], 1: [CELL_COLOUR_TABLE]}), FENCE_TABLE]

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


def _by_corners(id: str, name: str, layer_name: str, rule: str, option: Option = VISIT_ALL_CORNERS) -> Genre:
    count = given(layer_name, Number())
    return Genre(
        id,
        name,
        rules=_LOOP + rule,
        options=[option],
        link=[fours(count)],
        file=[
            Flag(option),
            Table(CELLS, ".", numbers(count)),
            CELL_COLOUR_TABLE,
            FENCE_TABLE,
            Table(CORNERS, "0", codes(corner_mark, "visited", "unvisited")),
        ],
        style=DOTS,
    )


VERTEX_SLITHERLINK = _by_corners(
    "vslither",
    "Vertex Slitherlink",
    "corner_count",
    "A number counts the corners of its cell that lie on the loop.",
    Option("visit_all", "f"),  # pzprxs keeps the flag, but does not enforce it
)
TOUCH_SLITHERLINK = _by_corners(
    "tslither",
    "Touch Slitherlink",
    "touch_count",
    "A number counts the separate stretches of the loop that touch its cell, along a side or just at a corner.",
)

nearest_fences = given("nearest_fences", or_unknown(arrow_sets("arrows")))

MYOPIA = Genre(
    "myopia",
    "Myopia",
    rules=_LOOP + "Looking up, down, left and right from a clue, its arrows show all the directions in which the "
    "loop is nearest.",
    options=[VISIT_ALL_CORNERS],
    link=[Runs(CELLS, link_codes(nearest_fences, DIRECTION_SETS))],
    file=[
        Flag(VISIT_ALL_CORNERS),
        Table(CELLS, ".", file_codes(nearest_fences, DIRECTION_SETS)),
        CELL_COLOUR_TABLE,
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
