"""Shimaguni and the other genres that shade blocks of cells in numbered rooms."""

from pzconv.genre import Option
from pzconv.genres.common import CROSSES_IF_ANY, LIGHT_SHADING_TABLE, ONE_WALL, WALL_TABLE
from pzconv.genres.rooms.basics import (
    COUNTED,
    PARTED_BY_WALLS,
    TWO_ROOMS_AT_MOST,
    numbered_rooms,
    room_number,
    shaded_count,
)
from pzconv.genres.writing import MARKS_IF_ANY

_ONE_BLOCK = "In every room, shade one block of cells joined by their edges; a number is the block's area. "
_LINKED = "All shaded cells hang together through edges and corners"
_WITH_PENCIL_MARKS = (LIGHT_SHADING_TABLE, MARKS_IF_ANY)

block_size = room_number("block_size")

SHIMAGUNI = numbered_rooms(
    "shimaguni",
    "Shimaguni",
    room_number("island_size"),
    _ONE_BLOCK + PARTED_BY_WALLS + "The blocks of neighbouring rooms differ in area.",
    marks=_WITH_PENCIL_MARKS,
)
STOSTONE = numbered_rooms(
    "stostone",
    "Stostone",
    room_number("stone_size"),
    _ONE_BLOCK + PARTED_BY_WALLS + "Dropped straight down as rigid stones, the blocks would fill the lower half of the "
    "board exactly.",
)
HEYABLOCK = numbered_rooms(
    "heyablock",
    "Heyablock",
    block_size,
    "In every room but those with a 0, shade one block of cells joined by their edges; a number is the block's area. "
    + PARTED_BY_WALLS
    + "The unshaded cells are all connected. "
    + TWO_ROOMS_AT_MOST,
)
COCKTAIL_LAMP = numbered_rooms(
    "cocktail",
    "Cocktail Lamp",
    block_size,
    "In each room, shade at most one block of cells joined by their edges; a number is the block's area. "
    + PARTED_BY_WALLS
    + _LINKED
    + ", and never cover a 2x2 square.",
)
NURITWIN = numbered_rooms(
    "nuritwin",
    "Nuritwin",
    block_size,
    ONE_WALL + "Taken on its own, every room holds exactly two separate shaded blocks, equal in area. A number is the "
    "area of each of the two.",
)
CHOCONA = numbered_rooms(
    "chocona",
    "Chocona",
    shaded_count,
    COUNTED + "Shade cells so that every group joined by edges is a solid rectangle, which may lie across walls.",
)
HINGE = numbered_rooms(
    "hinge",
    "Hinge",
    shaded_count,
    COUNTED + "Shade cells so that just one straight, unbroken stretch of wall runs through each group joined by "
    "edges. Folded along that wall, the two halves of the group match.",
)
MARUTARING = numbered_rooms(
    "marutaring",
    "Marutaring",
    shaded_count,
    "Shade one ring of cells that enters every room and covers no 2x2 square; each of its cells shares an edge with "
    "exactly two others. " + COUNTED + "Each piece into which the walls cut the ring is a rectangle.",
)
TETRO_CHAIN_CTB = numbered_rooms(
    "tetroctb",
    "Tetro Chain-CTB",
    shaded_count,
    "Shade tetrominoes, groups of four cells joined by their edges, each of which lies across a wall. "
    + COUNTED
    + "Tetrominoes never share an edge, yet all hang together through their corners. Two that touch differ in shape, "
    "however they are turned or flipped.",
)
BRAMBLE = numbered_rooms(
    "bramble",
    "Bramble",
    shaded_count,
    "Shade single cells and dominoes, which never share an edge or lie across a wall. "
    + COUNTED
    + _LINKED
    + ", without closing a loop. No two single cells touch.",
)
AQRE = numbered_rooms(
    "aqre",
    "Aqre",
    shaded_count,
    "Shade some cells so that they are all connected. " + COUNTED + "No row or column has four shaded cells in "
    "succession, or four unshaded ones.",
    marks=(LIGHT_SHADING_TABLE, CROSSES_IF_ANY),
    options=[Option("shaded_on_one_side", "b", "Of two cells that a wall parts, exactly one is shaded.")],
)
MANNEQUIN_GATE = numbered_rooms(
    "mannequin",
    "Mannequin Gate",
    room_number("cells_between"),
    "Shade two cells in every room, so that the unshaded cells stay connected. A room's gap is the number of cells "
    "between its two shaded ones, by the shortest way inside the room. A number gives that gap, and neighbouring rooms "
    "never have equal gaps.",
    walls=WALL_TABLE,
    marks=_WITH_PENCIL_MARKS,
)
