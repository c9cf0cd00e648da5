"""Boards and the places on them.

A place is (y, x) in half cells from the top-left corner. Odd/odd is a cell, even/even a corner, and mixed an edge.
Outside clues lie beyond the frame: the cell above r1c1 is (-1, 1).
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise, repeat
from math import gcd
from typing import NamedTuple

Place = tuple[int, int]
Segment = tuple[Place, Place]  # the smaller place first

BOARD: Place = (-9999, -9999)  # where board-wide values such as a star count live

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
DIAGONAL_STEPS = {"up_left": (-1, -1), "up_right": (-1, 1), "down_left": (1, -1), "down_right": (1, 1)}


class Grid(NamedTuple):
    """A board of square cells."""

    rows: int
    cols: int

    def holds(self, place: Place) -> bool:
        """Whether the place is on the board, frame included."""
        return 0 <= place[0] <= 2 * self.rows and 0 <= place[1] <= 2 * self.cols

    def __str__(self) -> str:
        return f"{self.cols}x{self.rows}"


class OtherGrid(NamedTuple):
    """A tiling that has no geometry here. Its places are opaque point numbers."""

    kind: str
    rows: int
    cols: int

    def __str__(self) -> str:
        return f"{self.cols}x{self.rows} {self.kind}"


def cell(row: int, col: int) -> Place:
    """The place of a cell, counted from 1 as in r3c5."""
    return 2 * row - 1, 2 * col - 1


_SHARED = range(-11, 131)  # enough for most boards with their margins


def row_of(y: int, xs: range) -> tuple[Place, ...]:
    """Places side by side. Tables share the very same tuples where they can, which dicts compare fastest."""
    if y in _SHARED and xs.start in _SHARED and xs.stop in _SHARED:
        return _shared_row(y)[xs.start - _SHARED.start : xs.stop - _SHARED.start : xs.step]
    return tuple(zip(repeat(y), xs))


@cache
def _shared_row(y: int) -> tuple[Place, ...]:
    return tuple(zip(repeat(y), _SHARED))


def segment(one: Place, other: Place) -> Segment:
    return (one, other) if one < other else (other, one)


def edges_of(place: Place) -> tuple[Place, Place, Place, Place]:
    """The edges up, down, left and right of a cell or corner."""
    y, x = place
    return (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)


def sides_of(edge: Place) -> Segment:
    """The two cells that an edge separates."""
    y, x = edge
    return ((y, x - 1), (y, x + 1)) if y % 2 else ((y - 1, x), (y + 1, x))


def ends_of(edge: Place) -> Segment:
    """The two corners that an edge joins."""
    y, x = edge
    return ((y - 1, x), (y + 1, x)) if y % 2 else ((y, x - 1), (y, x + 1))


def steps_of(ends: Segment) -> Iterator[Segment]:
    """A line between two cells or two corners, cut at each one that it passes."""
    (y, x), (end_y, end_x) = ends
    count = gcd(end_y - y, end_x - x) // 2
    return pairwise((y + (end_y - y) * n // count, x + (end_x - x) * n // count) for n in range(count + 1) if count)


def outline(cells: Iterable[Place]) -> set[Place]:
    """The edges between these cells and all others."""
    edges: set[Place] = set()
    for place in cells:
        edges.symmetric_difference_update(edges_of(place))
    return edges


def label(key: Place | Segment) -> str:
    """Name a place: `r3c5` is a cell, `r3c5.5` the edge on its right, `r3.5c5.5` its bottom-right corner."""
    y, x = key
    if isinstance(y, tuple) or isinstance(x, tuple):
        return " to ".join(label(end) for end in key if isinstance(end, tuple))
    return "board" if key == BOARD else f"r{(y + 1) / 2:g}c{(x + 1) / 2:g}"


def labels(keys: Iterable[Place | Segment], most: int = 6) -> str:
    """Name the first few places of a list."""
    listed = list(keys)
    more = f" and {len(listed) - most} more" if len(listed) > most else ""
    return ", ".join(map(label, listed[:most])) + more
