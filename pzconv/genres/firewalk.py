"""Fire Walk. Penpa+ has no arcs, so a turn on fire is drawn by cutting the corner."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator

from pzconv.drawing import FILLS, Shape
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import VISIT_ALL, no_open_path
from pzconv.grid import Place, Segment, edges_of, segment, sides_of
from pzconv.layer import answer, given, note
from pzconv.looks.base import Also, Look, Scene
from pzconv.looks.marks import Choice, FullSquare, each_style, fill, line, outlined, symbols
from pzconv.looks.text import Number, Texts
from pzconv.model import Data, Puzzle
from pzconv.parts.file import Flag, Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.packed import Bits
from pzconv.parts.runs import Runs
from pzconv.parts.spelling import codes
from pzconv.regions import ALL_EDGES, CELLS, CORNERS, INNER_EDGES
from pzconv.shapes import SLOPES
from pzconv.values import one_of

_LATER_CHANNELS = ("path", "path_segment", "edge_segment", "bar_vertical")


def lawful_bends(puzzle: Puzzle) -> Data:
    """How the path turns on each fire cell, going by its plain lines.

    Two turns on one cell wrap the two corners outside the loop. A corner is inside if an odd number of lines lie to
    its left.
    """
    path, bends = puzzle["path"], {}
    crossings: dict[int, list[int]] | None = None
    for y, x in puzzle["fire"] if path else ():
        up, down, left, right = (y - 1, x) in path, (y + 1, x) in path, (y, x - 1) in path, (y, x + 1) in path
        if up and down and left and right:
            if crossings is None:
                crossings = {}
                for row, col in sorted(edge for edge in path if edge[1] % 2):
                    crossings.setdefault(row, []).append(col)
            bends[y, x] = SLOPES[bisect(crossings[y - 1], x - 1) % 2]
        elif up != down and left != right:
            bends[y, x] = SLOPES[up != left]
    return bends


def _corner_cuts(place: Place, slope: str) -> list[Segment]:
    up, down, left, right = edges_of(place)
    return [(up, left), (right, down)] if slope == "rising" else [(up, right), (left, down)]


def _diagonal(place: Place, slope: str) -> Segment:
    y, x = place
    return ((y - 1, x + 1), (y + 1, x - 1)) if slope == "rising" else ((y - 1, x - 1), (y + 1, x + 1))


class _Loop(Choice):
    """The path. Where plain lines would mislead, they stop at the cell's sides and are joined as its bend says."""

    def __init__(self) -> None:
        super().__init__("path", {True: "green"})

    def draw(self, data: Data, scene: Scene) -> None:
        super().draw(data, scene)
        if scene.medium == "check":
            return
        joins = dict(self._joins(data, scene))
        for place, inside in joins.items():
            scene["path_segment"].update(dict.fromkeys(inside, "green"))
            for edge in edges_of(place):
                if scene["path"].pop(edge, None):
                    ends = [end for end in sides_of(edge) if end not in joins]
                    scene["path_segment"].update({segment(end, edge): "green" for end in ends})

    def _joins(self, path: Data, scene: Scene) -> Iterator[tuple[Place, list[Segment]]]:
        bends, turns = scene.puzzle["bend"], lawful_bends(scene.puzzle)
        for place, slope in turns.items():
            twice = all(edge in path for edge in edges_of(place))
            bend = bends.get(place)
            if twice and not bend:
                # Four plain lines would be read as the lawful pairing, so a straight crossing is made of bars.
                scene["bar_vertical"][place] = scene["bar_horizontal"][place] = "green"
                yield place, []
            elif bend == "unjoined":
                yield place, []
            elif twice or scene.medium == "picture":
                cuts = _corner_cuts(place, bend if bend and twice else slope)
                yield place, [cut for cut in cuts if cut[0] in path and cut[1] in path]

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        segments, bends = scene.sheet.get("path_segment"), scene.puzzle["bend"]
        for place in scene.puzzle["fire"] if segments else ():
            assert segments is not None
            for edge in edges_of(place):
                if segments.pop(segment((2 * edge[0] - place[0], 2 * edge[1] - place[1]), edge), None):
                    data[edge] = True
                    if not segments.pop(segment(place, edge), None):
                        bends.setdefault(place, "unjoined")
            for slope in SLOPES:
                for cut in _corner_cuts(place, slope):
                    if segments.pop(cut, None):
                        data.update(dict.fromkeys(cut, True))
                        bends[place] = slope
            if place in scene["bar_vertical"] and place in scene["bar_horizontal"]:
                data.update(dict.fromkeys(edges_of(place), True))


class _Bends(Look):
    """Drawn by _Loop. Read from its corner cuts, from a slash between the turns, or else from the centre rule."""

    late = True
    values = staticmethod(one_of(*SLOPES, "unjoined"))
    _slashes = Also(*(each_style(name, SLOPES) for name in ("stroke", "diagonal", "thin_slash", "dashed_slash")))

    def draw(self, data: Data, scene: Scene) -> None:
        return

    def claim(self, data: Data, scene: Scene) -> None:
        if not scene.loose and any(map(scene.sheet.get, _LATER_CHANNELS)):
            return  # these marks bring on a second pass, in which more of the path may turn up
        puzzle, path = scene.puzzle, scene.puzzle["path"]
        slashes: Data = {}
        self._slashes.claim(slashes, Scene(puzzle, scene.sheet, loose=True))
        crossed = scene["bar_vertical"].keys() & scene["bar_horizontal"].keys()
        for place, lawful in lawful_bends(puzzle).items():
            twice = all(edge in path for edge in edges_of(place))
            drawn = [slope for slope in SLOPES if scene["edge_segment"].pop(_diagonal(place, slope), None)]
            if place in crossed:
                data.pop(place, None)
                del scene["bar_vertical"][place], scene["bar_horizontal"][place]
            elif twice and (slash := slashes.get(place) or next(iter(drawn), None)):
                data[place] = slash
            elif place not in data or (twice and data[place] == "unjoined"):
                data[place] = lawful
        self._slashes.draw({place: slope for place, slope in slashes.items() if place not in data}, scene)


class _Fire(Also):
    """Shading, a square or the emoji. Some setters draw a box round every fire cell."""

    def claim(self, data: Data, scene: Scene) -> None:
        earlier = set(data)
        super().claim(data, scene)
        if drawn := scene.sheet.get("edge"):
            inner, boxes = INNER_EDGES.of(scene.puzzle).index, {}
            for edge in (edge for place in data if place not in earlier for edge in edges_of(place)):
                # The first pass has already taken the outline of its own cells away.
                if edge not in drawn and edge in inner and earlier.isdisjoint(sides_of(edge)):
                    return
                boxes[edge] = True
            scene.erase({"edge": boxes})


_FLAMES = ("red", "orange", "yellow", "pink")

fire = given(
    "fire",
    outlined(_Fire(fill("red", FILLS, _FLAMES), FullSquare("grey", "red", "black"), Texts({True: "🔥"}))),
)
walk_length = given("walk_length", Number())
loop = answer("path", Also(_Loop(), line()), ALL_EDGES)
bend = answer("bend", _Bends(), checked=False)
corner_dot = note(
    "corner_dot",
    symbols({"filled": Shape("circle", "green", "tiny"), "hollow": Shape("circle", "white", "tiny")}),
    CORNERS,
)

FIREWALK = Genre(
    "firewalk",
    "Fire Walk",
    rules="Draw one loop through cell centres that visits every numbered cell. The loop turns on each red fire cell "
    "that it enters. It may enter a fire cell twice, with two turns that do not touch, only if the centre of that "
    "cell is inside the loop. Elsewhere it never branches or crosses. A number gives the length, in cells, of the "
    "fire-free stretch of loop that it lies on.",
    options=[VISIT_ALL],
    link=[Bits(fire), Runs(CELLS, hexes(walk_length))],
    file=[
        Flag(VISIT_ALL),
        Table(
            CELLS,
            ".",
            {"#": fire, "A": fire & bend("rising"), "B": fire & bend("falling"), "C": fire & bend("unjoined")},
            numbers(walk_length),
        ),
        Table(ALL_EDGES, "0", {"1": loop, "-1": no_open_path}),
        Table(CORNERS, "0", codes(corner_dot, "filled", "hollow"), optional=True),
    ],
    style=DASHED,
)
