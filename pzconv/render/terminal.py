"""A Drawing as terminal text.

Characters carry the meaning and colour only adds to it. No style sets black, white or a background, so the board
reads the same on light and dark themes.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import pairwise
from math import ceil, floor
from typing import Any, NamedTuple

from rich.cells import cell_len
from rich.text import Text

from pzconv.drawing import FIGURES, SMALL_TEXTS, Drawing, Margins, Shape
from pzconv.grid import Grid, Place, Segment, edges_of, ends_of, outline
from pzconv.render import board, glyphs
from pzconv.render.extent import extent
from pzconv.render.glyphs import DOWN, LEFT, LIGHT_JOINS, RIGHT, UP
from pzconv.render.lines import ENDS, cut_corner
from pzconv.render.marks import CROSSES, SYMBOLS, TEXTS, Layer, Unpainted, sift, square_grid
from pzconv.render.play import Step
from pzconv.render.screen import Screen
from pzconv.render.texts import visible

_WIDEST_CELL = 11
_HIGHLIGHT = "bold red"

# From the weakest to the strongest, which wins where lines meet. Each is indexed by a line's arms.
_FAINT, _DASHED, _THIN, _ROUND, _DOUBLE, _HEAVY = range(6)
_JOINS = (LIGHT_JOINS, " ╵╶╰╷┆╭├╴╯┄┴╮┤┬┼", LIGHT_JOINS, " ╵╶╰╷│╭├╴╯─┴╮┤┬┼", " ║═╚║║╔╠═╝═╩╗╣╦╬", " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋")
_CROSSINGS = {"┃": "╂", "━": "┿"}  # a path through a wall
_WEIGHTS = {
    **dict.fromkeys(("dotted", "fat_dots", "thin_dashed", "grey_dashed", "fat_dashes"), _DASHED),
    "white": _FAINT,
    "thin": _THIN,
    "hairline": _THIN,
    "double": _DOUBLE,
}
_STYLES = {
    "green": "green",
    "red": "red",
    "in_red_disc": "red",
    "blue": "bright_blue",
    "light_blue": "bright_blue",
    "double": "green",
    "yellow": "yellow",
    "pink": "orchid",
    "orange": "dark_orange",
    "purple": "medium_purple",
    "brown": "orange4",
}
_SHADES = {"black": "█", "dark_grey": "▓", "grey": "▒"}
_DISCS = {"in_white_disc": "○", "in_black_disc": "●", "in_red_disc": "●"}
_BLOCKS = {"black": "black", "grey": "light_grey"}


class Board(NamedTuple):
    text: Text
    unpainted: list[Unpainted]


class _Lines:
    """Collects the arms of straight lines at each place, so that meeting lines get one joining character."""

    def __init__(self) -> None:
        self.arms: dict[Place, tuple[int, int, str]] = {}
        self.slants: dict[Place, tuple[str, str]] = {}

    def add(self, ends: Segment, weight: int, style: str) -> bool:
        """False if the line is neither straight along the grid nor diagonal."""
        (y, x), (last_y, last_x) = sorted(ends)
        tall, wide = last_y - y, last_x - x
        if tall and wide:
            if tall != abs(wide):
                return False
            slant = "╲" if wide > 0 else "╱"
            for n in range(1, tall):
                at = y + n, x + n * wide // tall
                self.slants[at] = ("╳" if self.slants.get(at, slant)[0] != slant else slant), style
            return tall > 1
        places = [(y + n, x) if tall else (y, x + n) for n in range(tall + wide + 1)]
        for one, other in pairwise(places):
            self._join(one, DOWN if tall else RIGHT, weight, style)
            self._join(other, UP if tall else LEFT, weight, style)
        return True

    def _join(self, place: Place, arm: int, weight: int, style: str) -> None:
        old_weight, arms, _ = self.arms.get(place, (weight, 0, ""))
        if weight >= old_weight:
            self.arms[place] = weight, arm | arms if weight == old_weight else arm, style

    def paint(self, screen: Screen, shaded: Collection[Place]) -> None:
        for place, (weight, arms, style) in self.arms.items():
            joins, half = _JOINS[weight], screen.room(place) // 2
            middle = screen.column(place[1])
            join = _CROSSINGS.get(screen.character(place[0], middle), joins[arms]) if weight < _HEAVY else joins[arms]
            screen.write(place[0], middle, join, style)
            for arm, start in (LEFT, middle - half), (RIGHT, middle + 1):
                if arms & arm and half and place not in shaded:
                    screen.write(place[0], start, joins[LEFT | RIGHT] * half, style)
        for place, (slant, style) in self.slants.items():
            screen.centre(place, slant, style)


def render(drawing: Drawing, highlight: Collection[Place] = (), steps: Collection[Step] = ()) -> Board:
    """Draw both sheets of an upright drawing, with a `!` at each highlighted place and an arrow on each step."""
    grid = square_grid(drawing)
    layers, unpainted = sift(drawing)
    labels = _labels(layers, unpainted)
    widest = max((cell_len(words) for (_, x), (words, _) in labels.items() if x % 2), default=0)
    top, left, bottom, right = extent(grid, Margins(), layers, highlight)
    screen = Screen(floor(top), floor(left), ceil(bottom), ceil(right), min(max(3, widest), _WIDEST_CELL) | 1)

    shaded = _fill(screen, layers)
    walls, paths = _Lines(), _Lines()
    _grid(screen, walls, drawing, grid, layers)
    for layer in layers:
        for channel, marks in layer.marks.items():
            lines = walls if channel.startswith(("edge", "cage")) else paths
            missed = [key for key, mark in marks.items() if not _add_line(lines, channel, key, mark)]
            unpainted += [Unpainted(layer.role, channel, key, marks[key]) for key in missed]
    walls.paint(screen, shaded)
    paths.paint(screen, shaded)
    for step in steps:
        screen.centre(step.edge, glyphs.pointing(step.start, step.end), "green")
    for place, (words, style) in labels.items():
        if cell_len(words) > _WIDEST_CELL:
            words = words[: _WIDEST_CELL - 1] + "…"
        screen.centre(place, words, style)
    for layer in layers:
        for (y, x), mark in _marks(layer, *TEXTS):
            if mark.size == "long":
                for n, row in enumerate(mark.text.split("\n")):
                    screen.write(y + n, screen.column(x), visible(row), _STYLES.get(mark.ink, ""))
    for place in highlight:
        half, middle = screen.room(place) // 2, screen.column(place[1])
        for column in {middle - half, middle + half}:
            if not screen.character(place[0], column).isalnum():
                screen.write(place[0], column, "!", "")
        screen.restyle(place, _HIGHLIGHT)
    return Board(screen.text(), unpainted)


def _marks(layer: Layer, *channels: str) -> Iterator[tuple[Any, Any]]:
    for channel in channels:
        yield from layer.marks.get(channel, {}).items()


def _fill(screen: Screen, layers: list[Layer]) -> set[Place]:
    shaded = set()
    for layer in layers:
        blocks = [(at, _BLOCKS[s.style]) for at, s in _marks(layer, *SYMBOLS) if _is_block(s) and s.style in _BLOCKS]
        for place, mark in [*_marks(layer, "fill"), *blocks]:
            word = mark if isinstance(mark, str) else mark[0]
            if word == "green" and layer.role == "answer":  # the usual sign for "not shaded"
                screen.centre(place, "·", "green")
            else:
                screen.flood(place, _SHADES.get(word, "░"), _STYLES.get(word, ""))
                shaded.add(place)
    return shaded


def _is_block(shape: Shape) -> bool:
    return shape.name.endswith(("split_cell", "block")) or (shape.name, shape.size) == ("square", "full")


def _grid(screen: Screen, lines: _Lines, drawing: Drawing, grid: Grid, layers: list[Layer]) -> None:
    given = layers[0].marks
    cells, hidden = board.cells_of(grid, given), given.get("hidden_edge", {})
    # Grid lines would be mistaken for other thin lines, so dots stand in for them.
    busy = any(channel.startswith(("path", "bar", "cage", *FIGURES)) for layer in layers for channel in layer.marks)
    if drawing.style.lines == "solid" and not busy:
        for edge in {edge for place in cells for edge in edges_of(place)}.difference(hidden):
            lines.add(ends_of(edge), _FAINT, "dim")
    elif drawing.style.lines != "none" or drawing.style.dots:
        for corner in board.corners_of(cells):
            screen.centre(corner, "·", "dim")
    for hole in board.holes_of(grid, drawing.style, given):
        screen.flood(hole, "╱", "dim")
    if drawing.style.frame:
        for edge in outline(cells).difference(hidden):
            lines.add(ends_of(edge), _HEAVY, "")


def _add_line(lines: _Lines, channel: str, key: Any, mark: Any) -> bool:
    """False if the mark is a line that characters cannot show."""
    if channel in ("path", "edge") and sum(key) % 2 == 0:  # not on an edge, so it joins nothing
        return False
    if channel in ENDS:
        style, weight = _STYLES.get(mark, ""), _WEIGHTS.get(mark, _HEAVY if channel.startswith("edge") else _ROUND)
        if channel == "path_segment" and (turn := cut_corner(key)):
            _add_turn(lines, turn[0], key, weight, style)
            return True
        return lines.add(ENDS[channel](key), weight, style)
    if channel == "cage":
        (y1, x1), (y2, x2) = key
        if (y1 // 4, x1 // 4) == (y2 // 4, x2 // 4) and (y1 == y2 or x1 == x2):
            # The line runs inside one cell along a side, and is shown on that side.
            side = ((y1 + 1) // 4 * 2, x1 // 4 * 2 + 1) if y1 == y2 else (y1 // 4 * 2 + 1, (x1 + 1) // 4 * 2)
            lines.add(ends_of(side), _DASHED, "")
    elif channel in FIGURES and channel != "killer_cage":
        weight = _ROUND if channel.endswith("arrow") else _DOUBLE
        return channel != "polygon" and False not in [lines.add(ends, weight, "dim") for ends in pairwise(mark)]
    return True


def _add_turn(lines: _Lines, cell: Place, ends: Segment, weight: int, style: str) -> None:
    """Two turns in one cell would look like a crossing, so a slant shows how they pair up."""
    for end in ends:
        lines.add((cell, end), weight, style)
    if lines.arms[cell][1] == UP | RIGHT | DOWN | LEFT:
        lines.slants[cell] = ("╲" if ends[0][1] < ends[1][1] else "╱"), style


def _labels(layers: list[Layer], unpainted: list[Unpainted]) -> dict[Place, tuple[str, str]]:
    """What is written on each place, with its style."""
    shapes: dict[Place, str] = {}
    texts: dict[Place, str] = {}
    small: dict[Place, dict[str, str]] = {}
    styles: dict[Place, str] = {}
    for layer in layers:
        for at, glyph in _symbols(layer, unpainted):
            shapes[at] = shapes.get(at, "") + glyph
            styles.setdefault(at, "green" if layer.role == "answer" else "")
        for channel in TEXTS + SMALL_TEXTS:
            for at, mark in _marks(layer, channel):
                if mark.size == "long" or not (words := glyphs.of_text(mark)):
                    continue
                if channel in TEXTS:
                    texts[at] = f"{texts[at]} {words}" if at in texts else words
                    shapes[at] = shapes.get(at) or _DISCS.get(mark.ink, "")
                else:
                    small.setdefault(at, {})[channel] = words
                styles[at] = _STYLES.get(mark.ink, "bold")
    return {
        at: (glyphs.of_cell(shapes.get(at, ""), texts.get(at, ""), small.get(at, {})), style)
        for at, style in styles.items()
    }


def _symbols(layer: Layer, unpainted: list[Unpainted]) -> Iterator[tuple[Place, str]]:
    for channel in SYMBOLS:
        for at, shape in _marks(layer, channel):
            if (glyph := glyphs.of_shape(shape)) is None:
                unpainted.append(Unpainted(layer.role, channel, at, shape))
            elif not _is_block(shape) or shape.name.endswith("split_cell"):
                yield at, glyph
    for at, _ in _marks(layer, *CROSSES):
        yield at, "×"
    for channel, glyph in ("thermometer", "◍"), ("circled_arrow", "○"):
        yield from ((places[0], glyph) for _, places in _marks(layer, channel) if places)
    for _, places in _marks(layer, "circled_arrow", "arrow"):
        if len(places) > 1:
            yield places[-1], glyphs.pointing(*places[-2:])
