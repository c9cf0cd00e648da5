"""Hold what a person wrote, as JSON or as a Puzzle, to the genre's declaration."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from pzconv import genres, values
from pzconv.errors import InputError, quote
from pzconv.genre import Genre
from pzconv.grid import Grid, label
from pzconv.layer import Layer
from pzconv.limits import check_size
from pzconv.model import META_FIELDS, Data, Puzzle, Value


def vetted(puzzle: Puzzle) -> Puzzle:
    """A caller's puzzle, finished and checked as a reader's would be. The caller's own is left as it is."""
    check_meta(puzzle.meta)
    check_foreign(puzzle)
    if not puzzle.genre:
        return puzzle
    genre, grid = genres.find(puzzle.genre), puzzle.grid
    if not isinstance(grid, Grid) or type(grid.rows) is not int or type(grid.cols) is not int:
        raise InputError(f"the grid of {genre.name} must be a Grid(rows, cols) of whole numbers, and is {quote(grid)}")
    check_size(*grid)
    layers = {name: data for name, data in puzzle.layers.items() if data}
    check_layer_names(layers, genre)
    for name, data in layers.items():
        if not isinstance(data, dict):
            raise InputError(f"layers.{name} must be a dict from place to value")
        layers[name] = dict(data)
    puzzle = puzzle.replace(genre=genre.id, layers=layers, options=checked_options(puzzle.options, genre))
    for name, layer in genre.layers.items():  # clues first, since other layers' places may depend on them
        if layers.get(name):
            _check_layer(layers[name], layer, puzzle)
    genre.settle(puzzle)
    return puzzle


def _check_layer(data: Data, layer: Layer, puzzle: Puzzle) -> None:
    allowed = layer.on.of(puzzle).index
    if not all(map(allowed.__contains__, data)):
        raise misplaced(_named(next(key for key in data if key not in allowed)), layer, puzzle)
    try:
        for value in set(data.values()):
            layer.values(values.dump(value))
    except (TypeError, ValueError):  # only now is it worth finding the place
        for place, value in data.items():
            data[place] = checked_value(values.dump(value), place, layer)


def _named(key: Any) -> str:
    is_place = isinstance(key, tuple) and len(key) == 2 and all(type(part) is int for part in key)
    return f"{key}, which is {label(key)}," if is_place else quote(key)


def misplaced(name: str, layer: Layer, puzzle: Puzzle) -> InputError:
    return InputError(f"layers.{layer.name}: {name} is not a place for it on a board of {puzzle.grid}")


def checked_value(raw: Any, place: Any, layer: Layer) -> Value:
    """The model's value for one as JSON has it."""
    try:
        return layer.values(raw)
    except ValueError as error:
        raise InputError(f"layers.{layer.name}: {label(place)} holds {quote(raw)}, and should hold {error}") from None


def check_layer_names(layers: dict[str, Any], genre: Genre) -> None:
    refuse_unknown(layers, genre.layers, f"the layers of {genre.name}")


def checked_options(options: dict[str, Any], genre: Genre) -> dict[str, Any]:
    """The options that are on."""
    if not options:
        return {}
    refuse_unknown(options, (*(option.name for option in genre.options), "variant"), f"the options of {genre.name}")
    for name, value in options.items():
        if not isinstance(value, str if name == "variant" else bool):
            raise InputError(f"options.{name} must be {'text' if name == 'variant' else 'true or false'}")
    return {name: value for name, value in options.items() if value is not False}


def check_meta(meta: dict[str, Any]) -> None:
    refuse_unknown(meta, META_FIELDS, "meta")
    for field, text in meta.items():
        if not isinstance(text, str):
            raise InputError(f"each field of meta must be text, and the {field} is not")


def check_foreign(puzzle: Puzzle) -> None:
    """Each format trusts its own data to have the form that its reader gives it."""
    if "pzprv3" in puzzle.foreign:
        from pzconv.formats import pzprv3

        pzprv3.check_foreign(puzzle.foreign["pzprv3"])
    if "penpa" in puzzle.foreign:
        from pzconv.formats import penpa

        penpa.check_foreign(puzzle)


def refuse_unknown(found: dict[str, Any], known: Collection[str], what: str) -> None:
    for key in found:
        if key not in known:
            raise InputError(f"unknown key {quote(key)} in {what}; the keys are {', '.join(known)}")
