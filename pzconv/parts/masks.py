"""Rarer uses of one bit for each place."""

from __future__ import annotations

from itertools import filterfalse

from pzconv.grid import Place
from pzconv.layer import Layer
from pzconv.model import Puzzle
from pzconv.parts.link import Body, LinkPart, LinkText
from pzconv.parts.packed import Bits
from pzconv.regions import CELLS, FRAME, INNER_EDGES

_ALL_EDGES = INNER_EDGES + FRAME


class EdgeBits(LinkPart):
    """The end of a body: one run of bits for the inner edges, which goes on round the frame only if that has any."""

    def __init__(self, layer: Layer) -> None:
        self.layers = [layer]
        self._inner = Bits(layer, INNER_EDGES)
        self._all = Bits(layer, _ALL_EDGES)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        count, start = len(INNER_EDGES.of(puzzle).flat), body.position
        self._inner.read(body, puzzle)
        padding = int(body.text[body.position - 1], 32) % 2 ** (-count % 5) if count else 0
        if padding or not body.at_end:
            body.position = start
            self._all.read(body, puzzle)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        is_inner = puzzle[self.layers[0].name].keys().isdisjoint(FRAME.of(puzzle).flat)
        (self._inner if is_inner else self._all).write(puzzle, out)


class InvertedBits(Bits):
    """A bit is set for each cell that lacks the mark."""

    def read(self, body: Body, puzzle: Puzzle) -> None:
        start = body.position
        try:
            super().read(body, puzzle)
        finally:
            read = CELLS.of(puzzle).flat[: 5 * (body.position - start)]
            puzzle.layers[self.name] = self._others(read, puzzle)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        super().write(Puzzle(None, puzzle.grid, {self.name: self._others(CELLS.of(puzzle).flat, puzzle)}), out)

    def _others(self, places: tuple[Place, ...], puzzle: Puzzle) -> dict[Place, bool]:
        return dict.fromkeys(filterfalse(puzzle[self.name].__contains__, places), True)
