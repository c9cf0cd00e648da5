"""A parsed layer to a sheet and a residue."""

from collections.abc import Collection
from itertools import compress, cycle, repeat
from operator import ne
from typing import Any

from pzconv.drawing import MOST_FIGURES, Raw, Sheet, without_empty
from pzconv.formats.penpa.envelope import compact
from pzconv.formats.penpa.layers import EMPTY, FIGURES, FREE_LINES, IDLE, NAMES, STRAYS, Residue, codec_in, codecs_for
from pzconv.formats.penpa.marks import BLANK, COLOUR, FORMAT, KnownMarks
from pzconv.formats.penpa.points import CHANNELS, Points, SquarePoints


def read_marks(collections: dict[str, dict[str, Any]], points: Points) -> Sheet:
    """The marks of some collections, without their residue."""
    reader = _Reader(points, None)
    for name, entries in collections.items():
        reader.read_marks(name, entries)
    return without_empty(reader.sheet)


def read_layer(layer: dict[str, Any], points: Points, coloured: Sheet | None = None) -> tuple[Sheet, Residue]:
    """Read marks or, given the sheet that is `coloured`, their colours."""
    reader = _Reader(points, coloured)
    for name, content in compress(layer.items(), map(ne, layer.values(), map(EMPTY.get, layer, repeat(())))):
        if content == IDLE.get(name, ()):
            reader.residue.setdefault("idle", []).append(name)
        elif type(content) is not type(EMPTY.get(name, ())):
            reader.keep("other", name, content)
        else:
            (reader.read_figures if name in FIGURES else reader.read_marks)(name, content)
    if not layer.keys() >= EMPTY.keys():
        reader.residue["missing"] = [name for name in NAMES if name not in layer]
    for free, name in FREE_LINES.items():  # last, because an ordinary line wins over a free one
        if layer.get(free) and isinstance(layer[free], dict):
            reader.residue["other"][free] = {}
            reader.read_each(name, layer[free], free)
    for place, entries in reader.strays.items():
        reader.sheet.setdefault("stray", {})[place] = Raw(FORMAT, compact(entries))
    return reader.sheet, reader.residue


def usual_marks(
    name: str, keys: Collection[str], values: Collection[Any], known: KnownMarks, points: Points, residue: Residue
) -> dict[Any, Any]:
    """The marks of a collection's first channel. An unusual entry raises KeyError. One value may serve all keys."""
    places, kinds = map(points.usual_places[name].__getitem__, keys), set(values)
    if len(kinds) == 1:
        marks = dict.fromkeys(places, known.marks[next(iter(kinds))])
    else:
        marks = dict(zip(places, map(known.marks.__getitem__, values), strict=True))
    if respelled := set(filter(known.is_respelled.__getitem__, kinds)):
        pairs = zip(keys, cycle(values), strict=False)
        residue.setdefault("spellings", {})[name] = {key: known.value(at) for key, at in pairs if at in respelled}
    return marks


class _Reader:
    def __init__(self, points: Points, coloured: Sheet | None) -> None:
        self.points, self.coloured = points, coloured
        self.codecs = codecs_for(points, coloured is not None)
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
        codec = self.codecs[name]
        try:
            values = list(map(tuple, entries.values())) if codec.lists else entries.values()
            self.sheet[CHANNELS[name][0]] = usual_marks(
                name, entries, values, codec.by_value, self.points, self.residue
            )
        except (KeyError, TypeError):
            self.read_each(name, entries, name)

    def read_each(self, name: str, entries: dict[str, Any], source: str) -> None:
        homes = self.points.homes[name]
        for key, value in entries.items():
            home = homes.find(key)
            if home is None:
                self.read_homeless(name, source, key, value)
                continue
            channel, place, our_key = home
            codec = codec_in(channel, self.codecs[name])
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
        if name in STRAYS and isinstance(points, SquarePoints):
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
        channel = FIGURES[name]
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
