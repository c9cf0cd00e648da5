"""Genres that place a fleet."""

from __future__ import annotations

from collections.abc import Iterable

from pzconv.drawing import Mark, Shape
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import crossed_off_count, lightly_shaded, unshaded
from pzconv.genres.objects.banks import Bank, BeforeBank, Items, outside
from pzconv.genres.objects.pieces import LONGEST_SIDE, PENTOMINOES, PIECE_CODE, TETROMINOES, Pieces, shelve, size_of
from pzconv.genres.objects.shared import DOT
from pzconv.grid import STEPS, Grid, Place
from pzconv.layer import Facts, Layer, answer, given, note
from pzconv.looks.base import Also, Marks, Scene
from pzconv.looks.margins import LineCount
from pzconv.looks.marks import Choice, gist, symbol
from pzconv.model import UNKNOWN, Data, Value
from pzconv.parts.file import Table
from pzconv.parts.margins import TableWithMargin, file_counts, link_counts
from pzconv.parts.numbers import hex_codes
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS, TOP_AND_LEFT

# In the order of their codes. An end or a corner is named for the side on which it is rounded.
SEGMENTS = {
    "top_end": Shape("ship", "up"),
    "bottom_end": Shape("ship", "down"),
    "left_end": Shape("ship", "left"),
    "right_end": Shape("ship", "right"),
    "middle": Shape("ship", "middle"),
    "single": Shape("ship", "single"),
    "top_left_corner": Shape("ship_bend", "up_left"),
    "top_right_corner": Shape("ship_bend", "up_right"),
    "bottom_left_corner": Shape("ship_bend", "down_left"),
    "bottom_right_corner": Shape("ship_bend", "down_right"),
}
_OUTLINES = {segment: shape._replace(name="white_" + shape.name) for segment, shape in SEGMENTS.items()}


def _segment(up: bool, down: bool, left: bool, right: bool) -> Shape:
    """The segment that continues on these sides."""
    if (up and down) or (left and right):
        return SEGMENTS["middle"]
    rounded = [side for side, joined in (("up", down), ("down", up), ("left", right), ("right", left)) if joined]
    return Shape("ship_bend" if len(rounded) == 2 else "ship", "_".join(rounded) or "single")


class _Fleet(Pieces):
    """Level ships as rows of segments; a fleet with any other piece is drawn as pieces are."""

    def lay_out(self, bank: Items, grid: Grid) -> list[dict[Place, Mark]]:
        boxes = list(map(size_of, bank))
        if any(box != (1, len(ship)) for box, ship in zip(boxes, bank, strict=True)):
            return super().lay_out(bank, grid)
        return [
            {
                (2 * (grid.rows + top) + 3, 2 * (left + n) + 1): _segment(False, False, n > 0, n < length - 1)
                for n in range(length)
            }
            for (_, length), (top, left) in zip(boxes, shelve(boxes, grid.cols, 0), strict=True)
        ]

    def find(self, scene: Scene) -> Items:
        shapes = outside(scene, "shape", Shape)
        styles = {place: mark.style for place, mark in shapes.items() if mark.name.endswith("ship")}
        ships = [cells for place in sorted(styles) if (cells := _ship_from(place, styles))]
        for cells in ships:
            for place in cells:
                scene["shape"].pop(place, None)
        return (*(tuple((0, n) for n in range(len(cells))) for cells in ships), *super().find(scene))


def _ship_from(bow: Place, styles: dict[Place, str]) -> list[Place]:
    """The cells of the whole ship that starts here, if one does."""
    stern = {"left": "right", "up": "down"}.get(styles[bow])
    if not stern:
        return [bow] if styles[bow] == "single" else []
    step_y, step_x = STEPS[stern]
    cells = [bow]
    while len(cells) == 1 or styles.get(cells[-1]) == "middle":
        cells.append((cells[-1][0] + 2 * step_y, cells[-1][1] + 2 * step_x))
    return cells if styles.get(cells[-1]) == stern and len(cells) <= LONGEST_SIDE else []


FLEET = Bank(
    "fleet",
    _Fleet(),
    PIECE_CODE,
    {
        "c": "11g " * 3 + "21o " * 2 + "31s",
        "d": "11g " * 4 + "21o " * 3 + "31s " * 2 + "41u",
        "e": "11g " * 5 + "21o " * 4 + "31s " * 3 + "41u " * 2 + "51v",
        "t": TETROMINOES,
        "p": PENTOMINOES,
    },
)

water = given("water", symbol("ship", "water", also=[Shape("white_ship", "water"), Shape("camp", "water")]))


def _clues(segments: Layer) -> dict[int, Facts]:
    return dict(enumerate([water, *map(segments, SEGMENTS)]))


def _link_clues(segments: Layer) -> Runs:
    return Runs(CELLS, hex_codes(_clues(segments)), {".": segments(UNKNOWN)})


def _file_clues(segments: Layer) -> dict[str, Facts]:
    return {str(code): facts for code, facts in _clues(segments).items()} | {"-": segments(UNKNOWN)}


class _Segments(Choice):
    """Tint has a meaning here, since a grey middle is any segment; so only the tints in `also` are read."""

    def __init__(self, shapes: dict[str, Shape], also: dict[Shape, str] | None = None) -> None:
        super().__init__("shape", {**shapes, UNKNOWN: Shape("grey_ship", "middle")}, also)

    def value(self, mark: Mark, loose: bool) -> Value:
        if not loose or not isinstance(mark, Shape):
            return super().value(mark, False)
        level = mark._replace(under_lines=False)
        return super().value(level, False) or self.also.get(level)


_GREY_SEGMENTS = {shape._replace(name="grey_" + shape.name): segment for segment, shape in SEGMENTS.items()}
ship_segment = given("ship_segment", _Segments(SEGMENTS, _GREY_SEGMENTS))
ship_count = given("ship_cell_count", LineCount())


class _Ships(Marks):
    """Each cell as the segment that its neighbours make it, given ones included."""

    channel = "shape"

    def mark(self, value: Value) -> Mark | None:
        return SEGMENTS["middle"]

    def value(self, mark: Mark, loose: bool) -> Value:
        return gist(mark) in map(gist, SEGMENTS.values()) or None

    def draw(self, data: Data, scene: Scene) -> None:
        cells = data.keys() | scene.puzzle[ship_segment.name].keys()
        for y, x in data:
            scene["shape"][y, x] = _segment(*((y + 2 * down, x + 2 * right) in cells for down, right in STEPS.values()))

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return [("shape", SEGMENTS["middle"])]


ship = answer("ship", Also(_Ships(), lightly_shaded.look))
no_ship = note("empty", Also(symbol("ship", "dot", also=[Shape("ship", "water")]), DOT))

_PLACE_FLEET = (
    "Place each ship under the board once, turned or flipped as you like. Ships never touch, not even at a corner, "
    "and keep off the waves. "
)

BATTLESHIP = Genre(
    "battleship",
    "Battleship",
    rules=_PLACE_FLEET + "A number outside counts the ship cells in its row or column. Black segments are given "
    "exactly as they lie, and a grey square is a segment of any kind.",
    link=[BeforeBank(Runs(TOP_AND_LEFT, link_counts(ship_count)), _link_clues(ship_segment)), FLEET.link],
    file=[
        FLEET.lines,
        TableWithMargin(
            1,
            (CELLS, [_file_clues(ship_segment)]),
            (TOP_AND_LEFT, file_counts(ship_count, crossed_off_count, unknown="-")),
        ),
        Table(CELLS, ".", {"#": ship, "+": no_ship}),
        FLEET.used_line,
    ],
)

possible_segment = given("possible_segment", _Segments(_OUTLINES))
shaded_ship = answer("ship", Also(lightly_shaded.look, _Ships()))

RETROSHIPS = Genre(
    "retroships",
    "Retrograde Battleships",
    rules=_PLACE_FLEET + "Shade their cells: an outline need not be used, but a ship that covers one has exactly that "
    "segment there. A grey square is a given segment of any kind.",
    link=[BeforeBank(_link_clues(possible_segment)), FLEET.link],
    file=[
        FLEET.lines,
        Table(CELLS, ".", _file_clues(possible_segment)),
        Table(CELLS, ".", {"#": shaded_ship, "+": unshaded}),
        FLEET.used_line,
    ],
    style=DASHED,
)
