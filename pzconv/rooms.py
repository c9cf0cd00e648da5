"""Rooms, which follow from walls."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from pzconv.grid import Grid, Place, outline
from pzconv.layer import Layer
from pzconv.model import Data, Puzzle
from pzconv.regions import CELLS, Places, Region

_LEFT_SIDES = Region(lambda grid: [[(y, x - 1) if x > 1 else (0, 0) for y, x in CELLS.on(grid).flat]])
_TOP_SIDES = Region(lambda grid: [[(y - 1, x) if y > 1 else (0, 0) for y, x in CELLS.on(grid).flat]])


class Division(NamedTuple):
    room_of: list[int]  # for each cell in row order, the position of its room's first cell
    anchor_of: dict[int, Place]  # for each room in order, the top cell of its leftmost column
    anchors: Places


class Rooms(Region):
    """One place for each room: its anchor, where the model keeps the room's clue. `gaps` belong to no room."""

    def __init__(self, walls: Layer, gaps: Layer | None = None) -> None:
        self.walls = walls
        self.gaps = gaps

    def of(self, puzzle: Puzzle) -> Places:
        return self.divide(puzzle).anchors

    def divide(self, puzzle: Puzzle) -> Division:
        gaps = frozenset(puzzle[self.gaps.name] if self.gaps else ())
        return _divide(puzzle.board, frozenset(puzzle[self.walls.name]), gaps)

    def gather(self, puzzle: Puzzle, clues: Data) -> None:
        """Move each clue to its room's anchor. A second clue in a room stays where it is."""
        division = self.divide(puzzle)
        cells = CELLS.of(puzzle).index
        for place in sorted(clues.keys() - division.anchors.index.keys()):
            anchor = division.anchor_of.get(division.room_of[cells[place]]) if place in cells else None
            if anchor and anchor not in clues:
                clues[anchor] = clues.pop(place)


@lru_cache(maxsize=2)  # reading, writing and the loss check ask about the same walls in turn
def _divide(grid: Grid, walls: frozenset[Place], gaps: frozenset[Place]) -> Division:
    closed = walls.union([(0, 0)], outline(gaps)).__contains__  # (0, 0) stands for the frame
    cols = grid.cols
    parent: list[int] = []
    root = 0
    sides = zip(map(closed, _LEFT_SIDES.on(grid).flat), map(closed, _TOP_SIDES.on(grid).flat), strict=True)
    for position, (left_closed, top_closed) in enumerate(sides):
        if left_closed:
            root = position
        parent.append(root)
        if not top_closed:
            above = parent[position - cols]
            while parent[above] != above:
                parent[above] = above = parent[parent[above]]
            if above < root:
                parent[root] = above
                root = above
            else:
                parent[above] = root
    for position, above in enumerate(parent):
        parent[position] = parent[above]
    cells = CELLS.on(grid).flat
    anchor_of = dict.fromkeys(parent, cells[0])
    for col in reversed(range(cols)):
        anchor_of.update(zip(parent[col::cols][::-1], cells[col::cols][::-1], strict=True))
    if gaps:
        anchor_of = {room: anchor for room, anchor in anchor_of.items() if anchor not in gaps}
    return Division(parent, anchor_of, Places([anchor_of.values()]))
