"""A Drawing as JSON data that a person can read. Whatever loads is safe to write and to draw."""

import re
from collections.abc import Collection
from typing import Any, NoReturn

from pzconv import drawing as words
from pzconv import safe_json
from pzconv.drawing import Drawing, GridStyle, Margins, Mark, Raw, Shape, Sheet, Text, View
from pzconv.errors import InputError, quote
from pzconv.formats.labels import parse_place
from pzconv.grid import DIAGONAL_STEPS, STEPS, Grid, OtherGrid, label
from pzconv.limits import MAX_SIDE, check_size
from pzconv.shapes import SHAPES

# For each channel, the form of its keys and of its marks.
_CHANNELS = {
    "fill": ("point", "fill"),
    **dict.fromkeys(("text", "text_2"), ("point", "text")),
    **dict.fromkeys(words.SMALL_TEXTS, ("cell", "text")),
    **dict.fromkeys(("shape", "shape_2"), ("point", "shape")),
    **dict.fromkeys(("path", "edge"), ("edge", "stroke")),
    **dict.fromkeys(("path_segment", "edge_segment"), ("segment", "stroke")),
    **dict.fromkeys(("path_cross", "edge_cross"), ("point", "flag")),
    **dict.fromkeys(("bar_horizontal", "bar_vertical"), ("cell", "stroke")),
    "hidden_edge": ("edge", "flag"),
    **dict.fromkeys(("gap", "extra_cell"), ("cell", "flag")),
    "cage": ("cage", "cage"),
    **dict.fromkeys(words.FIGURES, ("serial", "figure")),
    "stray": ("point", "raw"),
}
_OTHER_CHANNELS = {name: forms for name, forms in _CHANNELS.items() if forms[0] not in ("cell", "edge")} | {
    "small_text": ("point", "text"),
    "bar": ("segment", "stroke"),
    "hidden_edge": ("segment", "flag"),
}
_WORDS = {"fill": words.FILLS, "stroke": words.STROKES, "cage": words.CAGE_STROKES}
_DIRECTIONS = (None, *STEPS, *DIAGONAL_STEPS)
_ROLES = ("given", "answer")
_SETTINGS = {"style": GridStyle, "margins": Margins, "view": View}
_REACH = 2 * MAX_SIDE  # of a place beyond the frame, in half cells
_NUMBER = re.compile("0|[1-9][0-9]{0,8}")


def dump(drawing: Drawing) -> dict[str, Any]:
    """Defaults and empty channels are left out."""
    data: dict[str, Any] = {"grid": drawing.grid._asdict()}
    is_square = isinstance(drawing.grid, Grid)
    for name in _SETTINGS:
        if changed := _without_defaults(getattr(drawing, name)):
            data[name] = changed
    for role in _ROLES:
        if sheet := _dump_sheet(getattr(drawing, role), is_square):
            data[role] = sheet
    if colours := {role: _dump_sheet(sheet, is_square) for role, sheet in drawing.colours.items()}:
        data["colours"] = colours
    if drawing.edge_order is not None:
        data["edge_order"] = list(drawing.edge_order)
    return data


def _without_defaults(record: Any) -> dict[str, Any]:
    defaults = record._field_defaults
    return {name: value for name, value in record._asdict().items() if name not in defaults or value != defaults[name]}


def _dump_sheet(sheet: Sheet, is_square: bool) -> dict[str, Any]:
    return {
        channel: {_dump_key(channel, key, is_square): _dump_mark(channel, mark) for key, mark in marks.items()}
        for channel, marks in sheet.items()
        if marks
    }


def _dump_key(channel: str, key: Any, is_square: bool) -> str:
    if channel in words.FIGURES:
        return str(key)
    if not is_square:
        return " to ".join(map(_dump_place, key)) if isinstance(key, tuple) else _dump_place(key)
    if channel == "cage":
        return " to ".join(f"r{y / 4 + 0.5:g}c{x / 4 + 0.5:g}" for y, x in key)
    return label(key)


def _dump_place(place: Any) -> str:
    return f"p{place}" if isinstance(place, int) else label(place)


def _dump_mark(channel: str, mark: Mark) -> Any:
    if isinstance(mark, Raw):
        return {"raw": mark.payload, "format": mark.format}
    if isinstance(mark, Text):
        fields = _without_defaults(mark)
        return fields if len(fields) > 1 else mark.text
    if isinstance(mark, Shape):
        return _without_defaults(mark) | ({"style": list(mark.style)} if isinstance(mark.style, tuple) else {})
    if isinstance(mark, tuple):
        return list(map(_dump_place, mark) if channel in words.FIGURES else mark)
    return mark


def load(data: object, what: str) -> Drawing:
    """`what` is the path of the data, with which every error starts."""
    fields = _record(data, what, ("grid", *_SETTINGS, *_ROLES, "colours", "edge_order"), ("grid",))
    grid = _grid(fields["grid"], f"{what}.grid")
    style, margins, view = (_settings(kind, fields.get(name, {}), f"{what}.{name}") for name, kind in _SETTINGS.items())
    _word(style.lines, ("solid", "dashed", "none"), f"{what}.style.lines")
    if not all(0 <= side <= MAX_SIDE for side in margins) or (any(margins) and isinstance(grid, OtherGrid)):
        _refuse(f"{what}.margins", f"from 0 to {MAX_SIDE} cells on a square grid", fields["margins"])
    if not 0 <= view.rotation < 360:
        _refuse(f"{what}.view.rotation", "from 0 to 359 degrees", view.rotation)
    given, answer = (_sheet(fields.get(role, {}), grid, f"{what}.{role}") for role in _ROLES)
    coloured = _record(fields.get("colours", {}), f"{what}.colours", _ROLES)
    colours = {role: _sheet(sheet, grid, f"{what}.colours.{role}", "colour") for role, sheet in coloured.items()}
    order = _edge_order(fields["edge_order"], grid, f"{what}.edge_order") if "edge_order" in fields else None
    return Drawing(grid, given, answer, style=style, margins=margins, view=view, colours=colours, edge_order=order)


def _edge_order(data: object, grid: Grid | OtherGrid, path: str) -> tuple[int, ...]:
    if isinstance(grid, OtherGrid):
        _refuse(path, "absent on a grid that is not square", data)
    return tuple(_typed(count, int, f"an item of {path}") for count in _typed(data, list, path))


def _refuse(path: str, expected: str, value: object) -> NoReturn:
    raise InputError(f"{path} must be {expected}, not {quote(value)}")


def _record(data: object, path: str, names: Collection[str] | None, needed: Collection[str] = ()) -> dict[str, Any]:
    if not isinstance(data, dict):
        _refuse(path, "an object", data)
    for name in data:
        if not isinstance(name, str) or (names is not None and name not in names):
            raise InputError(f"{path} has the unknown key {quote(name)}")
    for name in needed:
        if name not in data:
            raise InputError(f"{path} lacks the key {quote(name)}")
    return data


def _typed(value: Any, kind: type, path: str) -> Any:
    if type(value) is not kind:
        _refuse(path, {int: "a whole number", bool: "true or false", str: "text", list: "a list"}[kind], value)
    return value


def _word(value: Any, choices: tuple[Any, ...], path: str) -> Any:
    if value not in choices:
        _refuse(path, "one of " + ", ".join("null" if word is None else word for word in choices), value)
    return value


def _settings(kind: Any, data: object, path: str) -> Any:
    defaults = kind._field_defaults
    fields = _record(data, path, defaults)
    return kind(**{name: _typed(value, type(defaults[name]), f"{path}.{name}") for name, value in fields.items()})


def _grid(data: object, path: str) -> Grid | OtherGrid:
    fields = _record(data, path, OtherGrid._fields, Grid._fields)
    rows, cols = (_typed(fields[name], int, f"{path}.{name}") for name in Grid._fields)
    check_size(rows, cols)
    if "kind" not in fields:
        return Grid(rows, cols)
    if not re.fullmatch("[A-Za-z][A-Za-z0-9_]{0,39}", _typed(fields["kind"], str, f"{path}.kind")):
        _refuse(f"{path}.kind", "the name of a tiling", fields["kind"])
    return OtherGrid(fields["kind"], rows, cols)


def _sheet(data: object, grid: Grid | OtherGrid, path: str, marks_form: str | None = None) -> Sheet:
    channels = _CHANNELS if isinstance(grid, Grid) else _OTHER_CHANNELS
    sheet: Sheet = {}
    for channel, entries in _record(data, path, channels).items():
        (key_form, mark_form), where = channels[channel], f"{path}.{channel}"
        marks = sheet[channel] = {}
        for text, value in _record(entries, where, None).items():
            key = _key(text, key_form, grid, where)
            if key in marks:
                raise InputError(f"{where} names {quote(text)} twice")
            if channel in ("gap", "extra_cell") and isinstance(grid, Grid) and grid.holds(key) != (channel == "gap"):
                _refuse(f"a key of {where}", "on the board" if channel == "gap" else "beyond the frame", text)
            marks[key] = _mark(value, marks_form or mark_form, grid, f"{where}.{text}")
    return sheet


def _key(text: str, form: str, grid: Grid | OtherGrid, path: str) -> Any:
    if form == "serial":
        if not _NUMBER.fullmatch(text) or int(text) >= words.MOST_FIGURES:
            _refuse(f"a key of {path}", f"a serial number below {words.MOST_FIGURES}", text)
        return int(text)
    if form in ("segment", "cage"):
        ends = sorted(_place(end, grid, path, 4 if form == "cage" else 2) for end in text.split(" to ", 2))
        if len(ends) != 2 or ends[0] == ends[1]:
            _refuse(f"a key of {path}", "two places joined by `to`", text)
        return tuple(ends)
    place = _place(text, grid, path)
    if (form == "cell" and not (place[0] % 2 and place[1] % 2)) or (form == "edge" and not sum(place) % 2):
        _refuse(f"a key of {path}", "a cell such as r3c5" if form == "cell" else "an edge such as r3c5.5", text)
    return place


def _place(text: str, grid: Grid | OtherGrid, path: str, parts: int = 2) -> Any:
    if isinstance(grid, OtherGrid):
        if not text.startswith("p") or not _NUMBER.fullmatch(text[1:]):
            _refuse(f"a place in {path}", "a point number such as p55", text)
        return int(text[1:])
    y, x = parse_place(text, path, parts)
    if not (
        -_REACH <= 2 * y // parts <= 2 * grid.rows + _REACH and -_REACH <= 2 * x // parts <= 2 * grid.cols + _REACH
    ):
        _refuse(f"a place in {path}", f"within {MAX_SIDE} cells of the board", text)
    return y, x


def _mark(value: Any, form: str, grid: Grid | OtherGrid, path: str) -> Mark:
    if form == "colour":
        return value if words.is_colour(value) else _refuse(path, "a colour such as #3366cc or rgb(51,102,204)", value)
    if form == "raw" or (isinstance(value, dict) and "raw" in value):
        fields = _record(value, path, ("raw", "format"), ("raw", "format"))
        safe_json.loads(_typed(fields["raw"], str, f"{path}.raw"), f"{path}.raw")
        return Raw(_typed(fields["format"], str, f"{path}.format"), fields["raw"])
    if form == "text":
        return _text(value, path)
    if form == "shape":
        return _shape(value, path)
    if form == "flag":
        return value if value is True else _refuse(path, "true", value)
    if form == "figure" or (form == "fill" and isinstance(value, list)):
        if not _typed(value, list, path):
            _refuse(path, "a list with something in it", value)
        if form == "figure":
            return tuple(_place(_typed(place, str, path), grid, path) for place in value)
        return tuple(_word(word, words.FILLS, path) for word in value)
    return _word(value, _WORDS[form], path)


def _text(value: Any, path: str) -> Text:
    if isinstance(value, str):
        return Text(value)
    text = Text(**_record(value, path, Text._fields, ("text",)))
    _typed(text.text, str, f"{path}.text")
    _word(text.ink, words.INKS + words.BACKED_INKS, f"{path}.ink")
    _word(text.size, words.TEXT_SIZES, f"{path}.size")
    _word(text.arrow, _DIRECTIONS, f"{path}.arrow")
    _word(text.heading, _DIRECTIONS, f"{path}.heading")
    return text


def _shape(value: Any, path: str) -> Shape:
    shape = Shape(**_record(value, path, Shape._fields, ("name", "style")))
    kind = SHAPES.get(_typed(shape.name, str, f"{path}.name")) or _refuse(f"{path}.name", "a known shape", shape.name)
    _word(shape.size, kind.sizes or (None,), f"{path}.size")
    _typed(shape.under_lines, bool, f"{path}.under_lines")
    for word in _typed(shape.style, list, f"{path}.style") if kind.parts else [shape.style]:
        _word(word, kind.styles, f"{path}.style")
    return shape._replace(style=tuple(part for part in kind.styles if part in shape.style)) if kind.parts else shape
