"""Fractional Division."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pzconv.drawing import Mark, Shape, Text
from pzconv.errors import InputError
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import DIVISION_TABLE
from pzconv.genres.division.shared import black_cell
from pzconv.grid import Place, label
from pzconv.layer import given, note
from pzconv.looks.base import Look, Scene, Undrawn
from pzconv.looks.marks import Choice
from pzconv.looks.text import Number, number_in
from pzconv.model import UNKNOWN, Data, Puzzle, Value
from pzconv.parts.file import Table
from pzconv.parts.link import Body, LinkPart, LinkText
from pzconv.parts.numbers import HEX, hexes, numbers
from pzconv.parts.runs import Runs
from pzconv.parts.spelling import Spelled
from pzconv.regions import CELLS, Region
from pzconv.shapes import SHAPES
from pzconv.values import NUMBERS, maybe, record, whole_numbers


class Fraction(NamedTuple):
    numerator: int | str
    denominator: int | None  # None for a whole number


_CORNERS = ("text_top_left", "text_bottom_right")
_SLASHES = ("stroke", "mark", "diagonal", "thin_slash")


class _FractionLook(Look):
    """A slash between two corner numbers, or a whole number. Typed fractions such as `2/3` are read too."""

    values = staticmethod(record(Fraction, numerator=NUMBERS, denominator=maybe(whole_numbers(unknown=False))))
    number = Number()

    def draw(self, data: Data, scene: Scene) -> None:
        for place, fraction in data.items():
            if fraction.denominator is None:
                scene["text"][place] = self.number.mark(fraction.numerator)
                continue
            scene["shape"][place] = Shape("stroke", "rising")
            for channel, number in zip(_CORNERS, fraction, strict=True):
                scene[channel][place] = Text(str(number))

    def claim(self, data: Data, scene: Scene) -> None:
        for place, mark in list(scene["shape"].items()):
            if isinstance(mark, Shape) and mark.name in _SLASHES and mark.style == "rising" and place in scene.places:
                above, below = (self.number.value(scene[channel].get(place), True) for channel in _CORNERS)
                if above is not None and type(below) is int:
                    data[place] = Fraction(above, below)
                    for channel in ("shape", *_CORNERS):
                        del scene[channel][place]
        for place, mark in list(scene["text"].items()):
            if place in scene.places and place not in data and (fraction := self._typed(mark)):
                data[place] = fraction
                del scene["text"][place]

    def _typed(self, mark: Mark) -> Fraction | None:
        if (whole := self.number.value(mark, True)) is not None:
            return Fraction(whole, None)
        above, _, below = map(number_in, mark.text.partition("/") if isinstance(mark, Text) else ("", "", ""))
        return Fraction(above, below) if above is not None and isinstance(below, int) else None


class _Pips(Choice):
    """One to nine pips, read in any arrangement."""

    def __init__(self) -> None:
        spots = SHAPES["dice"].styles
        faces = ("4", "08", "246", "0268", "02468", "012678", "0234568", "01235678", "012345678")
        super().__init__("shape", {len(face): Shape("dice", tuple(spots[int(n)] for n in face)) for face in faces})

    def value(self, mark: Mark, loose: bool) -> Value:
        return (len(mark.style) or None) if isinstance(mark, Shape) and mark.name == "dice" else None


pips_per_cell = given("pips_per_cell", _FractionLook())
pips = given("pips", _Pips())
# Files tell a numerator that was never typed from a `?`, though pzprxs shows and links them alike.
untyped_numerator = note("untyped_numerator", Undrawn())

_SLOTS = Region(lambda grid: ([(y, x + second) for y, x in row for second in (0, 1)] for row in CELLS.on(grid).rows))
_slot = given("clue", Undrawn())


class _Pairs(LinkPart):
    """A run with two numbers to a cell. A second `?` makes the first a count of pips, or with 0 a black cell."""

    layers = (pips_per_cell, pips, black_cell)
    run = Runs(_SLOTS, hexes(_slot))

    def read(self, body: Body, puzzle: Puzzle) -> None:
        slots = Puzzle(None, puzzle.grid)
        try:
            self.run.read(body, slots)
        finally:
            self._store(slots[_slot.name], puzzle)

    def _store(self, slots: Data, puzzle: Puzzle) -> None:
        for y, x in dict.fromkeys((y, x - 1 | 1) for y, x in slots):
            first, second = slots.get((y, x)), slots.get((y, x + 1))
            if first is not None and second != UNKNOWN:
                puzzle[pips_per_cell.name][y, x] = Fraction(first, second)
            elif first == 0:
                puzzle[black_cell.name][y, x] = True
            elif first in range(1, 10):
                puzzle[pips.name][y, x] = first
            else:
                raise InputError(f"the clue at {label((y, x))} is neither a fraction nor 1 to 9 pips")

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        slots: Data = {}
        for (y, x), pair in dict(self._pairs(puzzle)).items():
            if all(HEX.spell(number) for number in pair if isinstance(number, int)):
                slots |= {(y, x + second): number for second, number in enumerate(pair) if number is not None}
        self.run.write(Puzzle(None, puzzle.grid, {_slot.name: slots}), out)

    def _pairs(self, puzzle: Puzzle) -> Iterator[tuple[Place, Value]]:
        yield from ((place, (count, UNKNOWN)) for place, count in puzzle[pips.name].items())
        yield from puzzle[pips_per_cell.name].items()
        yield from ((place, (0, UNKNOWN)) for place in puzzle[black_cell.name])


def _parse(token: str) -> Fraction:
    above, below = map(int, token.split(","))
    return Fraction(UNKNOWN if above < 0 else above, None if below < 0 else below)


def _spell(fraction: Fraction, unknown: str = "-2") -> str:
    above, below = fraction
    return f"{unknown if above == UNKNOWN else above},{-1 if below is None else below}"


def _spell_untyped(fraction: Fraction) -> str | None:
    return _spell(fraction, "-1") if fraction.numerator == UNKNOWN else None


_DENOMINATOR = ",(?:-[12]|[0-9]{1,9})"

FRACTIONAL_DIVISION = Genre(
    "fracdiv",
    "Fractional Division",
    rules="Cut the board, black cells apart, into regions with one number or fraction each. It equals the count of "
    "pips in the region divided by the region's area, and a ? may be anything.",
    link=[_Pairs()],
    file=[
        Table(
            CELLS,
            ".",
            {"#": black_cell},
            Spelled(pips_per_cell, "(?:-2|[0-9]{1,9})" + _DENOMINATOR, _parse, _spell),
            Spelled(pips_per_cell, "-1" + _DENOMINATOR, _parse, _spell_untyped, untyped_numerator),
            numbers(pips, prefix="d", unknown=None, low=1, high=9),
        ),
        DIVISION_TABLE,
    ],
    style=DASHED,
)
