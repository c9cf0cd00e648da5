"""Say what an input is without spoiling it."""

from __future__ import annotations

from typing import NamedTuple

from pzconv import genres
from pzconv.api.reading import examine
from pzconv.grid import OtherGrid
from pzconv.model import Puzzle


class Info(NamedTuple):
    format: str | None
    genre: str | None
    genre_name: str | None
    grid: str
    cols: int
    rows: int
    title: str | None
    author: str | None
    options: list[str]
    has_answer: bool
    has_answer_check: bool


def info(source: str | Puzzle, *, genre: str | None = None) -> Info:
    reading = examine(source, genre)
    puzzle, grid = reading.puzzle, reading.puzzle.grid
    known = genres.find(puzzle.genre) if puzzle.genre else None
    has_check = False
    if puzzle.drawing:
        from pzconv.formats import penpa

        has_check = penpa.has_check(puzzle)
    drawn_answer = bool(puzzle.drawing and any(puzzle.drawing.answer.values()))
    return Info(
        reading.format,
        puzzle.genre,
        known.name if known else None,
        grid.kind if isinstance(grid, OtherGrid) else "square",
        grid.cols,
        grid.rows,
        puzzle.meta.get("title"),
        puzzle.meta.get("author"),
        list(puzzle.options),
        has_check or (known.holds_answer(puzzle) if known else drawn_answer),
        has_check,
    )
