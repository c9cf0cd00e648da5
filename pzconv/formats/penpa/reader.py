"""Link text to a Puzzle that holds a drawing."""

import re
from functools import lru_cache
from itertools import accumulate
from typing import Any

from pzconv import safe_json
from pzconv.drawing import Drawing, GridStyle, Margins, Sheet, View
from pzconv.errors import InputError, LimitError, TruncatedError, quote
from pzconv.formats.penpa import check, envelope, header, payload
from pzconv.formats.penpa.envelope import expand
from pzconv.formats.penpa.layers import Residue, read_layer
from pzconv.formats.penpa.marks import FORMAT
from pzconv.formats.penpa.payload import HEADER_NAMES, LINE_NAMES, Board
from pzconv.formats.penpa.points import OTHER_POINTS, Points
from pzconv.formats.penpa.settings import COLOUR_LINES, blank_residue, parsed, read_settings
from pzconv.grid import Grid, OtherGrid
from pzconv.limits import check_length
from pzconv.model import Puzzle

_WHOLE_NUMBER = re.compile(r"\s*(-?[0-9]{1,9})(\.[0-9]*)?")
_GRID_TYPE = re.compile("[A-Za-z][A-Za-z0-9_]{0,39}")
_PARTS = {"a": "the answer check", "q": "the solver's name and time", "r": "the replay"}
_SHORT = 2000


def read(link: str) -> Puzzle:
    """Read any Penpa+ link. The puzzle has a drawing and no genre."""
    check_length(link)
    parameters = envelope.parameters(link)
    text = envelope.unpack(parameters["p"], "the puzzle")
    envelope.check_expansion(text)
    lines = text.split("\n", payload.MOST_FIELDS)  # still abbreviated
    if text[:1].isdigit():
        from pzconv.formats.penpa.ver1 import upgrade

        lines = list(map(envelope.escape, upgrade(list(map(expand, lines)), editor=parameters.get("m") != "solve")))
        parameters = {}
    fields = expand(lines[0]).split(",", payload.MOST_FIELDS)
    if len(fields) < 11 or not _GRID_TYPE.fullmatch(fields[0]):
        raise InputError(f"the link holds no Penpa+ puzzle: its header is {quote(lines[0])}")
    if len(lines) < 6:
        raise TruncatedError(f"the puzzle of the Penpa+ link is truncated: it has {len(lines)} of at least 6 lines")
    if max(len(fields), len(lines)) > payload.MOST_FIELDS:
        raise LimitError(f"the Penpa+ link is past the limit of {payload.MOST_FIELDS} lines or header fields")
    try:
        return _Reader(fields, lines, parameters).puzzle()
    except ValueError:  # such as 1e999, which parses but cannot be written
        raise InputError("the Penpa+ link holds a number that JSON cannot carry") from None


def whole_number(text: str, what: str) -> int:
    if text.isdecimal() and len(text) < 10:
        return int(text)
    if not (match := _WHOLE_NUMBER.fullmatch(text)):
        raise InputError(f"the {what} in the Penpa+ link's header is {quote(text)}, not a number")
    return int(match[1])


def _text_and_spelling(name: str, field: str) -> tuple[str, str]:
    text = header.plain(name, field)
    return text, header.spell(name, text)


# Links of one genre repeat their rules.
_cached_text_and_spelling = lru_cache(maxsize=512)(_text_and_spelling)


def check_options(foreign: dict[str, Any]) -> tuple[list[str], bool]:
    """The ticked options of a link's check, and whether it is an OR check."""
    lines = foreign.get("lines", {})
    if foreign.get("header", {}).get("or_check") == "true":
        return check.ticked(lines.get("or_options"), "sol_or_"), True
    # A solver's cloned tab has its timer first.
    return check.ticked(lines.get("check_options")) or check.ticked(lines.get("after_options")), False


class _Reader:
    def __init__(self, fields: list[str], lines: list[str], parameters: dict[str, str]) -> None:
        self.fields, self.lines, self.parameters = fields, lines, parameters
        # People change `m=` by hand, so the payload itself says which kind it is.
        self.editor = lines[2].startswith("{")
        self.kept: dict[str, Any] = {}
        self.foreign: dict[str, Any] = {"link": "edit" if self.editor else "solve"}

    def puzzle(self) -> Puzzle:
        fields, foreign = self.fields, self.foreign
        nx, ny = whole_number(fields[1], "width"), whole_number(fields[2], "height")
        payload.check_sides(nx, ny)
        view = View(whole_number(fields[4], "rotation") % 360, fields[5] == "-1", fields[6] == "-1")
        if fields[0] in payload.SQUARE_TYPES:
            margins = self.margins(nx, ny)
            board = payload.square_board(nx, ny, margins, view)
            grid = Grid(ny - margins.top - margins.bottom, nx - margins.left - margins.right)
            drawing = Drawing(grid, margins=margins, view=view)
            points: Points = board.points
        else:
            board, points = None, OTHER_POINTS
            drawing = Drawing(OtherGrid(fields[0], ny, nx), view=view)
        foreign["board"] = [nx, ny, *drawing.margins, *map(int, view)]
        if not board or self.lines[1] != board.margins:
            self.kept["margins"] = parsed(expand(self.lines[1]))
        meta = self.header(board)
        settings, style, colour_residues = read_settings("\n".join([self.lines[2], *self.lines[6:]]))
        self.kept |= settings
        drawing.style = GridStyle._make(style)
        self.layers(drawing, points, colour_residues)
        if not board or self.lines[5] != board.cells_line:
            self.cells(drawing.given, board)
        if self.kept:
            foreign["lines"] = self.kept
        if (len(fields), len(self.lines)) != (payload.HEADER_LENGTH, payload.LINE_COUNT):
            foreign["lengths"] = [len(fields), len(self.lines)]
        self.other_parameters(drawing, points)
        return Puzzle(None, drawing.grid, meta=meta, drawing=drawing, foreign={FORMAT: foreign})

    def margins(self, nx: int, ny: int) -> Margins:
        match self.lines[1] != "[0,0,0,0]" and parsed(expand(self.lines[1])):
            case [int(), int(), int(), int()] as sides:
                margins = Margins(*map(int, sides))
                if min(margins) >= 0 and margins.top + margins.bottom < ny and margins.left + margins.right < nx:
                    return margins
        return Margins()  # the list of cells still gives the board's shape

    def header(self, board: Board | None) -> dict[str, str]:
        meta, fields = {}, self.fields
        usual = list(board.header) if board else [""] * 15
        for name, (index, prefix) in header.FIELDS.items():
            field = fields[index] if index < len(fields) else prefix
            text, spelling = (_cached_text_and_spelling if len(field) < _SHORT else _text_and_spelling)(name, field)
            usual.append(spelling)
            if text:
                meta[name] = text
        usual += payload.HEADER_END
        if fields != usual:
            named = enumerate(zip(payload.names(HEADER_NAMES, len(fields)), fields, strict=True))
            unusual = {name: field for n, (name, field) in named if n >= len(usual) or field != usual[n]}
            if unusual:
                self.foreign["header"] = unusual
        return meta

    def layers(self, drawing: Drawing, points: Points, colour_residues: dict[str, Residue]) -> None:
        residues = {}
        drawing.given, residues["question"] = read_layer(self.layer(3), points)
        if not self.editor:
            if self.lines[4]:
                self.kept["answer"] = expand(self.lines[4])
        elif (blank := blank_residue(self.lines[4])) is not None:
            residues["answer"] = blank
        else:
            drawing.answer, residues["answer"] = read_layer(self.layer(4), points)
        residues |= colour_residues
        is_on = self.kept.get("colours_on") in payload.COLOURS_ON
        for role, name in COLOUR_LINES.items():
            if isinstance(self.kept.get(name), dict):
                colours, residues[name] = read_layer(self.kept.pop(name), points, vars(drawing)[role] if is_on else {})
                if colours:
                    drawing.colours[role] = colours
        # An entry for a colour layer, even an empty one, says that the link has that line.
        if residues := {name: residue for name, residue in residues.items() if residue or name.endswith("_colours")}:
            self.foreign["layers"] = residues

    def layer(self, index: int) -> dict[str, Any]:
        what = f"the {LINE_NAMES[index]} layer of the Penpa+ link"
        layer = safe_json.loads(expand(self.lines[index]), what)
        if not isinstance(layer, dict):
            raise InputError(f"{what} is not a JSON object")
        return layer

    def cells(self, given: Sheet, board: Board | None) -> None:
        steps = safe_json.loads(expand(self.lines[5]), "the list of cells of the Penpa+ link")
        if steps == [None]:
            self.kept["cells"], steps = steps, []
        if not isinstance(steps, list) or not all(type(step) is int for step in steps):
            raise InputError("the list of cells of the Penpa+ link is not a list of whole numbers")
        cells = list(accumulate(steps))
        if not board:
            self.foreign["cells"] = cells
            return
        present, whole = {cell for cell in cells if 0 <= cell < board.points.count}, set(board.cells())
        for channel, numbers in (("gap", whole - present), ("extra_cell", present - whole)):
            if numbers:
                given[channel] = dict.fromkeys(map(board.points.place, sorted(numbers)), True)
        if cells != sorted(present):
            self.foreign["cells"] = cells

    def other_parameters(self, drawing: Drawing, points: Points) -> None:
        kept = {}
        for name, value in self.parameters.items():
            if name == "a":
                kept[name] = envelope.unpack(value, _PARTS[name])
            elif name in _PARTS and not value.startswith("penpaerror"):  # which the app writes if it has no replay
                kept[name] = envelope.pack(envelope.unpack(value, _PARTS[name]))
            elif name in ("r", "l") and value.replace("-", "").isalnum():
                kept[name] = value
        if kept:
            self.foreign["parameters"] = kept
        if "a" in kept and not self.editor:
            drawing.answer = check.decode(kept["a"], points, *check_options(self.foreign))
