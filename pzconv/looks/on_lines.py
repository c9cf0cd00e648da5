"""Genres that are played on the crossings of grid lines, as Go is. The model still counts each crossing as a cell."""

from __future__ import annotations

from pzconv.drawing import Drawing, Sheet
from pzconv.grid import Grid
from pzconv.upright import shift

_SWAPPED = {
    one + kind: other + kind
    for one, other in (("path", "edge"), ("edge", "path"))
    for kind in ("", "_cross", "_segment")
}


def onto_lines(drawing: Drawing, grid: Grid) -> Drawing:
    """Cell centres become corners. A single row or column would leave no board, so it keeps its cells, in a frame."""
    if 1 in grid:
        return drawing.replace(style=drawing.style._replace(frame=True))
    return _moved(drawing, grid, -1)


def into_cells(drawing: Drawing) -> Drawing:
    """Undo `onto_lines`, unless the clues were drawn in cells to begin with."""
    grid = drawing.grid
    if not isinstance(grid, Grid):
        return drawing
    clues = [place for name in ("text", "shape") for place in drawing.given.get(name, ()) if grid.holds(place)]
    in_cells = all(y % 2 and x % 2 for y, x in clues) if clues else drawing.style.frame and 1 in grid
    return drawing if in_cells else _moved(drawing, grid, 1)


def _moved(drawing: Drawing, grid: Grid, by: int) -> Drawing:
    moved = shift(drawing, by)
    return moved.replace(
        grid=Grid(grid.rows + by, grid.cols + by), given=_swapped(moved.given), answer=_swapped(moved.answer)
    )


def _swapped(sheet: Sheet) -> Sheet:
    return {_SWAPPED.get(channel, channel): marks for channel, marks in sheet.items()}
