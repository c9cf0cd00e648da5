"""Divisions of a board that may have holes."""

from __future__ import annotations

from collections.abc import Sequence

from pzconv.drawing import Shape
from pzconv.genre import DASHED, Genre, Option
from pzconv.genres.common import SHADING_TABLE, borders, division
from pzconv.genres.division.shared import black_cell, hole, open_division, open_joined, region_size
from pzconv.layer import Layer, answer, given
from pzconv.looks.marks import symbols
from pzconv.looks.text import Number, or_unknown
from pzconv.parts.file import ByVersion, FilePart, Flag, Table
from pzconv.parts.link import IfAny
from pzconv.parts.numbers import digits, file_codes, hexes, link_codes, numbers
from pzconv.parts.packed import Bits
from pzconv.parts.runs import A_TO_Z, Runs
from pzconv.regions import ALL_EDGES, CELLS, INNER_EDGES

border_count = given("border_count", Number())
_BORDERS = borders(open_division, open_joined)
_BORDER_TABLE = Table(ALL_EDGES, "0", _BORDERS)
_COUNTS = "A number counts the sides of its cell that are borders, the board's outline included."


def _counted(id: str, name: str, rules: str, answer_table: FilePart = _BORDER_TABLE) -> Genre:
    return Genre(
        id,
        name,
        rules=f"{rules} {_COUNTS}",
        link=[Runs(CELLS, {"7": hole}, digits(border_count, high=6), skips=A_TO_Z)],
        file=[Table(CELLS, ".", {"*": hole}, numbers(border_count)), answer_table],
        style=DASHED,
    )


FIVE_CELLS = _counted("fivecells", "FiveCells", "Cut the board into pieces of five cells, with no line inside a piece.")
FOUR_CELLS = _counted(
    "fourcells",
    "FourCells",
    "Cut the board into pieces of four cells, with no line inside a piece.",
    ByVersion({0: [Table(INNER_EDGES, "0", _BORDERS)], 1: [_BORDER_TABLE]}),
)
NAWABARI = _counted("nawabari", "Nawabari", "Cut the board into rectangles with one number each.")

HETEROMINO = Genre(
    "heteromino",
    "Heteromino",
    rules="Cut the white cells into pieces of three. Two pieces that share an edge never have both the same shape and "
    "the same orientation.",
    link=[Runs(CELLS, {"7": black_cell}, skips=A_TO_Z)],
    file=[Table(CELLS, ".", {"*": black_cell}), _BORDER_TABLE],
    style=DASHED,
)

SUBOMINO = Genre(
    "subomino",
    "Subomino",
    rules="Cut the white cells into regions. A number is the area of its region, which may hold several numbers or "
    "none. Of two regions that share an edge, neither can be slid, without turning, to lie wholly within the other.",
    link=[Runs(CELLS, hexes(region_size)), IfAny(Bits(black_cell))],
    file=[Table(CELLS, ".", {"*": black_cell}, numbers(region_size)), _BORDER_TABLE],
    style=DASHED,
)

_SIGNS = {
    "circle": Shape("circle", "white_thick", "medium"),
    "plus": Shape("stroke", "plus"),
    "cross": Shape("stroke", "cross"),
    "diamond": Shape("diamond", "white_thick", "medium"),
}
sign = given("sign", or_unknown(symbols(_SIGNS, {Shape("mark", name): name for name in ("circle", "cross")})))

NARROWFENCE = Genre(
    "narrow",
    "Narrowfence",
    rules="Cut the board into regions with one symbol each, none of them a rectangle. Regions with the same symbol "
    "differ in shape, however they are turned or flipped. No 2x2 square lies wholly in regions of one symbol.",
    link=[Runs(CELLS, link_codes(sign, _SIGNS)), IfAny(Bits(hole))],
    file=[Table(CELLS, ".", {"*": hole}, file_codes(sign, _SIGNS)), _BORDER_TABLE],
    style=DASHED,
)

# A solver may or may not outline the shaded cells, so only the shading is checked.
_unchecked_division = answer(division.name, division.look, checked=False)


def _with_shading(id: str, name: str, clue: Layer, options: Sequence[Option], rules: str) -> Genre:
    return Genre(
        id,
        name,
        rules=rules,
        options=options,
        link=[Runs(CELLS, hexes(clue)), IfAny(Bits(hole))],
        file=[
            *map(Flag, options),
            Table(CELLS, ".", {"#": hole}, numbers(clue)),
            Table(INNER_EDGES, "0", borders(_unchecked_division)),
            SHADING_TABLE,
        ],
        style=DASHED,
    )


LA_PAZ = _with_shading(
    "lapaz",
    "La Paz",
    given("shaded_in_line", Number()),
    [Option("liars", "l", "Numbers may be shaded after all, and then say nothing.")],
    "Shade some cells without numbers, no two sharing an edge, and cut the rest into dominoes. A number in a level "
    "domino counts the shaded cells of its row, and one in an upright domino those of its column.",
)

TRIZONE = _with_shading(
    "trizone",
    "Trizone",
    given("shaded_beside", Number()),
    [Option("pieces_without_numbers", "g", "A piece may also have no number.")],
    "Shade some cells without numbers, no two sharing an edge, and cut the rest into pieces of three cells with one "
    "number each. A number counts the shaded cells that share an edge with its piece.",
)
