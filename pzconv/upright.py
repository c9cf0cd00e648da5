"""Move a drawing's marks: turn them the way that they are shown, or count them from another origin."""

from collections.abc import Callable
from typing import Any

from pzconv.drawing import FIGURES, Drawing, Margins, Mark, Raw, Shape, Sheet, Text, View
from pzconv.errors import UnsupportedError
from pzconv.grid import DIAGONAL_STEPS, STEPS, Grid, Place, segment
from pzconv.shapes import SHAPES

_STEPS = STEPS | DIAGONAL_STEPS
_WORDS = {step: word for word, step in _STEPS.items()}
_SPOTS = {"text_" + word.replace("up", "top").replace("down", "bottom"): word for word in _STEPS}
_SPOT_CHANNELS = {word: channel for channel, word in _SPOTS.items()}
_OTHER = {"rising": "falling", "bar_horizontal": "bar_vertical", "split_cell": "rising_split_cell"}
_OTHER |= {second: first for first, second in _OTHER.items()}


def upright(drawing: Drawing) -> Drawing:
    """The drawing as its view shows it, with no view left.

    As in Penpa+, text stays level, and only the shapes that `pzconv.shapes` says turn do so.
    """
    view = drawing.view
    if view == View():
        return drawing
    grid = _square(drawing)
    if view.rotation % 90:
        raise UnsupportedError(f"the board is turned by {view.rotation} degrees; only quarter turns can be undone")
    turn = _Turn(view)
    turned = Grid(grid.cols, grid.rows) if turn.swaps_axes else grid

    def move(place: Place, scale: int) -> Place:
        y, x = turn.step((place[0] - scale * grid.rows, place[1] - scale * grid.cols))
        return y + scale * turned.rows, x + scale * turned.cols

    sides = {turn.word(word): side for word, side in zip(STEPS, drawing.margins, strict=True)}
    moved = _moved(drawing, move, turn)
    return moved.replace(grid=turned, view=View(), margins=Margins(*(sides[word] for word in STEPS)))


def reframe(drawing: Drawing, top: int, left: int, grid: Grid) -> Drawing:
    """The same picture with another board in it, which starts `top` rows down and `left` columns across."""
    old, margins = _square(drawing), drawing.margins
    moved = _moved(drawing, lambda place, scale: (place[0] - 2 * scale * top, place[1] - 2 * scale * left), None)
    given, board = moved.given, _cells(grid, 0, 0)
    present = _cells(old, -top, -left).difference(given.pop("gap", ())).union(given.pop("extra_cell", ()))
    for channel, cells in (("gap", board - present), ("extra_cell", present - board)):
        if cells:
            given[channel] = dict.fromkeys(sorted(cells), True)
    below, beside = old.rows - top - grid.rows, old.cols - left - grid.cols
    sides = (margins.top + top, margins.bottom + below, margins.left + left, margins.right + beside)
    return moved.replace(grid=grid, margins=Margins(*(max(side, 0) for side in sides)))


def shift(drawing: Drawing, half_cells: int) -> Drawing:
    """Every mark moved down and to the right."""
    return _moved(drawing, lambda place, scale: (place[0] + scale * half_cells, place[1] + scale * half_cells), None)


def _square(drawing: Drawing) -> Grid:
    if not isinstance(drawing.grid, Grid):
        raise UnsupportedError(f"the grid type is {drawing.grid.kind}, and only square grids can be turned or moved")
    return drawing.grid


def _cells(grid: Grid, top: int, left: int) -> set[Place]:
    return {(2 * (top + row) + 1, 2 * (left + col) + 1) for row in range(grid.rows) for col in range(grid.cols)}


class _Turn:
    def __init__(self, view: View) -> None:
        self.view = view
        self.swaps_axes = view.rotation % 180 == 90
        self.swaps_slopes = self.word("up_left") in ("up_right", "down_left")

    def step(self, step: Place) -> Place:
        y, x = step
        for _ in range(self.view.rotation // 90 % 4):
            y, x = x, -y
        return -y if self.view.mirror_up_down else y, -x if self.view.mirror_left_right else x

    def word(self, word: str) -> str:
        if word in _STEPS:
            return _WORDS[self.step(_STEPS[word])]
        if word in ("rising", "falling"):
            return _OTHER[word] if self.swaps_slopes else word
        return "/".join(map(self.word, word.split("/"))) if "/" in word else word

    def channel(self, channel: str) -> str:
        if channel in _SPOTS:
            return _SPOT_CHANNELS[self.word(_SPOTS[channel])]
        return _OTHER.get(channel, channel) if self.swaps_axes else channel

    def mark(self, mark: Mark) -> Mark:
        if isinstance(mark, Text):
            return mark._replace(arrow=self.word(mark.arrow)) if mark.arrow else mark
        if not isinstance(mark, Shape) or mark.name not in SHAPES:
            return mark
        if mark.name in _OTHER:  # its diagonal follows quarter turns, but not mirrors
            return mark._replace(name=_OTHER[mark.name]) if self.swaps_axes else mark
        kind = SHAPES[mark.name]
        if not kind.turns:
            return mark
        if mark.name.endswith("ship_bend") and self.view.mirror_left_right != self.view.mirror_up_down:
            y, x = self.step(_STEPS[mark.style])
            return mark._replace(style=_WORDS[-x, y])  # Penpa+ shows a mirrored bend a quarter turn short
        if not kind.parts:
            return mark._replace(style=self.word(mark.style))
        parts = set(map(self.word, mark.style))
        return mark._replace(style=tuple(part for part in kind.styles if part in parts))


def _moved(drawing: Drawing, move: Callable[[Place, int], Place], turn: _Turn | None) -> Drawing:
    """`move` takes a place and the number of its units in half a cell."""

    def key(channel: str, old: Any) -> Any:
        if channel in FIGURES:
            return old
        if isinstance(old[0], tuple):
            scale = 2 if channel == "cage" else 1
            return segment(move(old[0], scale), move(old[1], scale))
        return move(old, 1)

    def mark(channel: str, old: Mark) -> Mark:
        if channel in FIGURES and not isinstance(old, Raw | str):
            return tuple(move(place, 1) for place in old)
        return turn.mark(old) if turn else old

    def sheet(old: Sheet) -> Sheet:
        return {
            turn.channel(name) if turn else name: {key(name, at): mark(name, item) for at, item in marks.items()}
            for name, marks in old.items()
        }

    colours = {role: sheet(coloured) for role, coloured in drawing.colours.items()}
    return drawing.replace(given=sheet(drawing.given), answer=sheet(drawing.answer), colours=colours)
