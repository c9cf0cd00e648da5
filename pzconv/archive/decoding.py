"""The archive's use of the converter, which is imported only when a link needs it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, NamedTuple

from pzconv.errors import PzconvError

if TYPE_CHECKING:
    from pzconv.model import Puzzle

_DAMAGED_LINK = r"/penpa-edit/[^?#]*[?#].*\bp=|(?:puzz\.link|pzv\.jp|pzprxs\.vercel\.app)/p(?:\.html)?\?.*/"


class Decoded(NamedTuple):
    genre: str | None
    json: str


class Shown(NamedTuple):
    svg: str | None
    links: dict[str, str]  # by the name of the app


@contextmanager
def _contained() -> Iterator[None]:
    """A fault in the converter on one stranger's link must not end a crawl of days, and every crawl after it."""
    try:
        yield
    except PzconvError:
        raise
    except Exception as error:
        raise PzconvError(f"pzconv failed on it with {error!r:.200}; please report this link") from error


@_contained()
def decode_link(url: str) -> Decoded | None:
    """The puzzle in a pzprxs or Penpa+ link, or None for any other link. A damaged one raises a PzconvError."""
    from pzconv.api.converting import write
    from pzconv.api.reading import read
    from pzconv.formats.paste import looks_like_puzzle

    if not looks_like_puzzle(url) and not re.search(_DAMAGED_LINK, url):
        return None
    puzzle = read(url)
    return Decoded(puzzle.genre, write(puzzle, "json"))


def load(data: bytes) -> Puzzle:
    from pzconv.api.reading import read

    return read(data.decode())


def genre_name(id: str) -> str:
    from pzconv.genres.index import INDEX

    return INDEX[id][1] if id in INDEX else id


@_contained()
def unspoiled(data: bytes) -> Shown:
    """A picture and links to play, all without the answer. What the puzzle has no form for is left out."""
    from pzconv.api.converting import write
    from pzconv.api.pictures import svg

    puzzle = _without_answer(load(data))
    picture, links = None, {}
    with suppress(PzconvError):
        picture = svg(puzzle, answer=False)
    if puzzle.genre:
        with suppress(PzconvError):
            links["pzprxs"] = write(puzzle, "pzprxs")
    with suppress(PzconvError):
        links["Penpa+"] = write(puzzle, "penpa")
    return Shown(picture, links)


def _without_answer(puzzle: Puzzle) -> Puzzle:
    from pzconv.genres import find

    if puzzle.genre or not puzzle.drawing:
        # Drawn afresh from its clues, since a setter's own drawing may have the solution among them.
        declared = find(puzzle.genre or "").layers
        layers = {name: data for name, data in puzzle.layers.items() if declared[name].role == "given"}
        decor = puzzle.decor and puzzle.decor.replace(answer={})
        return puzzle.replace(layers=layers, drawing=None, decor=decor, foreign={})
    # A cloned or replay link has the solver's work in these lines and in its parameters.
    kept = puzzle.foreign.get("penpa", {})
    lines = {name: line for name, line in kept.get("lines", {}).items() if not name.startswith("answer")}
    foreign = {"penpa": kept | {"parameters": {}, "lines": lines}}
    return puzzle.replace(drawing=puzzle.drawing.replace(answer={}), foreign=foreign)
