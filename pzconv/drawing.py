"""What a board looks like, in words that no app owns.

A sheet maps each channel to its marks. The channels, with their keys and marks:

| Channel                          | Key                        | Mark                                        |
|----------------------------------|----------------------------|---------------------------------------------|
| fill                             | cell                       | a word of FILLS, or a tuple of them         |
| text, text_2                     | cell, corner or edge       | Text; `_2` is a second item on the place    |
| each of SMALL_TEXTS              | cell                       | Text                                        |
| shape, shape_2                   | cell, corner or edge       | Shape                                       |
| path                             | the edge that it crosses   | a word of STROKES; joins two cell centres   |
| edge                             | the edge that it lies on   | a word of STROKES; joins two corners        |
| path_segment, edge_segment       | Segment                    | a word of STROKES; any other straight line  |
| path_cross, edge_cross           | edge                       | True                                        |
| bar_horizontal, bar_vertical     | cell                       | a word of STROKES; from side to side        |
| hidden_edge                      | edge                       | True: no grid line here                     |
| gap                              | cell on the board          | True: the cell is not part of the grid      |
| extra_cell                       | cell beyond the frame      | True: the cell is part of the grid          |
| cage                             | Segment, in quarter cells  | a word of CAGE_STROKES                      |
| each of FIGURES                  | a serial number            | a tuple of places                           |
| stray                            | cell, corner or edge       | Raw: items on points not meant for them     |

Any mark may also be Raw. On an OtherGrid a key is a point number or a pair of them; all small texts are in
`small_text` and all bars in `bar`.
"""

from __future__ import annotations

import re
from itertools import chain, repeat
from operator import itemgetter
from typing import Any, NamedTuple

from pzconv.grid import Grid, OtherGrid, Segment, ends_of

Mark = Any
Sheet = dict[str, dict[Any, Mark]]

GREYS = ("dark_grey", "grey", "light_grey", "black")
FILLS = (*GREYS, "green", "blue", "red", "yellow", "pink", "orange", "purple", "brown")
STROKES = (
    *("black", "green", "grey", "red", "blue", "thick", "thin", "dotted", "fat_dots", "double", "short"),
    *("hairline", "medium", "wide_grey", "thin_dashed", "grey_dashed", "fat_dashes", "white"),
)
CAGE_STROKES = ("dashed", "solid", "grey_dashed", "grey_solid")
INKS = ("black", "green", "grey", "white", "light_blue", "blue", "red", "outline")
BACKED_INKS = ("on_patch", "in_white_disc", "in_black_disc", "in_red_disc")
TEXT_SIZES = ("normal", "large", "medium", "small", "long", "tapa", "candidates", "arrow")
CORNER_TEXTS = ("text_top_left", "text_top_right", "text_bottom_left", "text_bottom_right")
SIDE_TEXTS = ("text_top", "text_right", "text_left", "text_bottom")
SMALL_TEXTS = CORNER_TEXTS + SIDE_TEXTS
FIGURES = ("thermometer", "bulbless_thermometer", "circled_arrow", "arrow", "band", "killer_cage", "polygon")
MOST_FIGURES = 20_000  # serial numbers stay below this


class Text(NamedTuple):
    """`long` text starts at its place and runs right; `tapa` arranges up to four characters in a cell.

    The text of `candidates` is the digits that are present, in order.
    """

    text: str
    ink: str = "black"
    size: str = "normal"
    arrow: str | None = None  # a direction, with the size `arrow`
    heading: str | None = None  # the direction in which turned text runs


class Shape(NamedTuple):
    """A symbol; `pzconv.shapes` lists the names with their styles and sizes."""

    name: str
    style: Any  # a word, or a tuple of the parts that are present
    size: str | None = None
    under_lines: bool = False


class Raw(NamedTuple):
    """A mark that we have no words for, as JSON text in its own format's terms."""

    format: str
    payload: str


class GridStyle(NamedTuple):
    lines: str = "solid"  # solid, dashed or none
    dots: bool = False
    frame: bool = True


class Margins(NamedTuple):
    """Room round the board, in cells."""

    top: int = 0
    bottom: int = 0
    left: int = 0
    right: int = 0


class View(NamedTuple):
    """How the stored board is shown: turned clockwise by degrees, then mirrored."""

    rotation: int = 0
    mirror_left_right: bool = False
    mirror_up_down: bool = False


_PLAIN_STYLE, _NO_MARGINS, _AS_STORED = GridStyle(), Margins(), View()


class Drawing:
    """A board with the setter's sheet and the solver's. `grid` leaves the margins out."""

    def __init__(
        self,
        grid: Grid | OtherGrid,
        given: Sheet | None = None,
        answer: Sheet | None = None,
        *,
        style: GridStyle = _PLAIN_STYLE,
        margins: Margins = _NO_MARGINS,
        view: View = _AS_STORED,
        colours: dict[str, Sheet] | None = None,
        edge_order: tuple[int, ...] | None = None,
    ) -> None:
        self.grid = grid
        self.given = given or {}
        self.answer = answer or {}
        self.style = style
        self.margins = margins
        self.view = view
        # For "given" and "answer", CSS colours that override the mark in the same channel and place.
        self.colours = colours or {}
        # If the answer's channels list their marks as they were drawn: how many edges preceded each edge segment.
        self.edge_order = edge_order

    def replace(self, **changes: Any) -> Drawing:
        """A shallow copy with some fields changed."""
        return Drawing(**{**vars(self), **changes})

    def _fields(self) -> dict[str, Any]:
        sheets = {"given": without_empty(self.given), "answer": without_empty(self.answer)}
        return {**vars(self), **sheets, "edge_order": None}  # the order of drawing does not show

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Drawing) and self._fields() == other._fields()

    def __repr__(self) -> str:
        given, answer = (sum(map(len, sheet.values())) for sheet in (self.given, self.answer))
        return f"<Drawing {self.grid}, {given} given marks, {answer} answer marks>"


def without_empty(sheet: Sheet) -> Sheet:
    return {channel: marks for channel, marks in sheet.items() if marks}


def edges_as_drawn(sheet: Sheet, edge_order: tuple[int, ...]) -> dict[Segment, Mark]:
    """The marks of `edge` and `edge_segment` together, all as segments, in the order of drawing."""
    edges = [(turn, ends_of(edge), mark) for turn, (edge, mark) in enumerate(sheet.get("edge", {}).items())]
    turns = chain(edge_order, repeat(len(edges)))
    segments = [(next(turns), ends, mark) for ends, mark in sheet.get("edge_segment", {}).items()]
    return {ends: mark for _, ends, mark in sorted(segments + edges, key=itemgetter(0))}


def is_colour(value: object) -> bool:
    """Whether this is a CSS colour and nothing more, and so safe to put in a picture."""
    return isinstance(value, str) and bool(re.fullmatch(r"#[0-9a-fA-F]{3,8}|(rgb|hsl)a?\([0-9.,% ]{5,60}\)", value))
