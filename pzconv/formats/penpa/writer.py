"""A Puzzle's drawing to link text."""

import re
from functools import cached_property
from itertools import pairwise
from typing import Any

from pzconv.drawing import Drawing, Sheet, edges_as_drawn, without_empty
from pzconv.errors import InputError, UnsupportedError
from pzconv.formats.penpa import check, envelope, header, payload
from pzconv.formats.penpa.envelope import compact, escape
from pzconv.formats.penpa.layer_writer import write_layer
from pzconv.formats.penpa.layers import HISTORY, Residue
from pzconv.formats.penpa.marks import FORMAT
from pzconv.formats.penpa.payload import HEADER_NAMES, LINE_NAMES, SIZE_FIELDS, Board, parsed
from pzconv.formats.penpa.points import OTHER_POINTS, Points
from pzconv.formats.penpa.reader import check_options
from pzconv.formats.penpa.tools import ON_CORNERS, Setup, preset, settings_line
from pzconv.grid import Grid
from pzconv.model import Puzzle

_PARAMETER = re.compile("[A-Za-z0-9+/=-]*")
_NO_SETUP = Setup()
_NO_MARKS: Sheet = {}
_USUAL_LINES = dict(zip(LINE_NAMES[: payload.LINE_COUNT], [""] * 6 + payload.LAST_LINES, strict=True))
_SIZED_FIELDS = (*HEADER_NAMES[1:3], *HEADER_NAMES[4:11])
_SAME_CHECK = {"ignoreloopline": "loopline", "ignoreborder": "loopedge"}


def write(puzzle: Puzzle, *, editor: bool, setup: Setup | None = None, base: str | None = None) -> str:
    """Write an editor link or a solving link. Marks that Penpa+ cannot hold are left out."""
    if puzzle.drawing is None:
        raise UnsupportedError("the puzzle has no drawing to write as a Penpa+ link")
    writer = _Writer(puzzle.drawing, puzzle.meta, payload.checked(puzzle.foreign.get(FORMAT)), editor)
    try:
        text, parameters = writer.payload(setup or _NO_SETUP)
    except ValueError:
        raise InputError("the puzzle holds a number that JSON cannot carry") from None
    address = base.partition("#")[0].partition("?")[0] if base else envelope.HOME
    return f"{address}#m={'edit' if editor else 'solve'}&p={envelope.pack(text)}{parameters}"


class _Writer:
    def __init__(self, drawing: Drawing, meta: dict[str, str], foreign: dict[str, Any], editor: bool) -> None:
        self.drawing, self.meta, self.foreign, self.editor = drawing, meta, foreign, editor
        grid, margins = drawing.grid, drawing.margins
        nx, ny = grid.cols + margins.left + margins.right, grid.rows + margins.top + margins.bottom
        payload.check_sides(nx, ny)
        self.board: Board | None = None
        self.points: Points = OTHER_POINTS
        self.same_board = foreign.get("board") == [nx, ny, *margins, *drawing.view]
        if isinstance(grid, Grid):
            self.board = payload.square_board((nx, ny, margins, drawing.view))
            self.points = self.board.points
        elif foreign.get("board", [])[:2] != [nx, ny] or foreign.get("header", {}).get("grid_type") != grid.kind:
            raise UnsupportedError(f"a {grid} grid can be written only with the Penpa+ data that it was read with")
        self.same_points = self.same_board or not self.board
        self.was_editor = foreign.get("link") == "edit"
        self.same_kind = bool(foreign) and self.was_editor == editor
        self.kept: dict[str, Any] = foreign.get("lines", {})
        self.lines = _USUAL_LINES.copy()
        self.or_check = False

    def payload(self, setup: Setup) -> tuple[str, str]:
        """The text of `p`, and the parameters after it."""
        lines = self.lines
        if self.foreign:
            self.kept_lines()
        usual = lines.copy() if self.foreign else _USUAL_LINES
        answer, is_new = self.check(setup)
        self.tools(setup, is_new)
        layers = self.layers()
        lines["header"] = self.header(setup.tool == ON_CORNERS and not self.same_kind)
        lines["cells"] = self.cells()
        if self.board and not (self.same_board and "margins" in self.kept):
            lines["margins"] = self.board.margins
        texts = [layers.get(name) or escape(line) for name, line in lines.items()]
        if "lengths" in self.foreign:
            names = payload.names(LINE_NAMES, max(self.foreign["lengths"][1], len(_USUAL_LINES)))
            texts = [layers.get(name) or escape(lines.get(name, "")) for name in names]
            needed = [n + 1 for n, name in enumerate(names) if name in layers or lines.get(name) != usual.get(name)]
            del texts[max(self.foreign["lengths"][1], *needed) :]
        parameters = f"&a={envelope.pack(answer)}" if answer is not None else ""
        return "\n".join(texts), parameters + self.other_parameters()

    def data(self, line: str) -> Any:
        return parsed(self.kept.get(line))

    def kept_lines(self) -> None:
        lines = self.lines
        count = self.foreign.get("lengths", [0, payload.LINE_COUNT])[1]
        for name in payload.names(LINE_NAMES, count):
            if name in self.kept:
                value = self.kept[name]
                lines[name] = value if isinstance(value, str) else compact(value)
        if count <= LINE_NAMES.index("version"):
            lines["version"] = "[0,0,0]"  # old links keep the old look of some symbols
        if not self.same_kind:
            lines["answer"] = lines["answer_colours"] = ""
            if isinstance(self.data("after_options"), dict):  # a solver's cloned tab has its timer first
                lines["check_options"], lines["after_options"] = lines["after_options"], '"x"'

    def check(self, setup: Setup) -> tuple[str | None, bool]:
        """The text of the answer check, and whether it is a new one."""
        text = self.foreign.get("parameters", {}).get("a")
        options, any_one = check_options(self.foreign) if text is not None else ([], False)
        solution, answer = setup.check, self.drawing.answer
        if text is not None and not self.was_editor:
            # The drawing's answer came from the check, so an edit to it is an edit to the check.
            if self.same_points and without_empty(answer) == check.decode(text, self.points, options, any_one):
                solution = None
            elif solution is None and not self.editor:
                only = {_SAME_CHECK.get(option, option.removesuffix("_exact")) for option in options}
                if made := self.new_check(answer, only):
                    return made, False
        elif (self.editor and self.same_kind) or (text is not None and self.same_points):
            solution = None  # an editor link's own options stand, and so does a cloned tab's check
        if solution and (made := self.new_check(solution, set())):
            return None if self.editor else made, True
        if not self.same_points or (self.editor and not self.was_editor):
            text = None
        self.or_check = any_one and text is not None
        return text, False

    def new_check(self, solution: Sheet, only: set[str]) -> str | None:
        tags = self.data("tags")
        made = check.encode(self.drawing, solution, self.points, only, isinstance(tags, list) and "alphabet" in tags)
        if not made:
            return None
        text, options = made
        if "loopedge" in options and self.lines["version"] != _USUAL_LINES["version"]:
            options.append("ignoreborder")  # which recent versions imply
        self.lines["check_options"], self.lines["or_options"] = settings_line(options), "{}"
        return text

    def tools(self, setup: Setup, has_new_check: bool) -> None:
        """A link that stays what it was keeps its own tools. Any other gets the genre's."""
        lines, style = self.lines, self.drawing.style
        ready = preset(*setup[:4]) if has_new_check or not self.same_kind else preset(*_NO_SETUP[:4])
        grid = payload.STYLE_TEXTS[style]
        tool = f'{{"qa":"pu_q","grid":{grid}{ready.editor_tool}}}' if self.editor else grid + ready.solver_tool
        lines["tool"] = self.kept_tool() or tool if self.foreign and not ready.solver_tool else tool
        state = self.data("tool_state")
        if isinstance(state, dict) and self.old_style() != style:
            lines["tool_state"] = compact(state | {"grid": payload.STYLES[style]})
        if lines["tab_list"] == "[]" or (has_new_check and ready.solver_tool):
            lines["tab_list"] = ready.tabs
        if not self.foreign and not has_new_check:
            lines["check_options"] = ready.options
        if lines["tags"] in ("[]", ""):
            if ready.tags != "[]":
                lines["tags"] = ready.tags
            elif "title" in self.meta and header.crashes_without_tags(self.meta["title"]):
                lines["tags"] = '["noconflict"]'

    @cached_property
    def old_tool(self) -> Any:
        return self.data("tool")

    def old_style(self) -> Any:
        return payload.style_in(self.old_tool)

    def kept_tool(self) -> str | None:
        tool, style = self.old_tool, self.drawing.style
        grid = payload.STYLE_TEXTS[style]
        if isinstance(tool, dict):
            if self.editor:
                return compact(tool if self.old_style() == style else tool | {"grid": payload.STYLES[style]})
            tools = tool.get("pu_a")
            if isinstance(tools, dict) and isinstance(mode := tools.get("edit_mode"), str) and mode in tools:
                return f"{grid}~{compact(mode)}~{compact(tools[mode])}"
        elif isinstance(tool := self.kept.get("tool"), str):
            parts = tool.split("~")
            if not self.editor:
                return tool if self.old_style() == style else "~".join([grid, *parts[1:]])
            if len(parts) == 3 and isinstance(choice := parsed(parts[2]), list):
                state = {"edit_mode": parts[1].strip('"'), parts[1].strip('"'): choice}
                return compact({"qa": "pu_q", "grid": payload.STYLES[style], "pu_a": state})
        return None

    def layers(self) -> dict[str, str]:
        """The lines that hold layers, which are already abbreviated."""
        lines, drawing = self.lines, self.drawing
        layers = {"question": write_layer(drawing.given, self.points, self.residue("question"))}
        if self.editor:
            answer = drawing.answer
            if drawing.edge_order:
                answer = answer | {"edge": {}, "edge_segment": edges_as_drawn(answer, drawing.edge_order)}
            layers["answer"] = write_layer(answer, self.points, self.residue("answer"))
        colours = {"question_colours": drawing.colours.get("given", _NO_MARKS)}
        if self.editor:
            colours["answer_colours"] = drawing.colours.get("answer", _NO_MARKS)
        is_coloured = any(colours.values())
        switched_on = is_coloured and lines["colours_on"] not in payload.COLOURS_ON
        if switched_on:
            lines["colours_on"] = "1"
        residues = self.foreign.get("layers", ())
        if is_coloured or "question_colours" in residues or "answer_colours" in residues:
            if self.same_kind and not self.editor and "answer_colours" in residues:
                colours["answer_colours"] = _NO_MARKS
            for name, sheet in colours.items():
                # Colours that lay unused must not come to life.
                residue = None if switched_on else self.residue(name)
                layers[name] = write_layer(sheet, self.points, residue, colours=True)
        return layers

    def residue(self, name: str) -> Residue | None:
        residue: Residue | None = self.foreign.get("layers", {}).get(name) if self.same_points else None
        if residue and not self.same_kind and not self.editor and "other" in residue:
            # The setter's history could give the answer away.
            return residue | {"other": {key: value for key, value in residue["other"].items() if key not in HISTORY}}
        return residue

    def header(self, on_edges: bool) -> str:
        kept = self.foreign.get("header", {})
        fields = list(self.board.header) if self.board else [""] * SIZE_FIELDS
        for name, (_, prefix) in header.FIELDS.items():
            text = self.meta.get(name, "")
            if name in kept and header.plain(name, kept[name]) == text:
                fields.append(kept[name])
            else:
                fields.append(header.spell(name, text) if text else prefix)
        fields += ["ON", *payload.HEADER_END[1:]] if on_edges else payload.HEADER_END
        return ",".join(self.with_kept_fields(fields, kept) if self.foreign else fields)

    def with_kept_fields(self, fields: list[str], kept: dict[str, str]) -> list[str]:
        count = self.foreign.get("lengths", [payload.HEADER_LENGTH])[0]
        if any(self.meta.get(name) for name, (index, _) in header.FIELDS.items() if index >= count):
            count = max(count, payload.HEADER_LENGTH)
        skipped = set(header.FIELDS)
        if not self.or_check and (not self.same_kind or "a" in self.foreign.get("parameters", ())):
            skipped.add("or_check")
        if self.board and kept.get("grid_type") not in payload.SQUARE_TYPES:
            skipped.add("grid_type")
        if self.board and not self.same_board:
            size = kept.get("cell_size", "")
            fields[:SIZE_FIELDS] = self.board.header_start(
                int(size) if re.fullmatch("[0-9]{2}", size) else payload.CELL_SIZE
            )
            skipped.update(_SIZED_FIELDS, ["cell_size"])
        elif not self.same_board:
            fields[4:7] = payload.view_fields(self.drawing.view)
            skipped.update(HEADER_NAMES[4:7])
        named = zip(payload.names(HEADER_NAMES, count), fields + [""] * count, strict=False)
        return [field if name in skipped else kept.get(name, field) for name, field in named]

    def cells(self) -> str:
        board, given = self.board, self.drawing.given
        order: list[int] | None = self.foreign.get("cells") if self.same_points else None
        if board:
            if order is None and not given.get("gap") and not given.get("extra_cell"):
                return board.cells_line
            count, number = board.points.count, board.points.number
            cells = set(board.cells()).difference(map(number, given.get("gap", ())))
            cells.update(cell for cell in map(number, given.get("extra_cell", ())) if cell is not None and cell < count)
            if order is None or cells != {cell for cell in order if 0 <= cell < count}:
                order = sorted(cells)
        if not order:
            return "[null]" if self.data("cells") == [None] else "[]"
        return compact([cell - before for before, cell in pairwise([0, *order])])

    def other_parameters(self) -> str:
        """A replay and a solver's cloned tab belong to one kind of link and one board."""
        if not self.same_kind:
            return ""
        kept = self.foreign.get("parameters", {})
        names = [name for name in ("qrl" if self.same_points else "l") if name in kept]
        if not all(_PARAMETER.fullmatch(kept[name]) for name in names):
            raise InputError("foreign.penpa.parameters holds a character that a link cannot carry")
        return "".join(f"&{name}={kept[name]}" for name in names)
