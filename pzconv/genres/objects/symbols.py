"""Genres that fill cells from a small set of symbols, some of which are given."""

from pzconv.drawing import STROKES, Shape
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import ROOM_TABLE, WALLS
from pzconv.genres.objects.shared import DOT, empty
from pzconv.genres.writing import marks_of, pencilled
from pzconv.layer import Layer, answer, given, note
from pzconv.looks.base import Also, AnyOf, Look
from pzconv.looks.marks import Choice, symbol, symbols
from pzconv.looks.text import Texts, or_unknown
from pzconv.model import UNKNOWN
from pzconv.parts.file import Table
from pzconv.parts.numbers import file_codes, link_codes
from pzconv.parts.runs import A_TO_Z, Runs
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS


def _link_clues(layer: Layer, values: tuple[str, ...]) -> Runs:
    return Runs(CELLS, link_codes(layer, values), skips=A_TO_Z)


def _file_clues(layer: Layer, values: tuple[str, ...]) -> Table:
    return Table(CELLS, ".", file_codes(layer, values))


FIGURES = ("circle", "triangle", "square")
_CHARACTERS = dict(zip(FIGURES, "○△□", strict=True))


def _figures(name: str) -> Look:
    outlines = {Shape(shape, "white"): shape.removesuffix("_up") for shape in ("circle", "triangle_up", "square")}
    return Also(symbols({figure: Shape(name, figure) for figure in FIGURES}, outlines), Texts(_CHARACTERS))


given_figure = given("given_figure", or_unknown(_figures("mark")))
figure = answer("figure", _figures("green_mark"))
no_figure = note("empty", Also(symbol("green_mark", "dot"), DOT))

_MARKS = marks_of(Texts({**_CHARACTERS, UNKNOWN: "?"}), FIGURES)
_ANSWER_TOKENS = pencilled(codes(figure, *FIGURES), {"+": no_figure}, marks=_MARKS)


def _figures_in_rooms(id: str, name: str, rules: str) -> Genre:
    return Genre(
        id,
        name,
        rules=rules,
        link=[WALLS, _link_clues(given_figure, FIGURES)],
        file=[ROOM_TABLE, _file_clues(given_figure, FIGURES), Table(CELLS, ".", _ANSWER_TOKENS)],
    )


_ONE_OF_EACH = "Add figures so that every outlined region has exactly one circle, one triangle and one square. "

HAKOIRI = _figures_in_rooms(
    "hakoiri",
    "Hakoiri-masashi",
    _ONE_OF_EACH + "Equal figures never touch, not even at a corner. The cells with figures form one connected group.",
)
ALTERNATION = _figures_in_rooms(
    "alter",
    "Alternation",
    _ONE_OF_EACH + "Each row and each column uses just two of the three kinds, and along it those two take turns.",
)
TONTONBEYA = _figures_in_rooms(
    "tontonbeya",
    "Tontonbeya",
    "Fill every cell with a circle, a triangle or a square. Within an outlined region, the figures of each kind that "
    "is present form one connected group, and these groups are equal in size. Each group shares an edge with exactly "
    "one group of its kind in another region.",
)

LOLLIPOP_PARTS = ("sweet", "vertical_stick", "horizontal_stick")


def _lollipop_parts(paint: str, stroke: str) -> Look:
    sweets = {Shape("circle", "white"): "sweet", Shape("circle", "black"): "sweet", Shape("mark", "circle"): "sweet"}
    sticks = [
        Choice(f"bar_{axis}", {f"{axis}_stick": stroke}, dict.fromkeys(STROKES, f"{axis}_stick"))
        for axis in ("vertical", "horizontal")
    ]
    strokes = symbols({f"{axis}_stick": Shape("stroke", axis) for axis in ("vertical", "horizontal")})
    return Also(AnyOf(symbols({"sweet": Shape("circle", paint, "medium")}, sweets), *sticks), strokes)


given_part = given("given_lollipop_part", or_unknown(_lollipop_parts("black", "black")))
part = answer("lollipop_part", _lollipop_parts("white", "green"))

LOLLIPOPS = Genre(
    "lollipops",
    "Lollipops",
    rules="Place lollipops of two cells each: a circle, and beside it a stick that points at it. Black parts are "
    "given; draw the others as white circles and green sticks. Lollipops never share an edge. Two circles, two level "
    "sticks or two upright sticks never face each other along a row or column with only empty cells between.",
    link=[_link_clues(given_part, LOLLIPOP_PARTS)],
    file=[_file_clues(given_part, LOLLIPOP_PARTS), Table(CELLS, ".", codes(part, *LOLLIPOP_PARTS), {"+": empty})],
    style=DASHED,
)
