"""Layers, looks and tables that the genres of this family share."""

from __future__ import annotations

from collections.abc import Callable

from pzconv.drawing import Shape
from pzconv.errors import InputError
from pzconv.genres.common import TICKS
from pzconv.genres.writing import digit, marks_and_signs, pencilled
from pzconv.grid import BOARD, edges_of
from pzconv.layer import NOTHING, Layer, given, note
from pzconv.looks.backed import is_blank_disc
from pzconv.looks.base import Also, Scene
from pzconv.looks.marks import Gap, fill, symbol
from pzconv.looks.text import Caption, KnownNumber, Number
from pzconv.model import Data, Puzzle, Value
from pzconv.parts.file import FileText, Table
from pzconv.parts.link import LinkPart, Literal, Parts
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.runs import Each, Runs
from pzconv.parts.spelling import Alphabet, Spelling, Spellings
from pzconv.regions import CELLS, WHOLE_BOARD

# Numbers in cells

given_number = given("given_number", Number())
GIVEN_RUNS = Runs(CELLS, hexes(given_number))
GIVEN_TABLE = Table(CELLS, ".", numbers(given_number))

DIGITS = numbers(digit, unknown=None)
FILLED_TABLE = Table(CELLS, ".", pencilled(DIGITS))  # where every cell takes a number
TICKED_TABLE = Table(CELLS, ".", DIGITS, TICKS)

# Penpa+'s Sudoku tool takes one digit a cell, so genres whose answers may be longer open with this one.
NUMBER_TOOL = "number"


MARKS_AND_SIGNS = marks_and_signs(KnownNumber())
SPARSE_TABLE = Table(CELLS, ".", pencilled(DIGITS, TICKS, marks=MARKS_AND_SIGNS))  # where cells may stay empty

# The solver's marks for a cell that stays empty, or that will hold something

empty = note("empty", Also(symbol("green_mark", "dot"), fill("green"), fill("grey")))
occupied = note("occupied", symbol("green_mark", "circle"))
OCCUPANCY = {"+": occupied, "-": empty}

# Cells that take nothing

crossed = given(
    "stays_empty",
    Also(symbol("mark", "cross", also=[Shape("mark", "big_cross"), Shape("no_star", "black")]), fill("grey")),
)


class _BlackCells(Also):
    """Also read with the outline and the blank disc that Penpa+'s importer adds."""

    def __init__(self) -> None:
        super().__init__(fill("black"), Gap())

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        if scene.loose:
            texts = scene["text"]
            discs = [place for place in data if is_blank_disc(texts.get(place), "black")]
            edges = [edge for place in data for edge in edges_of(place)]
            scene.erase({"text": dict.fromkeys(discs), "edge": dict.fromkeys(edges)})


black_cell = given("blocked", _BlackCells())


class OpenCellTable(Table):
    """The solver's numbers, where a blank is `0`, and `.` on the cells that the `closed` layers take."""

    def __init__(self, closed: tuple[Layer, ...], *others: Spellings, marks: Spelling | None = None) -> None:
        token = Alphabet("0", numbers(digit, unknown=None, low=1), *others, {".": NOTHING})
        super().__init__(CELLS, "0", pencilled(token, marks=marks, blank="0") if marks else token)
        self.closed = closed

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        tokens = self.alphabet.tokens(puzzle)
        for layer in self.closed:
            for place in puzzle[layer.name]:
                tokens[place] = "." + "".join(tokens.get(place, "").partition("[")[1:])
        out.add_table(CELLS.of(puzzle), tokens, "0")


# The range of symbols that a puzzle uses


def range_caption(first: str, look: Number, row: int = 1) -> Caption:
    """`(1-4)` under the board, also read with other brackets and dashes."""
    forms = [f"{left}{first}{dash}{{}}{right}" for left, right in ("()", "[]", ("", "")) for dash in "-–~〜"]
    return Caption(forms[0], look, row=row, also=forms[1:])


def has_range(layer: Layer, usual: Value) -> Callable[[Puzzle], None]:
    """The check that the range is stated. It is never guessed, though a blank board gets pzprxs's `usual` one."""

    def check(puzzle: Puzzle) -> None:
        if not any(puzzle.layers.values()):
            puzzle[layer.name][BOARD] = usual
        if not puzzle[layer.name]:
            example = f"({'1' if isinstance(usual, int) else 'A'}-{usual})"
            raise InputError(
                f"the {layer.words} is not stated; in Penpa+, write a range such as {example} by the board"
            )

    return check


def range_field(spelling: Spelling) -> LinkPart:
    return Parts(Each(WHOLE_BOARD, "", spelling), Literal("/"))


largest_number = given("largest_number", range_caption("1", KnownNumber()))
LARGEST = numbers(largest_number, unknown=None)
