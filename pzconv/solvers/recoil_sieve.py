"""Recoil: rule out hopeless positions, hundreds at a time.

Each cell has one integer for each fact about it, with a bit for each position, so one operation serves them all.

Cells only ever fill up, so a move that is illegal now is illegal for good. The moves that can be reached now therefore
hold the whole future path, and they must be able to fill every empty cell.
"""

from __future__ import annotations

from collections.abc import Sequence

from pzconv.solvers.clock import Clock

Plane = list[int]  # for each cell, the positions in which something holds there

# For each bit of a byte: the table that translates a byte into that bit's binary digit.
_DIGITS = [(b"0" * (1 << bit) + b"1" * (1 << bit)) * (128 >> bit) for bit in range(8)]


class Sieve:
    """Cells are numbered row by row, `width` to a row; no cell is in the last column."""

    def __init__(self, cells: list[int], width: int, clock: Clock) -> None:
        self._cells, self._width, self._clock = cells, width, clock
        self._size = cells[-1] + width + 1  # a step off the board, even to a negative index, meets no cell
        rows: dict[int, list[int]] = {}
        columns: dict[int, list[int]] = {}
        for cell in cells:
            rows.setdefault(cell // width, []).append(cell)
            columns.setdefault(cell % width, []).append(cell)
        # For right, left, down and up: the step, and the lines of cells in that order.
        self._ways = [
            (sign * step, [line[::sign] for line in lines.values()])
            for step, lines in ((1, rows), (width, columns))
            for sign in (1, -1)
        ]

    def passes(self, empties: Sequence[int], heads: Sequence[int]) -> list[bool]:
        """For each position, given as the mask of its empty cells and its head, whether it may still be solved."""
        length = self._size // 8 + 1
        packed = b"".join([mask.to_bytes(length, "little") for mask in reversed(empties)])
        eights = [packed[index::length] for index in range(length)]
        empty, head = self._plane(), self._plane()
        for cell in self._cells:
            empty[cell] = int(eights[cell >> 3].translate(_DIGITS[cell & 7]), 2)
        for index, cell in enumerate(heads):
            head[cell] |= 1 << index
        hopeless = self._short_of_moves(empty, self._future(empty, head))
        return [digit == "0" for digit in f"{hopeless:0{len(heads)}b}"[::-1]]

    def _plane(self) -> Plane:
        return [0] * self._size

    def _legal(self, empty: Plane, step: int, lines: list[list[int]]) -> tuple[Plane, Plane]:
        """Where a move this way is legal, and where enough cells lie behind for it to be the second in a row."""
        first, second = self._plane(), self._plane()
        for line in lines:
            one_behind = two_behind = 0
            for cell in line:
                first[cell] = one_behind & empty[cell + step]
                second[cell + step] = two_behind
                two_behind |= one_behind & empty[cell]
                one_behind |= empty[cell]
        return first, second

    def _future(self, empty: Plane, head: Plane) -> list[Plane]:
        """For each way, the cells from which the path may still move that way. It never turns straight back."""
        (may_right, on_right), (may_left, on_left), (may_down, on_down), (may_up, on_up) = (
            self._legal(empty, *way) for way in self._ways
        )
        right, left, down, up = moves = [self._plane() for _ in self._ways]
        width, sweep, changed = self._width, self._cells, list(map(bool, head))
        while any(changed):
            self._clock.check()
            for cell in sweep:
                if not changed[cell]:
                    continue
                changed[cell] = False
                west, east, north, south = cell - 1, cell + 1, cell - width, cell + width
                across, along = right[west] | left[east] | head[cell], down[north] | up[south] | head[cell]
                if (found := (along | right[west] & on_right[cell]) & may_right[cell]) != right[cell]:
                    right[cell], changed[east] = found, True
                if (found := (along | left[east] & on_left[cell]) & may_left[cell]) != left[cell]:
                    left[cell], changed[west] = found, True
                if (found := (across | down[north] & on_down[cell]) & may_down[cell]) != down[cell]:
                    down[cell], changed[south] = found, True
                if (found := (across | up[south] & on_up[cell]) & may_up[cell]) != up[cell]:
                    up[cell], changed[north] = found, True
            sweep = sweep[::-1]
        return moves

    def _short_of_moves(self, empty: Plane, moves: list[Plane]) -> int:
        """The positions in which these moves cannot recoil all the cells that they cannot enter."""
        recoils = [self._plane() for _ in moves]
        for (_, lines), move, recoil in zip(self._ways, moves, recoils, strict=True):
            for line in lines:
                ahead = 0
                for cell in reversed(line):
                    recoil[cell] = ahead
                    ahead |= move[cell]

        right, left, down, up = moves
        by_right, by_left, by_down, by_up = recoils
        width, hopeless, needy = self._width, 0, self._plane()
        for cell in self._cells:
            if stranded := empty[cell] ^ (right[cell - 1] | left[cell + 1] | down[cell - width] | up[cell + width]):
                by_row, by_column = by_right[cell] | by_left[cell], by_down[cell] | by_up[cell]
                hopeless |= stranded & ~(by_row | by_column)
                two_ways = by_right[cell] & by_left[cell] | by_down[cell] & by_up[cell] | by_row & by_column
                needy[cell] = stranded & ~two_ways

        # Cells that only one way can recoil need a move each, farther along their line. Count those still waiting.
        for (_, lines), move, recoil in zip(self._ways, moves, recoils, strict=True):
            for line in lines:
                one = two = three = four = 0
                for cell in line:
                    if one and move[cell]:
                        still = one ^ one & move[cell]
                        one, two, three, four = still | two, two & still | three, three & still | four, four & still
                    if new := needy[cell] & recoil[cell]:
                        one, two, three, four = one | new, two | one & new, three | two & new, four | three & new
                hopeless |= one
        return hopeless
