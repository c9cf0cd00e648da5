"""Paths, edges, bars, crosses and cages."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import hypot
from typing import Any

from pzconv.grid import Place, Segment, ends_of, sides_of
from pzconv.render import pen
from pzconv.render.board import GRID_DASHES, edge_data
from pzconv.render.pen import CELL, HALF, ROUND

# Colour, width and further attributes.
_STROKES = {
    "black": (pen.BLACK, 3, ROUND),
    "green": (pen.GREEN, 3, ROUND),
    "grey": (pen.GREY, 3, ROUND),
    "red": (pen.RED, 3, ROUND),
    "blue": (pen.SKY, 3, ROUND),
    "thick": (pen.BLACK, 5.2, ROUND),
    "thin": (pen.BLACK, 1, ROUND),
    "dotted": (pen.DARK_GREY, 1, GRID_DASHES),
    "fat_dots": (pen.BLACK, 3.4, ' stroke-dasharray="4 6" stroke-dashoffset="2"'),
    "double": (pen.GREEN, 3, ROUND),
    "short": (pen.GREY, 2, ROUND),
    "hairline": (pen.BLACK, 0.8, ROUND),
    "medium": (pen.BLACK, 2, ROUND),
    "wide_grey": (pen.GREY, 12.6, pen.SQUARE),
    "thin_dashed": (pen.BLACK, 1, GRID_DASHES),
    "grey_dashed": (pen.SLATE, 2, ' stroke-dasharray="6.4 3.6" stroke-dashoffset="3.2"'),
    "fat_dashes": (pen.BLACK, 3.4, ' stroke-dasharray="5.6 4.4" stroke-dashoffset="2.8"'),
    "white": (pen.WHITE, 1.2, ""),
}
_CAGE_DASHES = ' stroke-dasharray="4.6 3.6" stroke-dashoffset="2.3"'
_CAGE_STROKES = {
    "dashed": (pen.BLACK, 1, _CAGE_DASHES),
    "solid": (pen.BLACK, 1, ROUND),
    "grey_dashed": (pen.SLATE, 1, _CAGE_DASHES),
    "grey_solid": (pen.SLATE, 1, ROUND),
}
# As in Penpa+, these words change the form of a line only in some channels.
_RESTYLED = {"double": ("path", "edge"), "short": ("path",)}
_CAGE_INSET = 3.6
_DOUBLE_OFFSET = 5.5

# The two ends of a mark, from its key.
ENDS: dict[str, Callable[[Any], Segment]] = {
    "path": sides_of,
    "edge": ends_of,
    "path_segment": lambda ends: ends,
    "edge_segment": lambda ends: ends,
    "bar_horizontal": lambda cell: ((cell[0], cell[1] - 1), (cell[0], cell[1] + 1)),
    "bar_vertical": lambda cell: ((cell[0] - 1, cell[1]), (cell[0] + 1, cell[1])),
}


def cut_corner(ends: Segment) -> tuple[Place, Place] | None:
    """The cell and the corner of a line that joins the midpoints of two adjacent sides."""
    (y1, x1), (y2, x2) = ends
    if abs(y1 - y2) != 1 or abs(x1 - x2) != 1 or (y1 + x1) % 2 == 0:
        return None
    return ((y1, x2), (y2, x1)) if y1 % 2 else ((y2, x1), (y1, x2))


def strokes(channel: str, marks: dict[Any, str], colours: dict[Any, str]) -> str:
    out = []
    for (word, custom), keys in _by_style(marks, colours).items():
        colour, width, more = _STROKES[word]
        if channel.startswith("bar") and more in (ROUND, pen.SQUARE):
            more = ""
        out.append(pen.line(_data(channel, word, keys), custom or colour, width, more))
    return "".join(out)


def _by_style(marks: dict[Any, Any], colours: dict[Any, str]) -> dict[tuple[Any, str | None], list[Any]]:
    groups: dict[tuple[Any, str | None], list[Any]] = {}
    for key, mark in marks.items():
        groups.setdefault((mark, colours.get(key)), []).append(key)
    return groups


def _data(channel: str, word: str, keys: list[Any]) -> str:
    if channel.startswith(_RESTYLED.get(word, ())):
        return "".join([_restyled(word, ENDS[channel](key)) for key in keys])
    if channel == "edge":
        return edge_data(keys)
    if channel == "path":
        return "".join(
            [f"M{x * HALF - HALF} {y * HALF}h40" if y % 2 else f"M{x * HALF} {y * HALF - HALF}v40" for y, x in keys]
        )
    return "".join([_segment(ends, channel == "path_segment") for ends in map(ENDS[channel], keys)])


def _segment(ends: Segment, curved: bool) -> str:
    (y1, x1), (y2, x2) = ends
    join = "L"
    if curved and (turn := cut_corner(ends)):
        y, x = turn[1]
        clockwise = (x1 - x) * (y2 - y) > (y1 - y) * (x2 - x)
        join = f"A{HALF} {HALF} 0 0 {clockwise:d} "
    return f"M{x1 * HALF} {y1 * HALF}{join}{x2 * HALF} {y2 * HALF}"


def _restyled(word: str, ends: Segment) -> str:
    (x1, y1), (x2, y2) = map(pen.point_of, ends)
    dx, dy = x2 - x1, y2 - y1
    if word == "short":
        return pen.through([(x1 + dx / 5, y1 + dy / 5), (x2 - dx / 5, y2 - dy / 5)])
    aside = _DOUBLE_OFFSET / (hypot(dx, dy) or 1)
    return "".join(pen.through([(x1 - k * dy, y1 + k * dx), (x2 - k * dy, y2 + k * dx)]) for k in (aside, -aside))


def crosses(marks: dict[Place, bool], colours: dict[Place, str]) -> str:
    return "".join(
        pen.line(
            "".join([f"M{x * HALF - 5} {y * HALF - 5}l10 10m0-10l-10 10" for y, x in keys]), custom or pen.GREEN, 1
        )
        for (_, custom), keys in _by_style(marks, colours).items()
    )


def cages(marks: dict[Segment, str], colours: dict[Segment, str]) -> str:
    out = []
    for (word, custom), keys in _by_style(marks, colours).items():
        colour, width, more = _CAGE_STROKES[word]
        out.append(pen.line("".join(map(_cage_line, keys)), custom or colour, width, more))
    return "".join(out)


def _cage_line(spots: Iterable[Place]) -> str:
    def length(quarters: int) -> float:
        return quarters // 4 * CELL + (_CAGE_INSET if quarters % 4 < 2 else CELL - _CAGE_INSET)

    return pen.through((length(x), length(y)) for y, x in spots)
