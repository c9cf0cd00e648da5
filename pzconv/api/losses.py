"""Loss is measured: a puzzle is compared with what its own output reads back as."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pzconv import genres
from pzconv.drawing import FIGURES, Drawing, Shape, Sheet, Text
from pzconv.errors import quote
from pzconv.grid import label, labels
from pzconv.lazy import LazyModule
from pzconv.model import Data, Loss, LossKind, Puzzle

if TYPE_CHECKING:
    from pzconv.formats import penpa
else:
    penpa = LazyModule("pzconv.formats.penpa")

_KINDS: dict[str, LossKind] = {"given": "clue", "answer": "answer", "note": "note"}
_NOUNS = {"clue": "clue", "answer": "answer", "note": "helper marks"}
_PZPRV3_EXTRAS = {"history": "the undo history", "trial": "the trial stages"}


def compare(before: Puzzle, after: Puzzle) -> list[Loss]:
    losses = []
    if before.grid != after.grid:
        losses.append(Loss("clue", f"the board's size: {before.grid} would become {after.grid}"))
    if before.genre:
        losses += _meaning(before, after)
    if before.decor:
        losses += _marks(before.decor, after.decor or Drawing(before.grid))
    elif before.drawing and after.drawing and not before.genre:
        losses += _marks(before.drawing, after.drawing)
    for field, text in before.meta.items():
        if text and text != after.meta.get(field):
            losses.append(Loss("metadata", f"the {field} {quote(text)}"))
    if before.foreign or before.drawing:
        for name in _extras(before, after):
            losses.append(Loss("extra", name))
    return losses


def _meaning(before: Puzzle, after: Puzzle) -> list[Loss]:
    genre, losses = genres.find(before.genre or ""), []
    if after.genre != genre.id:
        return [Loss("clue", f"the genre: pzprxs would open this as {after.genre}")]
    for name in before.layers | after.layers:
        had, has = before.layers.get(name) or {}, after.layers.get(name) or {}
        if had != has:
            layer, places = genre.layers.get(name), _differing(had, has)
            kind = _KINDS[layer.role] if layer else "clue"
            losses.append(Loss(kind, f"{_NOUNS[kind]}: {name.replace('_', ' ')} at {labels(places)}", name, places))
    if before.options != after.options:
        cosmetic = [option.name for option in genre.options if not option.rule]
        for name in _differing(before.options, after.options):
            kind = "extra" if name in cosmetic else "option"
            losses.append(Loss(kind, "the variant marker" if name == "variant" else f"the option {name}"))
    return losses


def _differing(had: Data, has: Data) -> tuple[Any, ...]:
    """A switch that is off counts as absent; a 0 does not, though it equals False."""
    one, other = ({key: value for key, value in data.items() if value is not False} for data in (had, has))
    return tuple(sorted(key for key in one | other if one.get(key) != other.get(key)))


def _marks(before: Drawing, after: Drawing) -> list[Loss]:
    losses = []
    sheets: list[tuple[LossKind, Sheet, Sheet]] = [
        ("clue", before.given, after.given),
        ("answer", before.answer, after.answer),
    ]
    for kind, had, has in sheets:
        for channel, marks in had.items():
            kept = has.get(channel, {})
            if lost := marks != kept and {key: mark for key, mark in marks.items() if kept.get(key) != mark}:
                places = () if channel in FIGURES else tuple(key for key in lost if isinstance(key, tuple))
                losses.append(Loss(kind, f"{kind}: {describe_marks({channel: lost})}", channel, places))
    return losses


def describe_marks(sheet: Sheet) -> str:
    """The first mark of a sheet in words, with its place."""
    channel, marks = next(iter(sheet.items()))
    key, mark = next(iter(marks.items()))
    if isinstance(mark, Text):
        thing = f"the text {quote(mark.text)}"
    elif isinstance(mark, Shape):
        thing = f"the symbol {mark.name}" + (f" ({mark.style})" if isinstance(mark.style, str) else "")
    else:
        thing = f"the {mark} {channel}" if isinstance(mark, str) else f"the {channel}"
    if channel in FIGURES and type(mark) is tuple and mark:
        key = mark[0]
    elif channel == "cage" and isinstance(key, tuple):
        key = (key[0][0] // 4 * 2 + 1, key[0][1] // 4 * 2 + 1)
    others = sum(map(len, sheet.values())) - 1
    where = label(key) if isinstance(key, tuple) else f"point {key}"
    return f"{thing.replace('_', ' ') if channel != 'text' else thing} at {where}" + (
        f" (and {others} more)" * bool(others)
    )


def _extras(before: Puzzle, after: Puzzle) -> list[str]:
    lost = []
    if had := before.foreign.get("pzprv3"):
        has = after.foreign.get("pzprv3", {})
        lost += [words for key, words in _PZPRV3_EXTRAS.items() if had.get(key) and had[key] != has.get(key)]
    if before.drawing and any(before.drawing.colours.values()) and not (after.drawing and after.drawing.colours):
        lost.append("the custom colours")
    if "penpa" in before.foreign:
        lost += penpa.lost_extras(before, after if after.drawing else None)
    return lost
