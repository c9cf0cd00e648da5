"""Shading genres in which numbers give the sizes of shaded blocks."""

from __future__ import annotations

from pzconv.drawing import GREYS, Mark, Sheet, Text
from pzconv.genre import Genre
from pzconv.genres.common import APART, CROSSES_IF_ANY, LIGHT_SHADING_TABLE, SHADING, left_unshaded, unshaded
from pzconv.genres.numbered import numbered
from pzconv.layer import Layer, answer, given
from pzconv.looks.backed import BlackCell, circled_number
from pzconv.looks.base import Backed, Scene, Trimmed, Wrapper
from pzconv.looks.marks import fill, symbol
from pzconv.looks.text import Number
from pzconv.model import Data, Value
from pzconv.parts.file import Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS


class _ShadingBeside(Wrapper):
    """Shading on a board whose `clue` cells are shaded already. Penpa+ skips those cells, and so does the check."""

    def __init__(self, clue: Layer, *, keeps_repeats: bool = False) -> None:
        super().__init__(fill("dark_grey"))
        self.clue = clue.name
        self.keeps_repeats = keeps_repeats

    def draw(self, data: Data, scene: Scene) -> None:
        skipped = scene.puzzle[self.clue] if scene.medium == "check" else ()
        super().draw({place: True for place in data if place not in skipped}, scene)

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        if not self.keeps_repeats:
            for place in data.keys() & scene.puzzle[self.clue].keys():
                del data[place]


def _black_cells(data: Data) -> Sheet:
    return {"fill": dict.fromkeys(data, "black")}


def _shaded_clue_table(clue: Layer) -> Table:
    return Table(CELLS, ".", numbers(clue), {"#": answer("shaded", _ShadingBeside(clue)), "+": unshaded})


_ON_BLACK = BlackCell(or_plain=True)

# In Chained Block a `?` claims a block of its own, so a bare black cell is no spelling of it.
chained_block_size = given("block_size", Trimmed(Number("white"), _black_cells))
block_size = given("block_size", _ON_BLACK)
chain_size = given("chain_size", _ON_BLACK)
group_size = given("group_size", Number())
adjacent_blocks_size = given("adjacent_blocks_size", circled_number())
adjacent_squares_size = given("adjacent_squares_size", Backed(Number(), symbol("square", "white", "large")))

_BLACK_IS_GIVEN = "Black cells are shaded already, and a number is the size of its block, which may hold several. "
_ADJACENT_BLOCKS = "A number is the total size of the shaded groups that share an edge with its cell."

CHAINED_BLOCK = numbered(
    "chainedb",
    "Chained Block",
    chained_block_size,
    "Shade cells so that each black clue grows into a block of that size, and every block holds exactly one clue; "
    "? allows any size. Blocks that meet at corners make a chain, and every chain has at least two. No chain has the "
    "same shape twice, even turned or mirrored.",
    file=[_shaded_clue_table(chained_block_size)],
)
MIRRORING_TILE = numbered(
    "mrtile",
    "Mirroring Tile",
    block_size,
    f"Shade some cells to make blocks. {_BLACK_IS_GIVEN}Each block meets, at a corner, some block of its own shape, "
    "which may be turned or mirrored.",
    file=[_shaded_clue_table(block_size)],
)
ARCHIPELAGO = numbered(
    "archipelago",
    "Archipelago",
    block_size,
    f"Shade some cells to make blocks. {_BLACK_IS_GIVEN}Blocks that meet at corners make a chain. Every chain has at "
    "least two blocks, and their sizes are 1, 2, 3 and so on, with none missing or repeated.",
    file=[_shaded_clue_table(block_size)],
)
AQUAPELAGO = numbered(
    "aquapelago",
    "Aquapelago",
    chain_size,
    APART + "No 2x2 square is wholly unshaded. Black cells are shaded already. A number counts the shaded cells that "
    "are linked to it through corners, itself included.",
    file=[_shaded_clue_table(chain_size), CROSSES_IF_ANY],
)
CHOCO_BANANA = numbered(
    "cbanana",
    "Choco Banana",
    group_size,
    "Shade some cells so that every shaded group is a rectangle and no unshaded group is one. A number may be shaded "
    "or not, and is the size of the group that it lies in. A group may hold several numbers or none.",
    marks=[LIGHT_SHADING_TABLE],
)
KUROTTO = numbered("kurotto", "Kurotto", adjacent_blocks_size, "Shade some cells without circles. " + _ADJACENT_BLOCKS)
INABAS_ISLAND = numbered(
    "island",
    "Inaba's Island",
    adjacent_blocks_size,
    "Shade some cells without circles, so that the shaded cells and the circles together are connected. "
    + _ADJACENT_BLOCKS,
)
TASQUARE = numbered(
    "tasquare",
    "Tasquare",
    adjacent_squares_size,
    "Shade some cells without boxes, so that every shaded group is a square and the unshaded cells are connected. "
    f"{_ADJACENT_BLOCKS} An empty box shares an edge with at least one shaded cell.",
    file=[Table(CELLS, ".", numbers(adjacent_squares_size), SHADING)],
)


class _InShadow(Number):
    """A number in any ink on a grey or black cell, or in a black disc. It is read before the numbers in the light."""

    def claim(self, data: Data, scene: Scene) -> None:
        fills = scene["fill"]
        for place, mark in list(scene["text"].items()):
            value = self.value(mark, True)
            if value is not None and place in scene.places:
                if fills.get(place) in GREYS:
                    del fills[place]
                elif mark.ink != "in_black_disc":
                    continue
                data[place] = value
                del scene["text"][place]


class _InLight(Number):
    def value(self, mark: Mark, loose: bool) -> Value:
        return None if isinstance(mark, Text) and mark.ink == "white" else super().value(mark, loose)


shaded_size = given("shaded_size", Trimmed(_InShadow("white"), _black_cells))
unshaded_size = given("unshaded_size", _InLight())
shadow = answer("shaded", _ShadingBeside(shaded_size, keeps_repeats=True))

LIGHT_AND_SHADOW = Genre(
    "lightshadow",
    "Light and Shadow",
    rules="Shade some cells so that every group of shaded cells, and every group of unshaded cells, holds exactly one "
    "clue. Clues on black are shaded, and the others stay unshaded. A number is the size of its group.",
    link=[
        Runs(
            CELLS,
            hexes(shaded_size, unknown="1", scale=2, offset=1, low=1),
            hexes(unshaded_size, unknown="0", scale=2, low=1),
        )
    ],
    file=[
        Table(
            CELLS,
            ".",
            numbers(shaded_size, prefix="1,", unknown="1,-2"),
            numbers(unshaded_size, prefix="0,", unknown="0,-2"),
        ),
        Table(CELLS, "0", {"1": shadow, "2": left_unshaded}),
    ],
)
