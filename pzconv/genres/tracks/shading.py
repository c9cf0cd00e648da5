"""Roads that are left by shading: Kurarin, Sansa Road and Curving Road."""

from __future__ import annotations

from pzconv.drawing import Shape
from pzconv.errors import TruncatedError
from pzconv.genre import Genre
from pzconv.genres.common import CROSSES_IF_ANY, LIGHT_SHADING_TABLE, PATH_TABLE, SHADING_TABLE
from pzconv.genres.points import MAJORITY_RULE, MAJORITY_TABLE, MajorityPairs, majority
from pzconv.genres.tracks.shared import Recast
from pzconv.layer import given
from pzconv.looks.marks import symbol
from pzconv.model import Data, Puzzle
from pzconv.parts.checks import refuse_misplaced
from pzconv.parts.file import Table
from pzconv.parts.link import Body, LinkPart
from pzconv.parts.packed import Bits
from pzconv.parts.runs import G_TO_Z
from pzconv.regions import CELLS, INNER_CORNERS, INNER_EDGES, INNER_POINTS


class _DotPairs(MajorityPairs):
    """Links from before March 2026 leave the last digit out if it would make the count of digits even."""

    def read(self, body: Body, puzzle: Puzzle) -> None:
        try:
            super().read(body, puzzle)
        except TruncatedError:
            covered = sum(G_TO_Z.find(token) + 1 or 1 for token in body.text[: body.position])
            if not body.at_end or covered != len(INNER_POINTS.of(puzzle).flat) // 2 | 1:
                raise


KURARIN = Genre(
    "kurarin",
    "Kurarin",
    rules="Shade some cells, and draw one loop through the centres of all the others, which never branches or crosses. "
    + MAJORITY_RULE,
    link=[_DotPairs()],
    file=[MAJORITY_TABLE, LIGHT_SHADING_TABLE, PATH_TABLE],
)

between_cells = given("majority", majority.look, INNER_EDGES + INNER_CORNERS)
junction = given("junction", symbol("triangle_down", "white", "medium", also=[Shape("triangle_up", "white")]))


def _junctions_as_dots(puzzle: Puzzle) -> Data:
    return puzzle["majority"] | dict.fromkeys(puzzle["junction"], "shaded")


def _find_junctions(dots: Data, puzzle: Puzzle) -> None:
    in_cells = dots.keys() & CELLS.of(puzzle).index.keys()
    refuse_misplaced(majority, [place for place in in_cells if dots[place] != "shaded"])
    for place, tone in dots.items():
        puzzle["junction" if place in in_cells else "majority"][place] = place in in_cells or tone


def _with_junctions(part: LinkPart | Table) -> Recast:
    """A junction is spelled as a black dot in a cell."""
    return Recast(part, majority, [junction, between_cells], _junctions_as_dots, _find_junctions)


SANSA_ROAD = Genre(
    "sansaroad",
    "Sansa Road",
    rules="Shade some cells so that the rest form one connected road with no 2x2 square. A cell with a triangle is "
    "road and has three road neighbours, and every other road cell has two. " + MAJORITY_RULE,
    link=[_with_junctions(_DotPairs())],
    file=[_with_junctions(MAJORITY_TABLE), LIGHT_SHADING_TABLE],
)

circle = given("circle", symbol("circle", "white", "large"))

CURVING_ROAD = Genre(
    "curving",
    "Curving Road",
    rules="Shade some cells without circles, no two sharing an edge, so that the rest stay connected. Every route over "
    "unshaded cells from one circle to another turns at least twice.",
    link=[Bits(circle)],
    file=[Table(CELLS, ".", {"1": circle}), SHADING_TABLE, CROSSES_IF_ANY],
)
