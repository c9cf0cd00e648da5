"""Rooms, which follow from walls."""

from __future__ import annotations

from functools import cached_property, lru_cache
from itertools import accumulate, compress

from pzconv.grid import Grid, Place, outline
from pzconv.layer import Layer
from pzconv.model import Data, Puzzle
from pzconv.regions import CELLS, INNER_EDGES, Places, Region


class Division:
    """Rooms, found from runs: the stretches of a row that no wall divides. A room is known by its first run."""

    def __init__(self, grid: Grid, walls: bytes, gaps: frozenset[Place]) -> None:
        """`walls` has a bit for each inner edge."""
        rows, cols = grid
        starts_run = b"\1".join([b"", *[walls[row * (cols - 1) : (row + 1) * (cols - 1)] for row in range(rows)]])
        self._run_of = run_of = list(accumulate(starts_run))
        self._room_of_run = room = list(range(run_of[-1] + 1))
        meets = _first_contacts(starts_run, walls[rows * (cols - 1) :], cols)
        for above, below in zip(compress(run_of, meets), compress(run_of[cols:], meets), strict=True):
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


def _first_contacts(starts_run: bytes, walls_below: bytes, cols: int) -> bytes:
    """The cells that are open below, but for those that join the same two runs as their left neighbour."""
    closed = int.from_bytes(walls_below)
    new_pair = int.from_bytes(starts_run[:-cols]) | int.from_bytes(starts_run[cols:]) | closed >> 8
    return (new_pair & ~closed).to_bytes(len(walls_below))


_divide = lru_cache(maxsize=2)(Division)  # reading, writing and the loss check ask about the same walls in turn


class Rooms(Region):
    """One place for each room: its anchor, where the model keeps the room's clue. `gaps` belong to no room."""

    def __init__(self, walls: Layer, gaps: Layer | None = None) -> None:
        self.walls = walls
        self.gaps = gaps

    def of(self, puzzle: Puzzle) -> Places:
        return self.divide(puzzle).anchors

    def divide(self, puzzle: Puzzle) -> Division:
        walls, gaps = puzzle[self.walls.name], frozenset(puzzle[self.gaps.name] if self.gaps else ())
        if gaps:
            walls = walls | dict.fromkeys(outline(gaps))
        return _divide(puzzle.grid, INNER_EDGES.of(puzzle).bits(walls), gaps)

    def gather(self, puzzle: Puzzle, clues: Data) -> None:
        """Move each clue to its room's anchor. A second clue in a room stays where it is."""
        division = self.divide(puzzle)
        for place in sorted(set(clues).difference(division.anchors.index)):
            cells = CELLS.of(puzzle).index
            anchor = division.anchor_of.get(division.room_of[cells[place]]) if place in cells else None
            if anchor and anchor not in clues:
                clues[anchor] = clues.pop(place)
