"""Bunnyhop. Penpa+ cannot draw a hop, so it is the edge that it spans and a stalk into the cell that it passes."""

from __future__ import annotations

from collections.abc import Iterable

from pzconv.drawing import GridStyle, Mark, Text
from pzconv.genre import Genre
from pzconv.genres.common import BLOCKED_IF_ANY, blocked, no_fence
from pzconv.genres.tracks.shared import beyond
from pzconv.grid import STEPS, Place, edges_of, ends_of, segment
from pzconv.layer import answer, note
from pzconv.looks.base import Look, Scene
from pzconv.looks.marks import each_style
from pzconv.model import Data
from pzconv.parts.file import Table
from pzconv.parts.numbers import flag_sums
from pzconv.regions import ALL_EDGES, CELLS, lattice
from pzconv.values import DIRECTION_SETS, DIRECTIONS, one_of

_CORNERS = ("up_left", "up_right", "down_left", "down_right")  # in the order of their tokens
_SIDE_TEXTS = dict(zip(STEPS, ("text_top", "text_bottom", "text_left", "text_right"), strict=True))


def _hands(edge: Place) -> tuple[str, str]:
    return ("left", "right") if edge[0] % 2 else ("up", "down")


class _Hops(Look):
    """The value is the way from the edge to its cell. A solver need draw only the edges, which decide the rest."""

    on = ALL_EDGES
    values = staticmethod(DIRECTIONS)

    def draw(self, data: Data, scene: Scene) -> None:
        for edge, way in data.items():
            centre = beyond(edge, way)
            if scene.medium == "picture":
                scene["edge_segment"].update({segment(end, centre): "green" for end in ends_of(edge)})
                continue
            scene["edge"][edge] = "green"
            if scene.medium == "editor" and way in _hands(edge):
                scene["path_segment"][segment(edge, centre)] = "grey"

    def claim(self, data: Data, scene: Scene) -> None:
        drawn = [edge for edge in scene["edge"] if edge in scene.places]
        for edge in drawn:
            for way in _hands(edge):
                if edge not in data and scene["path_segment"].pop(segment(edge, beyond(edge, way)), None):
                    data[edge] = way
        free = CELLS.of(scene.puzzle).index.keys() - scene.puzzle["blocked"].keys()
        free -= {beyond(edge, way) for edge, way in data.items()}
        waiting = set(drawn) - data.keys()
        while drawn:  # an edge with one free cell beside it takes that cell
            edge = drawn.pop()
            ways = [way for way in _hands(edge) if beyond(edge, way) in free]
            if edge in waiting and len(ways) == 1:
                data[edge] = ways[0]
                waiting.remove(edge)
                free.remove(beyond(edge, ways[0]))
                drawn += edges_of(beyond(edge, ways[0]))
        scene.erase({"edge": data})

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return [("edge", "green")]


class _SideCrosses(Look):
    """A small cross inside each of these sides of the cell."""

    values = staticmethod(one_of(*DIRECTION_SETS))
    _cross = Text("×", "green")

    def draw(self, data: Data, scene: Scene) -> None:
        for place, sides in data.items():
            for side in sides:
                scene[_SIDE_TEXTS[side]][place] = self._cross

    def claim(self, data: Data, scene: Scene) -> None:
        for side, channel in _SIDE_TEXTS.items():
            for place, mark in list(scene[channel].items()):
                if mark == self._cross and place in scene.places:
                    data[place] = (*data.get(place, ()), side)
                    del scene[channel][place]


hop = answer("hop", _Hops())
unused_sides = note("unused_sides", _SideCrosses())
used_corner = note("used_corner", each_style("grey_long_arrow", _CORNERS))


_NOTE_TOKENS = flag_sums(
    {16 * code: used_corner(corner) for code, corner in enumerate(_CORNERS, 1)},
    dict(enumerate(map(unused_sides, DIRECTION_SETS), 1)),
)

BUNNYHOP = Genre(
    "bunnyhop",
    "Bunnyhop",
    aliases=["bnuuyhop"],
    rules="Draw one loop along the grid lines that never touches itself. Each edge of the loop is a hop through one of "
    "the white cells beside it, and every white cell is hopped through exactly once.",
    link=[BLOCKED_IF_ANY],
    file=[
        Table(CELLS, ".", {"#": blocked}),
        Table(lattice(1, 0), "0", {"1": hop("left"), "2": hop("right"), "-1": no_fence}),
        Table(lattice(0, 1), "0", {"1": hop("up"), "2": hop("down"), "-1": no_fence}),
        Table(CELLS, "0", _NOTE_TOKENS),
    ],
    style=GridStyle(frame=False),
)
