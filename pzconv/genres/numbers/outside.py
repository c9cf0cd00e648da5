"""Genres with clues outside the board."""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_lowercase, ascii_uppercase

from pzconv.errors import quote
from pzconv.genre import Genre
from pzconv.genres.common import TICKS, pencil_marks, shaded
from pzconv.genres.numbers.common import (
    DIGITS,
    GIVEN_RUNS,
    LARGEST,
    given_number,
    occupied,
    range_caption,
    range_field,
)
from pzconv.grid import Grid, edges_of, label
from pzconv.layer import Layer, answer, given, note
from pzconv.limits import MAX_SIDE
from pzconv.looks.base import Scene
from pzconv.looks.text import CornerMarks, Number, number_in
from pzconv.model import UNKNOWN, Data, Puzzle, Value
from pzconv.parts.file import FilePart, FileText, Line, Lines
from pzconv.parts.link import IfAny
from pzconv.parts.numbers import DECIMAL, HEX, Notation, corner_numbers, hexes, numbers
from pzconv.parts.runs import Runs
from pzconv.parts.spelling import Alphabet, Joined, Spelled, Spelling, Spellings, unique_layers
from pzconv.regions import CELLS, CELLS_AND_OUTSIDE, OUTSIDE, TOP_AND_LEFT, Region, Rows
from pzconv.values import either, one_of, whole_numbers, words


class _FramedTable(FilePart):
    """One table for the outside clues and the cells, in which the same token means one thing outside and one inside."""

    def __init__(self, region: Region, clues: Spelling, givens: Spelling, *answers: Spellings, marks: Spelling) -> None:
        self.region = region
        self.outside = Alphabet(".", clues)
        self.givens = Alphabet(".", givens)
        self.inside = Alphabet(".", givens, Joined(Alphabet(".", *answers), Alphabet("", marks)))

    @property
    def layers(self) -> Sequence[Layer]:  # type: ignore[override]
        return unique_layers([self.outside.layers, self.inside.layers])

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        places, cells = self.region.of(puzzle), CELLS.of(puzzle).index
        clue_places = self.layers[0].on.of(puzzle).index
        for position, token in enumerate(lines.take_table(places, self.what)):
            if token == ".":
                continue
            place = places.flat[position]
            facts = (self.inside if place in cells else self.outside).facts[token]
            if facts is None or (place not in cells and place not in clue_places):
                lines.position -= len(places.rows) - position // len(places.rows[0])
                raise lines.fault(f"unexpected token {quote(token)} at {label(place)} in {self.what}")
            for name, value in facts:
                puzzle[name][place] = value

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        tokens = self.outside.tokens(puzzle) | self.inside.tokens(puzzle) | self.givens.tokens(puzzle)
        out.add_table(self.region.of(puzzle), tokens, ".")


def _number_table(region: Region, clue: Layer, *others: Spellings) -> FilePart:
    givens = numbers(given_number, prefix="q", unknown="q-2")
    return _FramedTable(
        region, numbers(clue, unknown="-2"), givens, DIGITS, *others, marks=corner_numbers(pencil_marks)
    )


visible_count = given("visible_count", Number(), OUTSIDE)

SKYSCRAPERS = Genre(
    "skyscrapers",
    "Skyscrapers",
    aliases=["building", "skyscraper"],
    rules="Fill the grid so that every row and column holds each height from 1 to the grid's size once. A number "
    "outside counts the buildings seen from there along its row or column, where a building hides all lower ones "
    "behind it.",
    link=[Runs(OUTSIDE, hexes(visible_count)), IfAny(GIVEN_RUNS)],
    file=[_number_table(CELLS_AND_OUTSIDE, visible_count)],
)

# Easy as ABC

_LETTERS = (*ascii_uppercase, *ascii_lowercase, *range(53, MAX_SIDE + 1))  # pzprxs goes on with numbers


class _Letter(Number):
    def __init__(self, ink: str = "black", size: str | None = None, *, unknown: bool = False) -> None:
        super().__init__(ink, size)
        self.choices = (*_LETTERS, UNKNOWN) if unknown else _LETTERS
        known = either(words("[A-Za-z]"), whole_numbers(53, MAX_SIDE, unknown=False))
        self.values = either(known, one_of(UNKNOWN)) if unknown else known

    def show(self, value: Value) -> str | None:
        return str(value)

    def read(self, text: str) -> Value:
        value = number_in(text) or text.strip()
        return value if value in self.choices else None


def _letters(layer: Layer, notation: Notation = DECIMAL, unknown: str | None = None, prefix: str = "") -> Spelling:
    """Letters, spelled as their places in the alphabet."""
    places = numbers(layer, notation, unknown=unknown, prefix=prefix, low=1, high=len(_LETTERS))

    def parse(token: str) -> Value:
        place = (places.decode(token) or {}).get(layer.name)
        return _LETTERS[place - 1] if isinstance(place, int) else place

    def spell(value: Value) -> str | None:
        return places.encode({layer.name: _LETTERS.index(value) + 1 if value in _LETTERS else value})

    return Spelled(layer, places.pattern, parse, spell)


last_letter = given("last_letter", range_caption("A", _Letter(), row=2), exactly=1)
first_letter_seen = given("first_letter_seen", _Letter(unknown=True), OUTSIDE)
given_letter = given("given_letter", _Letter(unknown=True))
letter = answer("letter", _Letter("green", "normal"))
pencil_letters = note("pencil_marks", CornerMarks(_Letter()))

EASY_AS_ABC = Genre(
    "easyasabc",
    "Easy as ABC",
    rules="Write letters in some cells, so that every row and column holds each letter of the range shown once. A "
    "letter outside is the first one met from there along its row or column.",
    link=[
        range_field(_letters(last_letter)),
        Runs(OUTSIDE, _letters(first_letter_seen, HEX, ".")),
        IfAny(Runs(CELLS, _letters(given_letter, HEX, "."))),
    ],
    file=[
        Line(_letters(last_letter)),
        _FramedTable(
            CELLS_AND_OUTSIDE,
            _letters(first_letter_seen, unknown="-2"),
            _letters(given_letter, unknown="q-2", prefix="q"),
            _letters(letter),
            TICKS,
            marks=corner_numbers(pencil_letters, _LETTERS),
        ),
    ],
)

# Sums between shaded cells

_SHADED_OR_NOT = {"-": shaded, "+": occupied}


def _with_margin(grid: Grid, above: int, left: int) -> Rows:
    return ([(y, x) for x in range(1 - 2 * left, 2 * grid.cols, 2)] for y in range(1 - 2 * above, 2 * grid.rows, 2))


sum_between = given("sum_between", Number(), TOP_AND_LEFT)

DOPPELBLOCK = Genre(
    "doppelblock",
    "Doppelblock",
    rules="Shade two cells in every row and column, and fill its other cells with each number from 1 to the grid's "
    "size less two. A number outside is the sum of the numbers between the two shaded cells of its row or column.",
    link=[Runs(TOP_AND_LEFT, hexes(sum_between)), IfAny(GIVEN_RUNS)],
    file=[_number_table(Region(lambda grid: _with_margin(grid, 1, 1)), sum_between, _SHADED_OR_NOT)],
)


def _stacks(grid: Grid) -> Rows:
    """The places for the sums of each column and then each row, from the board outwards."""
    yield from ([(y, x) for y in range(-1, -grid.rows - 1, -2)] for x in range(1, 2 * grid.cols, 2))
    yield from ([(y, x) for x in range(-1, -grid.cols - 1, -2)] for y in range(1, 2 * grid.rows, 2))


_STACKS = Region(_stacks)
_STACKS_AND_CELLS = Region(lambda grid: _with_margin(grid, (grid.rows + 1) // 2, (grid.cols + 1) // 2))


class _StackedNumber(Number):
    """Also read with lines ruled between the clues."""

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        if scene.loose:
            scene.erase({"edge": {edge: True for place in scene.places for edge in edges_of(place)}})


group_sum = given("group_sum", _StackedNumber(), _STACKS)


def _closed_up(puzzle: Puzzle) -> Puzzle:
    """Links hold each line's sums next to the board, with no blank between them."""
    data, moved = puzzle[group_sum.name], {}
    for stack in _STACKS.of(puzzle).rows:
        moved.update(zip(stack, [data[place] for place in stack if place in data], strict=False))
    return puzzle if moved == data else puzzle.replace(layers={**puzzle.layers, group_sum.name: moved})


JAPANESE_SUMS = Genre(
    "japanesesums",
    "Japanese Sums",
    rules="Write numbers of the range shown in some cells, none twice in a row or column, and shade the rest. The "
    "clues outside give, in order, the sum of each unbroken group of numbers in their row or column; ? is any one sum. "
    "A line without clues is free.",
    link=[range_field(LARGEST), Runs(_STACKS, hexes(group_sum)), IfAny(GIVEN_RUNS)],
    file=[Line(LARGEST), _number_table(_STACKS_AND_CELLS, group_sum, _SHADED_OR_NOT)],
    for_link=_closed_up,
)
