"""Rooms, which follow from walls."""

from __future__ import annotations

from functools import cached_property, lru_cache
from itertools import accumulate, compress
from operator import not_

from pzconv.grid import Grid, Place, outline
from pzconv.layer import Layer
from pzconv.model import Data, Puzzle
from pzconv.regions import CELLS, INNER_HORIZONTAL_EDGES, Places, Region

_LEFT_SIDES = Region(lambda grid: [[(y, x - 1) if x > 1 else (0, 0) for y, x in CELLS.on(grid).flat]])


class Division:
    """Rooms, found from runs: the stretches of a row that no wall divides. A room is known by its first run."""

    def __init__(self, grid: Grid, walls: frozenset[Place], gaps: frozenset[Place]) -> None:
        closed = walls.union([(0, 0)], outline(gaps)).__contains__  # (0, 0) stands for the frame
        starts_run: list[int] = list(map(closed, _LEFT_SIDES.on(grid).flat))
        self._run_of = run_of = list(accumulate(starts_run))
        self._room_of_run = room = list(range(run_of[-1] + 1))
        open_above = map(not_, map(closed, INNER_HORIZONTAL_EDGES.on(grid).flat))
        for above, below in dict.fromkeys(compress(zip(run_of, run_of[grid.cols :], strict=False), open_above)):
            while room[above] != above:
                room[above] = above = room[room[above]]
            while room[below] != below:
                room[below] = below = room[room[below]]
            if above < below:
                room[below] = above
            else:
                room[above] = below
        anchor_of: dict[int, Place] = {}
        for run, start in enumerate(compress(CELLS.on(grid).flat, starts_run), 1):
            first = room[run] = room[room[run]]
            if first == run or start[1] < anchor_of[first][1]:
                anchor_of[first] = start
        # For each room in order, the top cell of its leftmost column.
        self.anchor_of = {first: at for first, at in anchor_of.items() if at not in gaps} if gaps else anchor_of
        self.anchors = Places([self.anchor_of.values()])

    @cached_property
    def room_of(self) -> list[int]:
        """The room of each cell, in row order."""
        return list(map(self._room_of_run.__getitem__, self._run_of))


_divide = lru_cache(maxsize=2)(Division)  # reading, writing and the loss check ask about the same walls in turn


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
