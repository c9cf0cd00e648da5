"""The Walk numbers as clauses.

The loop runs with its inside on the left, which costs no choice and gives every stretch a direction. Each ground cell
counts, in unary, the cells of its stretch up to itself. It also has a goal, which the whole stretch shares: one of the
board's numbers, or none. The count never passes the goal, and meets it where the stretch ends.
"""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Iterator
from itertools import pairwise

from pzconv.errors import LimitError
from pzconv.grid import STEPS, Place, edges_of
from pzconv.model import UNKNOWN, Data
from pzconv.rules.lines import ALL_WAYS, neighbours
from pzconv.solvers.loop import Loop
from pzconv.solvers.sat import FALSE, TRUE

MAX_COUNTER_STEPS = 1_000_000  # over all cells; each step takes some nine clauses

# TRUE, then variables of which each implies the one before. Entry k of a count says that it is more than k, and of a
# goal that it is more than the k smallest numbers; so a goal's last entry says that there is none.
Unary = list[int]


def require_lengths(loop: Loop, terrain: Collection[Place], clues: Data) -> None:
    """Each number is the length of the terrain-free stretch that it lies on."""
    add = loop.formula.add
    numbers = {place: number for place, number in clues.items() if number != UNKNOWN}
    ground = {place for place in loop.cells if place not in terrain}
    if not all(0 < number <= len(ground) for number in numbers.values()):
        add([FALSE])
        return
    lengths = sorted(set(numbers.values()))
    heights = _heights(numbers, ground)
    counts: dict[Place, Unary] = {}
    goals: dict[Place, Unary] = {}
    for place in loop.cells:
        if place in ground:
            height = heights.get(place, 0)
            counts[place] = _unary(loop, height)
            goals[place] = _unary(loop, sum(length <= height for length in lengths))
    for place, number in numbers.items():
        rank = lengths.index(number)
        add([goals[place][rank]])
        add([-goals[place][rank + 1]])

    # A loop that meets no terrain is one stretch with no first cell, so it is cut open at a number.
    dry = loop.formula.variable() if len(lengths) == 1 else FALSE
    for place in terrain if dry != FALSE else ():
        for edge in edges_of(place):
            add([-dry, -loop.line[edge]])
    first = min(numbers, default=None)

    def end(place: Place, unless: list[int]) -> None:
        goal = goals.get(place, [TRUE])
        for length, at_least in zip(lengths, goal[:-1], strict=False):
            add([*unless, goal[-1], -at_least, counts[place][length - 1]])

    def begin(place: Place, unless: list[int]) -> None:
        if place in heights:
            add([*unless, -counts[place][1]])

    for source, place, unless in _steps(loop):
        if source in terrain or place in terrain:
            end(source, unless)
            begin(place, unless)
            continue
        if source < place:
            _share_goal(loop, goals[source], goals[place], loop.line_between(source, place))
        if dry != FALSE and place == first:
            end(source, [*unless, -dry])
            begin(place, [*unless, -dry])
            unless.append(dry)
        for theirs, ours in zip(counts[source], counts[place][1:], strict=False):
            add([*unless, -theirs, ours])
            add([*unless, theirs, -ours])

    # A stretch comes from terrain and goes to terrain. Saying how far that is spares the solver much search.
    distances = {place: far for far, ring in enumerate(_rings(terrain, ground)) for place in ring}
    for place in heights:
        count, far = counts[place], distances.get(place, 1)
        add([dry, count[min(far, len(count)) - 1]])
        for length, more in zip(lengths, goals[place][1:], strict=False):
            add([more, -count[length]])
            add([dry, more, -count[max(0, length + 1 - far)]])


def _unary(loop: Loop, size: int) -> Unary:
    loop.formula.clock.check()
    variables = [loop.formula.variable() for _ in range(size)]
    for less, more in pairwise(variables):
        loop.formula.add([-more, less])
    return [TRUE, *variables]


def _steps(loop: Loop) -> Iterator[tuple[Place, Place, list[int]]]:
    """Each cell, each neighbour, and a clause that holds unless the loop goes from the one to the other."""
    for y, x in loop.cells:
        loop.formula.clock.check()
        for down, across in STEPS.values():
            row, col = y + down, x + across
            if loop.line[row, col] != FALSE:
                left, right = loop.inside[row - across, col + down], loop.inside[row + across, col - down]
                yield (y, x), (row + down, col + across), [-left, right]


def _share_goal(loop: Loop, one: Unary, other: Unary, line: int) -> None:
    for rank in range(1, max(len(one), len(other))):
        ours, theirs = one[min(rank, len(one) - 1)], other[min(rank, len(other) - 1)]
        loop.formula.add([-line, -ours, theirs])
        loop.formula.add([-line, ours, -theirs])


def _rings(centres: Iterable[Place], ground: Container[Place]) -> Iterator[list[Place]]:
    """These cells, then the ground one step from them, two steps, and so on."""
    ring = list(centres)
    seen = set(ring)
    while ring:
        yield ring
        near = dict.fromkeys(beside for place in ring for beside in neighbours(place, ALL_WAYS))
        ring = [place for place in near if place in ground and place not in seen]
        seen.update(ring)


def _heights(numbers: Data, ground: Container[Place]) -> dict[Place, int]:
    """How far each cell must count: to the largest number whose stretch can reach it."""
    by_number: dict[int, list[Place]] = {}
    for place, number in numbers.items():
        by_number.setdefault(number, []).append(place)
    heights: dict[Place, int] = {}
    for number in sorted(by_number, reverse=True):
        for _, ring in zip(range(number), _rings(by_number[number], ground), strict=False):
            for place in ring:
                heights.setdefault(place, number)
        if sum(heights.values()) > MAX_COUNTER_STEPS:
            raise LimitError(
                "the numbers are too large to solve on a board of this size: counting their stretches takes more "
                f"than the limit of {MAX_COUNTER_STEPS:,} steps"
            )
    return heights
