"""Genres whose clues have a number for each side of a cell."""

from __future__ import annotations

import re
from typing import NamedTuple

from pzconv.drawing import Shape, Text
from pzconv.genre import DASHED, SOLID, Genre
from pzconv.genres.common import DIVISION_TABLE, PATH_TABLE
from pzconv.genres.division.shared import black_cell
from pzconv.layer import Layer, given
from pzconv.looks.base import Look, Scene
from pzconv.looks.marks import is_big_cross
from pzconv.looks.text import Number
from pzconv.model import UNKNOWN, Data
from pzconv.parts.file import Table
from pzconv.parts.numbers import HEX
from pzconv.parts.runs import Runs
from pzconv.parts.spelling import Spelled
from pzconv.regions import CELLS
from pzconv.values import maybe, record, whole_numbers


class Compass(NamedTuple):
    up: int | None
    down: int | None
    left: int | None
    right: int | None


_CHANNELS = ("text_top", "text_bottom", "text_left", "text_right")
_NUMBER_OR_DOT = rf"{HEX.pattern}|\."


class _CompassLook(Look):
    """Both diagonals, with a small number in some of the four quarters."""

    values = staticmethod(record(Compass, **dict.fromkeys(Compass._fields, maybe(whole_numbers(unknown=False)))))
    number = Number()

    def draw(self, data: Data, scene: Scene) -> None:
        scene["shape"].update(dict.fromkeys(data, Shape("compass", "black", under_lines=True)))
        for side, channel in enumerate(_CHANNELS):
            scene[channel].update({place: Text(str(own[side])) for place, own in data.items() if own[side] is not None})

    def claim(self, data: Data, scene: Scene) -> None:
        shapes, cells = scene["shape"], scene.places
        for place in [place for place, mark in shapes.items() if is_big_cross(mark) and place in cells]:
            del shapes[place]
            sides = []
            for channel in _CHANNELS:
                number = self.number.value(scene[channel].get(place), True)
                if number is not None:
                    del scene[channel][place]
                sides.append(None if number == UNKNOWN else number)
            data[place] = Compass(*sides)


def _from_link(token: str) -> Compass:
    return Compass(*(None if side == "." else HEX.parse(side) for side in re.findall(_NUMBER_OR_DOT, token)))


def _to_link(compass: Compass) -> str | None:
    sides = ["." if side is None else HEX.spell(side) or "" for side in compass]
    return "".join(sides) if all(sides) else None


def _from_file(token: str) -> Compass:
    right, down, left, up = (None if side == "-1" else int(side) for side in token.split(","))
    return Compass(up, down, left, right)


def _to_file(compass: Compass) -> str:
    sides = compass.right, compass.down, compass.left, compass.up
    return ",".join("-1" if side is None else str(side) for side in sides)


def _compass_genre(id: str, name: str, clue: Layer, answer_table: Table, rules: str) -> Genre:
    in_link = Spelled(clue, f"(?:{_NUMBER_OR_DOT}){{4}}", _from_link, _to_link)
    in_file = Spelled(clue, ",".join(["(?:-1|[0-9]{1,9})"] * 4), _from_file, _to_file)
    return Genre(
        id,
        name,
        rules=rules,
        link=[Runs(CELLS, {"_": black_cell}, in_link)],
        file=[Table(CELLS, ".", {"#": black_cell}, in_file), answer_table],
        style=DASHED if answer_table is DIVISION_TABLE else SOLID,
    )


COMPASS = _compass_genre(
    "compass",
    "Compass",
    given("cells_beyond", _CompassLook()),
    DIVISION_TABLE,
    "Cut the board into regions with one compass each. The top number of a compass counts the cells of its region in "
    "all higher rows, the left number those in all columns further left, and likewise at the bottom and right.",
)

MUKKONN_ENN = _compass_genre(
    "mukkonn",
    "Mukkonn Enn",
    given("straight_lengths", _CompassLook()),
    PATH_TABLE,
    "Draw one loop through the centres of all white cells that never branches or crosses. Where it passes a numbered "
    "side of a crossed cell, it runs straight for that many cells beyond it and turns in the last. A number on a side "
    "that the loop does not pass says nothing.",
)
