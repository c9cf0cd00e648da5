"""Genres with clues outside the board."""

from __future__ import annotations

from pzconv.genre import Genre
from pzconv.genres.common import TICKS, shaded
from pzconv.genres.numbers.common import (
    DIGITS,
    GIVEN_RUNS,
    LARGEST,
    MARKS_AND_SIGNS,
    NUMBER_TOOL,
    given_number,
    has_range,
    largest_number,
    occupied,
    range_caption,
    range_field,
)
from pzconv.genres.writing import marks_and_signs, pencilled
from pzconv.layer import Layer, answer, given
from pzconv.limits import MAX_SIDE
from pzconv.looks.margins import StackedNumber
from pzconv.looks.text import Number, number_in
from pzconv.model import UNKNOWN, Puzzle, Value
from pzconv.parts.file import FilePart, Line
from pzconv.parts.link import Body, IfAny
from pzconv.parts.margins import STACKS, STACKS_AND_CELLS, TableWithMargin, closed_up, with_margin
from pzconv.parts.numbers import DECIMAL, HEX, Notation, hexes, numbers
from pzconv.parts.runs import G_TO_Z, Runs
from pzconv.parts.spelling import Spelled, Spelling
from pzconv.regions import CELLS, CELLS_AND_OUTSIDE, OUTSIDE, TOP_AND_LEFT, Region
from pzconv.values import LETTERS, allowed, either, one_of, whole_numbers, words


def _framed_table(region: Region, clues: Spelling, givens: Spelling, answers: Spelling) -> FilePart:
    """One table for the outside clues and the cells. A given hides whatever the solver wrote in its cell."""
    return TableWithMargin(region, (clues.layers[0].on, [clues]), (CELLS, [givens, answers]), (CELLS, [givens]))


def _number_table(region: Region, clue: Layer, answers: Spelling) -> FilePart:
    return _framed_table(region, numbers(clue, unknown="-2"), numbers(given_number, prefix="q", unknown="q-2"), answers)


class _OldGivens(IfAny):
    """Some old links without givens let the last run of blanks outside go on through all the cells."""

    def read(self, body: Body, puzzle: Puzzle) -> None:
        text, outside = body.text[: body.firm_end], OUTSIDE.of(puzzle).index
        last_blanks = text[len(text.rstrip(G_TO_Z)) :]
        if not body.at_end and len(text) - len(last_blanks) < body.position:
            after_clues = len(outside) - 1 - max(map(outside.__getitem__, puzzle[visible_count.name]), default=-1)
            if sum(G_TO_Z.index(skip) + 1 for skip in last_blanks) == after_clues + len(CELLS.of(puzzle).flat):
                body.position = len(text)
        super().read(body, puzzle)


visible_count = given("visible_count", Number(), OUTSIDE)

SKYSCRAPERS = Genre(
    "skyscrapers",
    "Skyscrapers",
    aliases=["building", "skyscraper"],
    rules="Fill the grid so that every row and column holds each height from 1 to the grid's size once. A number "
    "outside counts the buildings seen from there along its row or column, where a building hides all lower ones "
    "behind it.",
    link=[Runs(OUTSIDE, hexes(visible_count)), _OldGivens(GIVEN_RUNS)],
    file=[_number_table(CELLS_AND_OUTSIDE, visible_count, pencilled(DIGITS))],
)

# Easy as ABC

_LETTERS = (0, *LETTERS, *range(53, MAX_SIDE + 1))  # past either end, pzprxs shows numbers


class _Letter(Number):
    def __init__(self, ink: str = "black", size: str | None = None, *, unknown: bool = False) -> None:
        super().__init__(ink, size)
        known = either(words("[A-Za-z]"), one_of(0), whole_numbers(53, MAX_SIDE, unknown=False))
        self.values = either(known, one_of(UNKNOWN)) if unknown else known

    def show(self, value: Value) -> str | None:
        return str(value)

    def read(self, text: str) -> Value:
        return allowed(self.values, text.strip() if (number := number_in(text)) is None else number)


def _letters(layer: Layer, notation: Notation = DECIMAL, unknown: str | None = None, prefix: str = "") -> Spelling:
    """Letters, spelled as their places in the alphabet."""
    places = numbers(layer, notation, unknown=unknown, prefix=prefix, high=len(_LETTERS) - 1)

    def parse(token: str) -> Value:
        place = (places.decode(token) or {}).get(layer.name)
        return _LETTERS[place] if isinstance(place, int) else place

    def spell(value: Value) -> str | None:
        return places.encode({layer.name: _LETTERS.index(value) if value in _LETTERS else value})

    return Spelled(layer, places.pattern, parse, spell)


last_letter = given("last_letter", range_caption("A", _Letter(), row=2))
first_letter_seen = given("first_letter_seen", _Letter(unknown=True), OUTSIDE)
given_letter = given("given_letter", _Letter(unknown=True))
letter = answer("letter", _Letter("green", "normal"))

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
        _framed_table(
            CELLS_AND_OUTSIDE,
            _letters(first_letter_seen, unknown="-2"),
            _letters(given_letter, unknown="q-2", prefix="q"),
            pencilled(_letters(letter), TICKS, marks=marks_and_signs(_Letter(), _LETTERS, start=0)),
        ),
    ],
    checks=[has_range(last_letter, "C")],
)

# Sums between shaded cells

_SHADED_OR_NOT = pencilled(DIGITS, {"-": shaded, "+": occupied}, marks=MARKS_AND_SIGNS)


sum_between = given("sum_between", Number(), TOP_AND_LEFT)

DOPPELBLOCK = Genre(
    "doppelblock",
    "Doppelblock",
    rules="Shade two cells in every row and column, and fill its other cells with each number from 1 to the grid's "
    "size less two. A number outside adds up what its row or column holds from one shaded cell to the other.",
    link=[Runs(TOP_AND_LEFT, hexes(sum_between)), IfAny(GIVEN_RUNS)],
    file=[_number_table(with_margin(1, 1), sum_between, _SHADED_OR_NOT)],
    tool=NUMBER_TOOL,
)


group_sum = given("group_sum", StackedNumber())

JAPANESE_SUMS = Genre(
    "japanesesums",
    "Japanese Sums",
    rules="Write numbers of the range shown in some cells, none twice in a row or column, and shade the rest. The "
    "clues outside give, in order, the sum of each unbroken group of numbers in their row or column; ? is any one sum. "
    "A line without clues is free.",
    link=[range_field(LARGEST), Runs(STACKS, hexes(group_sum)), IfAny(GIVEN_RUNS)],
    file=[Line(LARGEST), _number_table(STACKS_AND_CELLS, group_sum, _SHADED_OR_NOT)],
    checks=[has_range(largest_number, 4)],
    for_link=closed_up(group_sum),
)
