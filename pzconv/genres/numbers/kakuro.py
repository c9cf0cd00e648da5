"""Kakuro."""

from __future__ import annotations

from pzconv.genre import Genre
from pzconv.genres.numbers.common import FILLED_TABLE
from pzconv.genres.numbers.sums import SMALL_SUM
from pzconv.layer import given
from pzconv.looks.sums import SplitCells, without_clue_margin
from pzconv.memo import Memo
from pzconv.model import Puzzle
from pzconv.parts.runs import Each, Runs
from pzconv.parts.spelling import Spelled
from pzconv.parts.sums import Sums, SumTable, lone_sums
from pzconv.regions import CELLS, TOP_AND_LEFT, Places, Region, beside

_LOOK = SplitCells()
sums = given("sums", _LOOK)


def _parse_pair(token: str) -> Sums:
    down, across = (None if character == "-" else SMALL_SUM.parse(character) for character in token)
    return Sums(across, down)


def _spell_pair(pair: Sums) -> str:
    return "".join("-" if number is None else SMALL_SUM.spell(number) or "-" for number in reversed(pair))


_FIRST_CELL = Memo(lambda outside: (max(outside[0], 1), max(outside[1], 1)))


class _OpenEnds(Region):
    """The places along a side whose row or column starts with a cell for a digit."""

    def __init__(self, side: str) -> None:
        super().__init__(beside(side).build)

    def of(self, puzzle: Puzzle) -> Places:
        clues = puzzle[sums.name]
        return Places([[place for place in super().of(puzzle).flat if _FIRST_CELL[place] not in clues]])


def _without_idle_sums(puzzle: Puzzle) -> Puzzle:
    """Files also hold outside sums that face no cell, and so say nothing."""
    clues = puzzle[sums.name]
    idle = {place for place in TOP_AND_LEFT.of(puzzle).flat if place in clues and _FIRST_CELL[place] in clues}
    if not idle:
        return puzzle
    kept = {place: pair for place, pair in clues.items() if place not in idle}
    return puzzle.replace(layers={**puzzle.layers, sums.name: kept})


_PAIRS = Spelled(sums, f"(?:{SMALL_SUM.pattern}|-){{2}}", _parse_pair, _spell_pair)

KAKURO = Genre(
    "kakuro",
    "Kakuro",
    rules="Write a digit from 1 to 9 in every white cell, with no repeat in an unbroken run across or down. A number "
    "above a diagonal is the sum of the run to its right, and one below a diagonal the sum of the run beneath it. "
    "A run with no number, or with 0, may have any sum.",
    link=[
        Runs(CELLS, {".": sums(Sums())}, _PAIRS, skips="klmnopqrstuvwxyz"),
        Each(_OpenEnds("top"), "-", lone_sums(sums, "down", SMALL_SUM)),
        Each(_OpenEnds("left"), "-", lone_sums(sums, "across", SMALL_SUM)),
    ],
    file=[SumTable(sums), FILLED_TABLE],
    trim=[_LOOK.margin],
    fit=without_clue_margin,
    for_link=_without_idle_sums,
)
