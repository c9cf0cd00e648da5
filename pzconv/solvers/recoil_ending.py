"""Recoil: rule out a board whose rim cannot be filled. This decides an open rectangle without any search.

A set of cells is an integer with one bit a cell, row by row, and one unused bit between rows. A set of moves is four
such sets: the cells from which the move goes right, left, down and up.
"""

from __future__ import annotations

from functools import reduce
from operator import or_

from pzconv.grid import Grid
from pzconv.solvers.clock import Clock

Moves = tuple[int, int, int, int]


class Masks:
    """Sets of cells and of moves on one board."""

    def __init__(self, grid: Grid) -> None:
        rows, cols = grid
        self.width = width = cols + 1
        self.column = column = sum(1 << row * width for row in range(rows))
        self.row = (1 << cols) - 1
        self.cells = column * self.row
        # Doubling shifts spread a set along its rows or columns; the mask stops it at the row's end.
        self.across = [(1 << n, column * (self.row >> (1 << n))) for n in range((cols - 1).bit_length())]
        self.along = [width << n for n in range((rows - 1).bit_length())]

    def _beyond(self, right: int, left: int, down: int, up: int) -> Moves:
        """The cells anywhere to the right of the first set, to the left of the second, and so on."""
        # Subtracting one from each row borrows up to its first cell, or up to the spare bit at its end.
        right |= self.column << self.width - 1
        right = self.cells & ~(right ^ (right - self.column))
        left = left >> 1 & self.cells
        for shift, inside in self.across:
            left |= left >> shift & inside
        down, up = down << self.width, up >> self.width
        for shift in self.along:
            down |= down << shift
            up |= up >> shift
        return right, left, down, up

    def _future(self, empty: int, head: int) -> tuple[int, Moves]:
        """The cells that the path may still reach, and the moves that it may still make."""
        width = self.width
        right, left, down, up = self._beyond(empty, empty, empty, empty)
        right &= empty >> 1
        left &= empty << 1
        down &= empty >> width
        up &= empty << width
        new, unreached = head, empty
        while new := ((new & right) << 1 | (new & left) >> 1 | (new & down) << width | (new & up) >> width) & unreached:
            unreached ^= new
        reach = empty ^ unreached | head
        return reach, (right & reach, left & reach, down & reach, up & reach)

    def _leading_to(self, goal: int, moves: Moves, within: int) -> int:
        """The goal, and the cells from which these moves lead to it."""
        right, left, down, up = moves
        new, width = goal, self.width
        while new := (new >> 1 & right | new << 1 & left | new >> width & down | new << width & up) & within & ~goal:
            goal |= new
        return goal

    def _entered(self, right: int, left: int, down: int, up: int) -> int:
        return right << 1 | left >> 1 | down << self.width | up >> self.width

    def can_end(self, empty: int, head: int, clock: Clock) -> bool:
        """Whether one ending could fill all that the rest of the path cannot.

        The path cannot come back from the rim of the empty cells, since nothing lies behind a move inwards. Call the
        cells that can still reach a cell with four moves the core. The path leaves it at most once, so a single exit
        must lead to a move for every cell that no move within the core fills.
        """
        width = self.width
        reach, moves = self._future(empty, head)
        right, left, down, up = moves
        core = self._leading_to(right & left & down & up, moves, reach)
        inner = right & core >> 1, left & core << 1, down & core >> width, up & core << width
        recoiled = reduce(or_, self._beyond(inner[1], inner[0], inner[3], inner[2]))
        rest = empty & ~self._entered(*inner) & ~recoiled
        exits = rim = reach & ~core
        while rest:
            clock.check()
            cell = rest & -rest
            rest ^= cell
            one, two, three, four = self._beyond(cell, cell, cell, cell)
            recoiling = one & right, two & left, three & down, four & up
            sources = reduce(or_, recoiling)
            on_the_way_out = self._entered(*(each & core for each in recoiling))
            exits &= self._leading_to((sources | cell) & rim, moves, rim) | on_the_way_out
            if not exits:
                return False
        return True
