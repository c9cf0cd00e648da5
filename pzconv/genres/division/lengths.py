"""Divisions whose clues bound an area or measure lengths."""

from __future__ import annotations

from pzconv.drawing import GridStyle
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import DIVISION_TABLE
from pzconv.genres.division.shared import numbered, open_division, open_joined
from pzconv.layer import given
from pzconv.looks.backed import circled_number
from pzconv.looks.clusters import Cluster
from pzconv.looks.marks import border
from pzconv.model import UNKNOWN, Puzzle
from pzconv.parts.file import Table
from pzconv.parts.link import Body, LinkPart, LinkText
from pzconv.parts.masks import EdgeBits
from pzconv.parts.numbers import number_lists
from pzconv.parts.runs import A_TO_Z
from pzconv.regions import ALL_EDGES, CELLS

ARAF = numbered(
    "araf",
    "Araf",
    given("size_bound", circled_number()),
    "Cut the board into regions with two circles each. A region's area lies strictly between its two numbers. An empty "
    "circle stands for any number.",
)

_MOST_LENGTHS = 8
_CLUE = rf"[0-9]{{1,{_MOST_LENGTHS}}}(?![^\w\s/&#]?[0-9])"  # all of its digits, with no stray character among them


run_lengths = given("run_lengths", Cluster(_MOST_LENGTHS))


class _DigitRuns(LinkPart):
    """Each clue's digits, with 0 for `?`. A letter moves on by 1 to 26 cells, and a last move of 1 is left out."""

    layers = (run_lengths,)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        cells, data, at = CELLS.of(puzzle).flat, puzzle[run_lengths.name], 0
        while at < len(cells):
            if body.text[body.position : body.position + 1].isdecimal():
                data[cells[at]] = tuple([int(digit) or UNKNOWN for digit in body.take(_CLUE, self.what)])
            starts_move = cells[at] in data or (body.at_end and body.text[: body.position][-1:] in ("", "z"))
            if starts_move and at == len(cells) - 1:
                return
            at += A_TO_Z.index(body.take("[a-z]", self.what)) + 1

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        cells, data, at = CELLS.of(puzzle), puzzle[run_lengths.name], 0
        pieces = []
        for place in sorted(place for place, lengths in data.items() if 0 not in lengths):
            pieces += [_moves(cells.index[place] - at), *map(str, data[place])]
            at = cells.index[place]
        out.body += "".join(pieces).replace(UNKNOWN, "0") + _moves(len(cells.flat) - at).removesuffix("a")


def _moves(count: int) -> str:
    return "z" * (count // 26) + (A_TO_Z[count % 26 - 1] if count % 26 else "")


LOHKOUS = Genre(
    "lohkous",
    "Lohkous",
    rules="Cut the board into regions with one clue cell each, and no line inside a region. The digits of a clue are "
    "all the lengths that occur among the horizontal and vertical runs of its region, measured from border to border. "
    "A ? is a digit that the clue does not otherwise have.",
    link=[_DigitRuns()],
    file=[Table(CELLS, ".", number_lists(run_lengths, _MOST_LENGTHS, "[1-9]")), DIVISION_TABLE],
    style=DASHED,
)

longest_side = given("longest_side", border(), ALL_EDGES)


THE_LONGEST = Genre(
    "longest",
    "The Longest",
    rules="Draw along the grid lines, round the outside too, to cut the board into regions. Every longest side of a "
    "region is made wholly of given lines. Every given line is part of a longest side of a region beside it.",
    link=[EdgeBits(longest_side)],
    file=[Table(ALL_EDGES, "0", {"1": longest_side, "2": open_division, "-1": open_joined})],
    style=GridStyle("dashed", dots=True, frame=False),
)
