"""Genres with one number for each row and column, above and left of the board."""

from __future__ import annotations

from pzconv.drawing import Text
from pzconv.genre import Genre, Option
from pzconv.genres.common import SHADING, WALL_TABLE, WALLS, crossed_off_count, lightly_shaded, unshaded
from pzconv.grid import Place
from pzconv.layer import NOTHING, answer, given
from pzconv.looks.base import Also, Scene
from pzconv.looks.margins import LineCount, opposite
from pzconv.looks.marks import fill, gist, symbol
from pzconv.looks.text import KnownNumber
from pzconv.model import Data, Puzzle, Value
from pzconv.parts.file import FileText, Flag, Lines, Table
from pzconv.parts.link import LinkText, Literal
from pzconv.parts.margins import TableWithMargin, file_counts, link_counts
from pzconv.parts.numbers import fixed, flag_sums, numbers
from pzconv.parts.packed import Trits
from pzconv.parts.runs import Runs
from pzconv.parts.spacings import Distances
from pzconv.regions import CELLS, CORNERS, INNER_CORNERS, TOP_AND_LEFT, Region


class _Count(LineCount):
    """Also read from a margin that is tinted along its whole length."""

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        fills, margin = scene["fill"], TOP_AND_LEFT.of(scene.puzzle).flat
        if scene.loose and len({fills.get(place) for place in margin}) == 1:
            scene.erase({"fill": dict.fromkeys(margin)})


shaded_count = given("shaded_count", _Count())
_COUNT_RUNS = Runs(TOP_AND_LEFT, link_counts(shaded_count))
_COUNT_ZONE = (TOP_AND_LEFT, file_counts(shaded_count, crossed_off_count))
_COUNTED = "A number outside counts the shaded cells in its row or column."

LEVEL_ROOMS = Option("level_rooms", "r", "All the water in one tank stands at one level, even where it is not joined.")
water = answer("water", Also(fill("grey"), fill("blue")))

AQUARIUM = Genre(
    "aquarium",
    "Aquarium",
    rules="The outlined tanks are seen from the side; shade the cells that hold water. Water spreads sideways and "
    "downwards until a wall stops it, and each connected body of it has one surface level, even round a U-bend. "
    + _COUNTED,
    options=[LEVEL_ROOMS],
    link=[WALLS, Literal("/"), _COUNT_RUNS],
    file=[Flag(LEVEL_ROOMS), WALL_TABLE, TableWithMargin(1, (CELLS, [{"#": water, "+": unshaded}]), _COUNT_ZONE)],
)

chequer = given("chequer", symbol("chequer", "grey"), CORNERS)

BATTENBERG_PAINTING = Genre(
    "batten",
    "Battenberg Painting",
    rules="Shade some cells. Four cells round a grid corner alternate between shaded and unshaded if that corner has "
    "a chequered mark, and nowhere else. " + _COUNTED,
    link=[Distances(chequer, INNER_CORNERS), _COUNT_RUNS],
    file=[Table(CORNERS, ".", {"1": chequer}), TableWithMargin(1, (CELLS, [SHADING]), _COUNT_ZONE)],
)

# Snake

body_circle = given("body_circle", symbol("circle", "white", "large"))
end_circle = given("end_circle", symbol("circle", "black", "large"))
_SNAKE_CELLS = flag_sums({1: body_circle, 2: end_circle}, {4: lightly_shaded, 8: unshaded})

SNAKE = Genre(
    "snake",
    "Snake",
    rules="Shade one snake, a path of cells that never touches itself, not even at a corner. It has an end on each "
    "black circle, and passes through each white one without ending there. " + _COUNTED,
    link=[Trits({"1": body_circle, "2": end_circle}), _COUNT_RUNS],
    file=[TableWithMargin(1, (CELLS, [_SNAKE_CELLS]), _COUNT_ZONE, empty_cell="0")],
)

# Box


def _weight(place: Place) -> int:
    return (max(place) + 1) // 2


class _WeightedSum(KnownNumber):
    """Sums, with each line's weight in a circle at its far end. The weights may be absent, or swapped with the sums."""

    on = TOP_AND_LEFT

    def draw(self, data: Data, scene: Scene) -> None:
        super().draw(data, scene)
        for place in TOP_AND_LEFT.of(scene.puzzle).flat:
            scene["text"][opposite(place, scene.puzzle.board)] = Text(str(_weight(place)), "in_white_disc")

    def _number(self, mark: object) -> Value:
        """Circled or not, since setters differ over which of the two lists to circle."""
        return self.value(mark._replace(ink=self.ink), True) if isinstance(mark, Text) else None

    def claim(self, data: Data, scene: Scene) -> None:
        if scene.loose:  # the first pass takes every spelling
            return
        texts, shapes = scene["text"], scene["shape"]
        for near in TOP_AND_LEFT.of(scene.puzzle).rows:
            far = [opposite(place, scene.puzzle.board) for place in near]
            weights = list(map(_weight, near))
            shown = [[self._number(texts.get(place)) for place in side] for side in (near, far)]
            is_swapped = shown[0] == weights != shown[1] and any(number is not None for number in shown[1])
            sum_side, weight_side = (far, near) if is_swapped else (near, far)
            for place, source, number in zip(near, sum_side, shown[is_swapped], strict=True):
                if number is not None:
                    data[place] = number
                    del texts[source]
            for place, number, weight in zip(weight_side, shown[not is_swapped], weights, strict=True):
                if number == weight:
                    del texts[place]
                    if gist(shapes.get(place)) == ("circle", "white"):
                        del shapes[place]


weight_sum = given("weight_sum", _WeightedSum())
_ONE_DIGIT, _TWO_DIGITS = fixed(32), fixed(32, 2)


def _with_every_sum(puzzle: Puzzle) -> Puzzle:
    """pzprxs has no line without a sum, and shows 0 there."""
    sums = dict.fromkeys(TOP_AND_LEFT.of(puzzle).flat, 0) | puzzle[weight_sum.name]
    return Puzzle(puzzle.genre, puzzle.grid, {**puzzle.layers, weight_sum.name: sums})


class _SumRuns(Runs):
    def __init__(self) -> None:
        small = numbers(weight_sum, _ONE_DIGIT, unknown=None)
        super().__init__(TOP_AND_LEFT, small, numbers(weight_sum, _TWO_DIGITS, unknown=None, prefix="-"), skips="")

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        tokens = self.alphabet.tokens(puzzle)
        out.body += "".join([tokens.get(place) or "0" for place in TOP_AND_LEFT.of(puzzle).flat])


class _SumTable(TableWithMargin):
    def __init__(self) -> None:
        old_corner = Region(lambda grid: [[(-1, -1)]]), [{"0": NOTHING}]
        super().__init__(1, (CELLS, [SHADING]), (TOP_AND_LEFT, [numbers(weight_sum, unknown=None)]), old_corner)

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        super().read(lines, puzzle)
        self.read_blank(puzzle)

    def read_blank(self, puzzle: Puzzle) -> None:
        puzzle.layers = _with_every_sum(puzzle).layers

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        super().write(_with_every_sum(puzzle), out)


BOX = Genre(
    "box",
    "Box",
    rules="Shade some cells. The circled numbers are the weights of the rows and columns. A number above a column adds "
    "up the row weights of its shaded cells, and one left of a row adds up the column weights of its shaded cells.",
    link=[_SumRuns()],
    file=[_SumTable()],
)
