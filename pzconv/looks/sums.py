"""The look of split cells with sums.

A genre that uses it passes `trim=[look.margin]`, which draws the split cells above and left of the board, and
`fit=without_clue_margin`.
"""

from __future__ import annotations

from pzconv.drawing import GREYS, Drawing, Mark, Shape, Sheet, Text
from pzconv.grid import Grid, Place, edges_of
from pzconv.looks.base import Look, Scene
from pzconv.looks.text import number_in
from pzconv.memo import Memo
from pzconv.model import Data, Puzzle
from pzconv.parts.sums import CORNER, SUM_PLACES, SUMS, Sums
from pzconv.regions import CELLS, TOP_AND_LEFT
from pzconv.values import Domain

# For each field of Sums, its channel and the step to the first cell that it speaks of.
_CORNERS = (("text_top_right", 0, 2), ("text_bottom_left", 2, 0))


def _is_block(mark: Mark) -> bool:
    return isinstance(mark, Shape) and (mark.name in ("split_cell", "block") or mark.size == "full")


def _sum_in(mark: Mark) -> int | None:
    number = number_in(mark.text) if isinstance(mark, Text) else None
    return number if isinstance(number, int) else None


_IS_BLOCK, _SUM_IN = Memo(_is_block), Memo(_sum_in)
_BARE = Sums()
_SUMS = Memo(lambda pair: Sums(*pair))


class SplitCells(Look):
    """Sums in a black, grey or white split cell. As in pzprxs, a sum that faces no cell is not to be seen."""

    on = SUM_PLACES
    values: Domain = staticmethod(SUMS)

    def __init__(self, tone: str = "black") -> None:
        self.shape = Shape("split_cell", tone)
        self.shown = Memo(lambda number: Text(str(number), "white" if tone == "black" else "black"))
        self.hidden = Memo(lambda number: Text(str(number), tone))

    def margin(self, puzzle: Puzzle) -> Sheet:
        shapes = dict.fromkeys(TOP_AND_LEFT.of(puzzle).flat, self.shape)
        return {"shape": {CORNER: self.shape._replace(name="block"), **shapes}}

    def draw(self, data: Data, scene: Scene) -> None:
        scene["shape"].update(dict.fromkeys(data, self.shape))
        cells = CELLS.of(scene.puzzle).index
        for field, (channel, down, right) in enumerate(_CORNERS):
            texts = scene[channel]
            for (y, x), sums in data.items():
                if sums[field] is not None:
                    first = y + down, x + right
                    if first in cells and first not in data:
                        texts[y, x] = self.shown[sums[field]]
                    elif scene.medium != "picture":
                        texts[y, x] = self.hidden[sums[field]]

    def claim(self, data: Data, scene: Scene) -> None:
        cells, shapes = CELLS.of(scene.puzzle).index, scene["shape"]
        for place in [place for place, mark in shapes.items() if place in cells and _IS_BLOCK[mark]]:
            data.setdefault(place, _BARE)
            del shapes[place]
        if scene.loose:
            self._claim_handmade(data, scene)
        for field, (channel, down, right) in enumerate(_CORNERS):
            texts = scene[channel]
            for (y, x), mark in list(texts.items()):
                number, inside = _SUM_IN[mark], (y, x) in cells
                if number is not None and ((y, x) in data if inside else (y + down, x + right) in cells):
                    across, below = data.get((y, x), _BARE)
                    data[y, x] = _SUMS[(across, number) if field else (number, below)]
                    del texts[y, x]

    def _claim_handmade(self, data: Data, scene: Scene) -> None:
        """Cells made of shading or a diagonal line, and the lines round them."""
        fills, diagonals = scene["fill"], scene["edge_segment"]
        for y, x in (CORNER, *scene.places):
            is_shaded = fills.get((y, x)) in GREYS and fills.pop((y, x))
            if (diagonals.pop(((y - 1, x - 1), (y + 1, x + 1)), None) or is_shaded) and y > 0 and x > 0:
                data.setdefault((y, x), _BARE)
        outside: list[Place] = [CORNER, *TOP_AND_LEFT.of(scene.puzzle).flat]
        scene.erase({"edge": {edge: True for place in (*outside, *data) for edge in edges_of(place)}})


def without_clue_margin(drawing: Drawing) -> Drawing:
    """Penpa+'s own Kakuro grid counts the top row and left column of split cells as part of the board."""
    grid, shapes, fills = drawing.grid, drawing.given.get("shape", {}), drawing.given.get("fill", {})
    if not isinstance(grid, Grid) or min(grid) < 2 or any(place in shapes for place in TOP_AND_LEFT.on(grid).flat):
        return drawing
    rows = CELLS.on(grid).rows
    first_cells = (*rows[0], *(row[0] for row in rows))
    if not all(_is_block(shapes.get(place)) or fills.get(place) in GREYS for place in first_cells):
        return drawing
    from pzconv.upright import reframe

    smaller = reframe(drawing, 1, 1, Grid(grid.rows - 1, grid.cols - 1))
    smaller.given.pop("extra_cell", None)
    return smaller
