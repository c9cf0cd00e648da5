"""Numbers above and left of the board, one for each line or a stack of them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property

from pzconv.errors import quote
from pzconv.grid import Grid, label
from pzconv.layer import Layer
from pzconv.model import Data, Puzzle
from pzconv.parts.file import FilePart, FileText, Lines
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.spelling import Alphabet, Spelling, Spellings, unique_layers
from pzconv.regions import CELLS, Region, Rows


def with_margin(above: int, left: int) -> Region:
    """The cells, with so many more rows above and columns on the left."""
    return Region(lambda grid: _rows(grid, above, left))


def _rows(grid: Grid, above: int, left: int) -> Rows:
    return ([(y, x) for x in range(1 - 2 * left, 2 * grid.cols, 2)] for y in range(1 - 2 * above, 2 * grid.rows, 2))


def _stacks(grid: Grid) -> Rows:
    yield from ([(y, x) for y in range(-1, -grid.rows - 1, -2)] for x in range(1, 2 * grid.cols, 2))
    yield from ([(y, x) for x in range(-1, -grid.cols - 1, -2)] for y in range(1, 2 * grid.rows, 2))


STACKS = Region(_stacks)  # the places for the clues of each column and then each row, from the board outwards
STACKS_AND_CELLS = Region(lambda grid: _rows(grid, (grid.rows + 1) // 2, (grid.cols + 1) // 2))


def closed_up(layer: Layer) -> Callable[[Puzzle], Puzzle]:
    """Links hold each stack of clues next to the board, with no blank between them."""

    def for_link(puzzle: Puzzle) -> Puzzle:
        data = puzzle[layer.name]
        if all((y + 2, x) in data if y < -1 else x > -2 or (y, x + 2) in data for y, x in data):
            return puzzle
        moved: Data = {}
        for stack in STACKS.of(puzzle).rows:
            moved.update(zip(stack, [data[place] for place in stack if place in data], strict=False))
        return puzzle.replace(layers={**puzzle.layers, layer.name: moved})

    return for_link


def link_counts(layer: Layer) -> Spelling:
    """pzprxs reads no more than two hex digits outside the board."""
    return hexes(layer, high=255)


def file_counts(layer: Layer, done: Layer, unknown: str = "-2") -> list[Spellings]:
    return [numbers(layer, unknown=unknown), numbers(layer, unknown="c" + unknown, prefix="c", along=done)]


class TableWithMargin(FilePart):
    """The cells and a margin, given as its depth or as all the places. Each zone has tokens of its own."""

    what = "the table of cells and outside numbers"

    def __init__(self, depth: int | Region, *zones: tuple[Region, Sequence[Spellings]], empty_cell: str = ".") -> None:
        self.empty_cell = empty_cell
        self.region = with_margin(depth, depth) if isinstance(depth, int) else depth
        self.zones = [(region, Alphabet(empty_cell if region is CELLS else ".", *each)) for region, each in zones]

    @cached_property
    def layers(self) -> Sequence[Layer]:  # type: ignore[override]
        return unique_layers(alphabet.layers for _, alphabet in self.zones)

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        places, first = self.region.of(puzzle), lines.position
        zones = [(region.of(puzzle).index, alphabet.facts) for region, alphabet in self.zones]
        for place, token in zip(places.flat, lines.take_table(places, self.what), strict=True):
            if token != ".":
                facts = next((facts_of[token] for zone, facts_of in zones if place in zone), None)
                if facts is None:
                    lines.position = first + places.index[place] // places.widths[0]
                    raise lines.fault(f"unexpected token {quote(token)} at {label(place)} in {self.what}")
                for name, value in facts:
                    puzzle[name][place] = value

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        tokens = dict.fromkeys(CELLS.of(puzzle).flat, self.empty_cell)
        for region, alphabet in self.zones:
            zone = region.of(puzzle).index
            tokens |= {place: token for place, token in alphabet.tokens(puzzle).items() if place in zone}
        out.add_table(self.region.of(puzzle), tokens, ".")
