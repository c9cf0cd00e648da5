"""Link text to a Puzzle that holds a drawing."""

import marshal
from itertools import accumulate
from typing import Any

from pzconv import safe_json
from pzconv.drawing import Drawing, Sheet
from pzconv.errors import InputError, TruncatedError
from pzconv.formats.penpa import check, envelope, payload
from pzconv.formats.penpa.envelope import expand
from pzconv.formats.penpa.layer_reader import read_layer
from pzconv.formats.penpa.layer_text import read_line
from pzconv.formats.penpa.layers import Residue
from pzconv.formats.penpa.marks import FORMAT
from pzconv.formats.penpa.payload import SIZE_FIELDS, Board, parsed
from pzconv.formats.penpa.points import OTHER_POINTS, Points
from pzconv.formats.penpa.settings import COLOUR_LINES, CREDITS, LAYOUTS, SETTINGS
from pzconv.grid import Grid
from pzconv.model import Puzzle

_PARTS = {"a": "the answer check", "q": "the solver's name and time", "r": "the replay"}


def read(link: str) -> Puzzle:
    """Read any Penpa+ link. The puzzle has a drawing and no genre."""
    parameters = envelope.parameters(link)
    text = envelope.unpack(parameters["p"], "the puzzle")
    envelope.check_expansion(text)
    if text[:1].isdigit():
        from pzconv.formats.penpa.ver1 import upgrade

        old_lines = list(map(expand, text.split("\n", payload.MOST_FIELDS)))
        text = envelope.escape("\n".join(upgrade(old_lines, editor=parameters.get("m") != "solve")))
        parameters = {}
    try:
        return _puzzle(text.split("\n", 6), parameters)
    except ValueError:  # such as 1e999, which parses but cannot be written
        raise InputError("the Penpa+ link holds a number that JSON cannot carry") from None


def check_options(foreign: dict[str, Any]) -> tuple[list[str], bool]:
    """The ticked options of a link's check, and whether it is an OR check."""
    lines = foreign.get("lines", {})
    if foreign.get("header", {}).get("or_check") == "true":
        return check.ticked(parsed(lines.get("or_options")), "sol_or_"), True
    # A solver's cloned tab has its timer first.
    return check.ticked(parsed(lines.get("check_options"))) or check.ticked(parsed(lines.get("after_options"))), False


def _puzzle(lines: list[str], parameters: dict[str, str]) -> Puzzle:
    """The lines are still abbreviated, and the seventh holds all that follow it."""
    fields = lines[0].split(",", SIZE_FIELDS)
    credits = CREDITS[fields.pop() if len(fields) > SIZE_FIELDS else None]
    layout = LAYOUTS[",".join(fields), lines[1] if len(lines) > 1 else ""]
    if len(lines) < 6:
        raise TruncatedError(f"the puzzle of the Penpa+ link is truncated: it has {len(lines)} of at least 6 lines")
    settings = SETTINGS[lines[2], *lines[6:]]
    board = payload.square_board(layout.board_key) if type(layout.grid) is Grid else None
    points = board.points if board else OTHER_POINTS
    # People change `m=` by hand, so the payload itself says which kind it is.
    editor = lines[2].startswith("{")
    foreign: dict[str, Any] = {"link": "edit" if editor else "solve", "board": list(layout.numbers)}
    if layout.fields or credits.fields:
        foreign["header"] = layout.fields | credits.fields
    kept = foreign["lines"] = layout.lines | settings.lines
    lengths = [len(fields) + credits.length, settings.length]
    if lengths != payload.LENGTHS:
        foreign["lengths"] = lengths

    _, _, margins, view = layout.board_key
    drawing = Drawing(layout.grid, style=settings.style, margins=margins, view=view)
    residues = marshal.loads(settings.blank_layers)
    drawing.given = _sheet(lines[3], "question", points, residues)
    if editor:
        drawing.answer = _sheet(lines[4], "answer", points, residues)
        if board and ("edge" in drawing.answer or "edge_segment" in drawing.answer):
            drawing.edge_order = _edges_before_segments(lines[4], points) if "edge_segment" in drawing.answer else ()
    elif lines[4]:
        kept["answer"] = expand(lines[4])
    if "question_colours" in kept or "answer_colours" in kept:
        _read_colours(drawing, points, kept, residues)
    if residues:
        foreign["layers"] = residues
    if not board or lines[5] != board.cells_line:
        _read_cells(lines[5], drawing.given, board, foreign)
    if parameters.keys() - {"m", "p"} and (others := _other_parameters(parameters)):
        foreign["parameters"] = others
        if "a" in others and not editor:
            drawing.answer = check.decode(others["a"], points, *check_options(foreign))
    return Puzzle(None, layout.grid, meta=credits.meta.copy(), drawing=drawing, foreign={FORMAT: foreign})


def _sheet(line: str, name: str, points: Points, residues: dict[str, Residue]) -> Sheet:
    sheet, residue = read_line(line, points, name)
    if residue:
        residues[name] = residue
    return sheet


def _edges_before_segments(line: str, points: Points) -> tuple[int, ...]:
    """Penpa+ lists lines as they were drawn."""
    entries = parsed(expand(line).strip()).get("lineE")
    homes = filter(None, map(points.homes["lineE"].find, entries if isinstance(entries, dict) else ()))
    channels = [channel for channel, _, _ in homes]
    edges_so_far = accumulate(channel == "edge" for channel in channels)
    return tuple(int(count) for count, channel in zip(edges_so_far, channels, strict=True) if channel == "edge_segment")


def _read_colours(drawing: Drawing, points: Points, kept: dict[str, str], residues: dict[str, Residue]) -> None:
    """A residue, even an empty one, says that the link has that line."""
    is_on = kept.get("colours_on") in payload.COLOURS_ON
    for role, name in COLOUR_LINES.items():
        if isinstance(layer := parsed(kept.get(name)), dict):
            del kept[name]
            colours, residues[name] = read_layer(layer, points, vars(drawing)[role] if is_on else {})
            if colours:
                drawing.colours[role] = colours


def _read_cells(line: str, given: Sheet, board: Board | None, foreign: dict[str, Any]) -> None:
    steps = safe_json.loads(expand(line), "the list of cells of the Penpa+ link")
    if steps == [None]:
        foreign["lines"]["cells"], steps = "[null]", []
    if not isinstance(steps, list) or not all(type(step) is int for step in steps):
        raise InputError("the list of cells of the Penpa+ link is not a list of whole numbers")
    cells = list(accumulate(steps))
    if not board:
        foreign["cells"] = cells
        return
    present, whole = {cell for cell in cells if 0 <= cell < board.points.count}, set(board.cells())
    for channel, numbers in (("gap", whole - present), ("extra_cell", present - whole)):
        if numbers:
            given[channel] = dict.fromkeys(map(board.points.place, sorted(numbers)), True)
    if cells != sorted(present):
        foreign["cells"] = cells


def _other_parameters(parameters: dict[str, str]) -> dict[str, str]:
    kept = {}
    for name, value in parameters.items():
        if name == "a":
            kept[name] = envelope.unpack(value, _PARTS[name])
        elif name in _PARTS and not value.startswith("penpaerror"):  # which the app writes if it has no replay
            kept[name] = envelope.pack(envelope.unpack(value, _PARTS[name]))
        elif name in ("r", "l") and value.replace("-", "").isalnum():
            kept[name] = value
    return kept
