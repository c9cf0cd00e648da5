"""Pictures of a puzzle: SVG, PNG and terminal text."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pzconv.api.drawn import drawing_of
from pzconv.api.reading import as_puzzle
from pzconv.errors import UnsupportedError
from pzconv.grid import BOARD, Place, Segment
from pzconv.model import Puzzle
from pzconv.render.marks import Unpainted
from pzconv.render.pen import CELL
from pzconv.render.play import Play, Step
from pzconv.render.png import rasterise
from pzconv.render.svg import Picture, render

if TYPE_CHECKING:
    from rich.text import Text

    from pzconv.render.terminal import Board

Places = Iterable[Place | Segment]


def picture(
    puzzle: str | Puzzle,
    *,
    answer: bool = True,
    cell_size: int = CELL,
    steps: bool = False,
    animate: bool = False,
    highlight: Places = (),
) -> Picture:
    """The SVG, with its size in pixels and the marks that it lacks.

    `steps` numbers the moves of a Recoil path and `animate` plays them. `highlight` marks places as offending.
    """
    puzzle = as_puzzle(puzzle)
    play = Play(_steps(puzzle) if answer else (), numbered=steps, animated=animate)
    if (steps or animate) and not play.steps:
        raise UnsupportedError(f"there are no moves to {'animate' if animate else 'number'}: {_why(puzzle, answer)}")
    return render(drawing_of(puzzle, answer=answer), cell_size=cell_size, highlight=_places(highlight), play=play)


def svg(
    puzzle: str | Puzzle,
    *,
    answer: bool = True,
    cell_size: int = CELL,
    steps: bool = False,
    animate: bool = False,
    highlight: Places = (),
) -> str:
    """The puzzle as an SVG document, which can also be put straight into HTML."""
    return picture(puzzle, answer=answer, cell_size=cell_size, steps=steps, animate=animate, highlight=highlight).svg


def png(
    puzzle: str | Puzzle, *, answer: bool = True, cell_size: int = CELL, steps: bool = False, highlight: Places = ()
) -> bytes:
    """The puzzle as a PNG file. It needs the extra `png`."""
    return rasterise(picture(puzzle, answer=answer, cell_size=cell_size, steps=steps, highlight=highlight))


def unpainted(puzzle: str | Puzzle, *, answer: bool = True) -> list[Unpainted]:
    """The marks that `svg` and `png` leave out because no painter knows them."""
    return picture(puzzle, answer=answer).unpainted


def terminal_board(puzzle: str | Puzzle, *, answer: bool = True, highlight: Places = ()) -> Board:
    """The terminal text, with the marks that it lacks."""
    from pzconv.render import terminal

    puzzle = as_puzzle(puzzle)
    return terminal.render(drawing_of(puzzle, answer=answer), _places(highlight), _steps(puzzle) if answer else ())


def terminal(puzzle: str | Puzzle, *, answer: bool = True, highlight: Places = ()) -> Text:
    """The puzzle in box-drawing characters. Print it with `soft_wrap=True`, so that a wide board is not cropped."""
    return terminal_board(puzzle, answer=answer, highlight=highlight).text


def _places(keys: Places) -> set[Place]:
    """A segment is marked at both ends, and the board as a whole nowhere."""
    places: set[Place] = set()
    for one, other in keys:
        if isinstance(one, int) and isinstance(other, int):
            places.add((one, other))
        else:
            places.update(end for end in (one, other) if isinstance(end, tuple))
    return places - {BOARD}


def _steps(puzzle: Puzzle) -> list[Step]:
    if puzzle.genre != "recoil" or not puzzle["start"]:
        return []
    from pzconv.genres.recoil import replay

    moves = replay(puzzle)
    starts = [next(iter(puzzle["start"])), *(move.to for move in moves)]
    return [Step(start, move.to, move.recoiled) for start, move in zip(starts, moves, strict=False)]


def _why(puzzle: Puzzle, answer: bool) -> str:
    if puzzle.genre != "recoil":
        return f"only Recoil is played in order, and this is {puzzle.genre or 'a drawing of no known genre'}"
    return "no path leaves the start" if answer else "the answer is hidden"
