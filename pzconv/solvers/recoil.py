"""Solve Recoil by a pruned depth-first search that moves a whole batch of positions at a time."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import compress

from pzconv.grid import Place, sides_of
from pzconv.model import Puzzle
from pzconv.solvers.clock import Clock
from pzconv.solvers.recoil_ending import Masks
from pzconv.solvers.recoil_sieve import Sieve

# The mask of the empty cells, the number of the head's bit, and the position before the last move.
Position = tuple[int, int, "Position | None"]
# The next cell's bit and number, the cells behind the head, and whether those have the lower bits.
Option = tuple[int, int, int, bool]

_WORTH_SIFTING = 400  # for fewer positions, trying every move is cheaper
_FIRST_BATCH, _LAST_BATCH = 600, 4000  # small batches reach a solution sooner, and large ones are sifted faster
_GROWTH = 50  # positions searched for each one that a batch gains
_MEMORY_BYTES = 200_000_000


def search(puzzle: Puzzle, required: Collection[Place], clock: Clock) -> Iterator[Puzzle]:
    """Every solution whose path holds the required lines."""
    masks = Masks(puzzle.board)

    def number(place: Place) -> int:
        return (place[0] >> 1) * masks.width + (place[1] >> 1)

    (start,) = map(number, puzzle["start"])
    empty = masks.cells & ~sum(1 << number(place) for place in puzzle["gap"]) & ~(1 << start)
    joined: dict[int, int] = {}
    for edge in required:
        one, other = map(number, sides_of(edge))
        joined[one] = joined.get(one, 0) | 1 << other
        joined[other] = joined.get(other, 0) | 1 << one
    if empty.bit_count() % 2 or any(cell != start and not empty >> cell & 1 for cell in joined):
        return  # each move fills two cells, and no line enters a gap
    if not masks.can_end(empty, 1 << start, clock):
        return
    for _, head, before in _full_boards(masks, empty, start, joined, clock):
        lines = []
        while before:
            (row, col), (next_row, next_col) = divmod(before[1], masks.width), divmod(head, masks.width)
            lines.append((row + next_row + 1, col + next_col + 1))
            _, head, before = before
        solution = puzzle.replace()
        solution["path"].update(dict.fromkeys(reversed(lines), True))
        yield solution
        clock.check()


def _full_boards(masks: Masks, empty: int, start: int, joined: dict[int, int], clock: Clock) -> Iterator[Position]:
    """The last position of each path that fills the board. `joined` gives the cells that a cell must be joined to."""
    cells = [cell for cell in range(masks.cells.bit_length()) if cell == start or empty >> cell & 1]
    options = {cell: _options(masks, empty, cell) for cell in cells}
    sieve = Sieve(cells, masks.width, clock)
    # Each move of the path may leave some two batches waiting.
    largest = max(16, min(_LAST_BATCH, _MEMORY_BYTES // (len(cells) * (150 + cells[-1] // 7))))
    searched = 0
    levels: list[list[Position]] = [[(empty, start, None)]]
    while levels:
        clock.check()
        size = min(_FIRST_BATCH + searched // _GROWTH, largest)
        batch = levels.pop()
        if len(batch) > 2 * size:
            levels.append(batch[:-size])
            batch = batch[-size:]
        if not batch[0][0]:
            yield from batch
            continue
        if len(batch) >= min(_WORTH_SIFTING, size):
            batch = list(compress(batch, sieve.passes([each[0] for each in batch], [each[1] for each in batch])))
        searched += len(batch)
        if following := _following(batch, options, joined):
            levels.append(following)


def _options(masks: Masks, empty: int, head: int) -> list[Option]:
    col, lower = head % masks.width, (1 << head) - 1
    row, column = masks.row << head - col & empty, masks.column << col & empty
    ways = (1, row & lower), (-1, row & ~lower), (masks.width, column & lower), (-masks.width, column & ~lower)
    return [
        (1 << head + step, head + step, behind, step > 0)
        for step, behind in ways
        if behind and head + step >= 0 and empty >> head + step & 1
    ]


def _following(batch: list[Position], options: dict[int, list[Option]], joined: dict[int, int]) -> list[Position]:
    """The positions one move on."""
    following: list[Position] = []
    lined = sum(1 << cell for cell in joined)
    for position in batch:
        empty, head, _ = position
        for to, cell, behind, lower in options[head]:
            if to & empty and (behind := behind & empty):
                recoiled = 1 << behind.bit_length() - 1 if lower else behind & -behind
                if not lined or not (recoiled & lined or joined.get(head, 0) & empty & ~to):
                    following.append((empty ^ to ^ recoiled, cell, position))
    return following
