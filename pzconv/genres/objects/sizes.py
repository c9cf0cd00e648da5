"""Genres whose bank lists the sizes of areas."""

from __future__ import annotations

from math import isqrt

from pzconv.drawing import Mark, Shape, Text
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import DIVISION_TABLE, LIGHT_SHADING_TABLE, blocked
from pzconv.genres.objects.banks import Bank, BankField, BankLook, BeforeBank, ItemCode, Items, outside, take_item
from pzconv.genres.writing import MARKS_IF_ANY
from pzconv.grid import BOARD, Grid, Place
from pzconv.layer import given
from pzconv.looks.backed import InDisc
from pzconv.looks.base import Scene
from pzconv.looks.marks import outlined, symbol
from pzconv.looks.text import Ranged
from pzconv.model import Data, Puzzle
from pzconv.parts.file import Table
from pzconv.parts.link import Body, LinkText, Parts
from pzconv.parts.numbers import DIGIT, hexes, numbers
from pzconv.parts.runs import A_TO_Z, DigitsOrHexes, Runs
from pzconv.regions import CELLS
from pzconv.values import maybe, whole_numbers

LARGEST_SIZE = 999

_BLANK_SLOT = Text("", "in_white_disc")


def _one_to(last: int) -> Items:
    return tuple(range(1, last + 1))


class _Sizes(BankLook):
    """Circled numbers under the board. An empty circle is a slot that the setter never filled in."""

    def __init__(self) -> None:
        self.number = InDisc()
        self.number.values = whole_numbers(1, LARGEST_SIZE, unknown=False)
        super().__init__(maybe(self.number.values))

    def lay_out(self, bank: Items, grid: Grid) -> list[dict[Place, Mark]]:
        width = max(grid.cols, isqrt(len(bank)))
        return [
            {(2 * (grid.rows + n // width) + 3, 2 * (n % width) + 1): self.number.mark(size) or _BLANK_SLOT}
            for n, size in enumerate(bank)
        ]

    def draw(self, data: Data, scene: Scene) -> None:
        super().draw(data, scene)
        for marks, size in zip(self.lay_out(data[BOARD], scene.puzzle.board), data[BOARD], strict=True):
            if size:
                del scene["text"][min(marks)]
                self.number.draw({min(marks): size}, scene)

    def find(self, scene: Scene) -> Items:
        texts = scene["text"]
        for place, shape in outside(scene, "shape", Shape).items():
            if shape == self.number.circle and (size := self.number.long.value(texts.get(place), True)):
                texts[place] = self.number.mark(size)
                del scene["shape"][place]
        # A plain number outside may be a variant's row or column clue.
        circled = {place: mark for place, mark in outside(scene, "text", Text).items() if mark.ink == self.number.ink}
        sizes = {place: self.number.value(circled[place], True) for place in sorted(circled)}
        sizes = {place: size for place, size in sizes.items() if size or not circled[place].text.strip()}
        scene.erase({"text": sizes})
        return tuple(sizes.values())


_SIZE_CODE = ItemCode("[1-9][0-9]{0,2}", int, lambda size: str(size or ""), may_be_blank=True)
SIZES = Bank("size_bank", _Sizes(), _SIZE_CODE, {"i": "1 2 3 4 5 6 7 8 9"})


def _without_blank_slots(puzzle: Puzzle) -> Puzzle:
    sizes = SIZES.of(puzzle)
    if None not in sizes:
        return puzzle
    return puzzle.replace(layers={**puzzle.layers, SIZES.layer.name: {BOARD: tuple(filter(None, sizes))}})


class _SizesField(BankField):
    """Also `//7` for the sizes from 1 to 7."""

    def take(self, body: Body) -> Items:
        if body.text.startswith("//", body.position) and body.text[body.position + 2 : body.position + 3].isdigit():
            return _one_to(take_item(body, _RANGE_END, "//"))
        return super().take(body)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        sizes = SIZES.of(puzzle)
        if sizes not in SIZES.presets.values() and sizes == _one_to(min(len(sizes), LARGEST_SIZE)):
            out.body += f"//{len(sizes)}"
        else:
            super().write(puzzle, out)


_RANGE_END = ItemCode("[0-9]{1,3}", int, str)
_FILE_END = [SIZES.lines, SIZES.used_line, MARKS_IF_ANY]

snake_end = given(
    "snake_end", symbol("circle", "black", "medium", also=[Shape("mark", "circle"), Shape("circle", "grey")])
)
egg_size = given("egg_size", Ranged(1))


class _SnakeClues(DigitsOrHexes):
    """The number 0 is an end of the snake."""

    def __init__(self) -> None:
        self.name = egg_size.name
        short = Runs(CELLS, numbers(egg_size, DIGIT, unknown=".", low=1), {"0": snake_end}, skips=A_TO_Z)
        Parts.__init__(self, short, Runs(CELLS, hexes(egg_size, low=1), {"0": snake_end}))


SNAKE_EGG = Genre(
    "snakeegg",
    "Snake Egg",
    rules="Shade a snake: a path one cell wide that never runs alongside itself, though it may touch itself at a "
    "corner. A black circle is one of its ends. The unshaded areas have exactly the sizes listed under the board, one "
    "area for each. A number stays unshaded and gives the size of its area.",
    link=[BeforeBank(_SnakeClues()), _SizesField(SIZES)],
    file=[
        Table(CELLS, ".", {"0": snake_end}, numbers(egg_size, low=1)),
        LIGHT_SHADING_TABLE,
        *_FILE_END,
    ],
    for_link=_without_blank_slots,
)

hole = given("blocked", outlined(blocked.look))
divisor = given("size_divisor", Ranged(1))

MEIDJULUK = Genre(
    "meidjuluk",
    "Meidjuluk",
    rules="Divide the white cells into regions with exactly the sizes listed under the board, one region for each. "
    "Every number divides the size of its region without remainder, and no number appears twice in a region.",
    link=[BeforeBank(Runs(CELLS, {"0": hole}, hexes(divisor, low=1))), _SizesField(SIZES)],
    file=[Table(CELLS, ".", {"*": hole}, numbers(divisor, low=1)), DIVISION_TABLE, *_FILE_END],
    style=DASHED,
    for_link=_without_blank_slots,
)
