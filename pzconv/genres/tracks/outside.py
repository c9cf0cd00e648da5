"""Lines that are counted from outside the board: Round Trip and U-Bahn."""

from __future__ import annotations

from pzconv.drawing import Sheet, Text
from pzconv.genre import Genre
from pzconv.genres.common import BLOCKED_IF_ANY, PATH_TABLE, blocked, crossed_off
from pzconv.genres.tracks.shared import Recast
from pzconv.genres.writing import marks_of
from pzconv.grid import Grid, edges_of
from pzconv.layer import given, note
from pzconv.looks.text import Number, Texts
from pzconv.model import UNKNOWN, Data, Puzzle
from pzconv.parts.checks import in_place, refuse_misplaced
from pzconv.parts.file import Table
from pzconv.parts.margins import link_counts, with_margin
from pzconv.parts.numbers import numbers
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS_AND_OUTSIDE, OUTSIDE, Region, Rows, beside

nearest_length = given("nearest_length", Number(), OUTSIDE)

ROUND_TRIP = Genre(
    "roundtrip",
    "Round Trip",
    rules="Draw one loop through cell centres. It may cross itself, going straight on both times, but never branches. "
    "A number beside a row is the length, in cells, of the nearest horizontal line in that row, and a number above or "
    "below a column that of the nearest vertical line.",
    link=[Runs(OUTSIDE, link_counts(nearest_length))],
    file=[Table(CELLS_AND_OUTSIDE, ".", numbers(nearest_length, unknown="-2")), PATH_TABLE],
    checks=[in_place(nearest_length)],
)

# From the board outwards: each kind of track, its letter as a pencil mark, and its signs above and left of the board.
_TRACKS = {"turn": ("L", "┛", "┛"), "straight": ("I", "━", "┃"), "branch": ("T", "┳", "┣"), "crossing": ("X", "╋", "╋")}
_PENCILLED = {"empty": "O", **{track: signs[0] for track, signs in _TRACKS.items()}, UNKNOWN: "-"}
_OUTWARDS = (-1, -3, -5, -7)


def _bands(grid: Grid) -> Rows:
    yield from ([(y, x) for y in _OUTWARDS] for x in range(1, 2 * grid.cols, 2))
    yield from ([(y, x) for x in _OUTWARDS] for y in range(1, 2 * grid.rows, 2))


def _legend(puzzle: Puzzle) -> Sheet:
    signs: Data = {}
    for at, (_, above, left) in zip(_OUTWARDS, _TRACKS.values(), strict=True):
        signs |= {(at, -1): Text(above), (-1, at): Text(left)}
    ruled = {edge for place in _BANDS.of(puzzle).flat for edge in edges_of(place) if not puzzle.board.holds(edge)}
    return {"text": signs, "edge": dict.fromkeys(sorted(ruled), "dotted")}


_BANDS = Region(_bands)
_COUNTS = {
    at: given(f"{track}_count", Number(), beside("top", "left", distance=-at))
    for at, track in zip(_OUTWARDS, _TRACKS, strict=True)
}
_count = given("count", Number(), _BANDS)
done = note(crossed_off.name, crossed_off.look, _BANDS)
_MARKS = marks_of(Texts(_PENCILLED), ["empty", *_TRACKS], start=0)


def _all_counts(puzzle: Puzzle) -> Data:
    return {place: count for layer in _COUNTS.values() for place, count in puzzle[layer.name].items()}


def _sort_counts(counts: Data, puzzle: Puzzle) -> None:
    refuse_misplaced(_count, counts.keys() - _BANDS.of(puzzle).index.keys())
    for place, count in counts.items():
        puzzle[_COUNTS[min(place)].name][place] = count


def _by_track(part: Runs | Table) -> Recast:
    return Recast(part, _count, list(_COUNTS.values()), _all_counts, _sort_counts)


U_BAHN = Genre(
    "ubahn",
    "U-Bahn",
    rules="Draw one connected network through the centres of white cells, with no dead end. The numbers count the "
    "cells of each kind in their row or column, whichever way those face. From the board outwards they count turns, "
    "straight lines, three-way branches and crossings.",
    link=[_by_track(Runs(_BANDS, link_counts(_count))), BLOCKED_IF_ANY],
    file=[
        _by_track(
            Table(
                with_margin(4, 4),
                ".",
                {"#": blocked},
                numbers(_count, unknown="-2"),
                numbers(_count, prefix="c", unknown="c-2", along=done),
                _MARKS,
            )
        ),
        PATH_TABLE,
    ],
    trim=[_legend],
    checks=[in_place(blocked, *_MARKS.layers)],
)
