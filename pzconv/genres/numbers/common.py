"""Layers, looks and tables that the genres of this family share."""

from __future__ import annotations

from collections.abc import Callable

from pzconv.drawing import Shape, Text
from pzconv.errors import InputError
from pzconv.genres.common import TICKS, digit, pencil_marks, with_pencil_marks
from pzconv.genres.numbers.pencil import followed_by, marks_and_signs
from pzconv.grid import BOARD, edges_of
from pzconv.layer import NOTHING, Layer, given, note
from pzconv.looks.base import Also, Look, Scene
from pzconv.looks.marks import Gap, fill, symbol
from pzconv.looks.text import Caption, Number
from pzconv.model import Data, Puzzle, Value
from pzconv.parts.file import FileText, Table
from pzconv.parts.link import LinkPart, Literal, Parts
from pzconv.parts.numbers import corner_numbers, hexes, numbers
from pzconv.parts.runs import Each, Runs
from pzconv.parts.spelling import Alphabet, Spelling, Spellings
from pzconv.regions import CELLS, WHOLE_BOARD, Places, Region
from pzconv.values import whole_numbers

# Numbers in cells

given_number = given("given_number", Number())
GIVEN_RUNS = Runs(CELLS, hexes(given_number))
GIVEN_TABLE = Table(CELLS, ".", numbers(given_number))

DIGITS = numbers(digit, unknown=None)
FILLED_TABLE = with_pencil_marks(DIGITS)  # where every cell takes a number
TICKED_TABLE = Table(CELLS, ".", DIGITS, TICKS)

# Penpa+'s Sudoku tool takes one digit a cell, so genres whose answers may be longer open with this one.
NUMBER_TOOL = "number"

KNOWN = whole_numbers(unknown=False)


class KnownNumber(Number):
    """A number that cannot be `?`."""

    values = staticmethod(KNOWN)

    def read(self, text: str) -> int | None:
        number = super().read(text)
        return number if isinstance(number, int) else None


MARKS = corner_numbers(pencil_marks)
MARKS_AND_SIGNS = marks_and_signs(KnownNumber())
SPARSE_TABLE = Table(CELLS, ".", followed_by(MARKS_AND_SIGNS, DIGITS, TICKS))  # where cells may stay empty

# The solver's marks for a cell that stays empty, or that will hold something

empty = note("empty", Also(symbol("green_mark", "dot"), fill("green"), fill("grey")))
occupied = note("occupied", symbol("green_mark", "circle"))
OCCUPANCY = {"+": occupied, "-": empty}

# Cells that take nothing

crossed = given(
    "crossed", Also(symbol("mark", "cross", also=[Shape("mark", "big_cross"), Shape("no_star", "black")]), fill("grey"))
)


class _BlackCells(Also):
    """Also read with the outline and the blank disc that Penpa+'s importer adds."""

    def __init__(self) -> None:
        super().__init__(fill("black"), Gap())

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        if scene.loose:
            texts = scene["text"]
            discs = [place for place in data if isinstance(text := texts.get(place), Text) and _is_blank_disc(text)]
            edges = [edge for place in data for edge in edges_of(place)]
            scene.erase({"text": dict.fromkeys(discs), "edge": dict.fromkeys(edges)})


def _is_blank_disc(text: Text) -> bool:
    return text.ink == "in_black_disc" and not text.text.strip() and not text.arrow


black_cell = given("blocked", _BlackCells())


class _BlackPlaces(Region):
    def of(self, puzzle: Puzzle) -> Places:
        return Places([puzzle[black_cell.name]])


_BLACK_PLACES = _BlackPlaces(CELLS.build)


class OnBlack(Also):
    """A clue that is read only on a black cell; on a white one it would be a given answer."""

    def __init__(self, look: Look, *others: Look) -> None:
        super().__init__(look, *others)
        self.late = True

    def claim(self, data: Data, scene: Scene) -> None:
        scene.region = _BLACK_PLACES
        super().claim(data, scene)


class OpenCellTable(Table):
    """The solver's numbers, where a blank is `0`, and `.` on the cells that the `closed` layers take."""

    def __init__(self, closed: tuple[Layer, ...], *others: Spellings, marks: Spelling | None = None) -> None:
        token = Alphabet("0", numbers(digit, unknown=None, low=1), *others, {".": NOTHING})
        super().__init__(CELLS, "0", followed_by(marks, token, blank="0") if marks else token)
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
