"""Genres that are solved with diagonals."""

from __future__ import annotations

import re
from typing import NamedTuple

from pzconv.drawing import Mark, Shape, Text
from pzconv.genre import UNFRAMED, Genre
from pzconv.genres.common import ROOM_TABLE, WALLS, ring
from pzconv.genres.points import corner_counts
from pzconv.layer import answer, given, note
from pzconv.looks.backed import circled_number
from pzconv.looks.base import Also, Marks
from pzconv.looks.diagonals import diagonals
from pzconv.looks.marks import Choice, single, symbol
from pzconv.looks.text import Number, Texts, in_strange_disc, size_for
from pzconv.model import UNKNOWN, Puzzle, Value
from pzconv.parts.checks import in_place
from pzconv.parts.file import ByVersion, Table
from pzconv.parts.link import Body, LinkPart, LinkText
from pzconv.parts.numbers import BYTE, file_codes, flag_sums, hexes, link_codes, numbers
from pzconv.parts.runs import A_TO_Z, Runs, fours
from pzconv.parts.spelling import Alphabet, Joined, Spelled, codes
from pzconv.regions import CELLS, CELLS_AND_OUTSIDE, CORNERS, OUTSIDE
from pzconv.values import LETTERS, NUMBERS, maybe, one_of, record

_DIAGONALS = diagonals(also=["thin_slash", "mark"])
slash = answer("slash", _DIAGONALS)
_SLASHES = codes(slash, "falling", "rising")

slash_count = given("slash_count", circled_number(), CORNERS)
_FILL_AND_COUNT = "Draw one of the two diagonals in every cell. A circled number counts the diagonals that end in it."

SLANT = Genre(
    "gokigen",
    "Slant",
    rules=f"{_FILL_AND_COUNT} The diagonals close no loop.",
    link=[corner_counts(slash_count)],
    file=[Table(CORNERS, ".", numbers(slash_count)), Table(CELLS, ".", _SLASHES)],
    style=UNFRAMED,
)

# At full size, a cell's sign and the circles on its corners would overlap.
_SIGNS = {"yes": "輪", "no": "切", UNKNOWN: "?"}
on_loop = given(
    "on_loop", Also(Choice("text", {value: Text(sign, size="medium") for value, sign in _SIGNS.items()}), Texts(_SIGNS))
)
small_count = given("slash_count", Also(Number("in_white_disc", "medium"), circled_number()), CORNERS)

WAGIRI = Genre(
    "wagiri",
    "Wagiri",
    rules=f"{_FILL_AND_COUNT} The diagonal on a 輪 is part of a closed loop, and the one on a 切 is not.",
    link=[fours(small_count, CORNERS), Runs(CELLS, link_codes(on_loop, ["yes", "no"]), skips=A_TO_Z)],
    file=[
        Table(CORNERS, ".", numbers(small_count)),
        Table(CELLS, ".", file_codes(on_loop, ["yes", "no"])),
        Table(CELLS, ".", _SLASHES),
    ],
    style=UNFRAMED,
)

member = given("member", Number())
no_falling_slash = note("no_falling_slash", single("text_top_left", Text("×", "green")))
no_rising_slash = note("no_rising_slash", single("text_top_right", Text("×", "green")))
_NOTES = flag_sums({1: ring}, {2: no_falling_slash}, {4: no_rising_slash})

SLASH_PACK = Genre(
    "slashpack",
    "Slash Pack",
    rules="Divide the board into regions by drawing one diagonal in some of the empty cells; each end of a diagonal "
    "meets another diagonal or the frame. Each region holds every number that is on the board exactly once; a ? "
    "stands for one of those numbers.",
    link=[Runs(CELLS, hexes(member))],
    file=[
        Table(CELLS, ".", numbers(member)),
        Table(
            CELLS,
            ".",
            Joined(
                Alphabet("", {chr(ord("n") + int(n)): facts for n, facts in _NOTES.items()}), Alphabet("", _SLASHES)
            ),
        ),
    ],
)


class Lamp(NamedTuple):
    """One end of a beam. Blue letters are a second alphabet, and None is a part that the setter has yet to fill in."""

    letter: str | None
    reflections: int | str | None
    blue: bool = False


def _lamp(code: int, reflections: int | str | None) -> Lamp:
    return Lamp(LETTERS[(code - 1) % 52] if code else None, reflections, code > 52)


def _letter_code(lamp: Lamp) -> int:
    return LETTERS.index(lamp.letter) + 1 + 52 * lamp.blue if lamp.letter else 0


def _load_lamp(raw: object) -> Value:
    letters, counts = maybe(one_of(*LETTERS)), maybe(NUMBERS)
    lamp = record(Lamp, letter=letters, reflections=counts, blue=one_of(False, True))(raw)
    if not lamp.letter and (lamp.blue or not isinstance(lamp.reflections, int)):
        raise ValueError("a lamp with a letter, or a black one with a number")
    return lamp


class _LampText(Marks):
    channel = "text"
    values = staticmethod(_load_lamp)

    def mark(self, value: Value) -> Mark:
        text = (value.letter or "") + {UNKNOWN: "", None: "_"}.get(value.reflections, str(value.reflections))
        return Text(text, "blue" if value.blue else "black", "medium" if len(text) == 2 else size_for(text))

    def value(self, mark: Mark, loose: bool) -> Value:
        if not isinstance(mark, Text) or mark.arrow or in_strange_disc(mark, "black"):
            return None
        match = re.fullmatch(r"(?=[A-Za-z0-9])([A-Za-z])? ?([0-9]{1,9}|[?_]?)", mark.text.strip())
        if not match:
            return None
        count = int(match[2]) if match[2].isdecimal() else None if match[2] == "_" else UNKNOWN
        return Lamp(match[1], count, bool(match[1]) and mark.ink == "blue")


lamp = given("lamp", _LampText(), OUTSIDE)
mirror = answer("mirror", _DIAGONALS)
no_mirror = note("empty", symbol("green_mark", "dot", also=[Shape("mark", "cross")]))


def _parse_lamp(token: str) -> Lamp | None:
    code, _, count = token.partition(",")
    parsed = _lamp(int(code or 0), int(count) if count.isdecimal() else UNKNOWN if count else None)
    return parsed if int(code or 0) <= 104 and (parsed.letter or count.isdecimal()) else None


def _spell_lamp(lamp: Lamp) -> str:
    count = "" if lamp.reflections is None else -2 if lamp.reflections == UNKNOWN else lamp.reflections
    return f"{_letter_code(lamp) or ''},{count}"


def _parse_letter(token: str) -> Lamp:
    return _lamp(int(token[-1], 36) - 9 + (26 * (int(token[0]) + 1) if len(token) == 2 else 0), UNKNOWN)


def _spell_letter(lamp: Lamp) -> str | None:
    alphabet, place = divmod(_letter_code(lamp) - 1, 26)
    return ("", "0", "1", "2")[alphabet] + LETTERS[place] if lamp.letter else None


class _Lamps(LinkPart):
    """All the letters, and then the number of each; a dot allows any."""

    layers = (lamp,)
    _letters = Runs(OUTSIDE, Spelled(lamp, "[0-2]?[A-Z]", _parse_letter, _spell_letter), skips=A_TO_Z)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        self._letters.read(body, puzzle)
        lamps = puzzle[lamp.name]
        for place, unnumbered in lamps.items():
            if not body.skip("."):
                lamps[place] = unnumbered._replace(reflections=body.take_number("a lamp's number", BYTE))

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        lamps = {place: each for place, each in puzzle[lamp.name].items() if each.letter}
        letters = {place: each._replace(reflections=UNKNOWN) for place, each in lamps.items()}
        self._letters.write(Puzzle(None, puzzle.grid, {lamp.name: letters}), out)
        counts = (lamps[place].reflections for place in OUTSIDE.of(puzzle).flat if place in lamps)
        out.body += "".join((isinstance(count, int) and BYTE.spell(count)) or "." for count in counts)


_LAMPS = Spelled(lamp, "[0-9]{0,3},(?:-2|[0-9]{0,9})", _parse_lamp, _spell_lamp)
_MIRRORS = codes(mirror, "falling", "rising") | {"+": no_mirror}

KIN_KON_KAN = Genre(
    "kinkonkan",
    "Kin-Kon-Kan",
    rules="Draw one diagonal mirror in each room. A beam sent straight in from a letter outside the grid must come out "
    "at the matching letter, after as many reflections as its number says, if it has one. Every mirror is hit by some "
    "such beam.",
    link=[WALLS, _Lamps()],
    file=[
        ROOM_TABLE,
        ByVersion(
            {
                0: [Table(CELLS_AND_OUTSIDE, ".", _LAMPS), Table(CELLS, ".", _MIRRORS)],
                1: [Table(CELLS_AND_OUTSIDE, ".", _LAMPS, _MIRRORS)],
            }
        ),
    ],
    checks=[in_place(lamp, mirror, no_mirror)],
)
