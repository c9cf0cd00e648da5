"""Loops that follow arrows in their cells."""

from pzconv.drawing import Shape
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import DIRECTED_TABLE, WALL_TABLE, WALLS, blocked, shaded, unshaded
from pzconv.genres.tracks.shared import WHITE_ARROWS
from pzconv.grid import STEPS
from pzconv.layer import given
from pzconv.looks.base import Also, Upon
from pzconv.looks.marks import each_style, fill, symbols
from pzconv.parts.file import Table
from pzconv.parts.runs import A_TO_Z, Runs
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS

_DIRECTED_LOOP = "Draw one directed loop through cell centres that avoids black cells and never branches or crosses. "

block = given("blocked", fill("black"))
current = given("arrow", symbols({way: Shape("fat_arrow", way, under_lines=True) for way in STEPS}))
fan = given("fan", Upon(block, WHITE_ARROWS))

NAGARERU = Genre(
    "nagare",
    "Nagareru-Loop",
    aliases=["nagareru"],
    rules=_DIRECTED_LOOP + "It runs straight through every black arrow in the way that it points. A white arrow is a "
    "fan, whose wind blows up to the next black cell. The loop never moves against a wind, and when it enters one from "
    "the side it turns downwind at once.",
    link=[Runs(CELLS, codes(current, *STEPS), {"5": block}, codes(fan, *STEPS, start=6, along=block), skips=A_TO_Z)],
    file=[
        Table(
            CELLS,
            ".",
            {"N": block},
            {way[0]: current(way) for way in STEPS},
            {way[0].upper(): fan(way) & block for way in STEPS},
        ),
        DIRECTED_TABLE,
    ],
    style=DASHED,
)

arrow = given("arrow", Also(WHITE_ARROWS, each_style("arrow", STEPS)))

FAKE_ARROW = Genre(
    "fakearrow",
    "Fake Arrow",
    rules=_DIRECTED_LOOP + "Shade exactly one arrow in each room; shaded cells never share an edge. The loop runs "
    "straight through every unshaded arrow in the way that it points. It may do anything but that on a shaded arrow, "
    "and need not visit it.",
    link=[WALLS, Runs(CELLS, {"5": blocked}, codes(arrow, *STEPS))],
    file=[
        WALL_TABLE,
        Table(CELLS, ".", {"#": blocked}, codes(arrow, *STEPS)),
        DIRECTED_TABLE,
        Table(CELLS, ".", {"1": shaded, "+": unshaded}),
    ],
    style=DASHED,
)
