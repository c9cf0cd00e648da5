"""A Drawing as SVG. The markup has no ids, classes, styles or links, so any number of pictures can share a page."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from pzconv.drawing import SMALL_TEXTS, Drawing, Shape
from pzconv.errors import InputError
from pzconv.grid import Grid, Place, edges_of
from pzconv.render import board, lines, pen, texts
from pzconv.render.arrow_shapes import ARROW_PAINTERS
from pzconv.render.extent import extent
from pzconv.render.figures import figures
from pzconv.render.marks import BARS, CROSSES, LINES, SYMBOLS, TEXTS, Layer, Unpainted, sift, square_grid
from pzconv.render.object_shapes import OBJECT_PAINTERS, capsule_cells
from pzconv.render.pen import CELL, HALF
from pzconv.render.plain_shapes import PLAIN_PAINTERS
from pzconv.render.play import Play

CELL_SIZES = range(4, 1001)

_PAINTERS = PLAIN_PAINTERS | ARROW_PAINTERS | OBJECT_PAINTERS
_PADDING = 10.5  # the half puts thin lines on whole pixels
_HIGHLIGHT = pen.ink("#e00", "#e00", 3, ' fill-opacity=".2"')


class Picture(NamedTuple):
    svg: str
    width: int
    height: int
    unpainted: list[Unpainted]


def render(
    drawing: Drawing, *, cell_size: int = CELL, highlight: Collection[Place] = (), play: Play | None = None
) -> Picture:
    """Paint both sheets of an upright drawing."""
    if cell_size not in CELL_SIZES:
        raise InputError(f"the cell size is {cell_size}, and must be from {CELL_SIZES[0]} to {CELL_SIZES[-1]} pixels")
    grid = square_grid(drawing)
    layers, unpainted = sift(drawing)
    top, left, bottom, right = extent(grid, drawing.margins, layers, highlight)
    x, y = round(left * HALF) - _PADDING, round(top * HALF) - _PADDING
    across, down = ceil(right * HALF + _PADDING - x - 1), ceil(bottom * HALF + _PADDING - y - 1)
    width, height = round(across * cell_size / CELL), round(down * cell_size / CELL)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{x} {y} {across} {down}" '
        f'font-family="{texts.FONTS}" text-anchor="middle">',
        pen.box(x, y, across, down, pen.ink(pen.WHITE)),
        *_paint(drawing, grid, layers, play or Play()),
        *map(_highlight, sorted(highlight)),
        "</svg>\n",
    ]
    return Picture("\n".join(filter(None, parts)), width, height, unpainted)


def _paint(drawing: Drawing, grid: Grid, layers: list[Layer], play: Play) -> Iterator[str]:
    """From the bottom up, in the order of Penpa+, on which setters rely to cover one mark with another."""

    def each(*channels: str) -> list[tuple[str, Layer]]:
        return [(channel, layer) for layer in layers for channel in channels if channel in layer.marks]

    given, answer = layers
    later = _take_played(answer, play) if play.animated else {}
    yield board.hatching(board.holes_of(grid, drawing.style, given.marks))
    for channel, layer in each("fill"):
        yield board.fills(layer.marks[channel], layer.colours[channel])
    if later:
        yield play.fills(later)
    for channel, layer in each(*SYMBOLS):
        yield _shapes(layer, channel, under_lines=True)
    for channel, layer in each("band", "thermometer", "bulbless_thermometer", "circled_arrow"):
        yield figures(channel, layer.marks, layer.colours[channel])
    for channel, layer in each(*BARS):
        yield lines.strokes(channel, layer.marks[channel], layer.colours[channel])
    for channel, layer in each("arrow"):
        yield figures(channel, layer.marks, layer.colours[channel], _under_capsules(layer))
    yield board.grid_lines(grid, drawing.style, given.marks)
    # A killer_cage only groups cells; its outline is in the channel `cage`.
    for channel, layer in each("polygon"):
        yield figures(channel, layer.marks, layer.colours[channel])
    for channel, layer in each(*LINES):
        yield lines.strokes(channel, layer.marks[channel], layer.colours[channel])
    for channel, layer in each(*CROSSES):
        yield lines.crosses(layer.marks[channel], layer.colours[channel])
    yield play.moves()
    if drawing.style.dots:
        yield board.dots(grid, given.marks)
    for channel, layer in each(*TEXTS):
        discs = [(at, texts.backing(mark, _is_corner(at))) for at, mark in layer.marks[channel].items()]
        yield "".join([pen.placed(at, disc) for at, disc in discs if disc])
    for channel, layer in each(*SYMBOLS):
        yield _shapes(layer, channel, under_lines=False)
    for channel, layer in each("cage"):
        yield lines.cages(layer.marks[channel], layer.colours[channel])
    for channel, layer in each(*TEXTS, *SMALL_TEXTS):
        yield _texts(layer, channel, layers)
    if play.numbered:
        yield play.numbers()


def _take_played(answer: Layer, play: Play) -> dict[Place, str]:
    """Take out of the answer what the animation draws, and return the colours of the cells that it fills."""
    moves, filled = {step.edge for step in play.steps}, {step.filled for step in play.steps}
    fills = answer.marks.get("fill", {})
    later = {at: board.FILL_COLOURS[word] for at, word in fills.items() if at in filled and isinstance(word, str)}
    for channel, taken in ("path", moves), ("fill", later):
        if channel in answer.marks:
            answer.marks[channel] = {at: mark for at, mark in answer.marks[channel].items() if at not in taken}
    return later


def _is_corner(place: Place) -> bool:
    return not (place[0] % 2 or place[1] % 2)


@lru_cache(maxsize=1024)
def _shape(shape: Shape, custom: str | None) -> str:
    return _PAINTERS[shape.name](shape, custom)


def _shapes(layer: Layer, channel: str, *, under_lines: bool) -> str:
    colours = layer.colours[channel]
    marks = layer.marks[channel].items()
    return "".join([pen.placed(at, _shape(s, colours.get(at))) for at, s in marks if s.under_lines == under_lines])


def _under_capsules(layer: Layer) -> set[Place]:
    sizes = {at: capsule_cells(shape) for at, shape in layer.marks.get("shape", {}).items() if shape.name == "capsule"}
    return {(y + 2 * i, x + 2 * j) for (y, x), (wide, tall) in sizes.items() for i in range(tall) for j in range(wide)}


def _texts(layer: Layer, channel: str, layers: list[Layer]) -> str:
    fills = {at: (mark, each) for each in layers for at, mark in each.marks.get("fill", {}).items()}
    covered = {at for each in layers for name in SYMBOLS for at in each.marks.get(name, ())}
    paths = {*layers[1].marks.get("path", ()), *(at for ends in layers[1].marks.get("path_segment", ()) for at in ends)}
    colours = layer.colours[channel]
    out = []
    for at, mark in layer.marks[channel].items():
        colour, halo = colours.get(at), None
        if mark.ink == "black" and at not in covered:
            # The solver's shading and lines must not make a clue illegible.
            if at not in fills:
                halo = None if paths.isdisjoint(edges_of(at)) else pen.WHITE
            elif _is_shading(at, *fills[at]):
                colour = colour or pen.WHITE
        if channel in TEXTS:
            out.append(pen.placed(at, texts.text(mark, _is_corner(at), colour, halo)))
        else:
            out.append(pen.placed(at, texts.small_text(mark, channel, colour)))
    return "".join(out)


def _is_shading(place: Place, fill: object, layer: Layer) -> bool:
    """Whether a fill is too dark for black text. Black on the setter's own black is hidden on purpose."""
    dark = fill == "dark_grey" or (fill == "black" and layer.role == "answer")
    return dark and place not in layer.colours["fill"]


def _highlight(place: Place) -> str:
    is_cell = place[0] % 2 and place[1] % 2
    return pen.placed(place, pen.square(17.5, _HIGHLIGHT) if is_cell else pen.circle(9, _HIGHLIGHT))
