"""Solve Recoil by a pruned depth-first search over bit masks.

A set of cells is an integer with one bit a cell, row by row, and one unused bit between rows. A set of moves is four
such sets: the cells from which the move goes right, left, down and up.

Pruning rests on one fact: cells only ever fill up, so a move that is illegal now is illegal for good. The moves that
are legal now therefore hold the whole future path.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from functools import reduce
from itertools import pairwise
from operator import or_

from pzconv.grid import Grid, Place, sides_of
from pzconv.model import Puzzle
from pzconv.solvers.clock import Clock

Moves = tuple[int, int, int, int]

_FEW_CELLS = 12  # so near the end, trying every move is cheaper than pruning
_FORKS_PER_TEST = 20  # how seldom `can_end` is asked
_MEMORY_BYTES = 200_000_000  # for positions known to be dead


class _Board:
    """The geometry of the masks."""

    def __init__(self, grid: Grid) -> None:
        rows, cols = grid
        self.width = width = cols + 1
        self.column = column = sum(1 << row * width for row in range(rows))
        self.row = (1 << cols) - 1
        self.cells = column * self.row
        # Doubling shifts spread a set along its rows or columns; the mask stops it at the row's end.
        self.across = [(1 << n, column * (self.row >> (1 << n))) for n in range((cols - 1).bit_length())]
        self.along = [width << n for n in range((rows - 1).bit_length())]
        self._options: dict[int, list[tuple[int, int, bool]]] = {}

    def mask(self, places: Iterable[Place]) -> int:
        return sum(1 << (y >> 1) * self.width + (x >> 1) for y, x in places)

    def edge(self, one: int, other: int) -> Place:
        (row, col), (next_row, next_col) = (divmod(bit.bit_length() - 1, self.width) for bit in (one, other))
        return row + next_row + 1, col + next_col + 1

    def options(self, head: int) -> list[tuple[int, int, bool]]:
        """For each direction: the next cell, the cells behind the head, and whether those have the lower bits."""
        if head not in self._options:
            col = (head.bit_length() - 1) % self.width
            row, column, lower = self.row * (head >> col), self.column << col, head - 1
            self._options[head] = [
                (head << 1, row & lower, True),
                (head >> 1, row & ~lower, False),
                (head << self.width, column & lower, True),
                (head >> self.width, column & ~lower, False),
            ]
        return self._options[head]

    def beyond(self, right: int, left: int, down: int, up: int) -> Moves:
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

    def future(self, empty: int, head: int) -> tuple[int, Moves]:
        """The cells that the path may still reach, and the moves that it may still make."""
        width = self.width
        right, left, down, up = self.beyond(empty, empty, empty, empty)
        right &= empty >> 1
        left &= empty << 1
        down &= empty >> width
        up &= empty << width
        new, unreached = head, empty
        while new := ((new & right) << 1 | (new & left) >> 1 | (new & down) << width | (new & up) >> width) & unreached:
            unreached ^= new
        reach = empty ^ unreached | head
        return reach, (right & reach, left & reach, down & reach, up & reach)

    def leading_to(self, goal: int, moves: Moves, within: int) -> int:
        """The goal, and the cells from which these moves lead to it."""
        right, left, down, up = moves
        new, width = goal, self.width
        while new := (new >> 1 & right | new << 1 & left | new >> width & down | new << width & up) & within & ~goal:
            goal |= new
        return goal

    def entered(self, right: int, left: int, down: int, up: int) -> int:
        return right << 1 | left >> 1 | down << self.width | up >> self.width

    def can_fill(self, empty: int, head: int) -> bool:
        """Whether the path has room for half of the empty cells, and there are moves to recoil those out of reach."""
        reach, (right, left, down, up) = self.future(empty, head)
        stranded = empty & ~reach
        if 2 * stranded.bit_count() > empty.bit_count():
            return False
        east, west, south, north = self.beyond(left, right, up, down)
        if stranded & ~(east | west | south | north):
            return False
        # Cells in one line that can be recoiled from one side only need a move each. Strike out the nearest such cell
        # and the farthest move of every line, and see whether moves remain for the other cells.
        by_row, by_column = stranded & ~(south | north), stranded & ~(east | west)
        needy = by_row & ~west, by_row & ~east, by_column & ~north, by_column & ~south
        while True:
            one, two, three, four = self.beyond(*needy)
            needy = one & needy[0], two & needy[1], three & needy[2], four & needy[3]
            if not any(needy):
                return True
            left, right, up, down = left & east, right & west, up & south, down & north
            east, west, south, north = self.beyond(left, right, up, down)
            if needy[0] & ~east or needy[1] & ~west or needy[2] & ~south or needy[3] & ~north:
                return False

    def can_end(self, empty: int, head: int) -> bool:
        """Whether one ending could fill all that the rest of the path cannot.

        The path cannot come back from the rim of the empty cells, since nothing lies behind a move inwards. Call the
        cells that can still reach a cell with four moves the core. The path leaves it at most once, so a single exit
        must lead to a move for every cell that no move within the core fills.
        """
        width = self.width
        reach, moves = self.future(empty, head)
        right, left, down, up = moves
        core = self.leading_to(right & left & down & up, moves, reach)
        inner = right & core >> 1, left & core << 1, down & core >> width, up & core << width
        recoiled = reduce(or_, self.beyond(inner[1], inner[0], inner[3], inner[2]))
        rest = empty & ~self.entered(*inner) & ~recoiled
        exits = rim = reach & ~core
        while rest:
            cell = rest & -rest
            rest ^= cell
            one, two, three, four = self.beyond(cell, cell, cell, cell)
            recoiling = one & right, two & left, three & down, four & up
            sources = reduce(or_, recoiling)
            on_the_way_out = self.entered(*(each & core for each in recoiling))
            exits &= self.leading_to((sources | cell) & rim, moves, rim) | on_the_way_out
            if not exits:
                return False
        return True


def search(puzzle: Puzzle, required: Collection[Place], clock: Clock) -> Iterator[Puzzle]:
    """Every solution whose path holds the required lines."""
    board = _Board(puzzle.board)
    start = board.mask(puzzle["start"])
    empty = board.cells & ~board.mask(puzzle["gap"]) & ~start
    joined: dict[int, int] = {}
    for edge in required:
        one, other = (board.mask([side]) for side in sides_of(edge))
        joined[one] = joined.get(one, 0) | other
        joined[other] = joined.get(other, 0) | one
    if empty.bit_count() % 2 or sum(joined) & ~(empty | start):  # each move fills two cells
        return
    for heads in _paths(board, empty, start, joined, clock):
        solution = puzzle.replace()
        solution["path"].update((board.edge(*move), True) for move in pairwise(heads))
        yield solution


def _paths(board: _Board, empty: int, head: int, joined: dict[int, int], clock: Clock) -> Iterator[list[int]]:
    """The cells of each path that fills the board. `joined` gives the neighbours that a cell must be joined to."""
    lined = sum(joined)
    dead: set[tuple[int, int]] = set()
    most_dead = _MEMORY_BYTES // (200 + board.cells.bit_length() // 4)
    heads: list[int] = []
    # For each fork: its position, its untried moves, the path's length, and the solutions found before it.
    forks: list[tuple[tuple[int, int], list[tuple[int, int]], int, int]] = []
    fork_count = solution_count = tested = 0
    while True:
        heads.append(head)
        moves = []
        for to, behind, lower in board.options(head):
            if to & empty and (behind := behind & empty):
                recoiled = 1 << behind.bit_length() - 1 if lower else behind & -behind
                if not lined or not (recoiled & lined or joined.get(head, 0) & empty & ~to):
                    moves.append((empty ^ to ^ recoiled, to))
        if len(moves) == 1:
            empty, head = moves[0]
            continue
        if not empty:
            solution_count += 1
            yield heads
        elif moves and (empty, head) not in dead:
            clock.check()
            if empty.bit_count() <= _FEW_CELLS or board.can_fill(empty, head):
                forks.append(((empty, head), moves, len(heads), solution_count))
                fork_count += 1
                # The costly test goes to the oldest fork that has not had it, where it can cut the most.
                if fork_count % _FORKS_PER_TEST == 0:
                    if board.can_end(*forks[tested][0]):
                        tested += 1
                    else:
                        del forks[tested + 1 :]
                        forks[tested][1].clear()
        while forks and not forks[-1][1]:
            position, _, _, solutions_before = forks.pop()
            if solution_count == solutions_before:
                if len(dead) >= most_dead:
                    dead.clear()
                dead.add(position)
        if not forks:
            return
        tested = min(tested, len(forks))
        _, moves, length, _ = forks[-1]
        del heads[length:]
        empty, head = moves.pop()
