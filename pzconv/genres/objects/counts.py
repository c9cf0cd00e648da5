"""Counts of objects in each row and column, which stand above and left of the board."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from pzconv.errors import quote
from pzconv.genres.objects.shared import crossed_off
from pzconv.grid import Grid, Place, label
from pzconv.layer import Layer, note
from pzconv.looks.base import Scene
from pzconv.looks.text import Number
from pzconv.model import Data, Puzzle
from pzconv.parts.file import FilePart, FileText, Lines
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.spelling import Alphabet, Spelling, Spellings, unique_layers
from pzconv.regions import TOP_AND_LEFT, Region

crossed_off_count = note(crossed_off.name, crossed_off.look, TOP_AND_LEFT)


def opposite(place: Place, grid: Grid) -> Place:
    """The outside cell at the far end of the line that starts at this one."""
    y, x = place
    return (2 * grid.rows + 1, x) if y < 0 else (y, 2 * grid.cols + 1)


class LineCount(Number):
    """Also read from the bottom or the right, if the facing side has no numbers."""

    on = TOP_AND_LEFT

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        texts = scene["text"]
        for side in TOP_AND_LEFT.of(scene.puzzle).rows if scene.loose else ():
            for place in side if data.keys().isdisjoint(side) else ():
                far = opposite(place, scene.puzzle.board)
                if (count := self.value(texts.get(far), True)) is not None:
                    data[place] = count
                    del texts[far]


def link_counts(layer: Layer) -> Spelling:
    """pzprxs reads no more than two hex digits outside the board."""
    return hexes(layer, high=255)


def file_counts(layer: Layer, done: Layer = crossed_off_count, unknown: str = "-2") -> list[Spellings]:
    return [numbers(layer, unknown=unknown), numbers(layer, unknown="c" + unknown, prefix="c", along=done)]


class TableWithMargin(FilePart):
    """The cells, with `depth` more rows above and columns on the left. Each zone has tokens of its own."""

    what = "the table of cells and outside numbers"

    def __init__(self, depth: int, *zones: tuple[Region, Sequence[Spellings]]) -> None:
        start = 1 - 2 * depth
        self.region = Region(
            lambda grid: ([(y, x) for x in range(start, 2 * grid.cols, 2)] for y in range(start, 2 * grid.rows, 2))
        )
        self.zones = [(region, Alphabet(".", *spellings)) for region, spellings in zones]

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
        tokens: dict[Place, str] = {}
        for region, alphabet in self.zones:
            zone = region.of(puzzle).index
            tokens |= {place: token for place, token in alphabet.tokens(puzzle).items() if place in zone}
        out.add_table(self.region.of(puzzle), tokens, ".")
