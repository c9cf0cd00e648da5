"""Decide which genre a Penpa+ drawing is, and read it as that."""

from __future__ import annotations

from pzconv import genres, picture
from pzconv.api import header
from pzconv.api.losses import describe_marks
from pzconv.drawing import GREYS, Drawing, Sheet
from pzconv.errors import GenreError, InputError, PzconvError
from pzconv.genre import Genre
from pzconv.grid import OtherGrid
from pzconv.model import Puzzle, Value

# Where a puzzle keeps the header of its link, so that the link can be written again as it was.
ORIGINAL_HEADER = "penpa_header"


def adopt(puzzle: Puzzle, genre: str | None, *, lossy: bool = False) -> Puzzle:
    """The drawing as the genre asked for. With none, as the one that its link names if it fits, or else unchanged."""
    if genre:
        return as_genre(puzzle, genres.find(genre), lossy=lossy)
    fitting = _fitting(puzzle, header.stated_genres(puzzle))
    return fitting[0] if len(fitting) == 1 else puzzle


def insist(puzzle: Puzzle, *, lossy: bool = False) -> Puzzle:
    """The drawing as the genre that its link names, or the error that says why not."""
    _square(puzzle)
    stated = header.stated_genres(puzzle)
    if len(stated) == 1:
        return as_genre(puzzle, genres.find(stated[0]), lossy=lossy)
    fitting = _fitting(puzzle, stated)
    if len(fitting) == 1:
        return fitting[0]
    if stated and not fitting:
        return as_genre(puzzle, genres.find(stated[0]))
    ids = ", ".join(str(each.genre) for each in fitting or _fitting(puzzle, list(genres.INDEX), clues_only=True))
    if ids:
        raise GenreError(f"the link does not say which genre it is; pass --genre with one that fits: {ids}")
    raise GenreError("the link names no genre, and no genre fits its marks; pass --genre to learn which cell does not")


def _fitting(puzzle: Puzzle, ids: list[str], *, clues_only: bool = False) -> list[Puzzle]:
    if clues_only:
        puzzle = puzzle.replace(drawing=_square(puzzle).replace(answer={}), meta={})
    fitting = []
    for id in ids:
        try:
            fitting.append(as_genre(puzzle, genres.find(id)))
        except PzconvError:
            continue
    return fitting


def _square(puzzle: Puzzle) -> Drawing:
    if isinstance(puzzle.grid, OtherGrid):
        raise GenreError(f"the grid type is {puzzle.grid.kind}, and pzprxs genres need a square grid")
    if not puzzle.drawing:
        raise InputError("the puzzle has neither a genre nor a drawing")
    return puzzle.drawing


def original_header(puzzle: Puzzle) -> dict[str, str]:
    if ORIGINAL_HEADER not in puzzle.foreign:
        return puzzle.meta
    kept = puzzle.foreign[ORIGINAL_HEADER]
    if not isinstance(kept, dict) or not all(isinstance(text, str) for text in kept.values()):
        raise InputError(f"foreign.{ORIGINAL_HEADER} must be an object of texts")
    return kept


def as_genre(puzzle: Puzzle, genre: Genre, *, lossy: bool = False) -> Puzzle:
    """A mark among the clues that the genre cannot hold may be a variant clue, so only `lossy` lets it by."""
    stated = original_header(puzzle)
    found = read_drawing(_square(puzzle), genre, header.stated_options(stated, genre))
    if found.decor and found.decor.given and not lossy:
        raise GenreError(
            f"{genre.name} has no such clue as {describe_marks(found.decor.given)}. "
            "It may belong to a variant; `convert --lossy` drops it"
        )
    genre.settle(found)
    found.drawing, found.foreign = puzzle.drawing, dict(puzzle.foreign)
    found.meta = header.own_meta(stated, genre, found.options)
    if found.meta != stated:
        found.foreign[ORIGINAL_HEADER] = stated
    return found


def read_drawing(drawing: Drawing, genre: Genre, options: dict[str, Value]) -> Puzzle:
    if any(drawing.view):
        from pzconv.upright import upright

        drawing = upright(drawing)
    drawing = picture.fit_board(genre, drawing)
    if genre.on_lines:
        from pzconv.looks.on_lines import into_cells

        drawing = into_cells(drawing)
    found = picture.recognise(genre, drawing, options)
    if found.decor and found.decor.given and not any(drawing.answer.values()):
        return _as_solution_picture(drawing, found.decor.given, genre, options) or found
    return found


def _as_solution_picture(drawing: Drawing, left: Sheet, genre: Genre, options: dict[str, Value]) -> Puzzle | None:
    """Setters also draw the solution among the clues. Such marks count as the answer only if they solve the puzzle."""
    from pzconv import rules

    if not rules.has_rules(genre.id):
        return None
    fills = drawing.given.get("fill", {})
    # The lines go as they were drawn, since those that are left over have been rejoined.
    left = left | {channel: drawing.given.get(channel, {}) for channel in ("path", "path_segment")}
    # Some of the shading may belong to the solution.
    for tones in ((), ("grey", "light_grey"), *((tone,) for tone in GREYS if tone in fills.values())):
        shading = {place: mark for place, mark in fills.items() if mark in tones}
        moved = {**left, "fill": {**left.get("fill", {}), **shading}}
        given = {
            channel: {key: mark for key, mark in marks.items() if key not in moved.get(channel, ())}
            for channel, marks in drawing.given.items()
        }
        found = picture.recognise(genre, drawing.replace(given=given, answer=moved), options)
        try:
            genre.settle(found)
        except InputError:
            return None
        if not found.decor and rules.judge(found).solved:
            return found
    return None
