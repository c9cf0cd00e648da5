"""Heyawake and its relatives, in which shaded cells never share an edge."""

from pzconv.drawing import Shape
from pzconv.genre import Genre, Option
from pzconv.genres.common import (
    APART,
    CROSSES_IF_ANY,
    LIGHT_SHADING_TABLE,
    ROOM_TABLE,
    WALLS,
    WALLS_OR_OLDER_ROOMS,
    lightly_shaded,
    unshaded,
)
from pzconv.genres.rooms.basics import COUNTED, TWO_ROOMS_AT_MOST, numbered_rooms, room_number, shaded_count
from pzconv.layer import given, note
from pzconv.looks.base import AnyOf
from pzconv.looks.marks import symbols
from pzconv.looks.text import Number, Texts
from pzconv.model import UNKNOWN
from pzconv.parts.file import Table
from pzconv.parts.numbers import numbers
from pzconv.parts.runs import fours
from pzconv.regions import CELLS, CORNERS

_MARKS = (LIGHT_SHADING_TABLE, CROSSES_IF_ANY)
_HEYAWAKE_RULES = APART + COUNTED + TWO_ROOMS_AT_MOST

HEYAWAKE = numbered_rooms("heyawake", "Heyawake", shaded_count, _HEYAWAKE_RULES, marks=_MARKS, aliases=["heyawacky"])
AYEHEYA = numbered_rooms(
    "ayeheya",
    "Ayeheya",
    shaded_count,
    _HEYAWAKE_RULES + " The shading of each room looks the same after a half turn about the room's centre.",
    marks=_MARKS,
)
AKICHIWAKE = numbered_rooms(
    "akichi",
    "Akichiwake",
    room_number("largest_clearing"),
    APART
    + "A number is the area of the biggest patch of unshaded cells that are joined inside its room. "
    + TWO_ROOMS_AT_MOST,
    marks=_MARKS,
    options=[Option("upper_bounds", "x", "A number is only an upper limit, which no patch has to reach.")],
)
ONE_ROOM_ONE_DOOR = numbered_rooms(
    "oneroom",
    "One Room One Door",
    shaded_count,
    APART + COUNTED + "The unshaded cells of a room, if it has any, are also connected without leaving it. Between "
    "any two rooms, at most one pair of unshaded cells faces each other across the wall.",
    marks=_MARKS,
)

_CIRCLES = symbols({1: Shape("circle", "white", "small"), 2: Shape("circle", "black", "small")})
# pzprxs keeps other values too, though it has no circle for them.
_OTHER_COUNTS = Texts({count: str(count) for count in (0, 3, 4, UNKNOWN)}, "on_patch")
shaded_around = given("shaded_around", AnyOf(_CIRCLES, _OTHER_COUNTS), CORNERS)

SUMIWAKE = Genre(
    "sumiwake",
    "Sumiwake",
    rules=APART
    + "Of the cells that meet at a circle, one is shaded if it is white and two if it is black. "
    + TWO_ROOMS_AT_MOST,
    link=[fours(shaded_around, CORNERS), WALLS],
    file=[WALLS_OR_OLDER_ROOMS, Table(CORNERS, ".", numbers(shaded_around, high=4)), *_MARKS],
)

claimed_neighbours = given("claimed_neighbours", Number())
verdict = note(
    "verdict",
    symbols(
        {"truthful": Shape("green_mark", "circle"), "lying": Shape("green_mark", "cross")},
        {Shape("green_mark", "big_cross"): "lying"},
    ),
)
_VERDICTS = {"o": verdict("truthful"), "x": verdict("lying")}
_UNSHADED_VERDICTS = {"+" + token: unshaded & facts for token, facts in _VERDICTS.items()}

USO_ONE = Genre(
    "usoone",
    "Uso-one",
    rules=APART + "Cells with numbers stay unshaded. A number claims to count the shaded cells that share an edge with "
    "it. In each room exactly one number is wrong, and the others are right.",
    link=[WALLS, fours(claimed_neighbours)],
    file=[
        ROOM_TABLE,
        Table(CELLS, ".", numbers(claimed_neighbours)),
        Table(CELLS, ".", {"1": lightly_shaded, "+": unshaded}, _VERDICTS, _UNSHADED_VERDICTS),
        CROSSES_IF_ANY,
    ],
)
