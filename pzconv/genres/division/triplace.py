"""Tri-place."""

from __future__ import annotations

from pzconv.drawing import Sheet
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import DIVISION_TABLE
from pzconv.genres.division.shared import COLOUR_TABLE
from pzconv.grid import outline
from pzconv.layer import given
from pzconv.looks.base import Trimmed
from pzconv.looks.sums import SplitCells, without_clue_margin
from pzconv.model import Data
from pzconv.parts.numbers import Notation, fixed
from pzconv.parts.runs import Runs
from pzconv.parts.sums import Sums, SumTable, hex_sums, lone_sums, outside_hex_sums
from pzconv.regions import CELLS


def _outline(clues: Data) -> Sheet:
    """The answer check does not mind whether a solver traces these borders."""
    return {"edge": dict.fromkeys(outline(place for place in clues if min(place) > 0), "black")}


_SPLIT_CELLS = SplitCells("grey")
straight_pieces = given("straight_pieces", Trimmed(_SPLIT_CELLS, _outline))
_BASE36 = fixed(36)
_LONE = Notation(_BASE36.pattern, _BASE36.parse, lambda number: _BASE36.spell(number) if number < 35 else None)

TRI_PLACE = Genre(
    "triplace",
    "Tri-place",
    rules="Cut the white cells into pieces of three. A number above a diagonal counts the straight pieces that have a "
    "cell in the row to its right, and one below it those in the column underneath, as far as the next grey cell.",
    link=[
        Runs(
            CELLS,
            {"_": straight_pieces(Sums())},
            lone_sums(straight_pieces, "across", _LONE, "$"),
            lone_sums(straight_pieces, "down", _LONE, "@"),
            lone_sums(straight_pieces, "down", _LONE, "%"),
            hex_sums(straight_pieces),
        ),
        outside_hex_sums(straight_pieces),
    ],
    file=[SumTable(straight_pieces), DIVISION_TABLE, COLOUR_TABLE],
    style=DASHED,
    trim=[_SPLIT_CELLS.margin],
    fit=without_clue_margin,
)
