"""Genres in which the line slides over ice: Icebarn, Icelom and Barns."""

from __future__ import annotations

from pzconv.drawing import FILLS, Shape, Text
from pzconv.errors import InputError
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import PATH_TABLE, WALL_TABLE, WALLS, directed, no_open_path, open_path
from pzconv.genres.tracks.shared import DECIMAL_FIELD, Label, Recast, beyond
from pzconv.grid import STEPS, Grid, Place, label
from pzconv.layer import Layer, given
from pzconv.looks.base import Look, Scene
from pzconv.looks.marks import fill, gist, outlined, symbols
from pzconv.looks.text import Number
from pzconv.model import Data, Puzzle
from pzconv.parts.checks import refuse_misplaced
from pzconv.parts.file import FilePart, FileText, Lines, Table
from pzconv.parts.link import Body, LinkPart, LinkText, Marker
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.packed import Bits
from pzconv.parts.runs import Runs
from pzconv.parts.spacings import Spacings
from pzconv.regions import ALL_EDGES, CELLS, FRAME, INNER_EDGES, lattice

_OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}


def _outwards(edge: Place) -> str:
    y, x = edge
    return ("right" if x else "left") if y % 2 else ("down" if y else "up")


class _Door(Look):
    """An arrow across the frame, with its word outside. Either one is enough on reading."""

    on = FRAME

    def __init__(self, word: str, *, inwards: bool) -> None:
        self.word = word
        self.inwards = inwards

    def direction(self, edge: Place) -> str:
        return _OPPOSITE[_outwards(edge)] if self.inwards else _outwards(edge)

    def draw(self, data: Data, scene: Scene) -> None:
        for edge in data:
            way = _outwards(edge)
            # Beside a number, the arrow keeps outside the frame.
            shift = int(beyond(edge, way, -1) in scene.puzzle.layers.get(visit_order.name, ()))
            scene["shape"][beyond(edge, way, shift)] = Shape("long_arrow", self.direction(edge))
            scene["text"][beyond(edge, way, 2 + shift)] = Text(self.word, size="medium")

    def claim(self, data: Data, scene: Scene) -> None:
        for channel in ("shape", "text"):
            for place, mark in list(scene[channel].items()):
                edge = _facing(place, scene.puzzle.board)
                if edge not in scene.places:
                    continue
                is_word = isinstance(mark, Text) and mark.text.strip().upper() == self.word
                if is_word or gist(mark) == ("arrow", self.direction(edge)):
                    data[edge] = True
                    del scene[channel][place]


def _facing(place: Place, grid: Grid) -> Place:
    """The nearest place on the board."""
    return min(max(place[0], 0), 2 * grid.rows), min(max(place[1], 0), 2 * grid.cols)


_ENTRANCE, _EXIT = _Door("IN", inwards=True), _Door("OUT", inwards=False)

visit_order = given("visit_order", Number())
ice = given("ice", outlined(fill("blue", FILLS)))
entrance = given("entrance", _ENTRANCE, exactly=1)
way_out = given("exit", _EXIT, exactly=1)
arrow = given("arrow", symbols({way: Shape("long_arrow", way) for way in STEPS}), INNER_EDGES)


def _place_door(puzzle: Puzzle, door: Layer, number: int) -> None:
    edges = FRAME.of(puzzle).flat
    if not 0 <= number < len(edges):
        raise InputError(f"the {door.words} is not on the frame of a board of {puzzle.grid}")
    puzzle[door.name][edges[number]] = True


def _door_number(puzzle: Puzzle, door: Layer) -> int:
    return FRAME.of(puzzle).index[min(puzzle[door.name], default=(0, 1))]


class _DoorFields(LinkPart):
    """The entrance and the exit, numbered along the frame's top, bottom, left and right."""

    layers = (entrance, way_out)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        for door in self.layers:
            _place_door(puzzle, door, int(body.take("/" + DECIMAL_FIELD, f"the {door.words}")[1:]))

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        out.body += f"/{_door_number(puzzle, entrance)}/{_door_number(puzzle, way_out)}"


class _DoorLines(FilePart):
    """As in a link, but numbered after the inner edges."""

    layers = (entrance, way_out)

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        for door in self.layers:
            number = int(lines.take(f"the {door.words}", "[0-9]{1,9}"))
            _place_door(puzzle, door, number - len(INNER_EDGES.of(puzzle).flat))

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        out.lines += [str(len(INNER_EDGES.of(puzzle).flat) + _door_number(puzzle, door)) for door in self.layers]


def _doors_differ(puzzle: Puzzle) -> None:
    for edge in puzzle["entrance"].keys() & puzzle["exit"].keys():
        raise InputError(f"the entrance and the exit are both at {label(edge)}")


def _door_arrows(puzzle: Puzzle) -> Data:
    doors = (("entrance", _ENTRANCE), ("exit", _EXIT))
    return {edge: look.direction(edge) for name, look in doors for edge in puzzle[name]}


def _keep_inner_arrows(arrows: Data, puzzle: Puzzle) -> None:
    inner, doors = INNER_EDGES.of(puzzle).index, _door_arrows(puzzle)
    refuse_misplaced(arrow, [edge for edge in arrows if edge not in inner and arrows[edge] != doors.get(edge)])
    puzzle["arrow"].update({edge: way for edge, way in arrows.items() if edge in inner})


# The file's arrow tables repeat the two doors.
_ARROW_TABLES = [
    Recast(
        Table(edges, "0", {"1": arrow(back), "2": arrow(_OPPOSITE[back])}),
        arrow,
        [arrow],
        lambda puzzle: puzzle["arrow"] | _door_arrows(puzzle),
        _keep_inner_arrows,
    )
    for edges, back in ((lattice(1, 0), "left"), (lattice(0, 1), "up"))
]
_ROUTE_TABLE = Table(ALL_EDGES, "0", directed(open_path, no_open_path))
_ROUTE = "Draw one path through cell centres that comes in across the frame at IN and leaves it at OUT. "
_SLIDING = "It goes straight on blue ice and may cross itself there, but never branches or crosses elsewhere. "
_EVERY_PATCH = "It enters each connected patch of ice at least once"

ICEBARN = Genre(
    "icebarn",
    "Icebarn",
    rules=_ROUTE + _SLIDING + _EVERY_PATCH + ", and passes along every arrow in the way that it points.",
    link=[
        Bits(ice),
        Spacings([arrow("left"), arrow("up")], INNER_EDGES, "z", 35, closed=True),
        Spacings([arrow("right"), arrow("down")], INNER_EDGES, "z", 35, closed=True),
        _DoorFields(),
    ],
    file=[_DoorLines(), Table(CELLS, "0", {"1": ice}), *_ARROW_TABLES, _ROUTE_TABLE],
    style=DASHED,
    checks=[_doors_differ],
)

_ICELOM_LINK = [Bits(ice), Runs(CELLS, hexes(visit_order)), _DoorFields()]
_ICELOM_TABLE = Table(
    CELLS,
    ".",
    {"i": ice},
    numbers(visit_order, unknown="?"),
    numbers(visit_order, prefix="i", unknown="i?", along=ice),
)
_IN_ORDER = "passes the numbers from lowest to highest; a ? is one of them."

ICELOM = Genre(
    "icelom",
    "Icelom",
    rules=_ROUTE + _SLIDING + "It visits every white cell, and " + _IN_ORDER,
    link=[Marker("a"), *_ICELOM_LINK],
    file=[_DoorLines(), Label("allwhite"), _ICELOM_TABLE, _ROUTE_TABLE],
    style=DASHED,
    checks=[_doors_differ],
    genre_of_link=lambda body: "icelom" if "a" in body.flags else "icelom2",
    genre_of_file=lambda lines: "icelom2" if lines.peek(2) == "skipwhite" else "icelom",
)

ICELOM2 = Genre(
    "icelom2",
    "Icelom 2",
    rules=_ROUTE + _SLIDING + _EVERY_PATCH + ", and " + _IN_ORDER,
    link=_ICELOM_LINK,
    file=[_DoorLines(), Label("skipwhite", "allwhite"), _ICELOM_TABLE, _ROUTE_TABLE],
    style=DASHED,
    checks=[_doors_differ],
)

open_ice = given("ice", fill("blue", FILLS))  # an outline would pass for walls

BARNS = Genre(
    "barns",
    "Barns",
    rules="Draw one loop through the centres of all cells that never passes a thick wall. " + _SLIDING.strip(),
    link=[Bits(open_ice), WALLS],
    file=[Table(CELLS, ".", {"1": open_ice}), WALL_TABLE, PATH_TABLE],
    style=DASHED,
)
