"""Latin squares with clues inside the board: Sudoku and its relatives."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from math import isqrt

from pzconv.drawing import Drawing, Mark, Shape, Sheet
from pzconv.errors import InputError
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import ROOMS, WALL_TABLE, WALLS
from pzconv.genres.numbers.common import FILLED_TABLE, GIVEN_RUNS, GIVEN_TABLE, NUMBER_TOOL
from pzconv.genres.numbers.looks import CornerNumber
from pzconv.grid import Grid, Place, labels
from pzconv.layer import given
from pzconv.looks.backed import edge_number
from pzconv.looks.base import Look, Scene
from pzconv.looks.marks import symbol
from pzconv.model import Data, Puzzle
from pzconv.parts.file import Table
from pzconv.parts.numbers import BASE36, hexes, numbers
from pzconv.parts.packed import Trits
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS, INNER_EDGES
from pzconv.values import one_of

LATIN = "Fill the grid so that every row and column holds each number from 1 to the grid's size once. "


@lru_cache(maxsize=8)
def _box_lines(grid: Grid) -> dict[Place, str]:
    height = 2 * isqrt(grid.cols)
    width = 6 if grid.cols == 6 else height
    return {(y, x): "black" for y, x in INNER_EDGES.on(grid).flat if not (y % height and x % width)}


def _boxes(puzzle: Puzzle) -> Sheet:
    return {"edge": _box_lines(puzzle.board)}


def _with_usual_boxes(drawing: Drawing) -> Drawing:
    """Some of the box lines without the others make different boxes."""
    if isinstance(drawing.grid, Grid) and "gap" not in drawing.given and "extra_cell" not in drawing.given:
        lines = _box_lines(drawing.grid)
        missing = lines.keys() - drawing.given.get("edge", {}).keys()
        if 0 < len(missing) < len(lines):
            raise InputError(f"the boxes are not those of pzprxs's Sudoku: no line at {labels(sorted(missing))}")
    return drawing


def _is_square(puzzle: Puzzle) -> None:
    if puzzle.board.rows != puzzle.board.cols:
        raise InputError(f"Sudoku needs a square board, and this one is {puzzle.grid}")


SUDOKU = Genre(
    "sudoku",
    "Sudoku",
    rules="Fill the grid so that every row, column and outlined box holds each number from 1 to the grid's size once.",
    link=[GIVEN_RUNS],
    file=[GIVEN_TABLE, FILLED_TABLE],
    trim=[_boxes],
    checks=[_is_square],
    fit=_with_usual_boxes,
    one_size=True,
)

product = given("product", CornerNumber(), per=ROOMS)

FACTORS = Genre(
    "factors",
    "Rooms of Factors",
    rules=LATIN + "The numbers in a room, which need not differ, multiply to the clue in its corner.",
    link=[WALLS, Runs(ROOMS, hexes(product))],
    file=[WALL_TABLE, Table(CELLS, ".", numbers(product)), FILLED_TABLE],
    tool=NUMBER_TOOL,
)

white_dot = given("white_dot", symbol("circle", "white", "tiny"), INNER_EDGES)
black_dot = given("black_dot", symbol("circle", "black", "tiny"), INNER_EDGES)
DOTS = {"1": white_dot, "2": black_dot}

KROPKI = Genre(
    "kropki",
    "Kropki",
    rules=LATIN + "Neighbours with a white dot between them differ by 1, and with a black dot one is twice the other. "
    "Where there is no dot, neither holds; 1 and 2 may have either dot.",
    link=[Trits(DOTS, region=INNER_EDGES)],
    file=[Table(INNER_EDGES, "0", DOTS), FILLED_TABLE],
    tool=NUMBER_TOOL,
)


class _Signs(Look):
    """Whether the left or upper cell is `less` or `greater` than its neighbour."""

    on = INNER_EDGES
    values = staticmethod(one_of("less", "greater"))
    _TIPS = ({"less": "up", "greater": "down"}, {"less": "left", "greater": "right"})  # by the parity of y

    def draw(self, data: Data, scene: Scene) -> None:
        for place, order in data.items():
            scene["shape"][place] = Shape("inequality", self._TIPS[place[0] % 2][order])

    def claim(self, data: Data, scene: Scene) -> None:
        for place, mark in list(scene["shape"].items()):
            for order in self._orders(place, mark) if place in scene.places else ():
                data[place] = order
                del scene["shape"][place]

    def _orders(self, place: Place, mark: Mark) -> Iterable[str]:
        tip = mark.style if isinstance(mark, Shape) and mark.name.endswith("inequality") else None
        return [order for order, own in self._TIPS[place[0] % 2].items() if own == tip]


inequality = given("inequality", _Signs())
difference = given("difference", edge_number(), INNER_EDGES)

MINARISM = Genre(
    "minarism",
    "Minarism",
    rules=LATIN + "An inequality sign points at the smaller of its two cells. A circled number on an edge is the "
    "difference between the cells on its two sides.",
    link=[
        Runs(
            INNER_EDGES,
            {"g": inequality("less"), "h": inequality("greater")},
            hexes(difference, high=255),
            skips=BASE36[18:],
        )
    ],
    file=[
        Table(
            INNER_EDGES,
            "0",
            {"a": inequality("less"), "b": inequality("greater")},
            numbers(difference, unknown=".", low=1),
        ),
        FILLED_TABLE,
    ],
    style=DASHED,
    tool=NUMBER_TOOL,
)
