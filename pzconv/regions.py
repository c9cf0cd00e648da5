"""Sets of places, in the order in which links and files list them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import chain, islice

from pzconv.grid import BOARD, Grid, Place, row_of
from pzconv.memo import BoardCache
from pzconv.model import Data, Puzzle

Rows = Iterable[Iterable[Place]]

_CACHE = BoardCache(800_000)
# Finding rooms, writing and the loss check ask about the same walls in turn.
_last_bits: list[tuple[Places | None, Data, bytes]] = [(None, {}, b"")]


class Places:
    """The places of a region on one board."""

    def __init__(self, rows: Rows) -> None:
        self.rows = list(map(tuple, rows))
        self.flat = tuple(chain.from_iterable(self.rows))

    @cached_property
    def index(self) -> dict[Place, int]:
        return dict(zip(self.flat, range(len(self.flat)), strict=True))

    @cached_property
    def _zeros(self) -> dict[Place, int]:
        return dict.fromkeys(self.flat, 0)

    def digits(self, data: dict[Place, int]) -> bytes:
        """For each place its small number in `data`, or 0. Merging dicts is quicker than a lookup for each place."""
        return bytes(islice((self._zeros | data).values(), len(self.flat)))

    def bits(self, data: Data) -> bytes:
        """For each place, whether `data` has it."""
        places, held, bits = _last_bits[0]
        if places is not self or held != data:
            bits = self.digits(dict.fromkeys(data, 1))
            _last_bits[0] = self, data.copy(), bits
        return bits

    @cached_property
    def widths(self) -> list[int]:
        """The lengths of the rows that are not empty."""
        return [len(row) for row in self.rows if row]


class Region:
    """Places that depend on the board's size alone. Override `of` for places that depend on its contents."""

    def __init__(self, build: Callable[[Grid], Rows]) -> None:
        self.build = build

    def of(self, puzzle: Puzzle) -> Places:
        return _CACHE.get((self, puzzle.grid)) or self._new(puzzle.board)

    def on(self, grid: Grid) -> Places:
        return _CACHE.get((self, grid)) or self._new(grid)

    def _new(self, grid: Grid) -> Places:
        places = Places(self.build(grid))
        return _CACHE.keep((self, grid), places, len(places.flat))

    def __add__(self, other: Region) -> Region:
        return Region(lambda grid: self.on(grid).rows + other.on(grid).rows)


def lattice(inset_y: int, inset_x: int, step: int = 2) -> Region:
    """Rows of places that stop this many half cells short of the frame; a negative inset reaches beyond it."""

    def build(grid: Grid) -> Rows:
        xs = range(inset_x, 2 * grid.cols - inset_x + 1, step)
        return [row_of(y, xs) for y in range(inset_y, 2 * grid.rows - inset_y + 1, step)]

    return Region(build)


def beside(*sides: str, distance: int = 1) -> Region:
    """A row of places along each of top, bottom, left and right: outside cells, or at distance 0 the frame's edges."""

    def build(grid: Grid) -> Rows:
        ys, xs = range(1, 2 * grid.rows, 2), range(1, 2 * grid.cols, 2)
        for side in sides:
            at = {"top": -distance, "left": -distance, "bottom": 2 * grid.rows + distance}.get(
                side, 2 * grid.cols + distance
            )
            yield [(at, x) for x in xs] if side in ("top", "bottom") else [(y, at) for y in ys]

    return Region(build)


CELLS = lattice(1, 1)
CORNERS = lattice(0, 0)
INNER_CORNERS = lattice(2, 2)
INNER_VERTICAL_EDGES = lattice(1, 2)
INNER_HORIZONTAL_EDGES = lattice(2, 1)
INNER_EDGES = INNER_VERTICAL_EDGES + INNER_HORIZONTAL_EDGES
ALL_EDGES = lattice(1, 0) + lattice(0, 1)
FRAME = beside("top", "bottom", "left", "right", distance=0)
INNER_POINTS = lattice(1, 1, step=1)  # cells, inner edges and inner corners
OUTSIDE = beside("top", "bottom", "left", "right")
TOP_AND_LEFT = beside("top", "left")
CELLS_AND_OUTSIDE = lattice(-1, -1)  # the four outer corners included, as files list them
WHOLE_BOARD = Region(lambda grid: [[BOARD]])
