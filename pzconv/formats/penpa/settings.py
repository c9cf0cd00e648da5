"""The parts of a payload that hold no marks. Most links repeat them, so each text is parsed only once.

The results are shared, so a reader copies whatever it hands on.
"""

import marshal
import re
from typing import Any, NamedTuple

from pzconv import safe_json
from pzconv.drawing import GridStyle, Margins, View
from pzconv.errors import InputError, LimitError, quote
from pzconv.formats.penpa import header, payload
from pzconv.formats.penpa.envelope import expand
from pzconv.formats.penpa.layer_text import blank_residue
from pzconv.formats.penpa.payload import HEADER_NAMES, LINE_NAMES, MOST_FIELDS, SIZE_FIELDS, parsed
from pzconv.grid import Grid, OtherGrid
from pzconv.memo import TextMemo

COLOUR_LINES = {"given": "question_colours", "answer": "answer_colours"}
_WHOLE_NUMBER = re.compile(r"\s*(-?[0-9]{1,9})(\.[0-9]*)?")
_GRID_TYPE = re.compile("[A-Za-z][A-Za-z0-9_]{0,39}")


class Layout(NamedTuple):
    """What the header's first fields and the margins line say. `fields` and `lines` are the unusual ones."""

    grid: Grid | OtherGrid
    board_key: tuple[int, int, Margins, View]
    numbers: tuple[int, ...]  # the same, as foreign data has it
    fields: dict[str, str]
    lines: dict[str, str]


class Credits(NamedTuple):
    """What the header says from the title on."""

    meta: dict[str, str]
    fields: dict[str, str]
    length: int


class Settings(NamedTuple):
    """What the tool line and the lines after the cells say."""

    style: GridStyle
    lines: dict[str, str]
    blank_layers: bytes  # their residues, which marshal copies quickest
    length: int


def _layout(texts: tuple[str, str]) -> Layout:
    fields, margins_line = expand(texts[0]).split(","), expand(texts[1])
    if len(fields) < 11 or not _GRID_TYPE.fullmatch(fields[0]):
        raise InputError(f"the link holds no Penpa+ puzzle: its header is {quote(texts[0])}")
    nx, ny = whole_number(fields[1], "width"), whole_number(fields[2], "height")
    payload.check_sides(nx, ny)
    view = View(whole_number(fields[4], "rotation") % 360, fields[5] == "-1", fields[6] == "-1")
    grid: Grid | OtherGrid = OtherGrid(fields[0], ny, nx)
    margins, usual, lines = Margins(), [""] * SIZE_FIELDS, {"margins": margins_line}
    if fields[0] in payload.SQUARE_TYPES:
        margins = _margins(margins_line, nx, ny)
        grid = Grid(ny - margins.top - margins.bottom, nx - margins.left - margins.right)
        board = payload.square_board((nx, ny, margins, view))
        usual, lines = board.header, {} if margins_line == board.margins else lines
    unusual = {name: field for name, field, ours in zip(HEADER_NAMES, fields, usual, strict=False) if field != ours}
    return Layout(grid, (nx, ny, margins, view), (nx, ny, *margins, *map(int, view)), unusual, lines)


def whole_number(text: str, what: str) -> int:
    if not (match := _WHOLE_NUMBER.fullmatch(text)):
        raise InputError(f"the {what} in the Penpa+ link's header is {quote(text)}, not a number")
    return int(match[1])


def _margins(line: str, nx: int, ny: int) -> Margins:
    match parsed(line):
        case [int(), int(), int(), int()] as sides:
            margins = Margins(*map(int, sides))
            if min(margins) >= 0 and margins.top + margins.bottom < ny and margins.left + margins.right < nx:
                return margins
    return Margins()  # the list of cells still gives the board's shape


def _split(text: str, separator: str, before: int) -> list[str]:
    parts = text.split(separator, MOST_FIELDS)
    if before + len(parts) > MOST_FIELDS:
        raise LimitError(f"the Penpa+ link is past the limit of {MOST_FIELDS} lines or header fields")
    return parts


def _credits(text: str | None) -> Credits:
    fields = [] if text is None else _split(expand(text), ",", SIZE_FIELDS)
    named = dict(zip(payload.names(HEADER_NAMES, SIZE_FIELDS + len(fields))[SIZE_FIELDS:], fields, strict=True))
    meta = {name: header.plain(name, named[name]) for name in header.FIELDS if name in named}
    usual = {name: header.spell(name, text) for name, text in meta.items()} | _USUAL_END
    unusual = {name: field for name, field in named.items() if field != usual.get(name)}
    return Credits({name: text for name, text in meta.items() if text}, unusual, len(fields))


_USUAL_END = dict(zip(HEADER_NAMES[SIZE_FIELDS + len(header.FIELDS) :], payload.HEADER_END, strict=False))


def _settings(texts: tuple[str, ...]) -> Settings:
    tool, last = expand(texts[0]), _split(texts[1], "\n", 6) if texts[1:] else []
    state = safe_json.loads(tool, "the tool state of the Penpa+ link") if tool.startswith("{") else tool
    lines, usual = {"tool": tool}, payload.LAST_LINES
    residues: dict[str, Any] = {}
    for n, name in enumerate(payload.names(LINE_NAMES, len(last) + 6)[6:]):
        if name in COLOUR_LINES.values() and (residue := blank_residue(last[n])) is not None:
            residues[name] = residue
        elif n >= len(usual) or last[n] != usual[n]:
            lines[name] = expand(last[n])
            if name != "message":  # which is free text
                parsed(lines[name])  # kept as text, but held to the nesting limit
    return Settings(payload.style_in(state), lines, marshal.dumps(residues), len(last) + 6)


LAYOUTS, CREDITS, SETTINGS = TextMemo(_layout), TextMemo(_credits), TextMemo(_settings)
