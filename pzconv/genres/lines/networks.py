"""Genres whose lines form one network."""

from __future__ import annotations

from collections.abc import Iterable

from pzconv.drawing import STROKES, Mark, Shape, Sheet
from pzconv.genre import UNFRAMED, Genre
from pzconv.genres.common import PATH_TABLE, TICK_TABLE, no_open_path, no_path
from pzconv.genres.lines.shared import NO_GRID
from pzconv.genres.writing import digit
from pzconv.grid import STEPS, Place, Segment, segment, sides_of
from pzconv.layer import answer, given
from pzconv.looks.backed import BlackCell, Circle, circled_number
from pzconv.looks.base import Also, Look, Scene, Undrawn
from pzconv.looks.marks import Choice, line, symbols
from pzconv.looks.text import Number
from pzconv.model import UNKNOWN, Arrow, Data, Puzzle
from pzconv.parts.file import FileText, Lines, Table
from pzconv.parts.link import Body
from pzconv.parts.numbers import arrow_hexes, arrows, hexes, numbers
from pzconv.parts.runs import A_TO_Z, Runs, fours
from pzconv.parts.spelling import codes
from pzconv.regions import ALL_EDGES, CELLS, INNER_EDGES
from pzconv.values import ARROWS


class _ShadedIslands(Undrawn):
    """Some programs draw every island as a shaded cell."""

    def claim(self, data: Data, scene: Scene) -> None:
        fills = scene["fill"]
        if fills.keys() == data.keys() and len(set(fills.values())) == 1:
            fills.clear()


island = given("island", Also(circled_number(), _ShadedIslands()))
bridges = answer("bridges", Choice("path", {1: "green", 2: "double"}, dict.fromkeys(set(STROKES) - {"double"}, 1)))

HASHIWOKAKERO = Genre(
    "hashikake",
    "Hashiwokakero",
    aliases=["hashi", "bridges"],
    link_name="hashi",
    rules="Link all the circles into one network with straight horizontal and vertical bridges, each running from one "
    "circle to the next. Bridges may be single or double, and never cross. A number counts the bridges at its circle.",
    link=[Runs(CELLS, hexes(island))],
    file=[Table(CELLS, ".", numbers(island)), Table(INNER_EDGES, "0", codes(bridges, 1, 2), {"-1": no_path})],
    style=NO_GRID,
)


class _IslandNumber(Number):
    """A number in one of the circles that every cell has."""

    _circle = Circle(size="medium")

    def claim(self, data: Data, scene: Scene) -> None:
        self._circle.claim({}, Scene(scene.puzzle, scene.sheet, loose=True))
        super().claim(data, scene)
        if scene.sheet.get("shape"):  # other symbols must not pass for the trim
            scene["shape_2"].update(scene.sheet.pop("shape"))


def _islands(puzzle: Puzzle) -> Sheet:
    return {"shape": dict.fromkeys(CELLS.of(puzzle).flat, Shape("circle", "white", "medium"))}


bridge_count = given("bridge_count", _IslandNumber())

KEY_WEST = Genre(
    "keywest",
    "Key West",
    rules="Write a number from 0 to 4 in each empty circle, and join some neighbouring circles with single bridges. A "
    "number counts the bridges at its circle, and differs from the numbers beside, above and below it. All the "
    "bridges form one network.",
    link=[fours(bridge_count)],
    file=[Table(CELLS, ".", numbers(bridge_count)), PATH_TABLE, Table(CELLS, ".", numbers(digit, unknown=None))],
    style=NO_GRID,
    trim=[_islands],
)


class _Firefly(Look):
    """An Arrow: a circle with a dot on that side, and the number in it."""

    values = staticmethod(ARROWS)
    _body = symbols(
        {**{way: Shape("firefly", way) for way in STEPS}, "plain": Shape("firefly", "plain")},
        {Shape("circle", "white"): "plain"},
    )
    _number = Number()

    def draw(self, data: Data, scene: Scene) -> None:
        self._body.draw({place: arrow.direction or "plain" for place, arrow in data.items()}, scene)
        self._number.draw({place: arrow.number for place, arrow in data.items() if arrow.number != UNKNOWN}, scene)

    def claim(self, data: Data, scene: Scene) -> None:
        bodies: Data = {}
        counts: Data = {}
        self._body.claim(bodies, scene)
        self._number.claim(counts, scene)
        for place in {**bodies, **counts}:
            known, way = data.get(place, Arrow(None, UNKNOWN)), bodies.get(place)
            data[place] = Arrow(way if way in STEPS else known.direction, counts.get(place, known.number))


firefly = given("firefly", _Firefly())

HOTARU_BEAM = Genre(
    "firefly",
    "Hotaru Beam",
    rules="From the black dot of each circle, draw a line along the grid until it meets a circle, maybe the same one, "
    "on a side with no dot. Lines never cross or branch, and they link all the circles into one network. A number "
    "counts the turns of the line that starts at its circle.",
    link=[Runs(CELLS, arrow_hexes(firefly), skips=A_TO_Z)],
    file=[Table(CELLS, ".", arrows(firefly)), PATH_TABLE],
    style=UNFRAMED,
    on_lines=True,
    tool="edge",
)

line_count = given("line_count", circled_number())
_ICHIMAGA_IDS = {"def": "ichimaga", "mag": "ichimagam", "cross": "ichimagax"}


class _KindAndCounts(Table):
    """The word for the kind of Ichimaga, and the numbers. pzprxs abbreviates a blank board to that word."""

    def __init__(self, word: str) -> None:
        super().__init__(CELLS, ".", numbers(line_count))
        self.word = word

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        lines.take("def, mag or cross", "|".join(_ICHIMAGA_IDS))
        if not lines.at_end:
            super().read(lines, puzzle)

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        out.lines.append(self.word)
        super().write(puzzle, out)


def _ichimaga_of_link(body: Body) -> str:
    return "ichimagam" if body.take_flag("m") else "ichimagax" if body.take_flag("x") else "ichimaga"


def _ichimaga_of_file(lines: Lines) -> str:
    return _ICHIMAGA_IDS.get(lines.peek(), "ichimaga")


def _ichimaga(word: str, name: str, rule: str) -> Genre:
    is_plain = word == "def"  # older links and files give all three its id
    return Genre(
        _ICHIMAGA_IDS[word],
        name,
        rules="Link all the circles into one network with lines along the grid. Each line runs from one circle to "
        f"another and turns once at most, and a number counts the lines at its circle. {rule}",
        link=[fours(line_count)],
        file=[_KindAndCounts(word), PATH_TABLE],
        style=UNFRAMED,
        on_lines=True,
        tool="edge",
        genre_of_link=_ichimaga_of_link if is_plain else None,
        genre_of_file=_ichimaga_of_file if is_plain else None,
    )


ICHIMAGA = _ichimaga("def", "Ichimaga", "Lines never branch or cross.")
MAGNETIC_ICHIMAGA = _ichimaga(
    "mag", "Magnetic Ichimaga", "Lines never branch or cross, and none joins two circles with the same number."
)
CROSSING_ICHIMAGA = _ichimaga("cross", "Crossing Ichimaga", "Lines never branch, but may cross where both go straight.")


junction_count = given("junction_count", BlackCell(or_plain=True))


class _HalfLines(Look):
    """A path as lines from cell centres to sides, with which it can stop at the frame or at a black cell."""

    def draw(self, data: Data, scene: Scene) -> None:
        for edge in data:
            if halves := self._halves(edge, scene.puzzle):
                scene["path_segment"].update(dict.fromkeys(halves, "green"))
            else:
                scene["path"][edge] = "green"

    def claim(self, data: Data, scene: Scene) -> None:
        drawn, edges = scene["path_segment"], scene.places
        for edge in {end for ends in drawn for end in ends if end in edges}:
            halves = self._halves(edge, scene.puzzle)
            if halves and all(half in drawn for half in halves):
                data[edge] = True
                for side in sides_of(edge):
                    drawn.pop(segment(edge, side), None)

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return [("path_segment", "green")]

    @staticmethod
    def _halves(edge: Place, puzzle: Puzzle) -> list[Segment]:
        black = puzzle.layers.get(junction_count.name, ())
        return [segment(edge, side) for side in sides_of(edge) if puzzle.board.holds(side) and side not in black]


path_to_frame = answer("path", Also(_HalfLines(), line()), ALL_EDGES)
_FRAMED_LINES = [Table(ALL_EDGES, "0", {"1": path_to_frame, "-1": no_open_path}), TICK_TABLE]
plot_size = given("plot_size", Number())

TONTTIRAJA = Genre(
    "tontti",
    "Tonttiraja",
    rules="Divide the board into plots with lines that join cell centres to one another or run on to the frame. In "
    "any cell that they enter, the lines run straight, bend or make a T, and two cells that a line joins never do the "
    "same one of these. Each plot has one number, whose cell has no line. It counts the plot's cells without a line, "
    "itself included.",
    link=[Runs(CELLS, hexes(plot_size))],
    file=[Table(CELLS, ".", numbers(plot_size)), *_FRAMED_LINES],
    tool="half_line",
)

T_JUNCTION = Genre(
    "tjunction",
    "T-Junction",
    rules="Draw lines from the centre of each white cell through three of its sides, so that all these Ts form one "
    "network. Every arm meets another T's arm, a black cell or the frame. Ts that face the same way are "
    "never neighbours, and never touch the same black cell. A number counts the arms that touch its cell.",
    link=[fours(junction_count)],
    file=[Table(CELLS, ".", numbers(junction_count)), *_FRAMED_LINES],
    tool="half_line",
)
