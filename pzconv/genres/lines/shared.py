"""Looks, layers and spellings that several genres of this family use."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from string import ascii_lowercase, ascii_uppercase

from pzconv.drawing import GridStyle, Shape, Text
from pzconv.errors import InputError
from pzconv.genre import Genre
from pzconv.genres.common import PATH_TABLE
from pzconv.grid import Place, label
from pzconv.layer import NOTHING, Facts, Layer, note
from pzconv.looks.base import Backed, Look, Scene
from pzconv.looks.marks import Choice, fill, single, symbol
from pzconv.looks.text import Number
from pzconv.model import Data, Puzzle
from pzconv.parts.file import Table
from pzconv.parts.numbers import HEX, Notation, hexes, numbers
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS

NO_GRID = GridStyle("none", frame=False)
UNFRAMED = GridStyle("dashed", frame=False)

LETTERS = tuple(ascii_uppercase + ascii_lowercase)

# Hex numbers in links that give `+` another meaning or none.
BYTE = Notation("[0-9a-f]|-[0-9a-f]{2}", HEX.parse, lambda number: HEX.spell(number) if number < 256 else None)

done = note("done", single("text_top_right", Text("✓", "green")))
ring = note("ring", symbol("green_mark", "circle"))


def flag_sums(*groups: Mapping[int, Facts]) -> dict[int, Facts]:
    """The facts of each sum that takes one code, or none, from every group."""
    sums = {0: NOTHING}
    for group in groups:
        sums |= {total + code: known & facts for total, known in sums.items() for code, facts in group.items()}
    return {total: facts for total, facts in sums.items() if total}


def numbers_and_paths(id: str, name: str, clue: Layer, *, rules: str, aliases: Sequence[str] = ()) -> Genre:
    """A genre of one number for each cell, and lines."""
    file = [Table(CELLS, ".", numbers(clue)), PATH_TABLE]
    return Genre(id, name, aliases=aliases, rules=rules, link=[Runs(CELLS, hexes(clue))], file=file)


def numbered_block() -> Look:
    """A white number on a black cell; the bare cell is `?`."""
    return Backed(Number("white"), fill("black"))


class Circle(Choice):
    """A white circle that may hold another layer's number, with which people draw it as one mark."""

    def __init__(self, size: str = "large") -> None:
        super().__init__("shape", {True: Shape("circle", "white", size)})

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        texts = scene.sheet.get("text", {}) if scene.loose else {}
        for place, text in texts.items():
            if isinstance(text, Text) and text.ink == "in_white_disc" and place in scene.places:
                data[place] = True
                texts[place] = text._replace(ink="black")
        for place in data.keys() & texts.keys():
            if isinstance(texts[place], Text) and not texts[place].text.strip():
                del texts[place]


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


def confined(*layers: Layer) -> Callable[[Puzzle], None]:
    """A check for layers that share a table with places where they cannot be."""

    def check(puzzle: Puzzle) -> None:
        for layer in layers:
            allowed = layer.on.of(puzzle).index
            for place in puzzle[layer.name]:
                if place not in allowed:
                    raise InputError(f"there can be no {layer.words} at {label(place)}")

    return check


# Genres in which lines move pieces

STRAIGHT_MOVES = (
    "Draw a straight line along its row or column from each {0} that moves. No cell is used by two lines, and no line "
    "passes over another {0}."
)
tint = note("tint", Choice("fill", {"blue": "blue", "yellow": "yellow"}))
TINTS = {1: tint("blue"), 2: tint("yellow")}


def move_notes(*groups: Mapping[int, Facts]) -> Table:
    """The helper marks of a cell as one number, in which 16 ticks off a clue."""
    return Table(CELLS, "0", {str(code): facts for code, facts in flag_sums({16: done}, *groups).items()})
