"""What reader and writer share: the layout of a payload, and the form of `foreign["penpa"]`.

Foreign data holds only what differs from the link that we would write:

    link        "solve" or "edit"
    board       columns, rows, margins and view, which tell whether point numbers in this data still hold
    header      fields by name, and `lines` lines by name, as their text or as the list or object that it spells
    lengths     the numbers of header fields and of lines
    cells       the cells' point numbers, if their order is unusual or the grid is not square
    layers      the residue of each layer
    parameters  `a` as text; `q`, `r` and `l` as they stand in the link
"""

from typing import Any

from pzconv import safe_json
from pzconv.drawing import GridStyle, Margins, View
from pzconv.errors import InputError, LimitError
from pzconv.formats.penpa.envelope import compact
from pzconv.formats.penpa.points import SquarePoints
from pzconv.limits import MAX_PENPA_SIDE
from pzconv.memo import BoardCache

SQUARE_TYPES = ("square", "sudoku", "kakuro")
CELL_SIZE = 38
HEADER_NAMES = (
    *("grid_type", "columns", "rows", "cell_size", "rotation", "mirror_left_right", "mirror_up_down"),
    *("canvas_width", "canvas_height", "centre", "first_centre", "flag_1", "flag_2", "flag_3", "flag_4"),
    *("title", "author", "source", "comment", "draw_on_edges", "or_check", "background"),
)
HEADER_END = ["OFF", "false"]
SIZE_FIELDS = 15  # those before the title
HEADER_LENGTH = 21
LINE_NAMES = (
    *("header", "margins", "tool", "question", "answer", "cells", "tab_list", "check_options", "after_options"),
    *("contest", "version", "tool_state", "theme", "colours_on", "question_colours", "answer_colours"),
    *("or_options", "tags", "message"),
)
# From line 6 on. Line 11 stays empty, because it would replace the state of every tool.
LAST_LINES = ["[]", "{}", '"x"', '"x"', "[3,2,3]", "", '"x"', "0", "", "", "{}", "[]"]
LINE_COUNT = 18
LENGTHS = [HEADER_LENGTH, LINE_COUNT]
MOST_FIELDS = 100
COLOURS_ON = ("1", '"true"')

_GRID_LINES = {"solid": "1", "dashed": "2", "none": "3"}
STYLES = {
    GridStyle(lines, dots, frame): [code, "1" if dots else "2", "1" if frame else "2"]
    for lines, code in _GRID_LINES.items()
    for dots in (False, True)
    for frame in (False, True)
}
STYLE_TEXTS = {style: compact(codes) for style, codes in STYLES.items()}

_ENTRIES = {str: {str: object}}
_RESIDUE = {
    "missing": [str],
    "idle": [str],
    "other": {str: object},
    "blank": _ENTRIES,
    "unplaced": _ENTRIES,
    "spellings": _ENTRIES,
    "moved": {str: {str: [str]}},
    "lengths": {str: int},
}
_FORM = {
    "link": str,
    "board": [int],
    "header": {str: str},
    "lines": {str: (str, list, dict)},
    "lengths": [int],
    "cells": [int],
    "layers": {str: _RESIDUE},
    "parameters": {str: str},
}


def names(known: tuple[str, ...], count: int) -> list[str]:
    """The names of so many fields or lines; those past the known ones go by number."""
    return [*known[:count], *map(str, range(len(known), count))]


def parsed(line: Any) -> Any:
    """A line that spells a list or an object as data; any other as it is."""
    if not isinstance(line, str) or line[:1] not in ("[", "{"):
        return line
    try:
        return safe_json.loads(line, "a line of the Penpa+ link")
    except LimitError:
        raise
    except InputError:
        return line


def style_in(tool: Any) -> GridStyle:
    """The grid style in a parsed tool line: an editor's is an object, and a solver's has parts between tildes."""
    codes = (
        tool.get("grid") if isinstance(tool, dict) else parsed(tool.partition("~")[0]) if type(tool) is str else tool
    )
    lines, dots, frame = [*map(str, codes), "", "", ""][:3] if isinstance(codes, list) else ("", "", "")
    return GridStyle("dashed" if lines == "2" else "none" if lines == "3" else "solid", dots == "1", frame != "2")


def check_sides(nx: int, ny: int) -> None:
    if nx < 1 or ny < 1:
        raise InputError(f"the board size {nx}x{ny} has no cells")
    if max(nx, ny) > MAX_PENPA_SIDE:
        raise LimitError(f"the board is {nx}x{ny} with its margins, past Penpa+'s limit of {MAX_PENPA_SIDE} a side")


def view_fields(view: View) -> list[str]:
    return [str(view.rotation), "-1" if view.mirror_left_right else "1", "-1" if view.mirror_up_down else "1"]


class Board:
    """The parts of a payload that follow from a square board's size, margins and view."""

    def __init__(self, nx: int, ny: int, margins: Margins, view: View) -> None:
        self.points = SquarePoints(nx, ny, margins.top, margins.left)
        self.view = view
        self.margins = compact(margins)
        self.rows = range(margins.top + 2, ny - margins.bottom + 2)
        self.cols = range(margins.left + 2, nx - margins.right + 2)
        check_sides(len(self.cols), len(self.rows))
        row = ",1" * (len(self.cols) - 1)
        first, down = self.rows[0] * self.points.width + self.cols[0], self.points.width - len(self.cols) + 1
        self.cells_line = f"[{first}{row}{f',{down}{row}' * (len(self.rows) - 1)}]"  # the cells' steps
        self.header = self.header_start(CELL_SIZE)

    def cells(self) -> list[int]:
        return [row * self.points.width + col for row in self.rows for col in self.cols]

    def header_start(self, cell_size: int) -> list[str]:
        """The fields before the title."""
        nx, ny, centre = self.points.nx, self.points.ny, str(self.points.centre())
        canvas = [str((side + 1) * cell_size) for side in ((ny, nx) if self.view.rotation % 180 == 90 else (nx, ny))]
        return ["square", str(nx), str(ny), str(cell_size), *view_fields(self.view), *canvas, centre, centre, *"0000"]


_BOARDS = BoardCache(80_000)


def square_board(key: tuple[int, int, Margins, View]) -> Board:
    return _BOARDS.get(key) or _BOARDS.keep(key, Board(*key), key[0] * key[1] + 100)


def checked(foreign: object) -> dict[str, Any]:
    """Foreign data may have been edited as JSON, so its form is checked before it is used."""
    if foreign is None:
        return {}
    _check_form(foreign, _FORM, "foreign.penpa")
    assert isinstance(foreign, dict)
    if any("," in field or "\n" in field for field in foreign.get("header", {}).values()):
        raise InputError("foreign.penpa.header has a comma or a line break in a field")
    if any(isinstance(line, str) and "\n" in line for line in foreign.get("lines", {}).values()):
        raise InputError("foreign.penpa.lines has a line break in a line")
    lengths = foreign.get("lengths", LENGTHS)
    if len(lengths) != 2 or not (11 <= lengths[0] <= MOST_FIELDS and 6 <= lengths[1] <= MOST_FIELDS):
        raise InputError("foreign.penpa.lengths must be the numbers of header fields and of lines")
    return foreign


def _check_form(value: Any, form: Any, path: str) -> None:
    expected = type(form) if isinstance(form, dict | list) else form
    if not isinstance(value, expected):
        raise InputError(f"{path} has the wrong type for data from a Penpa+ link")
    if isinstance(form, list):
        for item in value:
            if type(item) is not form[0]:
                raise InputError(f"{path} holds an item of the wrong type for data from a Penpa+ link")
    elif isinstance(value, dict) and isinstance(form, dict) and form.get(str) is not object:
        for key, item in value.items():
            _check_form(item, form.get(key) or form.get(str, object), f"{path}.{key}")
