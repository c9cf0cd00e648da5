"""The pzprv3 file."""

from __future__ import annotations

import re
from typing import Any

from pzconv import genres
from pzconv.errors import InputError, quote
from pzconv.formats.link import left_over
from pzconv.genre import Genre
from pzconv.grid import Grid
from pzconv.limits import check_size
from pzconv.model import Loss, Puzzle
from pzconv.parts.file import FileText, Lines

_META_KEYS = {"author": "author", "source": "source", "hard": "difficulty", "comment": "comment"}
_TAIL = r"(?m)^[^\S\n]*(?:info:\{|history:\{|__HISTORY__|http://)"
_TRIAL = r"TrialData\([0-9]{1,6}\)"


def read(text: str, losses: list[Loss]) -> Puzzle:
    tail = re.search(_TAIL, text) if ":" in text or "__HISTORY__" in text else None
    raw = (text[: tail.start()] if tail else text).split("\n")
    genre, options, lines = _open(raw)
    stages = _split_stages(lines, raw)
    puzzle = Puzzle(genre.id, lines.grid, options=options)
    if lines.at_end and not stages:  # how pzprxs itself abbreviates a blank board
        for part in genre.file:
            part.read_blank(puzzle)
        if lines.grid != (1, 1) or any(_tables(puzzle, genre).lines):  # one cell has no inner edges to list
            losses.append(Loss("extra", "the file stops after its size, so the board was read as blank"))
    else:
        _read_tables(genre, lines, puzzle, losses)
    if stages:
        puzzle.foreign["pzprv3"] = {"trial": _rewrite_stages(genre, stages, losses)}
    if tail:
        _read_tail(text[tail.start() :].strip(), puzzle, losses)
    genre.settle(puzzle)
    return puzzle


def _open(raw: list[str]) -> tuple[Genre, dict[str, Any], Lines]:
    lines = Lines(raw, 1, Grid(0, 0), 0)
    options = {"variant": lines.take("a variant")[2:]} if lines.peek().startswith("v:") else {}
    lines.version = int(lines.take("pzprv3", r"pzprv3(\.[0-9]{1,3})?")[7:] or 0)
    genre = genres.find(lines.take("the genre"))
    rows = int(lines.take("the number of rows", "[0-9]{1,12}"))
    cols = rows if genre.one_size else int(lines.take("the number of columns", "[0-9]{1,12}"))
    check_size(rows, cols)
    lines.grid = Grid(rows, cols)
    return genres.find(genre.genre_of_file(lines)) if genre.genre_of_file else genre, options, lines


def _read_tables(genre: Genre, lines: Lines, puzzle: Puzzle, losses: list[Loss]) -> None:
    for part in genre.file:
        part.read(lines, puzzle)
    if not lines.at_end:
        losses.append(Loss("extra", str(lines.fault(left_over(lines.peek())))))


def _split_stages(lines: Lines, raw: list[str]) -> list[tuple[str, Lines]]:
    """Take off the boards that trial mode can fall back to, each with its heading."""
    if "TrialData(1)" not in lines.lines:
        return []
    starts = [n for n, line in enumerate(raw) if re.fullmatch(_TRIAL, line.strip())]
    del lines.lines[lines.lines.index(raw[starts[0]].strip()) :]
    spans = zip(starts, [*starts[1:], None], strict=True)
    return [(raw[n].strip(), Lines(raw[n + 1 : end], n + 2, lines.grid, lines.version)) for n, end in spans]


def _rewrite_stages(genre: Genre, stages: list[tuple[str, Lines]], losses: list[Loss]) -> list[str]:
    """The stages in the file version that will be written."""
    rewritten = []
    for heading, lines in stages:
        stage = Puzzle(genre.id, lines.grid)
        _read_tables(genre, lines, stage, losses)
        rewritten += [heading, *_tables(stage, genre).lines]
    return rewritten


def _read_tail(tail: str, puzzle: Puzzle, losses: list[Loss]) -> None:
    from pzconv.safe_json import loads

    label, _, rest = tail.partition(":")
    if label not in ("info", "history"):
        losses.append(Loss("extra", left_over(tail)))
        return
    end = rest.rfind("}") + 1
    parsed = loads(rest[:end] or rest, f"the file's {label} block")
    if end and rest[end:].strip():
        losses.append(Loss("extra", left_over(rest[end:].strip())))
    info = parsed if label == "info" else {"history": parsed}
    metadata = info.pop("metadata", {})
    if not isinstance(metadata, dict) or not all(isinstance(value, str) for value in metadata.values()):
        raise InputError("the file's metadata must be an object of texts")
    puzzle.meta = {name: value for key, name in _META_KEYS.items() if (value := metadata.pop(key, ""))}
    if history := info.pop("history", None):
        puzzle.foreign.setdefault("pzprv3", {})["history"] = history
    if unknown := [*metadata, *info]:
        losses.append(Loss("metadata", f"fields that pzprv3 does not have: {quote(', '.join(unknown))}"))


def _tables(puzzle: Puzzle, genre: Genre) -> FileText:
    out = FileText()
    for part in genre.file:
        part.write(puzzle, out)
    return out


def write(puzzle: Puzzle, genre: Genre) -> str:
    out, grid, kept = _tables(puzzle, genre), puzzle.board, puzzle.foreign.get("pzprv3", {})
    size = [str(grid.cols)] if genre.one_size else [str(grid.rows), str(grid.cols)]
    head = [f"pzprv3.{out.version}" if out.version else "pzprv3", genre.id, *size]
    text = "\n".join([*head, *out.lines, *kept.get("trial", ()), ""])
    metadata = {key: puzzle.meta[name] for key, name in _META_KEYS.items() if puzzle.meta.get(name)}
    if not metadata and "history" not in kept:
        return text
    import json

    history = {"history": kept["history"]} if "history" in kept else {}
    label, block = ("info", {"metadata": metadata, **history}) if metadata else ("history", kept["history"])
    return f"{text}\n{label}:{json.dumps(block, indent=1, ensure_ascii=False)}"


def check_foreign(kept: object) -> None:
    """Refuse `foreign["pzprv3"]` unless it has the form that `read` gives it."""
    trial = kept.get("trial", []) if isinstance(kept, dict) else None
    if not isinstance(trial, list) or not all(isinstance(line, str) for line in trial):
        raise InputError("foreign.pzprv3 must be an object, and its trial a list of lines")
