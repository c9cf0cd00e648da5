"""Looks made of fills, symbols and lines."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property

from pzconv.drawing import GREYS, STROKES, Mark, Shape, Sheet
from pzconv.grid import outline
from pzconv.looks.base import Also, Look, Marks, Scene, Trimmed
from pzconv.model import Data, Value
from pzconv.regions import INNER_EDGES
from pzconv.shapes import SIDES
from pzconv.values import DIRECTION_SETS, one_of

HEAVY_STROKES = ("black", "thick", "medium")
_SAME_PAINT = {
    "white_thick": "white",
    "hollow": "white",
    "white_grey_rim": "white",
    "grey_outlined": "grey",
    "grey_thick": "grey",
}
_PLAIN_ARROWS = ("long_arrow", "fat_arrow", "short_arrow", "barbed_arrow", "arrowhead")


def gist(mark: Mark) -> Mark:
    """A mark without what people vary freely: a shape's size, depth, outline and tint."""
    if not isinstance(mark, Shape):
        return mark
    name = mark.name.removeprefix("grey_").removeprefix("green_")
    return "arrow" if name in _PLAIN_ARROWS else name, _SAME_PAINT.get(mark.style, mark.style)


def is_big_cross(mark: Mark) -> bool:
    """Whether the mark is both diagonals of its cell."""
    return isinstance(mark, Shape) and (mark.name == "compass" or (mark.name, mark.style) == ("mark", "big_cross"))


class Choice(Marks):
    """A fixed mark for each value. `also` maps other marks, accepted on reading, to their values."""

    def __init__(self, channel: str, marks: Mapping[Value, Mark], also: Mapping[Mark, Value] | None = None) -> None:
        self.channel = channel
        self.marks = marks
        self.also = also or {}
        self.values = one_of(*marks)
        if channel.startswith(("path", "edge", "hidden_edge")):
            self.on = INNER_EDGES

    def mark(self, value: Value) -> Mark | None:
        return self.marks.get(value)

    def value(self, mark: Mark, loose: bool) -> Value:
        exact = next((value for value, own in self.marks.items() if own == mark), None)
        if exact is not None or not loose:
            return exact
        known = [*((own, value) for value, own in self.marks.items()), *self.also.items()]
        alike = {value for own, value in known if gist(own) == gist(mark)}
        return self.also.get(mark, alike.pop() if len(alike) == 1 else None)

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return [(self.channel, mark) for mark in self.marks.values()]


def single(channel: str, mark: Mark, also: Iterable[Mark] = ()) -> Look:
    """One mark, for a layer that holds only True."""
    return Choice(channel, {True: mark}, dict.fromkeys(also, True))


class _OneKind(Choice):
    """Among the clues, another colour or stroke stands for its own only if it is the only one.

    A second may be a variant's clue. Marks that are `alike` count as its own.
    """

    def __init__(self, channel: str, mark: Mark, also: Iterable[Mark], alike: Collection[Mark] = ()) -> None:
        super().__init__(channel, {True: mark}, dict.fromkeys(also, True))
        self.alike = {mark, *alike} if mark in alike else {mark}

    @cached_property
    def _own_kind(self) -> Look:
        return single(self.channel, self.marks[True], self.alike & self.also.keys())

    def claim(self, data: Data, scene: Scene) -> None:
        if scene.loose and scene.clues and self._is_mixed(scene):
            self._own_kind.claim(data, scene)
        else:
            super().claim(data, scene)

    def _is_mixed(self, scene: Scene) -> bool:
        places = scene.places
        left, drawn = (
            {mark for place, mark in sheet.get(self.channel, {}).items() if place in places}
            for sheet in (scene.sheet, scene.clues)
        )
        return len(left.intersection(self.also) - self.alike) + bool(self.alike & (left | drawn)) > 1


def fill(colour: str, also: Collection[str] | None = None, alike: Collection[str] = ()) -> Look:
    """A cell's colour, also read from each of `also`. By default a grey is read from another grey or a full square."""
    if colour in GREYS and also is None:
        return Also(_OneKind("fill", colour, GREYS), FullSquare("black", "grey"))
    return _OneKind("fill", colour, also or (), alike)


class FullSquare(Choice):
    """A square symbol that fills its cell, in any of these paints. Smaller squares mean something else."""

    def __init__(self, *paints: str) -> None:
        super().__init__(
            "shape", {True: Shape("square", paints[0], "full")}, {Shape("square", paint): True for paint in paints}
        )

    def value(self, mark: Mark, loose: bool) -> Value:
        return super().value(mark, loose) if isinstance(mark, Shape) and mark.size == "full" else None


def symbol(
    name: str, style: Value, size: str | None = None, *, under_lines: bool = False, also: Iterable[Shape] = ()
) -> Look:
    return single("shape", Shape(name, style, size, under_lines), also)


def symbols(shapes: Mapping[Value, Shape], also: Mapping[Shape, Value] | None = None) -> Look:
    return Choice("shape", shapes, also)


def tiny_circle(paint: str) -> Shape:
    return Shape("circle", paint, "tiny")


def each_style(name: str, styles: Iterable[str]) -> Look:
    """A symbol whose style is the value itself, such as an arrow's direction."""
    return symbols({style: Shape(name, style) for style in styles})


def arrow_sets(name: str) -> Look:
    """A tuple of directions, as a symbol with an arrow for each."""
    return symbols({ways: Shape(name, tuple(side for side in SIDES if side in ways)) for ways in DIRECTION_SETS})


def line(stroke: str = "green", also: Iterable[str] = STROKES) -> Look:
    """A line between the centres of neighbouring cells, kept at the edge that it crosses."""
    return _OneKind("path", stroke, also, HEAVY_STROKES)


def border(stroke: str = "black", also: Iterable[str] = STROKES) -> Look:
    """A line along an edge."""
    return _OneKind("edge", stroke, also, HEAVY_STROKES)


def cross(channel: str) -> Look:
    """The small cross on an edge, which either of Penpa+'s line tools draws."""
    return Also(single(f"{channel}_cross", True), single("path_cross", True), single("edge_cross", True))


def outlined(look: Look, stroke: str = "black") -> Look:
    """A look with a line round each group of its cells."""

    def edges(data: Data) -> Sheet:
        return {"edge": dict.fromkeys(outline(data), stroke)}

    return Trimmed(look, edges)


class Gap(Choice):
    """A cell that is not part of the grid."""

    shapes_board = True

    def __init__(self) -> None:
        super().__init__("gap", {True: True})
