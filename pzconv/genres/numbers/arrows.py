"""Genres in which the solver places arrows, and their relatives."""

from __future__ import annotations

from pzconv.genre import Genre, Option
from pzconv.genres.common import ROOM_TABLE, ROOMS, WALLS, blocked, crossed_off
from pzconv.genres.numbers.common import DIGITS, OCCUPANCY, black_cell, crossed, empty
from pzconv.genres.numbers.looks import CornerNumber, cell_arrows
from pzconv.genres.writing import marks_and_signs, pencilled
from pzconv.grid import STEPS
from pzconv.layer import NOTHING, Facts, answer, given, note
from pzconv.looks.base import Upon
from pzconv.looks.marks import arrow_sets, symbol
from pzconv.looks.text import KnownNumber, Number, Word, or_unknown
from pzconv.model import UNKNOWN
from pzconv.parts.file import Flag, Table
from pzconv.parts.link import LinkPart
from pzconv.parts.numbers import BASE36, DIGIT, hexes, numbers
from pzconv.parts.runs import A_TO_Z, Fours, Runs
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS
from pzconv.values import DIRECTION_SETS, one_of

given_arrow = given("given_arrow", cell_arrows("fat_arrow"))
arrow_or_unknown = given("given_arrow", or_unknown(given_arrow.look))
arrow = answer("arrow", cell_arrows("arrow"))
ARROWS = codes(arrow, *STEPS)

# Arrows that lead to goals

# Arrows that lead to goals
possible_arrows = note("possible_arrows", arrow_sets("outer_arrows"))
_HINTS = {f"+{4 * bits}": possible_arrows(ways) for bits, ways in enumerate(DIRECTION_SETS, 1)}
_FLOW_TABLE = Table(CELLS, ".", ARROWS, _HINTS, {"+": NOTHING})

goal = given("goal", symbol("circle", "black", "large"))
_ROMA_CLUES = {**codes(arrow_or_unknown, *STEPS), "5": goal}

ROMA = Genre(
    "roma",
    "Roma",
    aliases=["rome"],
    rules="Put an arrow in every empty cell, pointing up, down, left or right, with no two alike in a room. From any "
    "cell, the arrows lead to a black circle.",
    link=[WALLS, Runs(CELLS, _ROMA_CLUES, {".": arrow_or_unknown(UNKNOWN)}, skips=A_TO_Z)],
    file=[ROOM_TABLE, Table(CELLS, ".", _ROMA_CLUES, {"-": arrow_or_unknown(UNKNOWN)}), _FLOW_TABLE],
)

inflow = given("inflow", Number())

ARROW_FLOW = Genre(
    "arrowflow",
    "Arrow Flow",
    rules="Put an arrow in every empty white cell, pointing up, down, left or right; two alike never share an edge. "
    "From any of them, the arrows lead to a number, which counts all the arrows that lead to it.",
    link=[Runs(CELLS, {"0": blocked}, hexes(inflow, low=1))],
    file=[Table(CELLS, ".", {"0": blocked}, numbers(inflow, low=1)), _FLOW_TABLE],
)

# Arrows that face each other

_PAIRS = "Every arrow faces another along a row or column, with only empty cells between them"
_ARROW_TABLE = Table(CELLS, ".", ARROWS, {"+": empty})


def _room_link(clues: dict[str, Facts], dot: Facts) -> list[LinkPart]:
    return [WALLS, Runs(CELLS, clues, {".": dot}, skips=BASE36[5:])]


_TOICHIKA_CLUES = codes(arrow_or_unknown, *STEPS)

TOICHIKA = Genre(
    "toichika",
    "Toichika",
    rules=f"Each room holds exactly one arrow, pointing up, down, left or right. {_PAIRS}. The rooms of such a pair "
    "share no edge.",
    link=_room_link(_TOICHIKA_CLUES, arrow_or_unknown(UNKNOWN)),
    file=[ROOM_TABLE, Table(CELLS, ".", _TOICHIKA_CLUES, {"-": arrow_or_unknown(UNKNOWN)}), _ARROW_TABLE],
)

room_number = given("required_number", CornerNumber(), per=ROOMS)

TOICHIKA_2 = Genre(
    "toichika2",
    "Toichika 2",
    rules="Write exactly one number in each room; a clue in a room's corner says which. Each number has exactly one "
    "equal partner in its row and column together. Between partners lie that many cells, all empty, and their rooms "
    "share no edge.",
    link=[WALLS, Runs(ROOMS, hexes(room_number))],
    file=[ROOM_TABLE, Table(CELLS, ".", numbers(room_number)), Table(CELLS, ".", DIGITS, {"+": empty})],
)

_SOME_PAIRS = f"Put arrows in some white cells, pointing up, down, left or right. {_PAIRS}, at least one. "
_GIVEN_ARROWS = codes(given_arrow, *STEPS)

YAJIRUSHI = Genre(
    "yajirushi",
    "Yajirushi",
    rules=_SOME_PAIRS + "Every empty white cell lies between such a pair.",
    link=[Fours(CELLS, _GIVEN_ARROWS, {".": blocked})],
    file=[Table(CELLS, ".", _GIVEN_ARROWS, {"-": blocked}), _ARROW_TABLE],
)

arrow_count = given("arrow_count", Upon(blocked, KnownNumber("white")))

YAJIRUSHI_2 = Genre(
    "yajirushi2",
    "Yajirushi 2",
    rules=_SOME_PAIRS + "A number counts the arrows that share an edge with its black cell. The empty white cells "
    "form one connected group.",
    link=[Fours(CELLS, {".": black_cell}, numbers(arrow_count, DIGIT, unknown=None, high=4, along=black_cell))],
    file=[
        Table(CELLS, ".", {"-": black_cell}, numbers(arrow_count, unknown=None, along=black_cell)),
        Table(CELLS, ".", ARROWS, {"c": crossed_off}, OCCUPANCY),
    ],
)

# Compass letters

_COMPASS = ("N", "S", "W", "E")
_LETTERS = one_of(*_COMPASS)
given_letter = given("given_letter", Word(_LETTERS))
letter = answer("letter", Word(_LETTERS, "green"))
_GIVEN_LETTERS = codes(given_letter, *_COMPASS)
_LETTER_AND_MARKS = pencilled(codes(letter, *_COMPASS), OCCUPANCY, marks=marks_and_signs(Word(_LETTERS), _COMPASS))
EMPTY_CONNECTED = Option("empty_connected", "n", "The cells without a letter form one connected group.")

NEWS = Genre(
    "news",
    "NEWS",
    rules="Write exactly two of the letters N, E, W and S in each room, with no letter twice in a row or column and "
    "none on a cross. Compared with the other letter of its room, an N lies higher, an S lower, a W further left and "
    "an E further right.",
    options=[EMPTY_CONNECTED],
    link=_room_link(_GIVEN_LETTERS, crossed),
    file=[
        Flag(EMPTY_CONNECTED),
        ROOM_TABLE,
        Table(CELLS, ".", _GIVEN_LETTERS, {"-": crossed}),
        Table(CELLS, ".", _LETTER_AND_MARKS),
    ],
)
