"""Shading genres with arrows."""

from __future__ import annotations

from typing import NamedTuple

from pzconv.drawing import Mark, Shape, Text
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import APART, CROSSES_IF_ANY, LIGHT_SHADING_TABLE, SHADING_TABLE
from pzconv.grid import STEPS
from pzconv.layer import Facts, given
from pzconv.looks.marks import Choice, symbol, symbols
from pzconv.looks.text import ArrowNumber, in_strange_disc, or_unknown
from pzconv.model import UNKNOWN, Arrow, Value
from pzconv.parts.file import PositionLine, Table
from pzconv.parts.link import Position
from pzconv.parts.numbers import DIRECTION_CODES, arrow_codes, arrow_hexes, arrows, file_codes, link_codes
from pzconv.parts.runs import A_TO_Z, Fours, Runs
from pzconv.regions import CELLS


class Sign(NamedTuple):
    """A letter from A to F, or UNKNOWN, that may point somewhere. pzprxs can also show the letters as colours."""

    direction: str | None
    letter: str


_LETTER_CODES = {letter: code for code, letter in enumerate("ABCDEF", 1)}


class _Signs(Choice):
    def __init__(self) -> None:
        signs = [Sign(direction, letter) for direction in DIRECTION_CODES for letter in (*_LETTER_CODES, UNKNOWN)]
        super().__init__("text", {sign: ArrowNumber().mark(Arrow(*sign)) for sign in signs})

    def value(self, mark: Mark, loose: bool) -> Value:
        if not isinstance(mark, Text) or in_strange_disc(mark, "black"):
            return None
        shown = Sign(mark.arrow, mark.text.strip())
        return shown if shown in self.marks else None


shaded_ahead = given("shaded_ahead", ArrowNumber())
sign = given("sign", _Signs())
star = given("star", symbol("star", "black", also=[Shape("star", "white"), Shape("star", "grey")]), exactly=1)
way_to_star = given(
    "way_to_star",
    or_unknown(
        symbols(
            {way: Shape("white_fat_arrow", way) for way in STEPS},
            {Shape(name, way): way for name in ("arrow", "white_long_arrow", "white_arrowhead") for way in STEPS},
        )
    ),
)


def _sign_tokens(*, in_file: bool) -> dict[str, Facts]:
    return arrow_codes(lambda *held: sign(Sign(*held)), _LETTER_CODES, in_file=in_file)


_ARROW_RUNS = Runs(CELLS, arrow_hexes(shaded_ahead), skips=A_TO_Z)
_ARROW_TABLE = Table(CELLS, ".", arrows(shaded_ahead))

YAJISAN_KAZUSAN = Genre(
    "yajikazu",
    "Yajisan-Kazusan",
    rules=APART + "A number that is left unshaded counts the shaded cells from its arrow to the edge of the board. "
    "A number that is shaded says nothing.",
    link=[_ARROW_RUNS],
    file=[_ARROW_TABLE, LIGHT_SHADING_TABLE, CROSSES_IF_ANY],
    style=DASHED,
)
TETRO_CHAIN_Y = Genre(
    "tetrochain",
    "Tetro Chain-Y",
    rules="Shade some empty cells so that every shaded group has four cells, and all groups are linked through their "
    "corners. Groups that meet at a corner differ in shape, even when turned or mirrored. A number counts the shaded "
    "cells from its arrow to the edge of the board.",
    link=[_ARROW_RUNS],
    file=[_ARROW_TABLE, SHADING_TABLE],
)
OUT_OF_SIGHT = Genre(
    "outofsight",
    "Out Of Sight",
    rules=APART + "The arrow of an unshaded letter never points at another unshaded copy of that letter, however far "
    "away it is and whatever lies between.",
    link=[Runs(CELLS, _sign_tokens(in_file=False), skips=A_TO_Z)],
    file=[Table(CELLS, ".", _sign_tokens(in_file=True)), LIGHT_SHADING_TABLE, CROSSES_IF_ANY],
)
GUIDE_ARROW = Genre(
    "guidearrow",
    "Guide Arrow",
    rules=APART + "They contain no loop, not even a 2x2 square, so each has just one route to the star. Clues and the "
    "star stay unshaded. An arrow shows the first step of the route from its cell.",
    link=[Position(star), Fours(CELLS, link_codes(way_to_star, STEPS))],
    file=[PositionLine(star), Table(CELLS, ".", file_codes(way_to_star, STEPS)), SHADING_TABLE, CROSSES_IF_ANY],
)
