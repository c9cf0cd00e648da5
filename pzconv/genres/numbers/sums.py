"""Genres in which a black cell gives the sum of its neighbours."""

from __future__ import annotations

from collections.abc import Callable

from pzconv.drawing import Shape
from pzconv.genre import Genre
from pzconv.genres.common import TICKS, blocked
from pzconv.genres.numbers.common import (
    LARGEST,
    MARKS_AND_SIGNS,
    SPARSE_TABLE,
    OpenCellTable,
    black_cell,
    has_range,
    largest_number,
    range_field,
)
from pzconv.genres.writing import MARKS
from pzconv.layer import Layer, given
from pzconv.looks.backed import circled_number
from pzconv.looks.base import Backed, Upon
from pzconv.looks.marks import line, symbol, symbols
from pzconv.looks.text import KnownNumber, Number
from pzconv.parts.file import Line, Table
from pzconv.parts.numbers import BASE36, HEX, Notation, numbers
from pzconv.parts.packed import Walls
from pzconv.parts.runs import Runs
from pzconv.parts.spelling import Held, Spelling
from pzconv.regions import CELLS, INNER_EDGES

_SUM_DIGITS = BASE36[:20] + BASE36[10:].upper()
SMALL_SUM = Notation("[0-9a-jA-Z]", _SUM_DIGITS.index, dict(enumerate(_SUM_DIGITS)).get)


def _runs(layer: Layer) -> Runs:
    clues = numbers(layer, SMALL_SUM, unknown="_", along=black_cell)
    return Runs(CELLS, {"+": black_cell}, clues, skips="." + BASE36[20:])


def _table(layer: Layer) -> Table:
    return Table(CELLS, ".", {"b": black_cell}, numbers(layer, unknown="?", along=black_cell))


surrounding_sum = given(
    "surrounding_sum",
    Upon(blocked, Backed(Number(size="medium"), symbol("circle", "white", "large")), circled_number()),
)
neighbour_sum = given("neighbour_sum", Upon(blocked, Number("white")))
rope = given("rope", line("grey"))
_ANSWER_TABLE = OpenCellTable((black_cell,), marks=MARKS)

KAKURU = Genre(
    "kakuru",
    "Kakuru",
    rules="Write a digit from 1 to 9 in every white cell, so that equal digits never touch, even at a corner. The "
    "digits in the eight cells round a circle all differ, and add up to its number if it has one.",
    link=[_runs(surrounding_sum)],
    file=[_table(surrounding_sum), _ANSWER_TABLE],
)

NUMBER_ROPE = Genre(
    "numrope",
    "Number Rope",
    rules="Write a digit from 1 to 9 in every white cell, so that cells that share an edge differ. From one end of a "
    "grey rope to the other, the digits count up in ones. A number on a black cell is the sum of the digits that share "
    "an edge with it.",
    link=[Walls(rope), _runs(neighbour_sum)],
    file=[_table(neighbour_sum), Table(INNER_EDGES, "0", {"1": rope}), _ANSWER_TABLE],
)

SAN_ANKO = Genre(
    "sananko",
    "San-Anko",
    rules="Write 1, 2 or 3 in some white cells. Every group of digits joined by edges is exactly three copies of one "
    "digit. A number on a black cell is the sum of the digits that share an edge with it.",
    link=[_runs(neighbour_sum)],
    file=[_table(neighbour_sum), OpenCellTable((black_cell,), TICKS, marks=MARKS_AND_SIGNS)],
)

_COUNTS = ("one", "two", "three", "four")
known_sum = given("neighbour_sum", Upon(blocked, KnownNumber("white")))
neighbour_count = given(
    "neighbour_count",
    Upon(blocked, symbols({count: Shape("beads", word) for count, word in enumerate(_COUNTS, 1)})),
)


class _SumAndCount(Spelling):
    """A Slovak Sums clue, through functions between its token and its sum (-1 if none) and count (0 if none)."""

    layers = (black_cell, known_sum, neighbour_count)

    def __init__(
        self, pattern: str, parse: Callable[[str], tuple[int, int]], spell: Callable[[int, int], str | None]
    ) -> None:
        self.pattern = pattern
        self.parse = parse
        self.spell = spell

    def decode(self, token: str) -> Held | None:
        total, count = self.parse(token)
        held: Held = {black_cell.name: True}
        return held | ({known_sum.name: total} if total >= 0 else {}) | ({neighbour_count.name: count} if count else {})

    def encode(self, held: Held) -> str | None:
        return self.spell(held.get(known_sum.name, -1), held.get(neighbour_count.name, 0))


def _parse_packed(token: str) -> tuple[int, int]:
    total, count = divmod(0 if token == "." else HEX.parse(token), 5)
    return total - 1, count


def _parse_pair(token: str) -> tuple[int, int]:
    total, count = token.split(",")
    return int(total), int(count)


_PACKED = _SumAndCount(rf"{HEX.pattern}|\.", _parse_packed, lambda total, count: HEX.spell(5 * (total + 1) + count))
_PAIR = _SumAndCount(
    "(?:-2|[0-9]{1,9}),[0-4]", _parse_pair, lambda total, count: f"{-2 if total < 0 else total},{count}"
)

SLOVAK_SUMS = Genre(
    "slovak",
    "Slovak Sums",
    rules="Write numbers in some white cells, so that every row and column holds each number of the range shown once. "
    "On a black cell, the number is the sum of the numbers that share an edge with it, and the dots, if it has any, "
    "say how many such numbers there are.",
    link=[range_field(LARGEST), Runs(CELLS, _PACKED)],
    file=[Line(LARGEST), Table(CELLS, ".", {"-": black_cell}, _PAIR), SPARSE_TABLE],
    checks=[has_range(largest_number, 3)],
)
