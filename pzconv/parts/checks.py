"""Checks for `Genre(checks=...)` that follow from the layout of a link or file."""

from __future__ import annotations

from collections.abc import Callable, Collection

from pzconv.errors import InputError
from pzconv.grid import Place, labels
from pzconv.layer import Layer
from pzconv.model import Puzzle


def refuse_misplaced(layer: Layer, places: Collection[Place]) -> None:
    if places:
        raise InputError(f"there can be no {layer.words} at {labels(sorted(places))}")


def in_place(*layers: Layer) -> Callable[[Puzzle], None]:
    """A check for layers whose table lists more places than they may take."""

    def check(puzzle: Puzzle) -> None:
        for layer in layers:
            allowed = layer.on.of(puzzle).index
            refuse_misplaced(layer, [place for place in puzzle[layer.name] if place not in allowed])

    return check
