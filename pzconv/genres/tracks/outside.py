"""Lines that are counted from outside the board: Round Trip and U-Bahn."""

from __future__ import annotations

from pzconv.drawing import Sheet, Text
from pzconv.genre import Genre
from pzconv.genres.common import BLOCKED_IF_ANY, PATH_TABLE, blocked
from pzconv.genres.tracks.shared import TICKED_OFF, Recast, in_place, refuse_misplaced
from pzconv.grid import Grid
from pzconv.layer import given, note
from pzconv.looks.text import CornerMarks, Number
from pzconv.model import UNKNOWN, Data, Puzzle, Value
from pzconv.parts.file import Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.runs import Runs
from pzconv.parts.spelling import Spelled
from pzconv.regions import CELLS_AND_OUTSIDE, OUTSIDE, Region, Rows, beside
from pzconv.values import one_of

_LARGEST = 255  # pzprxs reads no larger number outside the board

nearest_length = given("nearest_length", Number(), OUTSIDE)

ROUND_TRIP = Genre(
    "roundtrip",
    "Round Trip",
    rules="Draw one loop through cell centres. It may cross itself, going straight on both times, but never branches. "
    "A number beside a row is the length, in cells, of the nearest horizontal line in that row, and a number above or "
    "below a column that of the nearest vertical line.",
    link=[Runs(OUTSIDE, hexes(nearest_length, high=_LARGEST))],
    file=[Table(CELLS_AND_OUTSIDE, ".", numbers(nearest_length, unknown="-2")), PATH_TABLE],
    checks=[in_place(nearest_length)],
)

# From the board outwards: each kind of track, its letter as a pencil mark, and its signs above and left of the board.
_TRACKS = {"turn": ("L", "┛", "┛"), "straight": ("I", "━", "┃"), "branch": ("T", "┳", "┣"), "crossing": ("X", "╋", "╋")}
_PENCILLED = {"empty": "O", **{track: signs[0] for track, signs in _TRACKS.items()}, UNKNOWN: "-"}
_PENCIL_CODES = {"": None, **dict(zip(("0", "1", "2", "3", "4", "-2"), _PENCILLED, strict=True))}
_OUTWARDS = (-1, -3, -5, -7)


def _bands(grid: Grid) -> Rows:
    yield from ([(y, x) for y in _OUTWARDS] for x in range(1, 2 * grid.cols, 2))
    yield from ([(y, x) for x in _OUTWARDS] for y in range(1, 2 * grid.rows, 2))


def _with_bands(grid: Grid) -> Rows:
    return ([(y, x) for x in range(-7, 2 * grid.cols, 2)] for y in range(-7, 2 * grid.rows, 2))


def _legend(puzzle: Puzzle) -> Sheet:
    signs: Data = {}
    for at, (_, above, left) in zip(_OUTWARDS, _TRACKS.values(), strict=True):
        signs |= {(at, -1): Text(above, "grey"), (-1, at): Text(left, "grey")}
    return {"text": signs}


class _TrackLetter(Number):
    values = staticmethod(one_of(*_PENCILLED))

    def show(self, value: Value) -> str | None:
        return _PENCILLED.get(value)

    def read(self, text: str) -> Value:
        return next((track for track, letter in _PENCILLED.items() if letter == text.strip().upper()), None)


_BANDS = Region(_bands)
_COUNTS = {
    at: given(f"{track}_count", Number(), beside("top", "left", distance=-at))
    for at, track in zip(_OUTWARDS, _TRACKS, strict=True)
}
_count = given("count", Number(), _BANDS)
done = note("done", TICKED_OFF, _BANDS)
pencil_marks = note("pencil_marks", CornerMarks(_TrackLetter()))


def _all_counts(puzzle: Puzzle) -> Data:
    return {place: count for layer in _COUNTS.values() for place, count in puzzle[layer.name].items()}


def _sort_counts(counts: Data, puzzle: Puzzle) -> None:
    refuse_misplaced(_count, counts.keys() - _BANDS.of(puzzle).index.keys())
    for place, count in counts.items():
        puzzle[_COUNTS[min(place)].name][place] = count


def _parse_marks(token: str) -> Value:
    return tuple(_PENCIL_CODES[code] for code in token[1:-1].split(","))


def _spell_marks(marks: Value) -> str | None:
    codes = {track: code for code, track in _PENCIL_CODES.items()}
    return f"[{','.join(codes[mark] for mark in marks)}]" if any(marks) else None


def _by_track(part: Runs | Table) -> Recast:
    return Recast(part, _count, list(_COUNTS.values()), _all_counts, _sort_counts)


U_BAHN = Genre(
    "ubahn",
    "U-Bahn",
    rules="Draw one connected network through the centres of white cells, with no dead end. The numbers count the "
    "cells of each kind in their row or column, whichever way those face. From the board outwards they count turns, "
    "straight lines, three-way branches and crossings.",
    link=[_by_track(Runs(_BANDS, hexes(_count, high=_LARGEST))), BLOCKED_IF_ANY],
    file=[
        _by_track(
            Table(
                Region(_with_bands),
                ".",
                {"#": blocked},
                numbers(_count, unknown="-2"),
                numbers(_count, prefix="c", unknown="c-2", along=done),
                Spelled(pencil_marks, r"\[(?!,,,\])(?:[0-4]|-2)?(?:,(?:[0-4]|-2)?){3}\]", _parse_marks, _spell_marks),
            )
        ),
        PATH_TABLE,
    ],
    trim=[_legend],
    checks=[in_place(blocked, pencil_marks)],
)
