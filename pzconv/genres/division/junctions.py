"""Divisions with clues on the corners of cells."""

from __future__ import annotations

import re

from pzconv.drawing import Shape
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import DIVISION_TABLE
from pzconv.genres.division.shared import region_size
from pzconv.layer import NOTHING, Layer, given
from pzconv.looks.marks import single, symbols, tiny_circle
from pzconv.looks.text import Number, or_unknown
from pzconv.model import Puzzle
from pzconv.parts.file import Lines, Table
from pzconv.parts.link import Body, Literal, Marker
from pzconv.parts.numbers import file_codes, hexes, numbers
from pzconv.parts.packed import Trits
from pzconv.parts.runs import Runs
from pzconv.parts.spacings import Distances
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS, CORNERS, INNER_CORNERS

junction = given("junction", single("shape", tiny_circle("black")), CORNERS)
block_number = given("block_number", Number())

BORDER_BLOCK = Genre(
    "bdblock",
    "Border Block",
    rules="Cut the board into blocks, one for each different number, that hold all copies of their number. The dots "
    "mark every point at which three or four borders meet, counting the frame. No border stops in the open.",
    link=[Distances(junction, CORNERS), Literal("/"), Runs(CELLS, hexes(block_number))],
    file=[Table(CELLS, ".", numbers(block_number)), Table(CORNERS, ".", {"1": junction}), DIVISION_TABLE],
    style=DASHED,
)

borders_meeting = given(
    "borders_meeting", symbols({3: Shape("circle", "black", "small"), 4: Shape("circle", "white", "small")}), CORNERS
)

HEAVY_DOTS = Genre(
    "heavydots",
    "Heavy Dots",
    rules="Cut the board into regions with no 2x2 square and at most one number, which is the region's area. Three "
    "borders meet at a black dot and four at a white one, counting the frame. At a plain grid point that is one step "
    "from a dot, at most two borders meet.",
    link=[Runs(CELLS, hexes(region_size)), Trits(codes(borders_meeting, 3, 4), region=CORNERS)],
    file=[
        Table(CELLS, ".", numbers(region_size)),
        Table(CORNERS, ".", codes(borders_meeting, 3, 4, start=3), {"-1": NOTHING}),
        DIVISION_TABLE,
    ],
    style=DASHED,
)

_WHITE, _BLACK = Shape("circle", "white", "large"), Shape("circle", "black", "large")
post = given("post", junction.look, CORNERS)
circle = given("circle", or_unknown(symbols({"white": _WHITE, "black": _BLACK})))
animal = given(
    "animal",
    or_unknown(
        symbols({"goat": _WHITE, "wolf": _BLACK}, {Shape("square", "white"): "wolf"}),
        {"🐐": "goat", "🐑": "goat", "🐺": "wolf"},
    ),
)
_POSTS = Distances(post, INNER_CORNERS)
_COLOURS = ("white", "black")
_ONE_COLOUR = "so that each region holds at least one circle, and all its circles have one colour"


class _NoPosts(Marker):
    """Links without the flag `c` date from when KaitoRamma had posts, and start with an empty list of them."""

    def read(self, body: Body, puzzle: Puzzle) -> None:
        if not body.take_flag(self.flag):
            _POSTS.read(body, Puzzle(None, puzzle.grid))


class _NoPostTable(Table):
    what = "the table of corners"


def _kramma_of_link(body: Body) -> str:
    first = re.match(r"(\.*)([0-9a-z])", body.text)
    if not first or "c" in body.flags:
        return "kramma"
    has_post = 36 * len(first[1]) + int(first[2], 36) < (body.grid.rows - 1) * (body.grid.cols - 1)
    return "kramman" if has_post else "kramma"


def _kramma_of_file(lines: Lines) -> str:
    rows = lines.grid.rows
    return "kramman" if any("1" in lines.peek(row) for row in range(rows, 2 * rows + 1)) else "kramma"


KAITO_RAMMA = Genre(
    "kramma",
    "KaitoRamma",
    rules=f"Cut the board with straight lines from frame to frame, {_ONE_COLOUR}. Lines may cross.",
    link=[_NoPosts("c"), Trits(codes(circle, *_COLOURS))],
    file=[Table(CELLS, ".", file_codes(circle, _COLOURS)), _NoPostTable(CORNERS, "."), DIVISION_TABLE],
    style=DASHED,
    genre_of_link=_kramma_of_link,
    genre_of_file=_kramma_of_file,
)


def _with_posts(id: str, name: str, clue: Layer, kinds: tuple[str, str], rules: str) -> Genre:
    return Genre(
        id,
        name,
        rules=rules,
        link=[_POSTS, Trits(codes(clue, *kinds))],
        file=[Table(CELLS, ".", file_codes(clue, kinds)), Table(CORNERS, ".", {"1": post}), DIVISION_TABLE],
        style=DASHED,
    )


NEW_KAITO_RAMMA = _with_posts(
    "kramman",
    "New KaitoRamma",
    circle,
    _COLOURS,
    f"Cut the board along the grid lines, {_ONE_COLOUR}. Lines may cross, but turn only at dots and end only at the "
    "frame. Exactly two line segments meet at every dot.",
)

GOATS_AND_WOLVES = _with_posts(
    "shwolf",
    "Goats and Wolves",
    animal,
    ("goat", "wolf"),
    "Build fences along the grid lines, so that each pen holds goats (white circles) or wolves (black circles), but "
    "never both or neither. Every fence runs from frame to frame and turns only at dots. Fences may cross, except at a "
    "dot, and a dot may stay unused.",
)
