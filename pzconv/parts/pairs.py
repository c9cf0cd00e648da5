"""Links that spell the values at two places as one number."""

from __future__ import annotations

from collections.abc import Sequence

from pzconv.errors import InputError
from pzconv.grid import label
from pzconv.layer import Layer, given
from pzconv.model import Puzzle, Value
from pzconv.parts.link import Body, LinkPart, LinkText
from pzconv.parts.numbers import hexes
from pzconv.parts.runs import Runs
from pzconv.regions import Region


class TwoAtATime(LinkPart):
    """Runs of numbers whose two digits are the values at two places. A place where none can be must have 0."""

    def __init__(self, layer: Layer, values: Sequence[Value], firsts: Region, seconds: Region) -> None:
        self.layers = [layer]
        self.values = (None, *values)
        self.firsts = firsts
        self.seconds = seconds
        code = given(layer.name, layer.look)
        self.runs = Runs(firsts, hexes(code, unknown=None, high=len(self.values) ** 2 - 1))

    def read(self, body: Body, puzzle: Puzzle) -> None:
        coded = Puzzle(None, puzzle.grid)
        try:
            self.runs.read(body, coded)
        finally:
            self._unpack(coded, puzzle)

    def _unpack(self, coded: Puzzle, puzzle: Puzzle) -> None:
        [layer] = self.layers
        index, seconds, allowed = self.firsts.of(puzzle).index, self.seconds.of(puzzle).flat, layer.on.of(puzzle).index
        for first, code in coded[layer.name].items():
            for place, digit in zip((first, seconds[index[first]]), divmod(code, len(self.values)), strict=True):
                if digit and place not in allowed:
                    raise InputError(f"{self.what} at {label(place)} is not inside the board")
                if digit:
                    puzzle[layer.name][place] = self.values[digit]

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        name, firsts, seconds = self.layers[0].name, self.firsts.of(puzzle), self.seconds.of(puzzle)
        coded = Puzzle(None, puzzle.grid)
        for place, value in puzzle[name].items():
            for places, weight in (firsts, len(self.values)), (seconds, 1):
                if place in places.index:
                    first = firsts.flat[places.index[place]]
                    coded[name][first] = coded[name].get(first, 0) + weight * self.values.index(value)
        self.runs.write(coded, out)
