"""Looks, layers and spellings that several genres of this family use."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence

from pzconv.drawing import GridStyle, Shape
from pzconv.genres.common import blue_or_yellow, crossed_off, no_path, path
from pzconv.grid import STEPS, Place, sides_of
from pzconv.layer import Facts, Layer, answer
from pzconv.looks.base import Scene, Wrapper
from pzconv.looks.text import Number
from pzconv.model import Data
from pzconv.parts.file import Table
from pzconv.parts.numbers import flag_sums
from pzconv.regions import CELLS, INNER_EDGES

NO_GRID = GridStyle("none", frame=False)


class BareNumber(Number):
    """A number that is not read from the `backed` places, where it belongs to another layer."""

    def __init__(self, backed: Callable[[Scene], Iterable[Place]]) -> None:
        super().__init__()
        self.backed = backed

    def claim(self, data: Data, scene: Scene) -> None:
        texts = scene["text"]
        others = {place: texts.pop(place) for place in list(self.backed(scene)) if place in texts}
        super().claim(data, scene)
        texts.update(others)


# Genres in which lines move pieces

STRAIGHT_MOVES = (
    "Draw a straight line along its row or column from each {0} that moves. No cell is used by two lines, and no line "
    "passes over another {0}."
)
TINTS = {1: blue_or_yellow("blue"), 2: blue_or_yellow("yellow")}


class _Moves(Wrapper):
    """Lines that start at pieces. A picture marks their other ends, short of any clue that stands there."""

    def __init__(self, pieces: Sequence[Layer], clues: Sequence[Layer]) -> None:
        super().__init__(path.look)
        self.pieces = pieces
        self.clues = clues

    def draw(self, data: Data, scene: Scene) -> None:
        super().draw(data, scene)
        if scene.medium != "picture":
            return
        starts = {place for layer in self.pieces for place in scene.puzzle[layer.name]}
        clues = {place for layer in self.clues for place in scene.puzzle[layer.name]}
        for y, x in sorted({place for edge in data for place in sides_of(edge)} - starts):
            entries = {(y - down, x - right): way for way, (down, right) in STEPS.items()}
            if len(used := [edge for edge in entries if edge in data]) == 1:
                head = Shape("inequality", entries[used[0]])
                scene["shape_2"][used[0] if (y, x) in clues else (y, x)] = head


def move_table(*pieces: Layer, clues: Sequence[Layer] = ()) -> Table:
    """The lines along which these pieces move. `clues` are the layers with text on which a line may end."""
    return Table(INNER_EDGES, "0", {"1": answer(path.name, _Moves(pieces, clues)), "-1": no_path})


def move_notes(*groups: Mapping[int, Facts]) -> Table:
    """The helper marks of a cell as one number, in which 16 ticks off a clue."""
    return Table(CELLS, "0", flag_sums({16: crossed_off}, *groups))
