"""The board itself: fills, grid lines, the frame and gaps."""

from __future__ import annotations

from collections.abc import Iterable
from math import cos, radians, sin
from typing import Any

from pzconv.drawing import GridStyle, Sheet
from pzconv.grid import Grid, Place, edges_of, outline
from pzconv.render import pen
from pzconv.render.pen import CELL, HALF, ROUND

FILL_COLOURS = {
    "dark_grey": pen.DARK_GREY,
    "grey": pen.GREY,
    "light_grey": pen.LIGHT_GREY,
    "black": pen.BLACK,
    "green": "#b3ffb3",
    "blue": "#c0e0ff",
    "red": "#ffa3a3",
    "yellow": "#ffffa3",
    "pink": "#ffb3ff",
    "orange": "#ffcc80",
    "purple": "#c9f",
    "brown": "#eecab1",
}
_FIRST_WEDGE = -69  # off the diagonals, so that a divided cell is not read as a diagonal line
_CONTENTS = ("text", "shape", "fill")
_GRID_INK = {"solid": pen.ink(stroke="#333", width=0.8), "dashed": pen.ink(stroke="#333", width=0.9)}
GRID_DASHES = ' stroke-dasharray="3.5 4.5" stroke-dashoffset="1.75"'


def cells_of(grid: Grid, given: Sheet) -> set[Place]:
    """The cells that have grid lines."""
    whole = {(y, x) for y in range(1, 2 * grid.rows, 2) for x in range(1, 2 * grid.cols, 2)}
    extra = [(y, x) for y, x in given.get("extra_cell", ()) if y % 2 and x % 2]
    return whole.difference(given.get("gap", ())).union(extra)


def holes_of(grid: Grid, style: GridStyle, given: Sheet) -> list[Place]:
    """The empty gaps that the frame closes in. Left blank, a small one would look like a room."""
    gaps = list(filter(grid.holds, given.get("gap", ()))) if style.frame else []
    open_air = [(y, x) for y, x in gaps if y in (1, 2 * grid.rows - 1) or x in (1, 2 * grid.cols - 1)]
    closed = set(gaps).difference(open_air)
    for y, x in open_air:
        for beside in (y - 2, x), (y + 2, x), (y, x - 2), (y, x + 2):
            if beside in closed:
                closed.remove(beside)
                open_air.append(beside)
    contents = [marks for channel, marks in given.items() if channel.startswith(_CONTENTS)]
    return [place for place in sorted(closed) if not any(place in marks for marks in contents)]


def cell_data(cells: Iterable[Place]) -> str:
    return "".join([f"M{x * HALF - HALF} {y * HALF - HALF}h40v40h-40z" for y, x in cells])


def edge_data(edges: Iterable[Place]) -> str:
    return "".join(
        [f"M{x * HALF} {y * HALF - HALF}v40" if y % 2 else f"M{x * HALF - HALF} {y * HALF}h40" for y, x in edges]
    )


def fills(marks: dict[Place, Any], colours: dict[Place, Any]) -> str:
    by_colour: dict[str, list[Place]] = {}
    divided = []
    for place, mark in marks.items():
        if isinstance(mark, str):
            by_colour.setdefault(colours.get(place) or FILL_COLOURS[mark], []).append(place)
        else:
            custom = dict(enumerate(colours.get(place, ())))
            wedges = [custom.get(n) or FILL_COLOURS[word] for n, word in enumerate(mark)]
            divided.append(pen.placed(place, _wedges(wedges)))
    # One path to a colour leaves no seams between its cells.
    return "".join([pen.path(cell_data(cells), pen.ink(colour)) for colour, cells in by_colour.items()] + divided)


def _wedges(colours: list[str]) -> str:
    out = []
    for n, colour in enumerate(colours):
        start, end = (_FIRST_WEDGE + 360 * k / len(colours) for k in (n, n + 1))
        angles = [start, *(corner for corner in (-45, 45, 135, 225) if start < corner < end), end]
        rim = [pen.polar(HALF / max(abs(cos(radians(a))), abs(sin(radians(a)))), a) for a in angles]
        out.append(pen.polygon([(0, 0), *rim], pen.ink(colour)))
    return "".join(out)


def grid_lines(grid: Grid, style: GridStyle, given: Sheet) -> str:
    hidden = given.get("hidden_edge", {})
    if hidden or "gap" in given or "extra_cell" in given:
        cells = cells_of(grid, given)
        edges = {edge for place in cells for edge in edges_of(place)}.difference(hidden)
        rim = outline(cells).intersection(edges)
        inner, frame = edge_data(sorted(edges - rim)), edge_data(sorted(rim))
    else:
        width, height = grid.cols * CELL, grid.rows * CELL
        inner = "".join([f"M0 {y}h{width}" for y in range(CELL, height, CELL)])
        inner += "".join([f"M{x} 0v{height}" for x in range(CELL, width, CELL)])
        frame = f"M0 0h{width}v{height}H0z"
    out = ""
    if style.lines in _GRID_INK:
        dashes = GRID_DASHES if style.lines == "dashed" else ""
        out = pen.path(inner if style.frame else inner + frame, _GRID_INK[style.lines] + dashes)
    return out + pen.line(frame, pen.BLACK, 3, pen.SQUARE) if style.frame else out


def corners_of(cells: Iterable[Place]) -> set[Place]:
    return {(y + dy, x + dx) for y, x in cells for dy in (-1, 1) for dx in (-1, 1)}


def dots(grid: Grid, given: Sheet) -> str:
    data = "".join([f"M{x * HALF} {y * HALF}h.01" for y, x in sorted(corners_of(cells_of(grid, given)))])
    return pen.line(data, pen.BLACK, 4.5, ROUND)


def hatching(holes: Iterable[Place]) -> str:
    stripes = "m0 10l10-10m10 0l-20 20m0 10l30-30m10 0l-40 40m10 0l30-30m0 10l-20 20m10 0l10-10"
    data = "".join([f"M{x * HALF - HALF} {y * HALF - HALF}{stripes}" for y, x in holes])
    return pen.line(data, pen.GREY, 0.8) if data else ""
