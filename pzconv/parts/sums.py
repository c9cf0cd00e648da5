"""Cells that a diagonal splits into a sum for the row and a sum for the column, as in Kakuro."""

from __future__ import annotations

import re
from typing import NamedTuple

from pzconv.grid import Place, label
from pzconv.layer import Layer
from pzconv.model import Puzzle
from pzconv.parts.file import FilePart, FileText, Lines
from pzconv.parts.link import LinkPart, Parts
from pzconv.parts.margins import with_margin
from pzconv.parts.numbers import BYTE, Notation
from pzconv.parts.runs import Each
from pzconv.parts.spelling import Spelled, Spelling
from pzconv.regions import CELLS, TOP_AND_LEFT, beside
from pzconv.values import maybe, record, whole_numbers


class Sums(NamedTuple):
    """The clues for the cells to the right and for the cells below. Outside the board only one of them can be set."""

    across: int | None = None
    down: int | None = None


_SUM = maybe(whole_numbers(unknown=False))
SUMS = record(Sums, across=_SUM, down=_SUM)
SUM_PLACES = CELLS + TOP_AND_LEFT


CORNER = (-1, -1)
_TABLE = with_margin(1, 1)


def lone_sums(layer: Layer, field: str, notation: Notation, prefix: str = "") -> Spelling:
    """Sums that hold only `field`: `down` above the board, or `across` on its left."""

    def spell(sums: Sums) -> str | None:
        number = getattr(sums, field)
        text = notation.spell(number) if number is not None and sums == Sums(**{field: number}) else None
        return text and prefix + text

    def parse(token: str) -> Sums:
        return Sums(**{field: notation.parse(token[len(prefix) :])})

    return Spelled(layer, f"{re.escape(prefix)}(?:{notation.pattern})", parse, spell)


def hex_sums(layer: Layer) -> Spelling:
    """The sum down, then the sum across: a dot for none, or hex digits, with a prefix that says which have two."""

    def parse(token: str) -> Sums:
        digits = token.lstrip("-+=")
        cut = 2 if token[0] in "+=" else 1
        down, across = (None if text == "." else int(text, 16) for text in (digits[:cut], digits[cut:]))
        return Sums(across, down)

    def spell(sums: Sums) -> str | None:
        across, down = ("." if number is None else f"{number:x}" for number in sums)
        prefix = {(1, 1): "", (1, 2): "-", (2, 1): "+", (2, 2): "="}.get((len(down), len(across)))
        return None if prefix is None else prefix + down + across

    one, two = "[0-9a-f.]", "[0-9a-f]{2}"
    return Spelled(layer, rf"{one}{one}|-{one}{two}|\+{two}{one}|={two}{two}", parse, spell)


def outside_hex_sums(layer: Layer) -> LinkPart:
    """The sums above the board and then those on its left, with a dot for none."""
    return Parts(
        Each(beside("top"), ".", lone_sums(layer, "down", BYTE)),
        Each(beside("left"), ".", lone_sums(layer, "across", BYTE)),
    )


class SumTable(FilePart):
    """The cells as `across,down`, under a row and beside a column of outside sums. A missing sum is -1."""

    def __init__(self, layer: Layer) -> None:
        self.layers = [layer]

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        places, data = _TABLE.of(puzzle), puzzle[self.layers[0].name]
        for place, token in zip(places.flat, lines.take_table(places, self.what), strict=True):
            if token == "." or place == CORNER:
                continue
            sums = _parse(token, place)
            if sums is None:
                lines.position -= len(places.rows) - (place[0] + 1) // 2
                raise lines.fault(f"expected sums at {label(place)} in {self.what}")
            if sums != Sums() or min(place) > 0:
                data[place] = sums

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        tokens = dict.fromkeys(TOP_AND_LEFT.of(puzzle).flat, "-1") | {CORNER: "0"}
        for (y, x), sums in puzzle[self.layers[0].name].items():
            across, down = (str(-1 if number is None else number) for number in sums)
            tokens[y, x] = down if y < 0 else across if x < 0 else f"{across},{down}"
        out.add_table(_TABLE.of(puzzle), tokens, ".")


def _parse(token: str, place: Place) -> Sums | None:
    texts = (f"-1,{token}" if place[0] < 0 else f"{token},-1" if place[1] < 0 else token).split(",")
    if len(texts) != 2 or not all(text == "-1" or (text.isdecimal() and len(text) < 10) for text in texts):
        return None
    return Sums(*(None if text == "-1" else int(text) for text in texts))
