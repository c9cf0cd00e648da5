"""The model as JSON. docs/json.md describes it."""

from __future__ import annotations

import json
from typing import Any

from pzconv import genres, values
from pzconv.errors import InputError, UnsupportedError
from pzconv.formats import vetting
from pzconv.formats.labels import parse_label
from pzconv.grid import Grid, label
from pzconv.layer import Layer
from pzconv.limits import check_size
from pzconv.model import Data, Puzzle
from pzconv.safe_json import loads

VERSION = 1
_KEYS = ("format", "version", "genre", "rows", "cols", "meta", "options", "layers", "drawing", "decor", "foreign")


def write(puzzle: Puzzle) -> str:
    document: dict[str, Any] = {"format": "pzconv", "version": VERSION, "genre": puzzle.genre}
    if puzzle.genre:
        document |= {"rows": puzzle.grid.rows, "cols": puzzle.grid.cols}
    order = genres.find(puzzle.genre).layers if puzzle.genre else {}
    layers = {name: _dump_layer(data) for name in order if (data := puzzle.layers.get(name))}
    parts = {"meta": puzzle.meta, "options": puzzle.options, "layers": layers}
    for name, drawing in (("drawing", puzzle.drawing), ("decor", puzzle.decor)):
        if drawing:
            from pzconv.formats import drawing_json

            parts[name] = drawing_json.dump(drawing)
    document |= {name: part for name, part in (parts | {"foreign": puzzle.foreign}).items() if part}
    return _format(document, 0).encode(errors="backslashreplace").decode() + "\n"


def _dump_layer(data: Data) -> Any:
    if all(value is True for value in data.values()):
        return list(map(label, sorted(data)))
    return {label(place): values.dump(data[place]) for place in sorted(data)}


def _format(value: Any, depth: int) -> str:
    """One line for each layer or channel: short enough to read, and far faster than json's own indenting."""
    if not isinstance(value, dict) or (depth and not any(isinstance(item, dict | list) for item in value.values())):
        return _ENCODE(value)
    if depth > 2:
        return _ENCODE(value)
    indent = "  " * depth
    lines = (f"{indent}  {_ENCODE(key)}: {_format(item, depth + 1)}" for key, item in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


_ENCODE = json.JSONEncoder(ensure_ascii=False).encode


def read(text: str) -> Puzzle:
    document = loads(text, "the input")
    if not isinstance(document, dict) or document.get("format") != "pzconv":
        raise InputError('this JSON is not a pzconv puzzle: it lacks "format": "pzconv"')
    version = document.get("version")
    if type(version) is not int:
        raise InputError("version must be a whole number")
    if version != VERSION:
        raise UnsupportedError(f"this JSON has format version {version}, and this pzconv reads version {VERSION}")
    vetting.refuse_unknown(document, _KEYS, "the JSON")
    drawings = {}
    for name in ("drawing", "decor"):
        if name in document:
            from pzconv.formats import drawing_json

            drawings[name] = drawing_json.load(document[name], name)
    if document.get("genre") is not None:
        puzzle = _read_genre_puzzle(document)
    elif "drawing" in drawings and not document.keys() & {"layers", "options", "decor"}:
        puzzle = Puzzle(None, drawings["drawing"].grid)
    else:
        raise InputError("a puzzle with no genre must have a drawing, and no layers, options or decor")
    puzzle.drawing, puzzle.decor = drawings.get("drawing"), drawings.get("decor")
    if puzzle.decor and puzzle.decor.grid != puzzle.grid:
        raise InputError("decor must have the puzzle's own grid")
    puzzle.meta, puzzle.foreign = _object(document, "meta"), _object(document, "foreign")
    vetting.check_meta(puzzle.meta)
    vetting.check_foreign(puzzle)
    return puzzle


def _read_genre_puzzle(document: dict[str, Any]) -> Puzzle:
    genre = genres.find(str(document["genre"]))
    rows, cols = document.get("rows"), document.get("cols")
    if type(rows) is not int or type(cols) is not int:
        raise InputError("rows and cols must be whole numbers")
    check_size(rows, cols)
    puzzle = Puzzle(genre.id, Grid(rows, cols), options=vetting.checked_options(_object(document, "options"), genre))
    layers = _object(document, "layers")
    vetting.check_layer_names(layers, genre)
    puzzle.layers = {name: _load_layer(raw, genre.layers[name], puzzle) for name, raw in layers.items()}
    genre.settle(puzzle)
    return puzzle


def _load_layer(raw: Any, layer: Layer, puzzle: Puzzle) -> Data:
    what = f"layers.{layer.name}"
    if isinstance(raw, list) and all(isinstance(name, str) for name in raw):
        raw = dict.fromkeys(raw, True)
    if not isinstance(raw, dict):
        raise InputError(f"{what} must be a list of places, or an object from place to value")
    data, allowed = {}, layer.on.of(puzzle).index
    for name, value in raw.items():
        place = parse_label(name, what)
        if place not in allowed:
            raise vetting.misplaced(name, layer, puzzle)
        data[place] = vetting.checked_value(value, place, layer)
    return data


def _object(document: dict[str, Any], key: str) -> dict[str, Any]:
    found = document.get(key, {})
    if not isinstance(found, dict):
        raise InputError(f"{key} must be an object")
    return found
