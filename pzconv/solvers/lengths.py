"""The Walk numbers as clauses.

The loop runs with its inside on the left, which costs no choice and gives every stretch a direction. Each ground cell
counts, in unary, the cells of its stretch up to itself: once with that direction and once against it. Under a number
n the two counts add up to n + 1.
"""

from __future__ import annotations

from collections.abc import Collection, Container

from pzconv.errors import LimitError
from pzconv.grid import STEPS, Place, edges_of
from pzconv.model import UNKNOWN, Data
from pzconv.solvers.loop import Loop
from pzconv.solvers.sat import FALSE, TRUE

MAX_COUNTER_STEPS = 500_000  # over all cells; each step takes some sixteen clauses

Counters = dict[Place, list[int]]  # entry k says that the count is more than k


def require_lengths(loop: Loop, terrain: Collection[Place], clues: Data) -> None:
    """Each number is the length of the terrain-free stretch that it lies on."""
    add = loop.formula.add
    numbers = {place: number for place, number in clues.items() if number != UNKNOWN}
    ground = {place for place in loop.cells if place not in terrain}
    if not all(0 < number <= len(ground) for number in numbers.values()):
        add([FALSE])
        return
    heights = _heights(numbers, ground)
    if sum(heights.values()) > MAX_COUNTER_STEPS:
        raise LimitError(
            f"the numbers are too large to solve on a board of this size: counting their stretches takes "
            f"{sum(heights.values()):,} steps, and the limit is {MAX_COUNTER_STEPS:,}"
        )

    # A loop that meets no terrain is one stretch with no first cell, so it is cut open at a number.
    dry = loop.formula.variable() if len(set(numbers.values())) == 1 else FALSE
    for place in terrain if dry != FALSE else ():
        for edge in edges_of(place):
            add([-dry, -loop.line[edge]])
    counts = [_count(loop, heights, terrain, sign, min(numbers, default=None), dry) for sign in (1, -1)]
    for place, number in numbers.items():
        forward, backward = (count[place] for count in counts)
        for before in range(number + 1):
            add([-forward[before], -backward[number - before]])
        for before in range(1, number):
            add([forward[before], backward[number - before]])


def _heights(numbers: Data, ground: Container[Place]) -> dict[Place, int]:
    """How far each cell must count: the most by which a number exceeds its distance from the cell."""
    by_number: dict[int, list[Place]] = {}
    for place, number in numbers.items():
        by_number.setdefault(number, []).append(place)
    heights: dict[Place, int] = {}
    ring: list[Place] = []
    for height in range(max(by_number, default=0), 0, -1):
        near = [(y + 2 * down, x + 2 * across) for y, x in ring for down, across in STEPS.values()]
        ring = [place for place in dict.fromkeys(near + by_number.get(height, [])) if place in ground]
        ring = [place for place in ring if place not in heights]
        heights.update(dict.fromkeys(ring, height))
    return heights


def _count(
    loop: Loop, heights: dict[Place, int], terrain: Container[Place], sign: int, first: Place | None, dry: int
) -> Counters:
    """Count along the loop (sign 1) or against it (sign -1). On a dry loop, `first` begins the stretch."""
    add, variable = loop.formula.add, loop.formula.variable
    counters = {place: [TRUE, *(variable() for _ in range(height))] for place, height in heights.items()}
    for (y, x), counter in counters.items():
        loop.formula.clock.check()
        for more in range(2, len(counter)):
            add([-counter[more], counter[more - 1]])
        for down, across in STEPS.values():
            edge, source = (y - down, x - across), (y - 2 * down, x - 2 * across)
            if loop.line[edge] == FALSE:
                continue
            left = loop.inside[edge[0] - sign * across, edge[1] + sign * down]
            right = loop.inside[edge[0] + sign * across, edge[1] - sign * down]
            unless = [-left, right]  # the count arrives from the source
            if dry != FALSE and first == ((y, x) if sign > 0 else source):
                add([*unless, -dry, -counter[1]])
                unless.append(dry)
            if source in terrain:
                add([*unless, -counter[1]])
                continue
            for theirs, ours in zip(counters.get(source, [TRUE]), counter[1:], strict=False):
                add([*unless, -theirs, ours])
                add([*unless, theirs, -ours])
    return counters
