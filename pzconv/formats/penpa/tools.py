"""What a solver finds ready: the selected tool, the Tab list and the check options."""

from functools import lru_cache
from typing import Any, NamedTuple

from pzconv.drawing import GREYS, SMALL_TEXTS, Mark, Shape, Sheet, Text
from pzconv.errors import UnsupportedError, quote
from pzconv.formats.penpa.check import option_for
from pzconv.formats.penpa.envelope import compact
from pzconv.formats.penpa.marks import FILLS, SQUARE_CODECS, STROKES
from pzconv.formats.penpa.tags import tag_of

Samples = tuple[tuple[str, Mark], ...]

ON_CORNERS = "corner_circles"  # the tool that needs drawing on edges switched on


class Setup(NamedTuple):
    """How a genre is solved. The samples are (channel, mark) pairs of what a solver draws, most important first."""

    genre: str | None = None
    answer_marks: Samples = ()
    note_marks: Samples = ()
    tool: str | None = None  # a name in TOOLS, in place of the one that the samples select
    check: Sheet | None = None  # the solution, without helper marks


class Tool(NamedTuple):
    mode: str
    submode: str
    style: int
    tab: str


def _composite(submode: str) -> Tool:
    return Tool("combi", submode, 3, "Composite")


TOOLS = {
    "shading": Tool("surface", "", 1, "Surface"),
    "shading_and_dots": _composite("blpo"),
    "line": _composite("linex"),
    "line_and_shading": _composite("yajilin"),
    "line_and_marks": _composite("lineox"),
    "directed_line": _composite("linedir"),
    "line_and_ends": _composite("rassisillai"),
    "bridges": _composite("hashi"),
    "diagonal_line": Tool("line", "2", 3, "Line Diagonal"),
    "free_line": Tool("line", "3", 3, "Line Free"),
    "half_line": Tool("line", "5", 3, "Line Middle"),
    "edge": _composite("edgex"),
    "edge_and_colours": _composite("edgexoi"),
    "edge_and_links": _composite("edgesub"),
    "diagonal_edge": Tool("lineE", "2", 3, "Edge Diagonal"),
    "free_edge": Tool("lineE", "3", 3, "Edge Free"),
    "bar": Tool("wall", "", 3, "Wall"),
    "number": Tool("number", "1", 2, "Number Normal"),
    "sudoku": Tool("sudoku", "1", 9, "Sudoku Normal"),
    "circles": _composite("blwh"),
    # `circles` reaches neither a corner nor a cell that has a given symbol.
    **dict.fromkeys(("circle_symbols", ON_CORNERS), Tool("symbol", "circle_M", 2, "Shape")),
    "triangles": _composite("shaka"),
    "arrows": _composite("arrowS"),
    "ships": _composite("battleship"),
    "stars": _composite("star"),
    "tents": _composite("tents"),
    "magnets": _composite("magnets"),
    "bulbs": _composite("akari"),
    "mines": _composite("mines"),
    "double_mines": _composite("doublemines"),
}
_TOOL_OF_OPTION = {
    "circle": "circles",
    "tri": "triangles",
    "arrow": "arrows",
    "battleship": "ships",
    "star": "stars",
    "tent": "tents",
    "math": "magnets",
    "akari": "bulbs",
    "mine": "mines",
}
_PLAIN_LINES = {"path": Tool("line", "1", 3, "Line Normal"), "edge": Tool("lineE", "1", 3, "Edge Normal")}
_OTHER_TABS = {
    "path_segment": ("Line Diagonal", "Line Free", "Line Middle"),
    "edge_segment": ("Edge Diagonal", "Edge Free"),
    "path_cross": ("Line Helper",),
    "edge_cross": ("Edge Helper",),
    **dict.fromkeys(SMALL_TEXTS[:4], ("Number 1/4",)),
    **dict.fromkeys(SMALL_TEXTS[4:], ("Number Side",)),
}
# The channels that a composite tool draws; the rest draw shapes. Other channels need their own place in the Tab list.
_DRAWS = {
    **dict.fromkeys(("linex", "linedir", "hashi"), ("path", "path_cross")),
    **dict.fromkeys(("yajilin", "lineox", "rassisillai", "tents", "akari"), ("path", "path_cross", "shape")),
    **dict.fromkeys(("edgex", "edgexoi"), ("edge", "edge_cross")),
    "edgesub": ("edge", "path"),
}


class Preset(NamedTuple):
    """Lines of a payload, or their ends."""

    solver_tool: str
    editor_tool: str
    tabs: str
    options: str
    tags: str


def settings_line(options: list[str]) -> str:
    return "{" + ",".join([f'"sol_{option}":true' for option in options]) + "}"


def _plain_tool(channel: str, mark: Mark) -> Tool | None:
    """The tool that draws just this mark."""
    if channel == "fill":
        return TOOLS["shading"]._replace(style=FILLS.codes.get(mark, 1))
    if channel in _PLAIN_LINES:
        return _PLAIN_LINES[channel]._replace(style=STROKES.codes.get(mark, 3))
    if isinstance(mark, Text):
        return TOOLS["number"]
    if isinstance(mark, Shape) and (value := SQUARE_CODECS["symbol"].value(mark)):
        return Tool("symbol", value[1], 2, "Shape")
    name = {"path_segment": "diagonal_line", "edge_segment": "diagonal_edge"}.get(channel)
    return TOOLS["bar"] if channel.startswith("bar") else TOOLS.get(name or "")


def _best_tool(answers: Samples, notes: Samples) -> str | None:
    """The tool that draws the first sample and as many of the others as it can, unless that is the plain one."""
    channel, mark = answers[0]
    everything = answers + notes
    noted = {channel for channel, _ in notes}
    styles = {sample.style for _, sample in everything if isinstance(sample, Shape)}
    is_shaded = any(kind == "fill" and sample in GREYS for kind, sample in everything)
    if channel == "path" or (channel == "fill" and any(kind == "path" for kind, _ in answers)):
        if ("path", "double") in answers:
            return "bridges"
        return "line_and_shading" if is_shaded else "line_and_marks" if styles & {"circle", "cross"} else "line"
    if channel == "fill":
        return "shading_and_dots" if mark in GREYS and "dot" in styles else None
    if channel == "edge":
        if "path" in noted and "edge_cross" not in noted:
            return "edge_and_links"
        return "edge_and_colours" if "fill" in noted else "edge"
    if channel == "text":
        has_candidates = any(isinstance(sample, Text) and sample.size == "candidates" for _, sample in notes)
        return "sudoku" if has_candidates or noted.intersection(SMALL_TEXTS) else None
    return "double_mines" if "two_mines" in styles else _TOOL_OF_OPTION.get(option_for(channel, mark) or "")


@lru_cache(maxsize=512)
def preset(genre: str | None, answers: Samples, notes: Samples, name: str | None) -> Preset:
    tags = compact([tag_of(genre)] if genre else [])
    name = name or (_best_tool(answers, notes) if answers else None)
    if name and name not in TOOLS:
        raise UnsupportedError(f"Penpa+ has no tool {quote(name)}; the tools are {', '.join(TOOLS)}")
    tool = TOOLS[name] if name else _plain_tool(*answers[0]) if answers else None
    if not tool:
        return Preset("", "", "[]", "{}", tags)
    drawn = _DRAWS.get(tool.submode, ("shape",)) if tool.mode == "combi" else ()
    tabs = ["Surface", tool.tab]
    for channel, mark in answers + notes:
        is_drawn = channel in drawn and (channel != "shape" or _is_composite_shape(channel, mark, tool))
        if not is_drawn and not (tool.mode == "sudoku" and isinstance(mark, Text)):
            plain = _plain_tool(channel, mark)
            tabs += _OTHER_TABS.get(channel) or ([plain.tab] if plain else [])
    if tool.mode == "sudoku":
        tabs += ["Sudoku Corner", "Sudoku Centre", TOOLS["number"].tab]  # the Sudoku tools type one digit only
    options = sorted({option for sample in answers if (option := option_for(*sample))})
    choice: list[Any] = [tool.submode, tool.style]
    return Preset(
        f'~"{tool.mode}"~{compact(choice)}',
        ',"pu_a":' + compact({"edit_mode": tool.mode, tool.mode: choice}),
        compact(list(dict.fromkeys(tabs))),
        settings_line(options),
        tags,
    )


def _is_composite_shape(channel: str, mark: Mark, tool: Tool) -> bool:
    """Whether the composite tool draws this shape, or a helper mark that serves as well."""
    if TOOLS.get(_TOOL_OF_OPTION.get(option_for(channel, mark) or "", "")) == tool:
        return True
    return isinstance(mark, Shape) and mark.style in ("dot", "cross", "circle", "water", "two_mines")
