"""Fillomino and its relatives, in which the solver may label cells as well as draw borders."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pzconv.genre import DASHED, Genre, Option
from pzconv.genres.common import TICKS, WALLS, borders, division, joined, walls
from pzconv.genres.division.filling import Bordered, CheckedAs, Filling
from pzconv.genres.division.shared import OnWall, black_cell, region_size
from pzconv.genres.writing import digit, marks_of, pencilled
from pzconv.layer import Layer, answer, given, note
from pzconv.looks.backed import Circle, edge_number
from pzconv.looks.base import Look, Scene
from pzconv.looks.marks import fill
from pzconv.looks.text import Capital, Number, number_in
from pzconv.model import UNKNOWN, Value
from pzconv.parts.file import ByVersion, FilePart, Flag, Table
from pzconv.parts.link import IfAny
from pzconv.parts.numbers import file_codes, hexes, link_codes, numbers
from pzconv.parts.packed import Trits
from pzconv.parts.runs import Runs
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS, INNER_EDGES
from pzconv.values import KNOWN_NUMBERS, one_of

_NO_EQUAL_NEIGHBOURS = "Regions of equal area never share an edge."


def _answer_layers(
    filling: Filling, draw_check: Callable[[Scene], None], look: Look = digit.look
) -> tuple[Layer, Layer]:
    """The solver's labels and borders, both checked in the one form."""
    labels = answer(filling.entry, CheckedAs(Bordered(look, filling), draw_check))
    return labels, answer(division.name, CheckedAs(division.look, draw_check))


def _wall_and_border_table(line: Layer) -> Table:
    return Table(INNER_EDGES, "0", {"X": walls, "-X": walls & joined}, borders(line))


def _number_table(entry: Layer) -> Table:
    return Table(CELLS, ".", pencilled(numbers(entry, unknown=None), TICKS))


_SIZES = Filling(region_size.name, "written_size", int)
written_size, size_division = _answer_layers(_SIZES, _SIZES.draw_sizes)
_SIZE_TABLE = Table(CELLS, ".", numbers(region_size))
_SIZE_ANSWER = [_number_table(written_size), _wall_and_border_table(size_division)]
_SIZE_RUN = Runs(CELLS, hexes(region_size))

AT_MOST_THREE = Option("at_most_three", "t", "No region has more than three cells.")

FILLOMINO = Genre(
    "fillomino",
    "Fillomino",
    aliases=["fillomino01"],
    rules="Cut the board into regions, keeping any given borders, and write in each cell the area of its region. A "
    f"region may hold several given numbers or none. {_NO_EQUAL_NEIGHBOURS}",
    options=[AT_MOST_THREE],
    link=[_SIZE_RUN, IfAny(WALLS)],
    file=[Flag(AT_MOST_THREE), _SIZE_TABLE, *_SIZE_ANSWER],
    style=DASHED,
    tool="number",
)

SYMMETRY_AREA = Genre(
    "symmarea",
    "Symmetry Area",
    rules="Cut the board into regions that look the same after a half turn, keeping any given borders, and write in "
    f"each cell the area of its region. A region may hold several given numbers or none. {_NO_EQUAL_NEIGHBOURS}",
    link=[_SIZE_RUN, IfAny(WALLS)],
    file=[_SIZE_TABLE, *_SIZE_ANSWER],
    style=DASHED,
    tool="number",
)

snake_end = given("snake_end", Circle("white"))
snake_middle = given("snake_middle", fill("light_grey", ("grey", "dark_grey")))

SNAKE_PIT = Genre(
    "snakepit",
    "Snake Pit",
    rules="Cut the board, black cells apart, into snakes: paths of two or more cells that never touch themselves, even "
    "at a corner. Write in each cell the length of its snake; snakes of equal length never share an edge. A circle is "
    "an end of a snake, a grey cell is not, and no snake crosses a given border.",
    link=[
        Runs(CELLS, {"0": black_cell}, hexes(region_size, low=1)),
        Trits({"1": snake_end, "2": snake_middle}),
        IfAny(WALLS),
    ],
    file=[_SIZE_TABLE, Table(CELLS, "0", {"1": snake_end, "6": snake_middle, "7": black_cell}), *_SIZE_ANSWER],
    style=DASHED,
    tool="number",
)

district_rank = given("district_rank", Number())
written_rank = answer("written_rank", digit.look)

NUMBER_CITY = Genre(
    "numcity",
    "Number City",
    rules="Write a number in every cell. Within a room, the cells with the same number are connected; the 1s are the "
    "most numerous, then strictly fewer 2s, and so on with no number skipped. Equal numbers never face each other "
    "across a room's border.",
    link=[Runs(CELLS, hexes(district_rank)), IfAny(WALLS)],
    file=[
        Table(CELLS, ".", numbers(district_rank)),
        _number_table(written_rank),
        _wall_and_border_table(note(division.name, division.look)),
    ],
    style=DASHED,
    tool="number",
)


# Clues on edges


class _HalfAbove(Number):
    """The mean of a number and the next: 2 shows as 2.5."""

    values = staticmethod(KNOWN_NUMBERS)

    def show(self, value: Value) -> str | None:
        return f"{value}.5"

    def read(self, text: str) -> Value:
        whole, _, half = text.strip().replace(",", ".").replace("½", ".5").partition(".")
        number = number_in(whole or "0")
        return number if half == "5" and number != UNKNOWN else None


def _edge_clue_file(edge_clues: Table, cell_clue: Layer, entry: Layer, line: Layer) -> Sequence[FilePart]:
    cell_clues = ByVersion({0: [], 1: [Table(CELLS, ".", numbers(cell_clue))]})
    return [edge_clues, cell_clues, _number_table(entry), Table(INNER_EDGES, "0", borders(line))]


size_sum = given("size_sum", edge_number(), INNER_EDGES)

WAFUSUMA = Genre(
    "wafusuma",
    "Wafusuma",
    rules="Cut the board into regions, and write in each cell the area of its region. Each circle lies on the border "
    f"of two regions, and its number is their total area. {_NO_EQUAL_NEIGHBOURS}",
    link=[Runs(INNER_EDGES, hexes(size_sum)), IfAny(_SIZE_RUN)],
    file=_edge_clue_file(
        Table(INNER_EDGES, ".", numbers(size_sum, unknown="-2")), region_size, written_size, size_division
    ),
    style=DASHED,
    tool="number",
)

height = given("height", Number())
lower_height = given("lower_height", OnWall(_HalfAbove("on_patch", "medium")), INNER_EDGES)
_HEIGHTS = Filling(height.name, "written_height", lambda height: None)

TOPO = Genre(
    "topo",
    "Topo",
    rules="Draw contour lines along the grid lines, and write in each cell the height of its region, 0 or more. "
    "The given lines are parts of contours, which never branch, cross or stop inside the board. The heights on the two "
    "sides of a contour differ by 1, and a number on it is their mean.",
    link=[
        Runs(INNER_EDGES, {".": walls}, hexes(lower_height, unknown=None, along=walls)),
        IfAny(Runs(CELLS, hexes(height))),
    ],
    file=_edge_clue_file(
        Table(INNER_EDGES, ".", {"-2": walls}, numbers(lower_height, unknown=None, along=walls)),
        height,
        *_answer_layers(_HEIGHTS, _HEIGHTS.draw_numbers_or_borders),
    ),
    style=DASHED,
    tool="number",
)


# Letters that name shapes


def _lettered(id: str, name: str, letters: str, size: int) -> Genre:
    shape_look = Capital(one_of(*letters, UNKNOWN))
    shape = given("shape_letter", shape_look)
    written = Capital(one_of(*letters), "green")
    filling = Filling(shape.name, "written_letter", lambda letter: size)
    entry, line = _answer_layers(filling, filling.draw_borders, written)
    entries = pencilled(codes(entry, *letters, start=0), TICKS, marks=marks_of(shape_look, tuple(letters), start=0))
    return Genre(
        id,
        name,
        rules=f"Cut the board, black cells apart, into pieces of {size} cells, keeping any given borders. Pieces that "
        "share an edge differ in shape, however they are turned or flipped. A letter names the shape of its piece "
        f"({', '.join(letters)}), which may hold several letters or none.",
        link=[Runs(CELLS, {"c": black_cell}, link_codes(shape, letters, 0)), IfAny(WALLS)],
        file=[
            Table(CELLS, ".", {"*": black_cell}, file_codes(shape, letters, 0)),
            Table(CELLS, ".", entries),
            _wall_and_border_table(line),
        ],
        style=DASHED,
        tool="edge_and_links",
    )


PENTOMINOUS = _lettered("pentominous", "Pentominous", "FILNPTUVWXYZ", 5)
TETROMINOUS = _lettered("tetrominous", "Tetrominous", "ILOST", 4)
