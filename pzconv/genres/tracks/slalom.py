"""Slalom. Its oldest links and files number the gates themselves, and newer ones the black cells at their ends."""

from __future__ import annotations

from collections.abc import Iterator

from pzconv.drawing import STROKES, Sheet, Text
from pzconv.errors import InputError
from pzconv.genre import Genre
from pzconv.genres.common import DIRECTED_TABLE
from pzconv.genres.tracks.shared import DECIMAL_FIELD, beyond
from pzconv.grid import Place
from pzconv.layer import Holding, given
from pzconv.looks.base import AnyOf, Scene, Upon, Wrapper
from pzconv.looks.marks import Choice, fill, symbol
from pzconv.looks.text import ArrowNumber, RoomNumber
from pzconv.model import Arrow, Data, Puzzle
from pzconv.parts.file import ByVersion, FilePart, FileText, Lines, Table
from pzconv.parts.link import Body, LinkPart, LinkText
from pzconv.parts.numbers import BASE36, DECIMAL, HEX, Notation, arrow_hexes, arrows, hexes, numbers
from pzconv.parts.runs import Runs
from pzconv.parts.spelling import Spelled
from pzconv.regions import CELLS, Places, Region
from pzconv.shapes import AXES
from pzconv.values import DIRECTIONS, maybe, record, whole_numbers

_ALONG = {"horizontal": ("left", "right"), "vertical": ("up", "down")}


def _first_cells(gates: Data) -> list[Place]:
    """One cell of each gate, in the order in which old links number them."""
    return sorted(place for place, axis in gates.items() if gates.get(beyond(place, _ALONG[axis][0], 2)) != axis)


def _posts(puzzle: Puzzle, numbered: Data) -> Iterator[tuple[int | str, Data]]:
    """For each gate with one of these numbers on it: the number, and its end blocks with the way from them to it."""
    gates = puzzle["gate"]
    for place in _first_cells(gates):
        axis, found = gates[place], []
        back, onward = _ALONG[axis]
        ends = {beyond(place, back, 2): onward}
        while gates.get(place) == axis:
            found += [numbered[place]] if place in numbered else []
            place = beyond(place, onward, 2)
        ends[place] = back
        if found:
            yield found[-1], {end: way for end, way in ends.items() if end in puzzle["blocked"]}


_GATES = AnyOf(*(Choice(f"bar_{axis}", {axis: "fat_dashes"}, dict.fromkeys(STROKES, axis)) for axis in AXES))


_POST_NUMBERS = record(Arrow, direction=maybe(DIRECTIONS), number=whole_numbers(1, unknown=False))


class _GateNumbers(Wrapper):
    """Setters also write a number on the gate itself. It moves to a free block at one of the gate's ends."""

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        if not scene.loose:
            return
        numbered: Data = {}
        trial = Scene(scene.puzzle, {channel: dict(marks) for channel, marks in scene.sheet.items()}, loose=True)
        trial.region = Holding(gate)
        RoomNumber().claim(numbered, trial)
        moved: Data = {}
        for number, posts in sorted(_posts(scene.puzzle, numbered), key=lambda each: len(each[1])):
            free = [post for post in posts if post not in data and post not in moved]
            if free and isinstance(number, int) and number:
                moved[free[0]] = Arrow(posts[free[0]], number)
        if len(moved) == len(numbered):
            data.update(moved)
            scene.sheet.update(trial.sheet)


def _gate_count(puzzle: Puzzle) -> Sheet:
    count = Text(str(len(_first_cells(puzzle["gate"]))), size="medium")
    return {"text": dict.fromkeys(puzzle["start"].keys() - puzzle["blocked"].keys(), count)}


start = given("start", symbol("circle", "white_thick", "large"), exactly=1)
block = given("blocked", fill("black"))
gate = given("gate", _GATES)
gate_order = given("gate_order", _GateNumbers(Upon(block, ArrowNumber("white", _POST_NUMBERS))))
_gate_number = given("gate_number", RoomNumber())  # held only while an old spelling is read


def _number_the_posts(puzzle: Puzzle) -> None:
    """A block between two numbered gates shows the lower number."""
    order = puzzle["gate_order"]
    for number, posts in _posts(puzzle, puzzle.layers.pop(_gate_number.name, {})):
        for post in posts if isinstance(number, int) and number else ():
            order[post] = min(Arrow(None, number), order.get(post, Arrow(None, number)), key=lambda each: each.number)


def _undirected(notation: Notation) -> Spelled:
    def parse(token: str) -> Arrow:
        return Arrow(None, notation.parse(token))

    return Spelled(gate_order, notation.pattern, parse, lambda _: None)


def _drop_blank_numbers(puzzle: Puzzle) -> None:
    """pzprxs takes a zero or a question mark on a block for no number."""
    order = puzzle["gate_order"]
    for place in [place for place, (_, number) in order.items() if isinstance(number, str) or not number]:
        del order[place]


class _FirstCells(Region):
    def __init__(self) -> None:
        return

    def of(self, puzzle: Puzzle) -> Places:
        return Places([_first_cells(puzzle["gate"])])


class _Numbers(LinkPart):
    """The flag `d` has an arrow and a number for each block, `p` a number, and no flag a number for each gate."""

    layers = (gate_order,)
    _directed = Runs(Holding(block), arrow_hexes(gate_order))
    _plain = Runs(Holding(block), _undirected(HEX))
    _on_gates = Runs(_FirstCells(), hexes(_gate_number, unknown=None))

    def read(self, body: Body, puzzle: Puzzle) -> None:
        part = self._directed if body.take_flag("d") else self._plain if body.take_flag("p") else self._on_gates
        try:
            part.read(body, puzzle)
        finally:
            if part is self._on_gates:
                _number_the_posts(puzzle)
            _drop_blank_numbers(puzzle)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        out.flags += "d"
        self._directed.write(puzzle, out)


class _StartField(LinkPart):
    """The start's position among the cells, from 0."""

    layers = (start,)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        cells, number = CELLS.of(puzzle).flat, int(body.take("/" + DECIMAL_FIELD, self.what)[1:])
        if number >= len(cells):
            raise InputError(f"start outside the board: cell {number + 1} on a board of {puzzle.grid}")
        puzzle["start"][cells[number]] = True

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        out.body += f"/{CELLS.of(puzzle).index[min(puzzle['start'], default=(1, 1))]}"


class _Cells(FilePart):
    """The table of clues, in which the start hides whatever else its cell holds."""

    layers = (start, block, gate, gate_order)

    def __init__(self, table: Table) -> None:
        self.table = table

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        self.table.read(lines, puzzle)
        if _gate_number.name in puzzle.layers:
            _number_the_posts(puzzle)
        puzzle["blocked"].update(dict.fromkeys(puzzle["gate_order"], True))
        _drop_blank_numbers(puzzle)

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        out.add_table(CELLS.of(puzzle), self.table.alphabet.tokens(puzzle) | dict.fromkeys(puzzle["start"], "o"), ".")


_TOKENS = {"o": start, "#": block, "i": gate("vertical"), "-": gate("horizontal")}
_NUMBERED_GATES = [
    numbers(_gate_number, prefix=prefix, unknown=None, along=gate(axis))
    for prefix, axis in zip("wi", AXES, strict=True)
]
_CELLS = _Cells(Table(CELLS, ".", _TOKENS, arrows(gate_order, along=block)))

SLALOM = Genre(
    "slalom",
    "Slalom",
    aliases=["suraromu"],
    rules="Draw one loop through the centres of white cells that starts at the circle and never branches or crosses. "
    "It goes straight across each dashed gate exactly once; the circle shows how many gates there are. A number on a "
    "black cell gives the place, in the order of travel, of a gate that ends there; an arrow says which gate.",
    link=[
        Runs(CELLS, {"1": block, "2": gate("vertical"), "3": gate("horizontal")}, skips=BASE36[4:]),
        _Numbers(),
        _StartField(),
    ],
    file=[
        ByVersion(
            {
                0: [_Cells(Table(CELLS, ".", _TOKENS, {"w": gate("horizontal")}, *_NUMBERED_GATES))],
                1: [_Cells(Table(CELLS, ".", _TOKENS, _undirected(DECIMAL)))],
                2: [_CELLS],
                3: [_CELLS],
            }
        ),
        DIRECTED_TABLE,
    ],
    trim=[_gate_count],
)
