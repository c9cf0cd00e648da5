"""Shading genres with numbers on the grid points."""

from __future__ import annotations

from pzconv.genre import Genre
from pzconv.genres.common import SHADING_TABLE, left_unshaded, shaded
from pzconv.genres.points import corner_counts
from pzconv.layer import given
from pzconv.looks.backed import InDisc, circled_number
from pzconv.looks.base import Scene
from pzconv.looks.marks import gist
from pzconv.model import Data, Value
from pzconv.parts.file import Table
from pzconv.parts.numbers import hexes, numbers
from pzconv.parts.runs import Runs, fours
from pzconv.regions import CELLS, CORNERS
from pzconv.values import INFINITY, KNOWN_NUMBERS, either, one_of


class _Length(InDisc):
    """A number or ∞ in a white disc, which people also draw as a circle of its own."""

    values = staticmethod(either(KNOWN_NUMBERS, one_of(INFINITY)))

    def show(self, value: Value) -> str | None:
        return str(value)

    def read(self, text: str) -> Value:
        return INFINITY if text.strip() == INFINITY else super().read(text)

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        shapes = scene["shape"]
        scene.erase({"shape": {place: True for place in data if gist(shapes.get(place)) == ("circle", "white")}})


shaded_around = given("shaded_around", circled_number(), CORNERS)
path_length = given("path_length", _Length(), CORNERS)

_COUNTS = Table(CORNERS, ".", numbers(shaded_around))
_COUNT_RULE = "A number counts the shaded cells that touch its grid point."

CREEK = Genre(
    "creek",
    "Creek",
    rules="Shade some cells so that the unshaded ones stay connected. " + _COUNT_RULE,
    link=[corner_counts(shaded_around)],
    file=[_COUNTS, SHADING_TABLE],
)
NIBUN_NOGO = Genre(
    "nibunnogo",
    "Nibun-nogo",
    rules="Shade some cells so that no group, shaded or unshaded, has more than five cells. " + _COUNT_RULE,
    link=[fours(shaded_around, CORNERS)],
    file=[_COUNTS, Table(CELLS, "0", {"1": shaded, "2": left_unshaded})],
)
LAND_MEASUREMENT = Genre(
    "landmeasure",
    "Land Measurement",
    rules="Shade some cells so that they contain no loop, not even a 2x2 square. A number is the length, in cells, of "
    "the shortest path of shaded cells that takes in every shaded cell at its grid point; 0 means that there is none "
    "there. At ∞ there are two shaded cells that no such path joins.",
    link=[Runs(CORNERS, hexes(path_length, unknown=None), {".": path_length(INFINITY)})],
    file=[Table(CORNERS, ".", numbers(path_length, unknown=None), {"-": path_length(INFINITY)}), SHADING_TABLE],
)
