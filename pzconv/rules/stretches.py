"""Stretches: unbroken runs of line that stay on one kind of cell, terrain or plain ground."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator

from pzconv.grid import Place
from pzconv.model import UNKNOWN, Data
from pzconv.rules import Findings
from pzconv.rules.lines import STEPS, Exits, Piece


def stretches_through(places: Iterable[Place], exits: Exits, terrain: Container[Place]) -> Iterator[Piece]:
    """Each stretch that passes one of these cells, once. It is closed if all its cells have two lines."""
    seen = set()
    for first in places:
        if first in seen or first not in exits:
            continue
        seen.add(first)
        kind = first in terrain
        cells, closed = [first], True
        for place in cells:
            steps = STEPS[exits[place]]
            closed = closed and len(steps) == 2
            y, x = place
            for down, across, _ in steps:
                beside = y + down, x + across
                if beside not in seen and (beside in terrain) == kind:
                    seen.add(beside)
                    cells.append(beside)
        yield Piece(cells, closed)


def check_lengths(numbers: Data, exits: Exits, terrain: Container[Place], found: Findings) -> None:
    """Each number is the length of the stretch that it lies on."""
    for cells, closed in stretches_through(numbers, exits, terrain):
        length = len(cells)
        reported = {length, UNKNOWN}
        for place in cells:
            number = numbers.get(place, length)
            if number in reported or (number > length and not closed):
                continue
            reported.add(number)
            already = "" if closed else "already "
            message = f"The {number} at {{0}} lies on a stretch that is {already}{length} cell{{s}} long."
            rule = "stretch-too-long" if length > number else "stretch-too-short"
            found.wrong(rule, dict.fromkeys([place, *sorted(cells)]), message)
