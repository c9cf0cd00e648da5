"""Write a puzzle in any format, and measure what that loses."""

from __future__ import annotations

from typing import NamedTuple

from pzconv import genres
from pzconv.api.losses import compare
from pzconv.api.reading import Reading, examine, parse, with_genre
from pzconv.errors import InputError, LossError, UnsupportedError, quote
from pzconv.formats import FORMATS, PZPRXS_BASE, link
from pzconv.model import Loss, Puzzle

_PZPRXS_HOSTS = ("puzz.link", "pzv.jp", "pzprxs.vercel.app", "pzplus.tck.mn")


class Conversion(NamedTuple):
    text: str
    losses: list[Loss]
    format: str

    def __str__(self) -> str:
        return self.text


def write(puzzle: Puzzle, to: str) -> str:
    """The puzzle in a format. Losing a clue or a rule option is an error; `convert` also lists lesser losses."""
    return convert(puzzle, to).text


def convert(
    source: str | Puzzle,
    to: str | None = None,
    *,
    genre: str | None = None,
    lossy: bool = False,
    strict: bool = False,
    title: str | None = None,
    author: str | None = None,
    answer_check: bool = False,
    solve: bool = False,
    timeout: float | None = None,
    base: str | None = None,
) -> Conversion:
    """Convert to a format, by default to the other app's link. docs/api.md describes the options."""
    if to is not None and to not in FORMATS:
        raise UnsupportedError(f"unknown format {quote(to)}; the formats are {', '.join(FORMATS)}")
    reading = examine(source, genre, lossy=lossy)
    puzzle = reading.puzzle
    app = None
    if base is not None:
        base = _checked_base(base)
        app = _app_at(base)
    to = to or app or ("pzprxs" if puzzle.drawing and not (solve or answer_check) else "penpa")
    if base and (to in ("pzprv3", "json") or not to.startswith(app or "")):
        raise InputError(f"the base {quote(base, 100)} cannot open {to}; choose another format or leave it out")
    if solve or to.startswith("pzpr"):
        puzzle = with_genre(puzzle, lossy=lossy)
    if solve:
        from pzconv.solvers import unique_solution

        puzzle = unique_solution(puzzle, timeout=timeout)
    if title is not None or author is not None:
        meta = puzzle.meta | {field: text for field, text in (("title", title), ("author", author)) if text is not None}
        puzzle = puzzle.replace(meta={field: text for field, text in meta.items() if text})
    if to.startswith("penpa"):
        from pzconv.api.to_penpa import write_penpa

        text, losses = write_penpa(puzzle, editor=to == "penpa-edit", answer_check=answer_check, base=base)
    else:
        text, losses = _write(puzzle, to, reading, _pzprxs_page(base) if base else PZPRXS_BASE)
    losses = [*reading.losses, *losses]
    if losses:
        _refuse_losses(losses, to, lossy, strict)
    return Conversion(text, losses, to)


def _write(puzzle: Puzzle, to: str, reading: Reading, base: str) -> tuple[str, list[Loss]]:
    if to == "json":
        from pzconv.formats import neutral

        body = neutral.write(puzzle)
    elif to == "pzprxs":
        genre = genres.find(puzzle.genre or "")
        if genre.for_link and (tidied := genre.for_link(puzzle)) is not puzzle and tidied != puzzle:
            text, losses = _write(tidied, to, reading, base)
            return text, [Loss("extra", "blank space or idle marks, which do not change the puzzle"), *losses]
        body = link.write(puzzle, genre)
    elif to == "pzprv3":
        from pzconv.formats import pzprv3

        body = pzprv3.write(puzzle, genres.find(puzzle.genre or ""))
    else:
        from pzconv.formats import state_link

        body = state_link.write(puzzle, genres.find(puzzle.genre or ""))
    text = body if to in ("json", "pzprv3") else f"{base}?{'type=player&' * (to != 'pzprxs')}{body}"
    if puzzle is reading.puzzle and body.rstrip() == reading.text:
        return text, []  # the same text reads back as the same puzzle
    try:
        after = parse(to, body, [])
    except InputError as error:
        raise UnsupportedError(f"this puzzle cannot be written as {to}: {error}") from None
    return text, compare(puzzle, after)


def _checked_base(base: str) -> str:
    import re

    found = re.fullmatch(r"(https?://|file://)?([^\s/?#]*)([^\s?#]*)[?#]?", base)
    if not found or found[2].endswith(":") or not (found[2] or found[1] == "file://"):
        raise InputError(f"the base {quote(base)} is not an address such as https://puzz.link/p")
    return f"{found[1] or 'https://'}{found[2]}{found[3]}"


def _app_at(base: str) -> str | None:
    """The format of the links that an address opens, where its name tells."""
    host, _, path = base.partition("://")[2].partition("/")
    if path.rpartition("/")[2] in ("p", "p.html") or host.removeprefix("www.") in _PZPRXS_HOSTS:
        return "pzprxs"
    return "penpa" if "penpa" in base.lower() else None


def _refuse_losses(losses: list[Loss], to: str, lossy: bool, strict: bool) -> None:
    refused = losses if strict else [] if lossy else [loss for loss in losses if loss.changes_puzzle]
    if refused:
        advice = "--strict allows no loss" if strict else "that would be another puzzle; --lossy allows it"
        raise LossError(f"{to} would lose {'; '.join(map(str, refused))}: {advice}", losses)


def _pzprxs_page(base: str) -> str:
    """A bare host means its puzzle page, since its front page ignores the query."""
    host = base.rstrip("/")
    return base if host.count("/") > 2 else f"{host}/p.html" if host.endswith("pzv.jp") else f"{host}/p"
