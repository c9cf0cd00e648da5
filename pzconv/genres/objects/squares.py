"""Evolmino and Patchwork, which are built of squares."""

from __future__ import annotations

from collections.abc import Container
from itertools import pairwise

from pzconv.drawing import Mark, Shape, Sheet
from pzconv.errors import InputError
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import DIVISION_TABLE, SHADING, blocked, lightly_shaded
from pzconv.genres.objects.shared import empty
from pzconv.grid import STEPS, Place, label
from pzconv.layer import answer, given
from pzconv.looks.base import Also, Backed, Look, Scene, Trimmed
from pzconv.looks.marks import each_style, fill, symbol
from pzconv.looks.text import Number
from pzconv.model import Data, Puzzle
from pzconv.parts.file import Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.packed import Trits
from pzconv.parts.runs import Runs
from pzconv.parts.spacings import Spacings
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS, INNER_EDGES, INNER_HORIZONTAL_EDGES, INNER_VERTICAL_EDGES
from pzconv.values import DIRECTIONS

_DIRECTION_OF = {step: direction for direction, step in STEPS.items()}
_HEADS = each_style("long_arrow", STEPS)


class _Arrows(Look):
    """Black lines with a head on the last step. Penpa+'s own long arrows are read, but are too pale for grey cells."""

    on = INNER_EDGES
    values = staticmethod(DIRECTIONS)

    def draw(self, data: Data, scene: Scene) -> None:
        starts = {_beside(edge, way, -1) for edge, way in data.items()}
        heads = {edge: way for edge, way in data.items() if _beside(edge, way, 1) not in starts}
        scene["path"].update(dict.fromkeys(data, "black"))
        # Where arrows fork, meet or close, every step needs a head.
        _HEADS.draw(heads if _traced_back(heads, data) == data else data, scene)

    def claim(self, data: Data, scene: Scene) -> None:
        lines, heads = {edge for edge, stroke in scene["path"].items() if stroke == "black"}, Data()
        _HEADS.claim(heads, scene)
        data.update(_traced_back(heads, lines & scene.places.keys()))
        scene.erase({"path": dict.fromkeys(lines & data.keys())})
        for serial, figure in list(scene["arrow"].items()):
            steps = _steps_of(figure)
            fits = all(edge in scene.places and data.get(edge, way) == way for edge, way in steps)
            if steps and fits and len(dict(steps)) == len(steps):
                data.update(steps)
                del scene["arrow"][serial]


def _beside(edge: Place, direction: str, half_cells: int) -> Place:
    down, right = STEPS[direction]
    return edge[0] + down * half_cells, edge[1] + right * half_cells


def _traced_back(heads: Data, lines: Container[Place]) -> Data:
    """The direction of each line that leads to a head without a fork."""
    steps = dict(heads)
    for edge, direction in heads.items():
        while True:
            entries = {_beside(_beside(edge, direction, -1), way, -1): way for way in STEPS}
            before = [other for other in entries if other in lines and other != edge]
            if len(before) != 1 or before[0] in steps:
                break
            edge, direction = before[0], entries[before[0]]
            steps[edge] = direction
    return steps


def _steps_of(figure: Mark) -> list[tuple[Place, str]]:
    """The edges that an arrow crosses with its direction there, or none unless it goes from cell to adjacent cell."""
    steps = []
    for (y, x), (next_y, next_x) in pairwise(figure if type(figure) is tuple else ()):
        if not y % 2 or not x % 2 or (next_y - y, next_x - x) not in ((0, 2), (0, -2), (2, 0), (-2, 0)):
            return []
        down, right = (next_y - y) // 2, (next_x - x) // 2
        steps.append(((y + down, x + right), _DIRECTION_OF[down, right]))
    return steps


arrow_step = given("arrow_step", _Arrows())


def _step_list(sideways: str, upright: str) -> Spacings:
    return Spacings([arrow_step(sideways), arrow_step(upright)], INNER_EDGES, "z", 35, closed=True)


def _steps_cross_their_edges(puzzle: Puzzle) -> None:
    for edge, direction in puzzle[arrow_step.name].items():
        if (direction in ("left", "right")) != bool(edge[0] % 2):
            raise InputError(f"an arrow cannot go {direction} through the edge {label(edge)}")


def _grey_under(data: Data) -> Sheet:
    """Penpa+'s check then ignores whether a solver shades the given squares."""
    return {"fill": dict.fromkeys(data, "light_grey")}


def _squares_on(data: Data) -> Sheet:
    return {"shape": dict.fromkeys(data, Shape("green_mark", "square"))}


_SQUARE = symbol("mark", "square", also=[Shape("square", "white")])
given_square = given("given_square", Trimmed(_SQUARE, _grey_under))
square = answer("square", Trimmed(Also(lightly_shaded.look, _SQUARE), _squares_on))

EVOLMINO = Genre(
    "evolmino",
    "Evolmino",
    rules="Add squares to white cells by shading them; squares that share an edge, given ones included, form a block. "
    "Each block has exactly one square on an arrow, and each arrow meets at least two blocks. Along an arrow, every "
    "block after the first is a copy of the one before, neither turned nor flipped, plus one square.",
    link=[Trits({"1": blocked, "2": given_square}), _step_list("left", "up"), _step_list("right", "down")],
    file=[
        Table(CELLS, ".", {"#": blocked, "0": given_square}),
        Table(INNER_VERTICAL_EDGES, "0", codes(arrow_step, "left", "right")),
        Table(INNER_HORIZONTAL_EDGES, "0", codes(arrow_step, "up", "down")),
        Table(CELLS, ".", {"0": square, "+": empty}),
    ],
    checks=[_steps_cross_their_edges],
)

shaded_count = given("shaded_count", Backed(Number(), fill("light_grey", also=["grey"])))  # `?` is a bare grey cell

PATCHWORK = Genre(
    "patchwork",
    "Patchwork",
    rules="Divide the board into square regions and shade some cells, but no grey one. Wherever a border runs between "
    "two cells, exactly one of them is shaded. A number counts the shaded cells in its region, which may hold any "
    "amount of numbers.",
    link=[Runs(CELLS, hexes(shaded_count))],
    file=[Table(CELLS, ".", numbers(shaded_count), SHADING), DIVISION_TABLE],
    style=DASHED,
)
