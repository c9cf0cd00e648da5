"""Genres in which pieces move along the solver's lines, and their numbers say how far."""

from __future__ import annotations

from collections.abc import Sequence

from pzconv.drawing import GREYS
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import WALL_TABLE, WALLS, tick
from pzconv.genres.lines.shared import STRAIGHT_MOVES, TINTS, move_notes, move_table
from pzconv.layer import NOTHING, given, note
from pzconv.looks.backed import BlackCell, circled_number
from pzconv.looks.marks import fill, outlined, symbol
from pzconv.looks.text import Texts
from pzconv.model import Puzzle
from pzconv.parts.file import Lines, Table
from pzconv.parts.link import Body, Marker
from pzconv.parts.numbers import BASE36, BYTE, hexes, numbers
from pzconv.parts.packed import Bits
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS, INNER_EDGES

ball = given("ball", circled_number())
panel = given("panel", BlackCell(or_plain=True))
_BALL_RUNS = Runs(CELLS, hexes(ball))
_BALL_TABLES = [Table(CELLS, ".", numbers(ball)), move_notes(TINTS)]
_SLIDE_BALLS = f"{STRAIGHT_MOVES.format('circle')} A number says how many cells its circle moves."


def _wall_characters(body: Body) -> int:
    rows, cols = body.grid
    return (rows * (cols - 1) + 4) // 5 + ((rows - 1) * cols + 4) // 5


class _NoWalls(Marker):
    """The flag `c`. Older links lack it, and list the walls, of which Bonsan has none."""

    def read(self, body: Body, puzzle: Puzzle) -> None:
        if not body.take_flag(self.flag):
            body.take(f"0{{{_wall_characters(body)}}}", "the walls")


class _NoWallsTable(Table):
    what = "the wall table"


def _bonsan_of_link(body: Body) -> str:
    return "heyabon" if "c" not in body.flags and body.text[: _wall_characters(body)].strip("0") else "bonsan"


def _bonsan_of_file(lines: Lines) -> str:
    first = lines.position + 2 * lines.grid.rows
    wall_rows = lines.lines[first : first + len(INNER_EDGES.on(lines.grid).widths)]
    return "heyabon" if any("1" in row for row in wall_rows) else "bonsan"


BONSAN = Genre(
    "bonsan",
    "Bonsan",
    rules=f"{_SLIDE_BALLS} The circles end up in a pattern that looks the same after a half turn of the board.",
    link=[_NoWalls("c"), _BALL_RUNS],
    file=[*_BALL_TABLES, _NoWallsTable(INNER_EDGES, "0"), move_table(ball)],
    genre_of_link=_bonsan_of_link,
    genre_of_file=_bonsan_of_file,
)


def _balls_in_rooms(id: str, name: str, goal: str, aliases: Sequence[str] = ()) -> Genre:
    file = [*_BALL_TABLES, WALL_TABLE, move_table(ball)]
    return Genre(id, name, aliases=aliases, rules=f"{_SLIDE_BALLS} {goal}", link=[WALLS, _BALL_RUNS], file=file)


HEYA_BON = _balls_in_rooms(
    "heyabon", "Heya-Bon", "Every room ends up with circles, whose pattern is the same after a half turn of the room."
)
SATOGAERI = _balls_in_rooms("satogaeri", "Satogaeri", "Every room ends up with exactly one circle.", ["sato"])


def _panels(id: str, name: str, goal: str) -> Genre:
    return Genre(
        id,
        name,
        rules=f"{STRAIGHT_MOVES.format('black cell')} A number says how far its cell moves. {goal}",
        link=[Runs(CELLS, hexes(panel))],
        file=[Table(CELLS, ".", numbers(panel)), move_notes({1: tick("circle"), 2: tick("cross")}), move_table(panel)],
        style=DASHED,
    )


RECTANGLE_SLIDER = _panels(
    "rectslider", "Rectangle-Slider", "In the end, each group of black cells is a solid rectangle of two or more."
)
HAMLE_PATHS = _panels(
    "hamlepaths", "Hamle Paths", "In the end, no two black cells share an edge, and all other cells are connected."
)

bomb = given("bomb", circled_number())
boulder = given("boulder", symbol("circle", "black", "large"))
empty = note("empty", symbol("green_mark", "dot"))
planned_blast = note("planned_blast", symbol("circle", "dashed", "large"))

TIME_BOMB = Genre(
    "timebomb",
    "Time Bomb",
    rules="Move all the bombs, which are the white circles, along lines that may turn; a number says how many steps "
    "its bomb takes. Lines avoid the black boulders and use no cell twice, and cells of two different lines never "
    "share an edge. Where it stops, a bomb destroys the boulders in the eight cells around it. Destroy them all.",
    link=[Runs(CELLS, {"0": boulder}, hexes(bomb, low=1))],
    file=[
        Table(CELLS, ".", {"0": boulder}, numbers(bomb, low=1)),
        move_notes({1: empty}, {32: planned_blast}),
        move_table(bomb),
    ],
)

hole = given("hole", Texts({True: "H"}))
water = given("water", outlined(fill("blue", also=GREYS)))


def _drain_holes(puzzle: Puzzle) -> None:
    """As in pzprxs, a hole is never water. People shade holes to make them stand out."""
    for place in puzzle[hole.name]:
        puzzle[water.name].pop(place, None)


HERUGOLF = Genre(
    "herugolf",
    "Herugolf",
    rules="Hit each circled ball into an H, drawing its track, so that every H gets exactly one ball. A shot goes "
    "straight along a row or column; the first is as long as the ball's number, and each later one is a cell shorter. "
    "The last shot ends exactly on the H. Tracks use no cell twice, and pass over no other ball or H. A shot may "
    "cross blue water, but not end in it.",
    # pzprxs writes a ball with no number as a dot, but opens that as a blank.
    link=[Bits(water), Runs(CELLS, numbers(ball, BYTE, unknown=None), {"h": hole, ".": NOTHING}, skips=BASE36[18:])],
    file=[
        Table(CELLS, ".", {"H": hole, "i": water}, numbers(ball, unknown=None, low=1)),
        move_table(ball, clues=[hole]),
    ],
    style=DASHED,
    checks=[_drain_holes],
)
