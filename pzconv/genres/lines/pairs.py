"""Genres in which each line joins two clues."""

from __future__ import annotations

from pzconv.drawing import Shape, Text
from pzconv.genre import Genre, Option
from pzconv.genres.common import BLOCKED_IF_ANY, OPEN_PATH_TABLE, PATH_TABLE, blocked
from pzconv.genres.lines.shared import NO_GRID
from pzconv.layer import given
from pzconv.looks.backed import Circle, circled_number
from pzconv.looks.base import Also, Backed, Scene, Undrawn
from pzconv.looks.marks import Choice, fill, gist, symbol, symbols
from pzconv.looks.text import Number, Texts, Word, or_unknown
from pzconv.model import UNKNOWN, Data, Puzzle, Value
from pzconv.parts.checks import in_place
from pzconv.parts.file import FilePart, FileText, Lines, Table
from pzconv.parts.numbers import file_codes, hexes, link_codes, numbers
from pzconv.parts.packed import Bits, Trits
from pzconv.parts.runs import A_TO_Z, Runs
from pzconv.parts.spelling import Alphabet, Joined, codes
from pzconv.regions import CELLS, CELLS_AND_OUTSIDE, INNER_CORNERS, OUTSIDE
from pzconv.values import LETTERS, one_of


class _LetterAsNumber(Number):
    """Pairs that are named A, B, C. Beside numbers they are not read, as two pairs could merge."""

    def read(self, text: str) -> Value:
        return LETTERS.index(text) + 1 if text in LETTERS else None

    def claim(self, data: Data, scene: Scene) -> None:
        if all(value == UNKNOWN for value in data.values()):
            super().claim(data, scene)


pair_number = given("pair_number", Also(Number(), _LetterAsNumber()))

NUMBERLINK = Genre(
    "numlin",
    "Numberlink",
    aliases=["numberlink"],
    rules="Join each two equal numbers with a line through cell centres. No cell is used twice, so lines never cross, "
    "branch or pass over a number.",
    link=[Runs(CELLS, hexes(pair_number))],
    file=[Table(CELLS, ".", numbers(pair_number)), PATH_TABLE],
)

SPARE_CELLS = Option("spare_cells", "e", "In this puzzle, cells may stay empty.")


class _CoverageLine(FilePart):
    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        if lines.take("passallcell or dontpassallcell", "(dont)?passallcell") != "passallcell":
            puzzle.options[SPARE_CELLS.name] = True

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        out.lines.append("dontpassallcell" if puzzle.options.get(SPARE_CELLS.name) else "passallcell")


class _Pillars(Undrawn):
    """The traditional board has a square on every inner corner in place of grid lines."""

    def claim(self, data: Data, scene: Scene) -> None:
        shapes, corners = scene["shape"], INNER_CORNERS.of(scene.puzzle).flat
        if {gist(shapes.get(corner)) for corner in corners} == {("square", "black")}:
            scene.erase({"shape": dict.fromkeys(corners)})


pair_letter = given("pair_letter", Also(Word(one_of(*LETTERS, UNKNOWN)), _Pillars()))
_PAIR_LETTERS = {letter: pair_letter(letter) for letter in LETTERS}

ARUKONE = Genre(
    "arukone",
    "Arukone",
    rules="Join each two equal letters with a line through cell centres. No cell is used twice and, unless stated "
    "otherwise, none stays empty.",
    options=[SPARE_CELLS],
    link=[Runs(CELLS, link_codes(pair_letter, LETTERS))],
    file=[_CoverageLine(), Table(CELLS, ".", _PAIR_LETTERS, {"-": pair_letter(UNKNOWN)}), PATH_TABLE],
)

turn_count = given("turn_count", circled_number())

MINTONETTE = Genre(
    "mintonette",
    "Mintonette",
    rules="Pair up the circles with lines through cell centres, using every cell exactly once. A number says how often "
    "its line turns; an empty circle allows any count.",
    link=[Runs(CELLS, hexes(turn_count))],
    file=[Table(CELLS, ".", numbers(turn_count, prefix="0,", unknown="0,-")), PATH_TABLE],
)

_ARMS = {"equal": "同", "shorter": "短", "longer": "長"}
arm = given(
    "arm_length",
    Also(
        Choice("text", {value: Text(text, "in_white_disc") for value, text in {**_ARMS, UNKNOWN: ""}.items()}),
        Backed(Texts({**_ARMS, UNKNOWN: "?"}, also={"=": "equal", "S": "shorter", "L": "longer"}), Circle()),
    ),
)

KUSABI = Genre(
    "kusabi",
    "Kusabi",
    rules="Pair up the circles with U-shaped lines, each turning twice to the same side. No cell is used twice. The "
    "arm of the U that ends in 長 is longer than the other arm, one that ends in 短 is shorter, and one that ends in "
    "同 is just as long.",
    link=[Runs(CELLS, link_codes(arm, _ARMS), skips=A_TO_Z)],
    file=[Table(CELLS, ".", file_codes(arm, _ARMS)), PATH_TABLE],
)

_WHITE, _GREY, _BLACK = (Shape("circle", paint, "medium") for paint in ("white", "grey_outlined", "black"))

obstacle = given("obstacle", symbols({True: _BLACK}))
line_end = given("path_end", symbols({True: _GREY}))
waypoint = given("waypoint", symbols({True: _WHITE}))
_U_CIRCLES = {"1": obstacle, "2": line_end, "3": waypoint}

U_TURNS = Genre(
    "uturns",
    "U-Turns",
    rules="Pair up the grey circles with lines that use no cell twice, pass through every white circle and avoid the "
    "black ones. From each circle to the next one on its line, the line makes a U: two turns to the same side.",
    link=[Runs(CELLS, _U_CIRCLES, skips=A_TO_Z)],
    file=[Table(CELLS, ".", _U_CIRCLES), PATH_TABLE],
)

circle = given("circle", or_unknown(symbols({"white": _WHITE, "black": _BLACK})))

SHIROKURO_LINK = Genre(
    "wblink",
    "Shirokuro-link",
    rules="Join each white circle to a black one with a straight horizontal or vertical line. Every circle has exactly "
    "one line, and lines do not cross.",
    link=[Trits(codes(circle, "white", "black"))],
    file=[Table(CELLS, ".", file_codes(circle, ["white", "black"])), PATH_TABLE],
    style=NO_GRID,
)

milk = given("milk", symbols({True: _WHITE}))
coffee = given("coffee", symbols({True: _BLACK}))
cup = given("cup", symbols({True: _GREY}))

COFFEE_MILK = Genre(
    "coffeemilk",
    "Coffee Milk",
    rules="Join the circles into groups with straight horizontal or vertical lines that do not cross. A group has one "
    "grey circle, and as many white circles as black ones. No line runs straight from a white circle to a black one.",
    link=[Runs(CELLS, {"1": milk, "2": coffee, ".": cup}, skips=A_TO_Z)],
    file=[Table(CELLS, ".", {"1": milk, "2": coffee, "-": cup}), PATH_TABLE],
    style=NO_GRID,
)

_POND_AND_BANK = CELLS + OUTSIDE
line_length = given("line_length", Number(), _POND_AND_BANK)
fish = given("fish", Also(symbol("camp", "fish"), Texts({True: "🐟"})), _POND_AND_BANK)
rock = given("blocked", fill("black"), _POND_AND_BANK)

ANGLERS = Genre(
    "anglers",
    "Anglers",
    rules="Draw a line through cell centres from each number to a fish of its own. The number counts the steps of its "
    "line, and ? allows any length. The lines use every white cell exactly once, and no black cell.",
    link=[Runs(_POND_AND_BANK, {"0": rock, "1": fish}, hexes(line_length, offset=1, low=1))],
    file=[
        Table(CELLS_AND_OUTSIDE, ".", {"#": rock, "0": fish}, numbers(line_length, unknown="-2", low=1)),
        OPEN_PATH_TABLE,
    ],
    checks=[in_place(line_length, fish, rock)],
)

circled_end = given("path_end", Circle())
segment_length = given("segment_length", Number())

ELASTIC_LINK = Genre(
    "elasticlink",
    "Elastic Link",
    rules="Pair up the circles with lines that avoid black cells, use no cell twice and each turn at least once. The "
    "two straight segments at a turn differ in length by one step. Every number lies on a segment of that length; at a "
    "turn, either segment will do.",
    link=[Bits(circled_end), Runs(CELLS, hexes(segment_length)), BLOCKED_IF_ANY],
    file=[
        Table(
            CELLS,
            ".",
            {"#": blocked},
            Joined(Alphabet("", {"O": circled_end}), Alphabet("", numbers(segment_length, low=1))),
        ),
        PATH_TABLE,
    ],
)
