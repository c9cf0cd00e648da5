"""The plain pzprxs link: `GENRE/[v:NAME/][FLAGS/]COLS/ROWS/BODY`."""

from __future__ import annotations

import re

from pzconv import genres
from pzconv.errors import InputError, TruncatedError, quote
from pzconv.genre import Genre
from pzconv.grid import Grid
from pzconv.limits import check_size
from pzconv.model import Loss, Puzzle, Value
from pzconv.parts.link import Body, LinkText

_HEAD = re.compile(r"([\w-]+)/(?:v:([^/]*)/)?(?:([A-Za-z]+)/)?([0-9]+)/([0-9]+)(?:/|(?!\w))")
_PUNCTUATION = "!\"'()*,.:;<>?[]_`{|}~’‘）！？，"  # of a sentence, or of Markdown


def read(text: str, losses: list[Loss], *, lossy: bool = False) -> Puzzle:
    """Read the text after the question mark."""
    genre, options, body = _open(text)
    if genre.genre_of_link:
        genre = genres.find(genre.genre_of_link(body))
    puzzle = Puzzle(genre.id, body.grid, options=options | _take_options(genre, body) if body.flags else options)
    try:
        for part in genre.link:
            part.read(body, puzzle)
    except TruncatedError as error:
        if not lossy:
            advice = "copy the whole link, or let `convert --lossy` read the rest as blank"
            raise TruncatedError(f"{error}; {advice}") from None
        losses.append(Loss("clue", f"{error}, and the rest was read as blank"))
    else:
        if not body.at_end:
            losses.append(Loss("extra", left_over(body.text[body.position :])))
    if body.flags:
        losses.append(Loss("extra", f"link flags that {genre.name} does not have: {quote(body.flags)}"))
    genre.settle(puzzle)
    return puzzle


def left_over(text: str) -> str:
    return f"text after the end of the puzzle: {quote(text)}"


def read_head(text: str) -> tuple[Genre, dict[str, Value]]:
    """The genre and the options of a link, which need not have a body."""
    genre, options, body = _open(text)
    if genre.genre_of_link and body.text:
        genre = genres.find(genre.genre_of_link(body))
    return genre, options | _take_options(genre, body)


def _open(text: str) -> tuple[Genre, dict[str, Value], Body]:
    head = _HEAD.match(text)
    if not head:
        raise InputError(
            f"the link {quote(text)} does not start with a genre, a number of columns and a number of rows"
        )
    name, variant, flags, cols, rows = head.groups()
    genre = genres.find(name[:-5] if name.endswith(("_edit", "_play")) else name)
    grid = Grid(int(rows[:12]), int(cols[:12]))
    check_size(*grid)
    body = text[head.end() :]
    firm = body.rstrip(_PUNCTUATION)
    if firm.endswith("/"):  # the closing slash shows that all before it is the link's own
        body = firm = firm.rstrip("/")
    return genre, {} if variant is None else {"variant": variant}, Body(body, flags or "", grid, len(firm))


def _take_options(genre: Genre, body: Body) -> dict[str, Value]:
    return {option.name: True for option in genre.options if body.take_flag(option.flag)}


def write(puzzle: Puzzle, genre: Genre, *, with_body: bool = True) -> str:
    """The text after the question mark."""
    options, grid = puzzle.options, puzzle.board
    out = LinkText("".join([option.flag for option in genre.options if options.get(option.name)]) if options else "")
    for part in genre.link if with_body else ():
        part.write(puzzle, out)
    head = f"{genre.link_name}/{variant_field(puzzle)}{out.flags and out.flags + '/'}{grid.cols}/{grid.rows}"
    return closed(f"{head}/{out.body}" if with_body else head)


def closed(text: str) -> str:
    """Chat programs drop a link's last character unless it is a letter, a digit or a slash."""
    return text if text[-1].isalnum() else text + "/"


def variant_field(puzzle: Puzzle) -> str:
    """The marker of a variant, with nothing in its name that would end the field or the link."""
    if "variant" not in puzzle.options:
        return ""
    return f"v:{re.sub(r'[^A-Za-z0-9%._~+-]', '_', str(puzzle.options['variant']))}/"
