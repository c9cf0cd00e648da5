"""Objects placed round numbered black cells, and stars."""

from __future__ import annotations

from pzconv.drawing import Shape, Text
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import ROOM_TABLE, WALLS, crossed_off
from pzconv.genres.objects.shared import DOT, empty
from pzconv.grid import BOARD
from pzconv.layer import answer, given, note
from pzconv.looks.backed import BlackCell
from pzconv.looks.base import Also, Look, Scene
from pzconv.looks.marks import each_style, symbol
from pzconv.looks.text import Caption, KnownNumber
from pzconv.model import Data, Puzzle
from pzconv.parts.file import Line, Table
from pzconv.parts.link import Body, LinkPart, LinkText
from pzconv.parts.numbers import DECIMAL, numbers
from pzconv.parts.runs import fours
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS, WHOLE_BOARD
from pzconv.shapes import CORNERS

bulb_count = given("bulb_count", BlackCell(4))
bulb = answer("bulb", symbol("icon", "bulb", also=[Shape("circle", "white"), Shape("mark", "circle")]))

AKARI = Genre(
    "lightup",
    "Akari",
    aliases=["akari", "bijutsukan"],
    link_name="akari",
    rules="Put bulbs in some white cells so that all white cells are lit. A bulb shines along its row and column as "
    "far as a black cell, and must not shine on another bulb. A number tells how many bulbs share an edge with its "
    "cell.",
    link=[fours(bulb_count)],
    file=[
        Table(CELLS, ".", numbers(bulb_count, high=4), {"#": bulb, "+": empty}),
        Table(CELLS, ".", {"-": crossed_off}, optional=True),
    ],
)

triangle_count = given("triangle_count", BlackCell(4))
triangle = answer("triangle", each_style("half_cell", CORNERS))  # the corner that it fills

SHAKASHAKA = Genre(
    "shakashaka",
    "Shakashaka",
    rules="Blacken half of some white cells along a diagonal, so that every white area left is a rectangle, level or "
    "tilted by 45 degrees. A number tells how many of the cells that share an edge with it hold such a triangle.",
    link=[fours(triangle_count)],
    file=[
        Table(CELLS, ".", numbers(triangle_count, unknown="5", high=4)),
        Table(
            CELLS,
            ".",
            codes(triangle, "down_left", "down_right", "up_right", "up_left", start=2),
            {"+": empty, "-": crossed_off},
        ),
    ],
    style=DASHED,
)


class _StarCount(Look):
    """A number with a star beside it, above the board's right end; read from anywhere outside."""

    on = WHOLE_BOARD

    def __init__(self) -> None:
        self.number = KnownNumber()
        self.values = self.number.values

    def draw(self, data: Data, scene: Scene) -> None:
        right = 2 * scene.puzzle.board.cols - 1
        scene["text"][-1, right - 2] = self.number.mark(data[BOARD])
        scene["shape"][-1, right] = Shape("star", "black")

    def claim(self, data: Data, scene: Scene) -> None:
        shapes, texts, grid = scene["shape"], scene["text"], scene.puzzle.board
        stars = [at for at, mark in shapes.items() if isinstance(mark, Shape) and mark.name == "star"]
        stars = [at for at in stars if not grid.holds(at)]
        if data or len(stars) != 1:
            return
        y, x = stars[0]
        for place in ((y, x - 2), (y, x + 2), (y, x - 1), (y, x + 1), (y, x)):
            mark = texts.get(place)
            if isinstance(mark, Text) and (count := self.number.value(mark, True)) is not None:
                data[BOARD] = count
                del texts[place], shapes[y, x]
                return


_STAR_CAPTIONS = ["{}★", "{} ★", "★{}", "★ {}", "{}☆", "☆{}", "★×{}", "{} stars", "{} star"]

star_count = given(
    "star_count", Also(_StarCount(), Caption("Stars: {}", KnownNumber(), also=_STAR_CAPTIONS)), exactly=1
)
star = answer("star", symbol("star", "black", also=[Shape("star", "white"), Shape("star", "grey")]))
no_star = note("empty", Also(symbol("no_star", "black"), DOT))


class _StarField(LinkPart):
    layers = (star_count,)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        puzzle[star_count.name][BOARD] = body.take_number("the star count", DECIMAL)
        if not body.skip("/") and not body.at_end:
            raise body.fault("the slash after the star count", whole_token=True)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        out.body += f"{puzzle[star_count.name].get(BOARD, 1)}/"


STAR_BATTLE = Genre(
    "starbattle",
    "Star Battle",
    rules="Put stars in some cells so that each row, each column and each outlined region has as many as the number "
    "above the board. Stars never touch, not even at a corner.",
    link=[_StarField(), WALLS],
    file=[Line(numbers(star_count, unknown=None)), ROOM_TABLE, Table(CELLS, ".", {"#": star, "+": no_star})],
    style=DASHED,
)
