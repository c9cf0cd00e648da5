"""Straight lines at any angle between grid points: Kouchoku, Angle Loop and Taj Mahal."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from pzconv.drawing import Mark, Shape, edges_as_drawn
from pzconv.genre import DOTS, UNFRAMED, Genre
from pzconv.grid import Place, Segment, ends_of, segment, steps_of
from pzconv.layer import Layer, answer, given, note
from pzconv.looks.backed import circled_number
from pzconv.looks.base import Look, Scene, Trimmed, Undrawn
from pzconv.looks.marks import symbol, symbols
from pzconv.looks.text import Texts
from pzconv.model import Data, Puzzle, Value
from pzconv.parts.checks import in_place
from pzconv.parts.file import FilePart, FileText, Lines, Table
from pzconv.parts.numbers import BASE36, DIGIT, numbers
from pzconv.parts.runs import A_TO_Z, Runs
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS, CORNERS, INNER_CORNERS, INNER_POINTS, Places, Region
from pzconv.values import CAPITALS, items, one_of, record, whole_numbers

_HANDS = {"left": 1, "right": -1}


class _CornerPairs(dict[Any, int]):
    """Knows whether a segment joins two corners, without listing all that do."""

    def __init__(self, corners: Places) -> None:
        self.corners = corners.index

    def __contains__(self, key: object) -> bool:
        return isinstance(key, tuple) and all(end in self.corners for end in key) and key[0] < key[1]


class _Segments(Region):
    def __init__(self) -> None:
        super().__init__(lambda grid: ())

    def of(self, puzzle: Puzzle) -> Places:
        places = Places(())
        places.index = _CornerPairs(CORNERS.of(puzzle))
        return places


_SEGMENTS = _Segments()


def _centre(ends: Segment, hand: str) -> Place:
    """The centre of the square on this hand of somebody who walks from the first end to the second."""
    (y, x), (end_y, end_x) = ends
    return (y + end_y - _HANDS[hand] * (end_x - x)) // 2, (x + end_x + _HANDS[hand] * (end_y - y)) // 2


def _onward(place: Place, step: Place, times: int = 1) -> Place:
    return place[0] + step[0] * times, place[1] + step[1] * times


def _steps(lines: Iterable[Segment]) -> set[tuple[Place, Place]]:
    """Each as its first end and the way to its second."""
    return {(one, (other[0] - one[0], other[1] - one[1])) for ends in lines for one, other in steps_of(ends)}


class _FreeLines(Look):
    """Lines are drawn in steps, and read by joining steps up to the next clue."""

    on = _SEGMENTS

    def __init__(self, *clues: Layer) -> None:
        self.clues = clues

    def draw(self, data: Data, scene: Scene) -> None:
        edges, segments, edges_before = scene["edge"], scene["edge_segment"], []
        for _, ends in _strokes(data, scene.puzzle):
            for step in steps_of(ends):
                (y, x), (end_y, end_x) = step
                if abs(end_y - y) + abs(end_x - x) == 2:
                    edges[(y + end_y) // 2, (x + end_x) // 2] = "green"
                elif step not in segments:
                    segments[step] = "green"
                    edges_before.append(len(edges))
        scene.edge_order = tuple(edges_before)

    def claim(self, data: Data, scene: Scene) -> None:
        places = scene.places
        lines = [ends for ends in edges_as_drawn(scene.sheet, scene.edge_order or ()) if ends in places]
        edges = [edge for edge in scene["edge"] if ends_of(edge) in places]
        scene.erase({"edge": dict.fromkeys(edges), "edge_segment": dict.fromkeys(lines)})
        clues = {place for layer in self.clues for place in scene.puzzle[layer.name]}
        self.join(_steps(lines), clues, data)
        if lines and scene.edge_order is not None:
            turns = {step: turn for turn, ends in reversed([*enumerate(lines)]) for step in steps_of(ends)}
            drawn = sorted(data, key=lambda ends: min(turns.get(step, -1) for step in steps_of(ends)))
            _keep_order(_numbered(drawn), scene.puzzle)

    def join(self, steps: set[tuple[Place, Place]], clues: set[Place], data: Data) -> None:
        for first, step in steps:
            if first in clues or (_onward(first, step, -1), step) not in steps:
                last = _onward(first, step)
                while last not in clues and (last, step) in steps:
                    last = _onward(last, step)
                data[first, last] = True

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return [("edge_segment", "green")]


class _Squares(_FreeLines):
    """A side of a square says on which hand the centre lies; any other line is True."""

    values = staticmethod(one_of(True, *_HANDS))

    def join(self, steps: set[tuple[Place, Place]], clues: set[Place], data: Data) -> None:
        reach: dict[tuple[Place, Place], int] = {}  # how many steps a line goes on for
        for place, step in sorted(steps, reverse=True):
            reach[place, step] = 1 + reach.get((_onward(place, step), step), 0)
        for (top, right), length in reach.items():
            left = right[1], -right[0]  # from a square's first corner, its sides go these two ways
            for size in range(1, min(length, reach.get((top, left), 0)) + 1):
                east, west = _onward(top, right, size), _onward(top, left, size)
                is_closed = min(reach.get((east, left), 0), reach.get((west, right), 0)) >= size
                if is_closed and _centre((top, east), "right") in clues:
                    bottom = _onward(east, left, size)
                    data.update({(top, east): "right", (east, bottom): "right"})
                    data.update({(top, west): "left", (west, bottom): "left"})
        super().join(steps - _steps(data), set(), data)


class Stroke(NamedTuple):
    """One listing of a line in a file. Turning a board in pzprxs reverses lines, which can then be drawn again."""

    number: int
    from_the_right: bool


# It has no marks of its own: the lines are drawn in this order.
drawing_order = note(
    "drawing_order",
    Undrawn(),
    _SEGMENTS,
    items(record(Stroke, number=whole_numbers(unknown=False), from_the_right=one_of(True, False))),
)


def _from_the_left(ends: Segment) -> list[tuple[int, int]]:
    return sorted((x, y) for y, x in ends)


def _numbered(lines: list[Segment]) -> Data:
    return {ends: (Stroke(number, False),) for number, ends in enumerate(lines, 1)}


def _plain_order(lines: Data) -> Data:
    return _numbered(sorted(lines, key=_from_the_left))


def _keep_order(order: Data, puzzle: Puzzle) -> None:
    if order != _plain_order(order):
        puzzle[drawing_order.name].update(order)


def _strokes(lines: Data, puzzle: Puzzle) -> list[tuple[Stroke, Segment]]:
    order = _plain_order(lines) | puzzle.layers.get(drawing_order.name, {})
    return sorted((stroke, ends) for ends in lines for stroke in order[ends])


class _LineList(FilePart):
    """The number of lines, then `x y x y` for each in the order of drawing, and for a square's side its centre."""

    def __init__(self, layer: Layer, *, centres: bool = False) -> None:
        self.layers = [layer, drawing_order]
        self.name = layer.name
        self.pattern = r"[0-9]{1,4}(?:\s+[0-9]{1,4}){3}" + r"(?:(?:\s+[0-9]{1,4}){2})?" * centres

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        data, places = puzzle[self.name], _CornerPairs(CORNERS.of(puzzle))
        strokes: dict[Segment, list[Stroke]] = {}
        for number in range(0 if lines.at_end else int(lines.take("the number of lines", "[0-9]{1,9}"))):
            x, y, end_x, end_y, *centre = map(int, lines.take("the ends of a line", self.pattern).split())
            ends = segment((y, x), (end_y, end_x))
            hands: list[Value] = [hand for hand in _HANDS if list(_centre(ends, hand)) == centre[::-1]]
            if ends not in places or (centre and not hands):
                lines.position -= 1
                problem = "is no side of a square with that centre" if ends in places else "must join two grid points"
                raise lines.fault(f"the line {problem}")
            data[ends] = hands[0] if hands else True
            strokes.setdefault(ends, []).append(Stroke(number + 1, (x, y) > (end_x, end_y)))
        _keep_order({ends: tuple(own) for ends, own in strokes.items()}, puzzle)

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        data = puzzle[self.name]
        strokes = _strokes(data, puzzle)
        out.lines.append(str(len(strokes)))
        for stroke, ends in strokes:
            points = _from_the_left(ends)[:: -1 if stroke.from_the_right else 1]
            points += [_centre(ends, data[ends])[::-1]] if data[ends] in _HANDS else []
            out.lines.append(" ".join(f"{x} {y}" for x, y in points))


_DISC = Shape("circle", "white", "medium")

letter = given(
    "letter",
    Trimmed(Texts({each: each for each in CAPITALS}), lambda data: {"shape": dict.fromkeys(data, _DISC)}),
    CORNERS,
)
dot = given("dot", symbol("circle", "black", "small"), CORNERS)

KOUCHOKU = Genre(
    "kouchoku",
    "Kouchoku",
    rules="Join all letters and dots into one loop with straight lines at any angle, visiting each once and turning "
    "nowhere else. Lines may cross only at a right angle, away from any clue. All copies of a letter follow one "
    "another on the loop, and at least one dot lies between different letters.",
    link=[Runs(CORNERS, {each.lower(): letter(each) for each in CAPITALS}, {".": dot}, skips=BASE36[:10])],
    file=[
        Table(CORNERS, ".", codes(letter, *CAPITALS), {"-": dot}),
        _LineList(answer("line", _FreeLines(letter, dot))),
    ],
    style=UNFRAMED,
    tool="free_edge",
)

angle = given(
    "angle",
    symbols(
        {"acute": Shape("angle", "acute"), "right": Shape("angle", "square"), "obtuse": Shape("angle", "obtuse")},
        {Shape("triangle_up", "black"): "acute", Shape("square", "grey"): "right"},
    ),
    CORNERS,
)

ANGLE_LOOP = Genre(
    "angleloop",
    "Angle Loop",
    rules="Join all symbols into one loop with straight lines at any angle, visiting each once and turning nowhere "
    "else. The loop never touches or crosses itself. Its two lines make an acute angle at a triangle, a right angle at "
    "a square, and an obtuse angle, short of straight, at a pentagon.",
    link=[Runs(CORNERS, {"a": angle("acute"), "b": angle("right"), "c": angle("obtuse")}, skips=BASE36[:10])],
    file=[Table(CORNERS, ".", codes(angle, "acute", "right", "obtuse")), _LineList(answer("line", _FreeLines(angle)))],
    style=UNFRAMED,
    tool="free_edge",
)

neighbour_count = given("neighbour_count", circled_number("black"), CELLS + INNER_CORNERS)

TAJ_MAHAL = Genre(
    "tajmahal",
    "Taj Mahal",
    rules="Draw a square centred on each circle, upright or tilted, with its corners on grid points. Squares may meet "
    "only corner to corner, and such meetings link them all into one group. A number counts the squares that meet its "
    "own.",
    link=[Runs(INNER_POINTS, numbers(neighbour_count, DIGIT, unknown="0", low=1, high=8), skips=A_TO_Z)],
    file=[
        Table(INNER_POINTS, ".", numbers(neighbour_count, DIGIT, low=1), spaced=False),
        _LineList(answer("square_side", _Squares(neighbour_count)), centres=True),
    ],
    style=DOTS,
    tool="free_edge",
    checks=[in_place(neighbour_count)],
)
