"""Roads that are left by shading: Kurarin, Sansa Road and Curving Road."""

from __future__ import annotations

from pzconv.drawing import Shape
from pzconv.errors import TruncatedError
from pzconv.genre import Genre
from pzconv.genres.common import PATH_TABLE, SHADING_TABLE, no_path
from pzconv.genres.tracks.shared import Recast, refuse_misplaced
from pzconv.layer import given
from pzconv.looks.marks import symbol, symbols
from pzconv.model import Data, Puzzle
from pzconv.parts.file import Table
from pzconv.parts.link import Body, LinkPart, LinkText
from pzconv.parts.numbers import hexes
from pzconv.parts.packed import Bits
from pzconv.parts.runs import G_TO_Z, Runs
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS, INNER_CORNERS, INNER_EDGES, INNER_POINTS, Region

_TONES = ("black", "grey", "white")  # in the order of their tokens
_DOTS = symbols(
    {
        "black": Shape("circle", "black", "tiny"),
        "grey": Shape("circle", "grey_outlined", "tiny"),
        "white": Shape("circle", "white", "tiny"),
    }
)

dot = given("dot", _DOTS, INNER_POINTS)
_pair = given("dots", _DOTS)  # held only while a link is read or written


class _DotPairs(LinkPart):
    """Two points to a hex digit. The last point has a digit to itself.

    Links from before March 2026 leave that digit out if it would make the count of digits even.
    """

    layers = (dot,)
    _pairs = Runs(Region(lambda grid: [INNER_POINTS.on(grid).flat[::2]]), hexes(_pair, unknown=None, high=15))

    def read(self, body: Body, puzzle: Puzzle) -> None:
        points, dots, pairs = INNER_POINTS.of(puzzle), puzzle[dot.name], Puzzle(None, puzzle.grid)
        try:
            self._pairs.read(body, pairs)
        except TruncatedError:
            covered = sum(G_TO_Z.find(token) + 1 or 1 for token in body.text[: body.position])
            if not body.at_end or covered != len(points.flat) // 2 | 1:
                raise
        finally:
            for place, pair in pairs[_pair.name].items():
                at = points.index[place]
                for point, code in zip(points.flat[at : at + 2], divmod(pair, 4), strict=False):
                    if code:
                        dots[point] = _TONES[code - 1]

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        points = INNER_POINTS.of(puzzle)
        pairs: Data = {}
        for place, tone in puzzle[dot.name].items():
            at, code = points.index[place], _TONES.index(tone) + 1
            first = points.flat[at - at % 2]
            pairs[first] = pairs.get(first, 0) + (code if at % 2 else 4 * code)
        self._pairs.write(Puzzle(None, puzzle.grid, {_pair.name: pairs}), out)


_DOT_TABLE = Table(INNER_POINTS, ".", codes(dot, *_TONES), spaced=False)
_MAJORITY = (
    "Of the cells that a dot touches, most are shaded if it is black, most are unshaded if it is white, and exactly "
    "half are shaded if it is grey."
)

KURARIN = Genre(
    "kurarin",
    "Kurarin",
    rules="Shade some cells, and draw one loop through the centres of all the others, which never branches or crosses. "
    f"{_MAJORITY}",
    link=[_DotPairs()],
    file=[_DOT_TABLE, SHADING_TABLE, PATH_TABLE],
)

dot_between_cells = given("dot", _DOTS, INNER_EDGES + INNER_CORNERS)
junction = given("junction", symbol("triangle_down", "white", "medium", also=[Shape("triangle_up", "white")]))


def _junctions_as_dots(puzzle: Puzzle) -> Data:
    return puzzle["dot"] | dict.fromkeys(puzzle["junction"], "black")


def _find_junctions(dots: Data, puzzle: Puzzle) -> None:
    in_cells = dots.keys() & CELLS.of(puzzle).index.keys()
    refuse_misplaced(dot, [place for place in in_cells if dots[place] != "black"])
    for place, tone in dots.items():
        puzzle["junction" if place in in_cells else "dot"][place] = place in in_cells or tone


def _with_junctions(part: LinkPart | Table) -> Recast:
    """A junction is spelled as a black dot in a cell."""
    return Recast(part, dot, [junction, dot_between_cells], _junctions_as_dots, _find_junctions)


SANSA_ROAD = Genre(
    "sansaroad",
    "Sansa Road",
    rules="Shade some cells so that the rest form one connected road with no 2x2 square. A cell with a triangle is "
    "road and has three road neighbours, and every other road cell has two. " + _MAJORITY,
    link=[_with_junctions(_DotPairs())],
    file=[_with_junctions(_DOT_TABLE), SHADING_TABLE],
)

circle = given("circle", symbol("circle", "white", "large"))

CURVING_ROAD = Genre(
    "curving",
    "Curving Road",
    rules="Shade some cells without circles, no two sharing an edge, so that the rest stay connected. Every route over "
    "unshaded cells from one circle to another turns at least twice.",
    link=[Bits(circle)],
    file=[Table(CELLS, ".", {"1": circle}), SHADING_TABLE, Table(INNER_EDGES, "0", {"-1": no_path}, optional=True)],
)
