"""Shading genres with marks between the cells."""

from __future__ import annotations

from pzconv.drawing import Shape
from pzconv.genre import Genre
from pzconv.genres.common import APART, CROSSES_IF_ANY, LIGHT_SHADING_TABLE
from pzconv.genres.points import MAJORITY_RULE, MAJORITY_TABLE, MajorityPairs
from pzconv.layer import given
from pzconv.looks.marks import symbol, symbols
from pzconv.parts.file import Table
from pzconv.parts.numbers import BASE36
from pzconv.parts.pairs import TwoAtATime
from pzconv.parts.runs import Runs
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS, INNER_EDGES, INNER_POINTS, Region


def _beside_cells(down: int, right: int) -> Region:
    """One side of every cell but the last."""
    return Region(lambda grid: [[(y + down, x + right) for y, x in CELLS.on(grid).flat[:-1]]])


_PAIRS = {"same": "square", "different": "cross"}

one_shaded = given("one_shaded", symbol("circle", "white", "tiny"), INNER_POINTS)
cell_pair = given(
    "cell_pair",
    symbols({value: Shape("mark", style) for value, style in _PAIRS.items()}, {Shape("square", "white"): "same"}),
    INNER_EDGES,
)

NO_THREE = Genre(
    "nothree",
    "No Three",
    rules=APART + "Of the cells that a circle touches, exactly one is shaded. Three shaded cells that follow one "
    "another in a row or column are never evenly spaced.",
    link=[Runs(INNER_POINTS, {"0": one_shaded}, strides={"0": BASE36[0:16:2]})],
    file=[Table(INNER_POINTS, ".", {"1": one_shaded}, spaced=False), LIGHT_SHADING_TABLE, CROSSES_IF_ANY],
)
TETRO_CHAIN_K = Genre(
    "tetrochaink",
    "Tetro Chain-K",
    rules="Shade some groups of four cells, which share no edge with each other but are all linked through corners. "
    "Two groups that meet are never the same shape, even turned or mirrored. " + MAJORITY_RULE,
    link=[MajorityPairs()],
    file=[MAJORITY_TABLE, LIGHT_SHADING_TABLE],
)
ANT_MILL = Genre(
    "antmill",
    "Ant Mill",
    rules="Shade dominoes that share no edge with each other. Each meets exactly two others at corners, and together "
    "they make one ring. The two cells under a square are alike, both shaded or both not, and the two under a cross "
    "differ.",
    link=[TwoAtATime(cell_pair, list(_PAIRS), _beside_cells(0, 1), _beside_cells(1, 0))],
    file=[Table(INNER_EDGES, "0", codes(cell_pair, *_PAIRS)), LIGHT_SHADING_TABLE],
)
