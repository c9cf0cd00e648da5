"""Divisions in which shapes are compared with themselves or with one another."""

from __future__ import annotations

from pzconv.drawing import Shape, Sheet
from pzconv.errors import InputError
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import DIVISION_TABLE, division, joined
from pzconv.genres.division.shared import DASHED_WITH_DOTS, black_cell, region_size
from pzconv.genres.points import WHITE_OR_BLACK_DOT
from pzconv.genres.writing import MARKS_IF_ANY
from pzconv.layer import Layer, given, note
from pzconv.looks.base import Scene, Wrapper
from pzconv.looks.marks import Choice, border, fill, single
from pzconv.looks.text import Number, Word
from pzconv.model import Data, Puzzle
from pzconv.parts.checks import in_place
from pzconv.parts.file import Table
from pzconv.parts.link import IfAny
from pzconv.parts.numbers import file_codes, hexes, link_codes, numbers
from pzconv.parts.packed import Bits, Walls
from pzconv.parts.runs import Runs, dots
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS, INNER_EDGES, INNER_POINTS
from pzconv.values import LETTERS, words

_DABS = {"white_galaxy": "green", "black_galaxy": "grey", "draft": "white"}


class _Paint(Wrapper):
    """A cell's colour. On a black cell it is only a dab, which is square so as not to pass for a centre."""

    dab = Choice("shape", {value: Shape("square", paint, "small") for value, paint in _DABS.items()})

    def draw(self, data: Data, scene: Scene) -> None:
        black = scene.puzzle[black_cell.name]
        super().draw({place: value for place, value in data.items() if place not in black}, scene)
        self.dab.draw({place: value for place, value in data.items() if place in black}, scene)

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        for place in scene["shape"].keys() & scene.puzzle[black_cell.name].keys():
            if value := self.dab.value(scene["shape"][place], False):
                data[place] = value
                del scene["shape"][place]


centre = given("centre", WHITE_OR_BLACK_DOT, INNER_POINTS)
_PAINTS = {"white_galaxy": "green", "black_galaxy": "grey", "draft": "light_grey"}
paint = note("paint", _Paint(Choice("fill", _PAINTS, {"dark_grey": "black_galaxy", "black": "black_galaxy"})))


TENTAISHO = Genre(
    "tentaisho",
    "Tentaisho",
    rules="Cut the board, black cells apart, into regions with one dot each. A region looks the same after a half turn "
    "about its dot, and no border touches a dot. The colours of the dots serve only to paint a picture at the end.",
    link=[dots(INNER_POINTS, centre("white"), centre("black")), IfAny(Bits(black_cell))],
    file=[
        Table(INNER_POINTS, ".", codes(centre, "white", "black"), {"X": black_cell}, spaced=False),
        DIVISION_TABLE,
        Table(CELLS, "0", codes(paint, *_PAINTS)),
    ],
    style=DASHED,
    checks=[in_place(black_cell)],
)

grey = given("grey_cell", fill("light_grey"))
half_size = given("half_size", Number())

DOUBLE_CHOCO = Genre(
    "dbchoco",
    "Double Choco",
    rules="Cut the board into blocks that each consist of one connected white half and one connected grey half. The "
    "halves have the same shape, perhaps turned or flipped. A number is the area of the half that it is in, and a "
    "block may hold several numbers or none.",
    link=[Bits(grey), Runs(CELLS, hexes(half_size))],
    file=[
        Table(
            CELLS,
            ".",
            {"-": grey},
            numbers(half_size, unknown="0", low=1),
            numbers(half_size, unknown="-0", low=1, prefix="-", along=grey),
        ),
        DIVISION_TABLE,
    ],
    style=DASHED_WITH_DOTS,
)

letter = given("letter", Word(words("[A-Za-z?]")))

NIKOJI = Genre(
    "nikoji",
    "NIKOJI",
    rules="Cut the board into regions with one letter each. Regions with the same letter are shifted copies of each "
    "other, with the letter in the same spot. Regions with different letters differ in shape, however they are turned "
    "or flipped.",
    link=[Runs(CELLS, link_codes(letter, LETTERS))],
    file=[Table(CELLS, ".", file_codes(letter, LETTERS)), DIVISION_TABLE],
    style=DASHED,
)


def _edge_table(clue: Layer) -> Table:
    """The table in which 0 is a clue and 2 a plain edge."""
    tokens = {"0": clue, "-1": clue & joined, "1": division, "-2": joined, "3": division & joined}
    return Table(INNER_EDGES, "2", tokens)


inside_tile = given("inside_tile", single("hidden_edge", True))

COMBI_BLOCK = Genre(
    "cbblock",
    "Combi Block",
    rules="The dashed lines cut the board into tiles. Draw over some of them to make blocks of two tiles each. No "
    "block is a rectangle, and blocks that share an edge differ in shape, however they are turned or flipped.",
    link=[Bits(inside_tile, INNER_EDGES)],
    file=[_edge_table(inside_tile)],
    style=DASHED_WITH_DOTS,
)

mirror = given("mirror", border())

MIRROR_BLOCK = Genre(
    "mirrorbk",
    "Mirror Block",
    rules="Cut the board into regions with at most one number each, which is the region's area. Each given line is a "
    "mirror: it lies between two regions, and each of them is the other's reflection in it.",
    link=[Runs(CELLS, hexes(region_size)), Walls(mirror)],
    file=[Table(CELLS, ".", numbers(region_size)), _edge_table(mirror)],
    style=DASHED,
)


def _middle_line(puzzle: Puzzle) -> Sheet:
    rows, cols = puzzle.board
    return {"edge": {(y, cols): "black" for y in range(1, 2 * rows, 2)}}


def _has_two_halves(puzzle: Puzzle) -> None:
    if puzzle.board.cols % 2:
        raise InputError(f"Tachiawase Block needs an even number of columns, and there are {puzzle.board.cols}")


TACHIAWASE_BLOCK = Genre(
    "tachibk",
    "Tachiawase Block",
    rules="Cut the left and the right half of the board into the same set of blocks, which may be turned or flipped. "
    "A number is the area of its block, which may hold several numbers or none. Cells at the same position in the two "
    "halves never belong to blocks of equal area.",
    link=[Runs(CELLS, hexes(region_size))],
    file=[
        Table(CELLS, ".", numbers(region_size)),
        DIVISION_TABLE,
        MARKS_IF_ANY,
    ],
    style=DASHED,
    trim=[_middle_line],
    checks=[_has_two_halves],
)
