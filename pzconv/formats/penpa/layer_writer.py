"""A sheet and its residue to the text of a layer."""

from operator import add
from typing import Any

from pzconv import safe_json
from pzconv.drawing import MOST_FIGURES, SMALL_TEXTS, Raw, Sheet
from pzconv.formats.penpa.envelope import ABBREVIATIONS, compact, escape, expand
from pzconv.formats.penpa.layers import FIGURES, IDLE, NAMES, STRAYS, Residue, codec_in, codecs_for
from pzconv.formats.penpa.marks import COLOUR, CROSS, Codec
from pzconv.formats.penpa.points import CHANNELS, COLLECTIONS, Points

_FIGURE_COLLECTIONS = {channel: name for name, channel in FIGURES.items()}
_TEMPLATE = "{" + ",".join(ABBREVIATIONS[name] + (":[%s]" if name in FIGURES else ":{%s}") for name in NAMES) + "}"
_NO_ENTRIES = dict.fromkeys(NAMES, "")


def write_layer(sheet: Sheet, points: Points, residue: Residue | None = None, colours: bool = False) -> str:
    """The layer as abbreviated JSON. Marks that Penpa+ cannot hold are left out."""
    codecs, entries = codecs_for(points, colours), _NO_ENTRIES.copy()
    for channel, marks in sheet.items():
        if name := COLLECTIONS.get(channel):
            keys, values = points.json_keys[channel], codec_in(channel, codecs[name]).json
            try:
                text = ",".join(map(add, map(keys.__getitem__, marks), map(values.__getitem__, marks.values())))
            except KeyError:
                pairs = ((keys.find(place), values.find(mark)) for place, mark in marks.items())
                text = ",".join(key + value for key, value in pairs if key and value)
            entries[name] = f"{entries[name]},{text}" if entries[name] and text else entries[name] or text
        elif name := _FIGURE_COLLECTIONS.get(channel):
            entries[name] = _figures(marks, points, colours)
    text = _TEMPLATE % tuple(escape("\n".join(entries.values())).split("\n"))
    if not residue and "stray" not in sheet:
        return text
    layer = safe_json.loads(expand(text), "the drawing")
    _add_strays(layer, sheet.get("stray", {}), points)
    _restore(layer, residue or {}, codecs)
    text = escape(compact(layer))
    for name in (*layer, "__a"):
        text = text.replace(f'"{name}"', ABBREVIATIONS[name]) if name in ABBREVIATIONS else text
    return text


def _figures(figures: dict[int, Any], points: Points, colours: bool) -> str:
    written: dict[int, Any] = {}
    for serial, figure in figures.items():
        if colours or isinstance(figure, Raw):
            value = COLOUR.value(figure)
        else:
            numbers = [points.number(place) for place in figure]
            value = None if None in numbers else numbers
        if value is not None and 0 <= serial < MOST_FIGURES:
            written[serial] = value
    return compact([written.get(serial, []) for serial in range(max(written, default=-1) + 1)])[1:-1]


def _add_strays(layer: dict[str, Any], strays: dict[Any, Any], points: Points) -> None:
    for place, mark in strays.items():
        entries = CROSS.value(mark)
        for entry in entries if isinstance(entries, list) else ():
            match entry:
                case [name, channel, value] if name in STRAYS and channel in ("fill", *SMALL_TEXTS):
                    if key := points.keys[channel].find(place):
                        layer[name].setdefault(key, value)


def _restore(layer: dict[str, Any], residue: Residue, codecs: dict[str, Codec]) -> None:
    """Put the residue back, wherever the sheet has not changed what it belongs to."""
    for name, spellings in residue.get("spellings", {}).items():
        if codec := codecs.get(name):
            entries = layer[name]
            for key, value in spellings.items():
                if key in entries and codec.mark(value) == codec.mark(entries[key]):
                    entries[key] = value
    for name, length in residue.get("lengths", {}).items():
        if name in FIGURES:
            layer[name] += [[]] * (min(length, MOST_FIGURES) - len(layer[name]))
    loose: dict[str, dict[str, Any]] = {}
    for name, moves in residue.get("moved", {}).items():
        for key, move in moves.items():
            if name in CHANNELS and key in layer[name] and len(move) == 2:
                loose.setdefault(move[0], {})[move[1]] = layer[name].pop(key)
    for part in (loose, residue.get("unplaced", {}), residue.get("blank", {})):
        for name, entries in part.items():
            if name in FIGURES:
                layer[name] = [figure or entries.get(str(serial), []) for serial, figure in enumerate(layer[name])]
            else:
                layer[name] = entries | layer.get(name, {})
    for name, content in residue.get("other", {}).items():
        if not layer.get(name):
            layer[name] = content
    for name in residue.get("idle", ()):
        if name in IDLE:
            layer.setdefault(name, IDLE[name])
    for name in residue.get("missing", ()):
        if not layer.get(name):
            layer.pop(name, None)
