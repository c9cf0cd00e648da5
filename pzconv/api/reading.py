"""From any text to a Puzzle."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from pzconv import genres
from pzconv.errors import GenreError, InputError, LimitError, PzconvError
from pzconv.formats import link
from pzconv.formats.paste import Paste, clean_link, readings
from pzconv.lazy import LazyModule
from pzconv.model import Loss, Puzzle

if TYPE_CHECKING:
    from pzconv.api import recognising
    from pzconv.formats import neutral, penpa, pzprv3, state_link, vetting
else:
    recognising = LazyModule("pzconv.api.recognising")
    neutral, penpa, pzprv3, state_link, vetting = (
        LazyModule(f"pzconv.formats.{name}") for name in ("neutral", "penpa", "pzprv3", "state_link", "vetting")
    )


class Reading(NamedTuple):
    puzzle: Puzzle
    format: str | None = None
    text: str | None = None  # the link or file alone, without what was pasted round it
    losses: tuple[Loss, ...] = ()


def read(text: str, *, genre: str | None = None) -> Puzzle:
    """Read a link, a pzprv3 file or JSON. `genre` says what a Penpa+ drawing is, where its link does not."""
    return examine(text, genre).puzzle


def as_puzzle(source: str | Puzzle, genre: str | None = None) -> Puzzle:
    return examine(source, genre).puzzle


def as_genre_puzzle(source: str | Puzzle, genre: str | None = None) -> Puzzle:
    """A puzzle of a known genre, or the error that says why the drawing is not one."""
    return with_genre(examine(source, genre).puzzle)


def examine(source: str | Puzzle, genre: str | None = None, *, lossy: bool = False) -> Reading:
    """Read, and keep what the reader had to leave out."""
    if not isinstance(source, (str, Puzzle)):
        raise InputError(f"expected text or a Puzzle, and got {type(source).__name__}")
    wanted = genres.find(genre).id if genre else None
    if isinstance(source, Puzzle):
        reading = Reading(vetting.vetted(source))
    else:
        try:
            clean = clean_link(source)
            reading = _reading(clean, lossy) if clean else _best_reading(source, lossy)
        except MemoryError:
            raise LimitError(f"the input has {len(source):,} characters, too many for the memory at hand") from None
    puzzle = reading.puzzle
    if puzzle.drawing and (wanted not in (None, puzzle.genre) or (not puzzle.genre and reading.format != "json")):
        return Reading(recognising.adopt(puzzle, wanted, lossy=lossy), *reading[1:])
    if wanted not in (None, puzzle.genre):
        raise GenreError(f"the input is a {puzzle.genre} puzzle, and the genre {wanted} was asked for")
    return reading


def with_genre(puzzle: Puzzle, *, lossy: bool = False) -> Puzzle:
    return puzzle if puzzle.genre else recognising.insist(puzzle, lossy=lossy)


def _best_reading(text: str, lossy: bool) -> Reading:
    """The first way of taking the text that reads cleanly; failing that, the outcome of the most literal one."""
    first: Reading | PzconvError | None = None
    for paste in readings(text):
        try:
            reading = _reading(paste, lossy)
        except InputError as error:
            first = first or error
            continue
        if not reading.losses:
            return reading
        first = first or reading
    if isinstance(first, Reading):
        return first
    raise first or InputError("the input is empty")


def _reading(paste: Paste, lossy: bool) -> Reading:
    kind, text = paste
    losses: list[Loss] = []
    puzzle = parse(kind, text, losses, lossy=lossy)
    return Reading(puzzle, penpa.kind(puzzle) if kind == "penpa" else kind, text, tuple(losses))


def parse(kind: str, text: str, losses: list[Loss], *, lossy: bool = False) -> Puzzle:
    """Run one format's reader."""
    if kind == "pzprxs":
        return link.read(text, losses, lossy=lossy)
    if kind == "penpa":
        return penpa.read(text)
    if kind == "pzprv3":
        return pzprv3.read(text, losses)
    return state_link.read(text, losses) if kind == "pzprxs-state" else neutral.read(text)
