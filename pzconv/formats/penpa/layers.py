"""A Penpa+ layer, to and from a sheet.

What the sheet cannot say is the layer's residue, which has any of these entries:

    missing    collections that the layer lacks
    other      its other members, such as history
    blank      entries that draw nothing, by collection and key
    unplaced   entries whose key names no place, likewise
    spellings  values that we would write differently, likewise
    moved      for our key, the collection and key that the entry had
    lengths    the length of each list of figures that ends in an empty one
"""

from itertools import compress, repeat
from operator import add, ne
from typing import Any

from pzconv import safe_json
from pzconv.drawing import MOST_FIGURES, SMALL_TEXTS, Raw, Sheet, without_empty
from pzconv.formats.penpa.envelope import ABBREVIATIONS, compact, escape, expand
from pzconv.formats.penpa.marks import BLANK, COLOUR, COLOUR_CODECS, CROSS, FORMAT, OTHER_CODECS, SQUARE_CODECS, Codec
from pzconv.formats.penpa.points import CHANNELS, COLLECTIONS, Points, SquarePoints

Residue = dict[str, Any]

HISTORY = ("command_undo", "command_redo", "command_replay")
_FIGURES = {
    "thermo": "thermometer",
    "nobulbthermo": "bulbless_thermometer",
    "arrows": "circled_arrow",
    "direction": "arrow",
    "squareframe": "band",
    "killercages": "killer_cage",
    "polygon": "polygon",
}
_FIGURE_COLLECTIONS = {channel: name for name, channel in _FIGURES.items()}
_FREE_LINES = {"freeline": "line", "freelineE": "lineE"}
_NAMES = (*CHANNELS, *_FIGURES)
_EMPTY: dict[str, Any] = {name: [] if name in _FIGURES else {} for name in _NAMES}
_TEMPLATE = "{" + ",".join(ABBREVIATIONS[name] + (":[%s]" if name in _FIGURES else ":{%s}") for name in _NAMES) + "}"
_NO_ENTRIES = dict.fromkeys(_NAMES, "")
_STRAYS = ("surface", "number", "numberS", "symbol")


def _codecs(points: Points, colours: bool) -> dict[str, Codec]:
    return COLOUR_CODECS if colours else SQUARE_CODECS if points.square else OTHER_CODECS


def _codec_in(channel: str, codec: Codec) -> Codec:
    return CROSS if channel.endswith("_cross") and codec is not COLOUR else codec


def empty_layer() -> dict[str, Any]:
    return {name: content.copy() for name, content in _EMPTY.items()}


def read_marks(collections: dict[str, dict[str, Any]], points: Points) -> Sheet:
    """The marks of some collections, without their residue."""
    reader = _Reader(points, None)
    for name, entries in collections.items():
        reader.read_marks(name, entries)
    return without_empty(reader.sheet)


def read_layer(layer: dict[str, Any], points: Points, coloured: Sheet | None = None) -> tuple[Sheet, Residue]:
    """Read marks or, given the sheet that is `coloured`, their colours."""
    reader = _Reader(points, coloured)
    for name, content in compress(layer.items(), map(ne, layer.values(), map(_EMPTY.get, layer, repeat(())))):
        if type(content) is not type(_EMPTY.get(name, ())):
            reader.keep("other", name, content)
        else:
            (reader.read_figures if name in _FIGURES else reader.read_marks)(name, content)
    if not layer.keys() >= _EMPTY.keys():
        reader.residue["missing"] = [name for name in _NAMES if name not in layer]
    for free, name in _FREE_LINES.items():  # last, because an ordinary line wins over a free one
        if layer.get(free) and isinstance(layer[free], dict):
            reader.residue["other"][free] = {}
            reader.read_each(name, layer[free], free)
    for place, entries in reader.strays.items():
        reader.sheet.setdefault("stray", {})[place] = Raw(FORMAT, compact(entries))
    return reader.sheet, reader.residue


class _Reader:
    def __init__(self, points: Points, coloured: Sheet | None) -> None:
        self.points, self.coloured = points, coloured
        self.codecs = _codecs(points, coloured is not None)
        self.sheet: Sheet = {}
        self.residue: Residue = {}
        self.strays: dict[Any, list[Any]] = {}

    def keep(self, part: str, name: str, content: Any) -> None:
        self.residue.setdefault(part, {})[name] = content

    def keep_entry(self, part: str, name: str, key: str, value: Any) -> None:
        self.residue.setdefault(part, {}).setdefault(name, {})[key] = value

    def read_marks(self, name: str, entries: dict[str, Any]) -> None:
        if self.coloured is not None:
            self.read_each(name, entries, name)
            return
        codec, places = self.codecs[name], map(self.points.usual_places[name].__getitem__, entries)
        try:
            values = list(map(tuple, entries.values())) if codec.lists else entries.values()
            self.sheet[CHANNELS[name][0]] = dict(zip(places, map(codec.known_marks.__getitem__, values), strict=True))
        except (KeyError, TypeError):  # some entry is unusual
            self.read_each(name, entries, name)
            return
        is_respelled = codec.is_respelled.__getitem__
        if codec.lists and any(map(is_respelled, values)):
            self.keep("spellings", name, dict(compress(entries.items(), map(is_respelled, values))))

    def read_each(self, name: str, entries: dict[str, Any], source: str) -> None:
        homes = self.points.homes[name]
        for key, value in entries.items():
            home = homes.find(key)
            if home is None:
                self.read_homeless(name, source, key, value)
                continue
            channel, place, our_key = home
            codec = _codec_in(channel, self.codecs[name])
            mark = codec.mark(value)
            is_hidden = self.coloured is not None and place not in self.coloured.get(channel, ())
            is_covered = place in self.sheet.get(channel, ()) or (our_key != key and our_key in entries)
            if mark is BLANK or value is None or is_hidden or is_covered:
                self.keep_entry("blank", source, key, value)
                continue
            self.sheet.setdefault(channel, {})[place] = mark
            if not isinstance(mark, Raw) and codec.value(mark) != value:
                self.keep_entry("spellings", name, our_key, value)
            if source != name or our_key != key:
                self.keep_entry("moved", name, our_key, [source, key])

    def read_homeless(self, name: str, source: str, key: str, value: Any) -> None:
        if self.coloured is not None or name == "deletelineE" or self.codecs[name].decode(value) is BLANK:
            self.keep_entry("blank", source, key, value)
            return
        points = self.points
        if name in _STRAYS and isinstance(points, SquarePoints):
            if spot := points.homes["numberS"].find(key):
                self.strays.setdefault(spot[1], []).append([name, spot[0], value])
                return
            if point := points.homes["surface"].find(key):
                self.strays.setdefault(point[1], []).append([name, "fill", value])
                return
        self.keep_entry("unplaced", source, key, value)

    def read_figures(self, name: str, figures: list[Any]) -> None:
        if len(figures) > MOST_FIGURES:
            self.keep("other", name, figures)
            return
        channel = _FIGURES[name]
        for serial, figure in enumerate(figures):
            if self.coloured is None:
                mark = self.figure(figure)
            else:
                mark = COLOUR.decode(figure) if serial in self.coloured.get(channel, ()) else BLANK
            if mark is not BLANK:
                self.sheet.setdefault(channel, {})[serial] = mark
            elif figure != []:
                self.keep_entry("blank", name, str(serial), figure)
        if len(figures) - 1 not in self.sheet.get(channel, ()):
            self.keep("lengths", name, len(figures))

    def figure(self, numbers: Any) -> Any:
        if not numbers:
            return BLANK
        if isinstance(numbers, list) and all(type(number) is int and number >= 0 for number in numbers):
            places = tuple(map(self.points.place, numbers))
            if None not in places:
                return places
        return Raw(FORMAT, compact(numbers))


def write_layer(sheet: Sheet, points: Points, residue: Residue | None = None, colours: bool = False) -> str:
    """The layer as abbreviated JSON. Marks that Penpa+ cannot hold are left out."""
    codecs, entries = _codecs(points, colours), _NO_ENTRIES.copy()
    for channel, marks in sheet.items():
        if name := COLLECTIONS.get(channel):
            keys, values = points.json_keys[channel], _codec_in(channel, codecs[name]).json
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
                case [name, channel, value] if name in _STRAYS and channel in ("fill", *SMALL_TEXTS):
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
        if name in _FIGURES:
            layer[name] += [[]] * (min(length, MOST_FIGURES) - len(layer[name]))
    loose: dict[str, dict[str, Any]] = {}
    for name, moves in residue.get("moved", {}).items():
        for key, move in moves.items():
            if name in CHANNELS and key in layer[name] and len(move) == 2:
                loose.setdefault(move[0], {})[move[1]] = layer[name].pop(key)
    for part in (loose, residue.get("unplaced", {}), residue.get("blank", {})):
        for name, entries in part.items():
            if name in _FIGURES:
                layer[name] = [figure or entries.get(str(serial), []) for serial, figure in enumerate(layer[name])]
            else:
                layer[name] = entries | layer.get(name, {})
    for name, content in residue.get("other", {}).items():
        if not layer.get(name):
            layer[name] = content
    for name in residue.get("missing", ()):
        if not layer.get(name):
            layer.pop(name, None)
