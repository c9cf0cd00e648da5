"""Lines that start from or jump between numbered circles: Blind Rush and Portal Loop."""

from pzconv.genre import DASHED, Genre
from pzconv.genres.common import BLOCKED_IF_ANY, PATH_TABLE, WALL_TABLE, WALLS, blocked, crossed_off
from pzconv.layer import given
from pzconv.looks.backed import circled_number
from pzconv.parts.file import Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS

walls_crossed = given("walls_crossed", circled_number())

BLIND_RUSH = Genre(
    "blindrush",
    "Blind Rush",
    rules="Draw a straight line from every circle, along its row or column, that stops just before a thick line or the "
    "frame. No line meets another line or circle. Thick lines that touch form one wall, and each wall is crossed "
    "exactly once. A number counts the walls that its line crosses.",
    link=[WALLS, Runs(CELLS, hexes(walls_crossed))],
    file=[Table(CELLS, ".", numbers(walls_crossed)), WALL_TABLE, Table(CELLS, ".", {"c": crossed_off}), PATH_TABLE],
)

portal = given("portal", circled_number())

PORTAL_LOOP = Genre(
    "portal",
    "Portal Loop",
    rules="Draw one loop through the centres of all white cells, which never branches or crosses. When it enters a "
    "numbered circle, it jumps to the other circle with that number and goes on in the same direction. It goes "
    "straight through an empty circle.",
    link=[Runs(CELLS, hexes(portal)), BLOCKED_IF_ANY],
    file=[Table(CELLS, ".", {"#": blocked}, numbers(portal)), PATH_TABLE],
    style=DASHED,
)
