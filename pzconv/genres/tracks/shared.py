"""Layers, parts and looks that several genres of this family use."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from pzconv.drawing import Shape
from pzconv.errors import InputError
from pzconv.genres.common import directed, no_path, path
from pzconv.grid import STEPS, Place, labels
from pzconv.layer import Facts, Layer, note
from pzconv.looks.base import Also, Look, Scene
from pzconv.looks.marks import each_style, single, symbol, symbols
from pzconv.looks.text import Number
from pzconv.model import Data, Puzzle, Value
from pzconv.parts.file import FilePart, FileText, Lines, Table
from pzconv.parts.link import Body, LinkPart, LinkText
from pzconv.parts.numbers import BASE36
from pzconv.parts.spelling import named
from pzconv.regions import INNER_EDGES, Places, Region
from pzconv.values import whole_numbers

heading = note("heading", Also(each_style("inequality", STEPS), each_style("thin_inequality", STEPS)), INNER_EDGES)
DIRECTED_TABLE = Table(INNER_EDGES, "0", directed(path, no_path, heading))

WHITE_ARROWS = symbols(
    {way: Shape("white_fat_arrow", way, under_lines=True) for way in STEPS},
    {Shape(name, way): way for name in ("white_long_arrow", "white_arrowhead") for way in STEPS},
)
OPEN_CIRCLE = single("shape", Shape("circle", "white", "large", under_lines=True))
TICKED_OFF = symbol("green_mark", "falling", also=[Shape("green_mark", "cross"), Shape("green_mark", "rising")])

# A decimal field of a link. A stray character among its digits must not pass for the end of the number.
DECIMAL_FIELD = "[0-9]{1,9}(?![^/]?[0-9])"


def beyond(place: Place, direction: str, half_cells: int = 1) -> Place:
    step_y, step_x = STEPS[direction]
    return place[0] + step_y * half_cells, place[1] + step_x * half_cells


def refuse_misplaced(layer: Layer, places: Any) -> None:
    if places:
        raise InputError(f"there can be no {layer.words} at {labels(sorted(places))}")


def in_place(*layers: Layer) -> Callable[[Puzzle], None]:
    """A check for layers whose table lists more places than they may take."""

    def check(puzzle: Puzzle) -> None:
        for layer in layers:
            allowed = layer.on.of(puzzle).index
            refuse_misplaced(layer, [place for place in puzzle[layer.name] if place not in allowed])

    return check


class Holding(Region):
    """The places at which a layer holds something."""

    def __init__(self, layer: Layer) -> None:
        self.name = layer.name

    def of(self, puzzle: Puzzle) -> Places:
        return Places([sorted(puzzle[self.name])])


class Upon(Also):
    """Looks that are read only where the host layer is, such as a number on a black cell."""

    def __init__(self, host: Layer, look: Look, *others: Look) -> None:
        super().__init__(look, *others)
        self.host = Holding(host)
        self.late = True

    def claim(self, data: Data, scene: Scene) -> None:
        scene.region = self.host
        super().claim(data, scene)


class Count(Number):
    """A number from `low` up, and `?` only if it may be `unknown`."""

    def __init__(self, ink: str = "black", *, low: int = 0, unknown: bool = False) -> None:
        super().__init__(ink)
        self.values = whole_numbers(low, unknown=unknown)

    def read(self, text: str) -> Value:
        try:
            return self.values(super().read(text))
        except ValueError:
            return None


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


class Spacings(LinkPart):
    """Marks, each given by the blanks before it in base 36. The `filler` is so many blanks and no mark.

    `facts` gives the mark for vertical and for horizontal edges, or one for all places. Unless the list is `closed`,
    the blanks after the last mark go unsaid, though older links have them.
    """

    def __init__(self, facts: Sequence[Facts], region: Region, filler: str, blanks: int, *, closed: bool) -> None:
        self.layers = list(facts[0].held)
        self.name = self.layers[0].name
        self.values = [named(facts[-1])[self.name], named(facts[0])[self.name]]
        self.region = region
        self.filler = filler
        self.blanks = blanks
        self.closed = closed
        self.counts: Mapping[str, int] = dict(zip(BASE36, range(36), strict=True)) | {filler: blanks}

    def read(self, body: Body, puzzle: Puzzle) -> None:
        places, data, at = self.region.of(puzzle).flat, puzzle[self.name], 0
        while at < len(places):
            if not self.closed and len(places) - at < self.blanks and body.at_end:
                return
            token = body.text[body.position : body.position + 1]
            if token not in self.counts:
                raise body.fault(self.what, places[at], whole_token=True)
            body.position += 1
            at += self.counts[token]
            if token != self.filler and at < len(places):
                data[places[at]] = self.values[places[at][0] % 2]
                at += 1

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        index, marks = self.region.of(puzzle).index, puzzle[self.name].items()
        pieces, at = [], 0
        for position in sorted([index[place] for place, value in marks if value == self.values[place[0] % 2]]):
            fillers, rest = divmod(position - at, self.blanks)
            pieces.append(self.filler * fillers + BASE36[rest])
            at = position + 1
        fillers, rest = divmod(len(index) - at, self.blanks)
        out.body += "".join(pieces) + self.filler * fillers + (BASE36[rest] if rest and self.closed else "")
