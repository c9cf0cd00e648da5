"""The picture of any puzzle."""

from __future__ import annotations

from pzconv import genres, picture
from pzconv.drawing import Drawing
from pzconv.errors import InputError
from pzconv.model import Puzzle


def drawing_of(puzzle: Puzzle, *, answer: bool) -> Drawing:
    """An upright drawing on a square grid, in the genre's own look if there is one."""
    grid = puzzle.board
    if puzzle.genre:
        drawn, own = picture.draw(genres.find(puzzle.genre), puzzle, "picture", answer=answer), puzzle.drawing
        if own and own.grid == drawn.grid and not any(own.view):
            drawn.colours = own.colours
        return drawn
    if not puzzle.drawing:
        raise InputError(f"the {grid} puzzle has neither a genre nor a drawing")
    from pzconv.upright import upright

    return upright(puzzle.drawing if answer else puzzle.drawing.replace(answer={}))
