"""Divisions into rectangles."""

from __future__ import annotations

from pzconv.drawing import Shape
from pzconv.genre import DASHED, Genre, Option
from pzconv.genres.common import DIVISION_TABLE, WALL_TABLE, WALLS, borders, division, joined, walls
from pzconv.genres.division.shared import COLOUR_TABLE, NO_CROSSROADS, OnWall, division_beside, numbered, region_size
from pzconv.layer import given
from pzconv.looks.backed import Circle, circled_number
from pzconv.looks.base import Scene
from pzconv.looks.marks import symbols, tiny_circle
from pzconv.looks.text import ArrowNumber, Number, or_unknown
from pzconv.model import UNKNOWN, Data
from pzconv.parts.file import Flag, Table
from pzconv.parts.link import IfAny
from pzconv.parts.numbers import arrow_hexes, arrows, digits, hexes, link_codes, numbers
from pzconv.parts.packed import Bits
from pzconv.parts.runs import A_TO_Z, DigitsOrHexes, Fours, Runs
from pzconv.regions import CELLS, INNER_EDGES

circled_size = given("region_size", circled_number("black"))

SHIKAKU = numbered(
    "shikaku",
    "Shikaku",
    circled_size,
    "Cut the board along the grid lines into rectangles with one black circle each. A number is the area of its "
    "rectangle.",
)

AHO = numbered(
    "aho",
    "Aho-ni-Narikire",
    circled_size,
    "Cut the board into regions with one black circle each, whose number is the region's area. If the area is a "
    "multiple of 3, the region is an L: a rectangle with a smaller one missing from a corner. Every other region is a "
    "rectangle.",
)

SQUARE_JAM = numbered(
    "squarejam",
    "Square Jam",
    given("side_length", Number()),
    "Cut the board into squares. A number is the length of a side of its square, and a square may hold several "
    f"numbers or none. {NO_CROSSROADS}",
)

FILLMAT = Genre(
    "fillmat",
    "Fillmat",
    rules="Cut the board into strips that are one cell wide and 1 to 4 cells long. A strip holds at most one number, "
    f"which is its length. Strips of equal length never share an edge. {NO_CROSSROADS}",
    link=[Runs(CELLS, digits(region_size), skips=A_TO_Z)],
    file=[Table(CELLS, ".", numbers(region_size)), DIVISION_TABLE],
    style=DASHED,
)

false_length = given("false_length", Number())

USO_TATAMI = Genre(
    "usotatami",
    "Uso-tatami",
    rules="Cut the board into strips that are one cell wide, with one number each. Every number lies: it is not the "
    f"length of its strip. {NO_CROSSROADS}",
    link=[DigitsOrHexes(false_length)],
    file=[Table(CELLS, ".", numbers(false_length)), DIVISION_TABLE],
    style=DASHED,
)

length_and_count = given("length_and_strips_ahead", ArrowNumber())

YAJITATAMI = Genre(
    "yajitatami",
    "Yajitatami",
    rules="Cut the board into strips that are one cell wide and at least two long, keeping any given borders. A number "
    "is both the length of its strip and the count of other strips that lie the way its arrow points. The side of a "
    f"cell that its arrow points at is a border. {NO_CROSSROADS}",
    link=[Runs(CELLS, arrow_hexes(length_and_count), skips=A_TO_Z), IfAny(WALLS)],
    file=[
        Table(CELLS, ".", arrows(length_and_count)),
        WALL_TABLE,
        Table(INNER_EDGES, "0", borders(division_beside(lambda puzzle: puzzle[walls.name]))),
    ],
    style=DASHED,
)

_STROKES = {"tall": "vertical", "wide": "horizontal", "square": "plus"}
_TYPED = {"tall": "|｜│", "wide": "-－−–—ー─", "square": "+＋"}
proportion = given(
    "proportion",
    or_unknown(
        symbols(
            {value: Shape("stroke", style) for value, style in _STROKES.items()},
            {Shape("sign", "plus"): "square", Shape("sign", "minus"): "wide"},
        ),
        {character: value for value, characters in _TYPED.items() for character in characters},
    ),
)

TATAMIBARI = Genre(
    "tatamibari",
    "Tatamibari",
    rules="Cut the board into rectangles with one sign each. A plus is in a square, an upright bar in a rectangle that "
    f"is taller than wide, a level bar in one that is wider than tall, and ? in any. {NO_CROSSROADS}",
    link=[Runs(CELLS, link_codes(proportion, _STROKES))],
    file=[
        Table(CELLS, ".", dict(zip("abc-", map(proportion, [*_STROKES, UNKNOWN]), strict=True))),
        DIVISION_TABLE,
    ],
    style=DASHED,
)

TATAMI = Option("no_crossroads", "t", NO_CROSSROADS)
shared_traits = given(
    "shared_traits",
    OnWall(symbols({0: tiny_circle("black"), 1: tiny_circle("grey_outlined"), 2: tiny_circle("white")})),
    INNER_EDGES,
)
_VOXAS_CLUES = [walls, *(walls & shared_traits(count) for count in range(3))]
_VOXAS_EDGES = {str(code): facts for code, facts in enumerate([*_VOXAS_CLUES, division], 1)}

VOXAS = Genre(
    "voxas",
    "Voxas",
    rules="Cut the board into 1x2 and 1x3 strips, keeping the given borders. A dot compares the length and the "
    "orientation of the two strips beside it: white if both agree, grey if just one does, and black if neither does.",
    options=[TATAMI],
    link=[Fours(INNER_EDGES, {str(code): facts for code, facts in enumerate(_VOXAS_CLUES)})],
    file=[
        Flag(TATAMI),
        Table(
            INNER_EDGES,
            "0",
            _VOXAS_EDGES | {"-0": joined} | {f"-{token}": facts & joined for token, facts in _VOXAS_EDGES.items()},
        ),
    ],
    style=DASHED,
)


class _NumberOverCircles(Number):
    """White where a black circle lies under it."""

    def draw(self, data: Data, scene: Scene) -> None:
        super().draw(data, scene)
        texts = scene["text"]
        for place in data.keys() & scene.puzzle[member.name].keys():
            texts[place] = texts[place]._replace(ink="white")


member = given("member", Circle("black"))
member_count = given("member_count", _NumberOverCircles())

FAMILY_PHOTO = Genre(
    "familyphoto",
    "Family Photo",
    rules="Cut the board into rectangles with one number each, which counts the black circles in it. No border passes "
    "between two circles in neighbouring cells.",
    link=[Bits(member), Runs(CELLS, hexes(member_count))],
    file=[
        # pzprxs neither writes nor reads a 0 here.
        Table(
            CELLS,
            ".",
            {"#": member},
            numbers(member_count, low=1),
            numbers(member_count, low=1, prefix="#", unknown="#-", along=member),
        ),
        DIVISION_TABLE,
    ],
    style=DASHED,
)

FREE_CELLS_CONNECTED = Option("free_cells_connected", "n", "The cells outside the blocks form one connected area.")
room_to_move = given("room_to_move", Number())

TREN = Genre(
    "tren",
    "Tren",
    rules="Outline a block of 1x2 or 1x3 cells round each number, with one number to a block and no overlaps. Blocks "
    "slide lengthwise until they meet another block or the frame. A number is how many cells its block can slide, both "
    "ways added together.",
    options=[FREE_CELLS_CONNECTED],
    link=[Runs(CELLS, hexes(room_to_move))],
    file=[Flag(FREE_CELLS_CONNECTED), Table(CELLS, ".", numbers(room_to_move)), DIVISION_TABLE, COLOUR_TABLE],
    style=DASHED,
    tool="edge_and_colours",
)
