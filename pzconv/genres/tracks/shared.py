"""Layers, parts and looks that several genres of this family use."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from pzconv.drawing import Shape
from pzconv.grid import STEPS, Place
from pzconv.layer import Layer
from pzconv.looks.marks import symbol, symbols
from pzconv.model import Data, Puzzle
from pzconv.parts.file import FilePart, FileText, Lines
from pzconv.parts.link import LinkPart

WHITE_ARROWS = symbols(
    {way: Shape("white_fat_arrow", way, under_lines=True) for way in STEPS},
    {Shape(name, way): way for name in ("white_long_arrow", "white_arrowhead") for way in STEPS},
)
OPEN_CIRCLE = symbol("circle", "white", "large", under_lines=True)

# A decimal field of a link. A stray character among its digits must not pass for the end of the number.
DECIMAL_FIELD = "[0-9]{1,9}(?![^/]?[0-9])"


def beyond(place: Place, direction: str, half_cells: int = 1) -> Place:
    step_y, step_x = STEPS[direction]
    return place[0] + step_y * half_cells, place[1] + step_x * half_cells


class Recast(LinkPart, FilePart):
    """A part in which one stand-in layer spells several of the genre's own: `pack` fills it and `unpack` empties it."""

    def __init__(
        self,
        part: LinkPart | FilePart,
        stand_in: Layer,
        own: Sequence[Layer],
        pack: Callable[[Puzzle], Data],
        unpack: Callable[[Data, Puzzle], None],
    ) -> None:
        self.part = part
        self.stand_in = stand_in
        self.own = own
        self.pack = pack
        self.unpack = unpack

    @cached_property
    def layers(self) -> Sequence[Layer]:  # type: ignore[override]
        return [*self.own, *(layer for layer in self.part.layers if layer is not self.stand_in)]

    def read(self, source: Any, puzzle: Puzzle) -> None:
        held = puzzle.layers.pop(self.stand_in.name, None)
        try:
            self.part.read(source, puzzle)
        finally:
            packed = puzzle.layers.pop(self.stand_in.name, {})
            puzzle.layers |= {self.stand_in.name: held} if held else {}
            self.unpack(packed, puzzle)

    def write(self, puzzle: Puzzle, out: Any) -> None:
        self.part.write(Puzzle(puzzle.genre, puzzle.grid, puzzle.layers | {self.stand_in.name: self.pack(puzzle)}), out)


class Label(FilePart):
    """A line that only repeats which genre of a pair the file holds."""

    def __init__(self, word: str, *others: str) -> None:
        self.words = (word, *others)

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        lines.take(" or ".join(self.words), "|".join(self.words))

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        out.lines.append(self.words[0])
