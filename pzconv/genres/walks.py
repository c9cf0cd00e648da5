"""The Walk family: a line through terrain, with numbers for its stretches on plain ground. Fire Walk is apart."""

from __future__ import annotations

from pzconv.drawing import FILLS
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import OPEN_PATH_TABLE, VISIT_ALL
from pzconv.genres.firewalk import walk_length
from pzconv.layer import given
from pzconv.looks.marks import fill, outlined
from pzconv.parts.file import Flag, Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.packed import Bits
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS


def _walk(id: str, name: str, terrain_name: str, colour: str, rules: str, visit_all: str = VISIT_ALL.rule) -> Genre:
    terrain = given(terrain_name, outlined(fill(colour, FILLS)))
    return Genre(
        id,
        name,
        rules=rules + " A number gives the length, in cells, of the unbroken stretch of white cells that the line "
        "passes there.",
        options=[VISIT_ALL._replace(rule=visit_all)],
        link=[Bits(terrain), Runs(CELLS, hexes(walk_length))],
        file=[Flag(VISIT_ALL), Table(CELLS, ".", {"#": terrain}, numbers(walk_length)), OPEN_PATH_TABLE],
        style=DASHED,
    )


_LOOP = "Draw one loop through cell centres that visits every numbered cell"
_SIMPLE_LOOP = _LOOP + " and never branches or crosses."
_NETWORK = "Draw one connected network through cell centres that visits every numbered cell and has no dead end."
_WHOLE_NETWORK = "The network visits every cell."

ICEWALK = _walk(
    "icewalk",
    "Ice Walk",
    "ice",
    "blue",
    _LOOP + ". It goes straight on blue ice cells, and may cross itself there. It never branches, and never crosses "
    "elsewhere.",
)
WATERWALK = _walk(
    "waterwalk",
    "Water Walk",
    "water",
    "blue",
    _SIMPLE_LOOP + " It passes at most two blue water cells in a row.",
)
FORESTWALK = _walk(
    "forestwalk",
    "Forest Walk",
    "forest",
    "green",
    _NETWORK + " Three lines meet on each green forest cell that it visits, and two on each white one.",
    _WHOLE_NETWORK,
)
MORNINGWALK = _walk(
    "morningwalk",
    "Morning Walk",
    "shade",
    "purple",
    _SIMPLE_LOOP + " Where a purple stretch of the loop meets a white one, their lengths differ.",
)
ENERGYWALK = _walk(
    "energywalk",
    "Energy Walk",
    "energy",
    "yellow",
    _NETWORK + " Each yellow energy cell that it visits has a line to all its neighbours, and each white one has two "
    "lines. No white stretch has both ends on the same energy cell.",
    _WHOLE_NETWORK,
)
CIRCUITWALK = _walk(
    "circuitwalk",
    "Circuit Walk",
    "shade",
    "blue",
    "Draw loops through cell centres that together visit every numbered cell. On each blue cell that is visited, "
    "two different loops cross straight over each other. Lines meet nowhere else, and the crossings link all loops.",
    "The loops together visit every cell.",
)
ROBOTICWALK = _walk(
    "roboticwalk",
    "Robotic Walk",
    "shade",
    "light_grey",
    _SIMPLE_LOOP + " Along the loop, the grey cells that it visits take it in turns to hold a bend and a straight "
    "line.",
)
