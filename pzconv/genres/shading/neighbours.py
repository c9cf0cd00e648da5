"""Shading genres whose clues describe the cells around them."""

from __future__ import annotations

from itertools import product

from pzconv.drawing import Shape
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import APART, CROSSES_IF_ANY, LIGHT_SHADING_TABLE, ONE_WALL, SHADING, SHADING_TABLE
from pzconv.genres.numbered import numbered
from pzconv.layer import answer, given, note
from pzconv.looks.base import Also, Backed
from pzconv.looks.clusters import Cluster
from pzconv.looks.marks import fill, outlined, symbol
from pzconv.looks.text import Number
from pzconv.model import UNKNOWN, Value
from pzconv.parts.file import Table
from pzconv.parts.numbers import digits, fixed, number_lists, numbers
from pzconv.parts.runs import A_TO_Z, Runs
from pzconv.parts.spelling import Spelling
from pzconv.regions import CELLS

run_lengths = given("run_lengths", Cluster(most=4))
mine_count = given("mine_count", Number())
shaded_in_cross = given("shaded_in_cross", Number())
shaded_neighbours = given("shaded_neighbours", Number())
shaded_around = given("shaded_around", Number())
road_around = given("road_around", outlined(Backed(Number(), fill("light_grey"))))

mine = answer("mine", Also(symbol("icon", "mine", also=[Shape("circle", "black")]), fill("dark_grey")))
no_mine = note(
    "empty", Also(symbol("no_star", "black", also=[Shape("mark", "dot"), Shape("mark", "cross")]), fill("green"))
)


class _TapaCodes(Spelling):
    """One number is its digit. Longer lists are counted off in base 36 from `a0`: pairs, triples, then fours."""

    layers = (run_lengths,)
    pattern = "[0-9.]|[a-d][0-9a-z]"

    def __init__(self) -> None:
        self.lists: dict[str, Value] = {".": (UNKNOWN,), "9": (1, 1, 1, 1)} | {str(n): (n,) for n in range(9)}
        longer = (
            runs
            for count, longest in ((2, 5), (3, 3), (4, 1))
            for runs in product((UNKNOWN, *range(1, longest + 1)), repeat=count)
        )
        spell = fixed(36, 2).spell
        self.lists |= {spell(code) or "": runs for code, runs in enumerate(longer, int("a0", 36))}
        self.tokens = {runs: token for token, runs in reversed(self.lists.items())}

    def decode(self, token: str) -> dict[str, Value] | None:
        return {run_lengths.name: self.lists[token]} if token in self.lists else None

    def encode(self, held: dict[str, Value]) -> str | None:
        return self.tokens.get(held.get(run_lengths.name))


TAPA = Genre(
    "tapa",
    "Tapa",
    rules=ONE_WALL + "Clue cells stay unshaded. A clue lists, in any order, the lengths of the separate shaded runs in "
    "the ring of eight cells round it. Each ? stands for one run of any length, but a ? on its own may also mean none.",
    link=[Runs(CELLS, _TapaCodes())],
    file=[Table(CELLS, ".", number_lists(run_lengths, 4), SHADING), CROSSES_IF_ANY],
)
MINESWEEPER = numbered(
    "mines",
    "Minesweeper",
    mine_count,
    "Put mines in some empty cells, at most one in each. A number counts the mines in the eight cells round it.",
    marks=[Table(CELLS, ".", {"#": mine, "+": no_mine})],
)
LOOK_AIR = Genre(
    "lookair",
    "Look-Air",
    rules="Shade some cells so that every shaded group is a square. Two squares of equal size never see each other "
    "across unshaded cells in a row or column. A number counts the shaded cells among its own cell and the four that "
    "share an edge with it.",
    link=[Runs(CELLS, digits(shaded_in_cross), skips=A_TO_Z)],
    file=[Table(CELLS, ".", numbers(shaded_in_cross)), LIGHT_SHADING_TABLE],
    style=DASHED,
)
CONTEXT = numbered(
    "context",
    "Context",
    shaded_neighbours,
    APART + "A number that is left unshaded counts the shaded cells that share an edge with it. A number that is "
    "shaded counts those that touch it at a corner.",
    marks=[LIGHT_SHADING_TABLE, CROSSES_IF_ANY],
    style=DASHED,
)
SMULLYANIC_DYNASTY = numbered(
    "smullyan",
    "Smullyanic Dynasty",
    shaded_around,
    APART + "A number claims to count the shaded cells in the 3x3 square centred on it. The claim is true if the "
    "number is unshaded, and false if it is shaded.",
    marks=[LIGHT_SHADING_TABLE, CROSSES_IF_ANY],
    style=DASHED,
)
BOSNIAN_ROAD = Genre(
    "bosnianroad",
    "Bosnian Road",
    rules="Shade a closed loop, one cell wide, that avoids the grey cells and never touches itself, not even at a "
    "corner. A number counts the cells of the loop among the eight round it.",
    link=[Runs(CELLS, digits(road_around), skips=A_TO_Z)],
    file=[Table(CELLS, ".", numbers(road_around)), SHADING_TABLE],
)
