"""Lines through cell centres, and the checks that line genres share.

The lines at a cell are a bit set of UP, DOWN, LEFT and RIGHT, called its exits.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from pzconv.grid import Grid, Place, sides_of
from pzconv.rules import Findings

UP, DOWN, LEFT, RIGHT = 1, 2, 4, 8
ALL_WAYS = UP | DOWN | LEFT | RIGHT
STRAIGHTS = (UP | DOWN, LEFT | RIGHT)
TURNS = (UP | LEFT, UP | RIGHT, DOWN | LEFT, DOWN | RIGHT)
BRANCHES = tuple(ALL_WAYS ^ way for way in (UP, DOWN, LEFT, RIGHT))

# For each set of exits: the offset to each neighbour, and the way by which that neighbour leads back.
_STEP = {UP: (-2, 0, DOWN), DOWN: (2, 0, UP), LEFT: (0, -2, RIGHT), RIGHT: (0, 2, LEFT)}
STEPS = tuple(tuple(step for way, step in _STEP.items() if way & ways) for ways in range(16))

Exits = dict[Place, int]
Pairing = Mapping[int, int]  # for each exit of a cell, the exits that it is joined to, itself included
Passes = Mapping[Place, Pairing]  # the cells in which not all lines are joined

CROSSING: Pairing = {UP: UP | DOWN, DOWN: UP | DOWN, LEFT: LEFT | RIGHT, RIGHT: LEFT | RIGHT}
UNJOINED: Pairing = {way: way for way in _STEP}


class Piece(NamedTuple):
    """Lines that hang together. A cell passed twice is listed twice, and a loop's cells are in order."""

    cells: list[Place]
    closed: bool  # it has no loose end


def exits_of(lines: Iterable[Place], grid: Grid, found: Findings) -> Exits:
    """The exits of every cell that has a line. A line across the frame is reported and left out."""
    exits: Exits = {}
    get = exits.get
    bottom, right = 2 * grid.rows, 2 * grid.cols
    for y, x in lines:
        if not (0 < y < bottom and 0 < x < right):
            inside = [side for side in sides_of((y, x)) if grid.holds(side)]
            found.wrong("off-board", inside, "A line leaves the board at {cells}.")
        elif y & 1:
            one, other = (y, x - 1), (y, x + 1)
            exits[one] = get(one, 0) | RIGHT
            exits[other] = get(other, 0) | LEFT
        else:
            one, other = (y - 1, x), (y + 1, x)
            exits[one] = get(one, 0) | DOWN
            exits[other] = get(other, 0) | UP
    return exits


def neighbours(place: Place, ways: int) -> list[Place]:
    """The cells that these exits lead to."""
    y, x = place
    return [(y + down, x + across) for down, across, _ in STEPS[ways]]


def pieces_of(exits: Exits, passes: Passes) -> list[Piece]:
    """Split the lines into the pieces that hang together."""
    pieces = []
    unseen = dict(exits)
    for first, left in unseen.items():
        while left:
            way = left & -left
            down, across, back = _STEP[way]
            entries = [((first[0] + down, first[1] + across), back), (first, way)]
            cells, closed = [], True
            while entries:
                place, way = entries.pop()
                while (ways := unseen[place]) & way:
                    joined = ways & passes[place][way] if place in passes else ways
                    unseen[place] = ways ^ joined
                    cells.append(place)
                    y, x = place
                    if (step := _STEP.get(joined ^ way)) is None:
                        closed = closed and joined != way
                        entries += [((y + down, x + across), back) for down, across, back in STEPS[joined ^ way]]
                        break
                    down, across, way = step
                    place = y + down, x + across
            pieces.append(Piece(cells, closed))
            left = unseen[first]
    return pieces


def check_plain_cells(exits: Exits, found: Findings, special: Container[Place] = ()) -> None:
    """No line stops, and none branches or crosses outside the special cells."""
    for place, ways in sorted([entry for entry in exits.items() if entry[1].bit_count() != 2]):
        if ways in _STEP:
            found.unfinished("dead-end", [place], "The line stops at {0}.")
        elif place not in special:
            report_junction(place, ways, found)


def report_junction(place: Place, ways: int, found: Findings) -> None:
    if ways == ALL_WAYS:
        found.wrong("crossing", [place], "Lines cross at {0}.")
    else:
        found.wrong("branch", [place], "The line branches at {0}.")


def check_one_piece(pieces: list[Piece], found: Findings, noun: str = "loop") -> None:
    """The lines form one loop or network. Open pieces may still be joined; a closed one never can."""
    if len(pieces) < 2:
        if not pieces:
            found.unfinished("no-line", [], "No line is drawn.")
        return
    closed = sorted((piece for piece in pieces if piece.closed), key=lambda piece: len(piece.cells))
    for piece in closed[: len(pieces) - 1]:
        message = f"The {noun} through {{cells}} is closed off from the other lines; there must be only one {noun}."
        found.wrong("separate-" + noun, sorted(set(piece.cells)), message)


def check_visited(
    cells: Iterable[Place], exits: Exits, pieces: list[Piece], found: Findings, rule: str, message: str
) -> None:
    """A line passes through each of these cells. Once every line is closed, it is too late to reach one."""
    if missed := sorted([place for place in cells if place not in exits]):
        too_late = pieces and all(piece.closed for piece in pieces)
        (found.wrong if too_late else found.unfinished)(rule, missed, message)
