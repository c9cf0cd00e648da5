"""Sorts the marks of a drawing into those that can be painted and those that are reported instead."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from pzconv import drawing as words
from pzconv.drawing import Drawing, Mark, Raw, Shape, Sheet, Text
from pzconv.errors import UnsupportedError
from pzconv.grid import Grid
from pzconv.render.pen import is_colour
from pzconv.shapes import SHAPES

TEXTS = ("text", "text_2")
SYMBOLS = ("shape", "shape_2")
BARS = ("bar_horizontal", "bar_vertical")
LINES = ("path", "path_segment", "edge", "edge_segment")
CROSSES = ("path_cross", "edge_cross")


class Unpainted(NamedTuple):
    """A mark that is missing from a picture. `role` is "given" or "answer"."""

    role: str
    channel: str
    key: Any
    mark: Mark


class Layer(NamedTuple):
    """The paintable marks of one sheet, with no empty channel, and their safe custom colours."""

    role: str
    marks: Sheet
    colours: Sheet


def _is_fill(mark: Mark) -> bool:
    return mark in words.FILLS or (type(mark) is tuple and bool(mark) and all(word in words.FILLS for word in mark))


def _is_text(mark: Mark) -> bool:
    return isinstance(mark, Text) and mark.ink in words.INKS + words.BACKED_INKS and mark.size in words.TEXT_SIZES


def _is_shape(mark: Mark) -> bool:
    if not isinstance(mark, Shape) or mark.name not in SHAPES:
        return False
    kind = SHAPES[mark.name]
    styles = mark.style if kind.parts else (mark.style,)
    known = isinstance(styles, tuple) and all(style in kind.styles for style in styles)
    return known and mark.size in (kind.sizes or (None,))


_KNOWN: dict[str, Callable[[Mark], bool]] = {
    "fill": _is_fill,
    "cage": words.CAGE_STROKES.__contains__,
    **dict.fromkeys(TEXTS + words.SMALL_TEXTS, _is_text),
    **dict.fromkeys(SYMBOLS, _is_shape),
    **dict.fromkeys(LINES + BARS, words.STROKES.__contains__),
    **dict.fromkeys((*CROSSES, "hidden_edge", "gap", "extra_cell"), lambda mark: mark is True),
    **dict.fromkeys(words.FIGURES, lambda mark: not isinstance(mark, Raw)),
}


def square_grid(drawing: Drawing) -> Grid:
    if not isinstance(drawing.grid, Grid):
        raise UnsupportedError(f"the grid type is {drawing.grid.kind}, and only square grids can be drawn")
    return drawing.grid


def sift(drawing: Drawing) -> tuple[list[Layer], list[Unpainted]]:
    """The given and answer layers, and the marks that no painter knows."""
    layers, unpainted = [], []
    for role, sheet in ("given", drawing.given), ("answer", drawing.answer):
        layer = Layer(role, {}, {})
        for channel, marks in sheet.items():
            is_known = _KNOWN.get(channel)
            if strange := {mark for mark in set(marks.values()) if not (is_known and is_known(mark))}:
                unpainted += [Unpainted(role, channel, key, mark) for key, mark in marks.items() if mark in strange]
                marks = {key: mark for key, mark in marks.items() if mark not in strange}
            if marks:
                layer.marks[channel] = marks
                layer.colours[channel] = colours = {}
                for key, colour in drawing.colours.get(role, {}).get(channel, {}).items():
                    if key in marks and colour is not None:
                        if safe := _safe_colour(colour, channel == "fill" and isinstance(marks[key], tuple)):
                            colours[key] = safe
                        else:
                            unpainted.append(Unpainted(role, f"{channel} colour", key, colour))
        layers.append(layer)
    return layers, unpainted


def _safe_colour(colour: Any, divided: bool) -> Any:
    """One colour, or for a divided fill a tuple with a colour or None for each part; None if it is neither."""
    parts = colour if type(colour) in (tuple, list) else (colour,)
    if not parts or not all(part is None or is_colour(part) for part in parts):
        return None
    return tuple(parts) if divided else parts[0]
