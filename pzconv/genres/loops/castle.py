"""Castle Wall."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from pzconv.drawing import GREYS, Text
from pzconv.genre import Genre
from pzconv.genres.common import PATH_TABLE, ROOMS, crossed_off
from pzconv.grid import Place, edges_of, outline, sides_of
from pzconv.layer import given, note
from pzconv.looks.base import Look, Scene, Undrawn
from pzconv.looks.text import ArrowNumber
from pzconv.model import UNKNOWN, Arrow, Data, Puzzle
from pzconv.parts.file import Table
from pzconv.parts.numbers import DIRECTION_CODES, arrow_hexes, arrows
from pzconv.parts.runs import A_TO_Z, Runs
from pzconv.parts.spelling import Held, Spelling
from pzconv.regions import CELLS, FRAME, INNER_EDGES
from pzconv.values import DIRECTIONS, NUMBERS, maybe, one_of, record

_SIDES = ("either", "inside", "outside")  # in the order of their codes
_BLANK = Arrow(None, UNKNOWN)


class Tower(NamedTuple):
    """A cell that the loop avoids: its side of the loop, and the length of loop that lies along its arrow."""

    side: str
    direction: str | None
    length: int | str


_BLANK_WHITE = Tower("inside", *_BLANK)


class _Towers(Look):
    """Outlined grey, white and black cells with arrow numbers."""

    values = staticmethod(record(Tower, side=one_of(*_SIDES), direction=maybe(DIRECTIONS), length=NUMBERS))
    _dark, _light = ArrowNumber(), ArrowNumber("white")

    def draw(self, data: Data, scene: Scene) -> None:
        grey, white, black = (
            {place: Arrow(*tower[1:]) for place, tower in data.items() if tower.side == side} for side in _SIDES
        )
        scene["fill"].update(dict.fromkeys(grey, "light_grey") | dict.fromkeys(black, "black"))
        boxes = {edge for place in white for edge in edges_of(place)}
        scene["edge"].update(dict.fromkeys(boxes | outline(grey) | outline(black), "black"))
        for look, clues in ((self._dark, grey | white), (self._light, black)):
            look.draw({place: arrow for place, arrow in clues.items() if arrow != _BLANK}, scene)
        boxed = _boxed(scene).union(data)
        for place in white.keys() - scene["text"].keys():
            if _is_hemmed_in(place, boxed, scene):  # it would look like an empty cell among towers
                scene["text"][place] = Text(UNKNOWN)

    def claim(self, data: Data, scene: Scene) -> None:
        if scene.loose:
            _claim_white_areas(data, scene)
        else:
            self._claim_cells(data, scene)
        edges = {edge for place in data for edge in edges_of(place)}
        if scene.loose or edges >= scene["edge"].keys():
            scene.erase(dict.fromkeys(("edge", "hidden_edge"), dict.fromkeys(edges)))

    def _claim_cells(self, data: Data, scene: Scene) -> None:
        fills, places = scene["fill"], scene.places
        clues: Data = {}
        self._light.claim(clues, Scene(scene.puzzle, scene.sheet, loose=True))
        darkest = "black" if "black" in fills.values() else "dark_grey"
        for place in [place for place, mark in fills.items() if mark in GREYS and place in places]:
            data[place] = Tower("outside" if fills.pop(place) == darkest else "either", *clues.pop(place, _BLANK))
            mark = scene["text"].get(place)
            if isinstance(mark, Text) and not mark.text.strip():  # the empty disc of Penpa+'s importer
                del scene["text"][place]
        data.update({place: Tower("inside", *arrow) for place, arrow in clues.items()})
        closed = _boxed(scene).union(data)
        for place in closed - data.keys():
            if not _is_hemmed_in(place, closed, scene) or scene["hidden_edge"].keys() & edges_of(place):
                data[place] = _BLANK_WHITE


def _boxed(scene: Scene) -> set[Place]:
    """The cells with a line on every side. Penpa+'s importer hides the grid between towers of one colour instead."""
    lines = {*scene["edge"], *scene["hidden_edge"]}
    if not lines:
        return set()
    lines.update(FRAME.of(scene.puzzle).flat)
    return scene.places.keys() & [
        (y, x + 1) for y, x in lines if y & 1 and (y, x + 2) in lines and {(y - 1, x + 1), (y + 1, x + 1)} <= lines
    ]


def _is_hemmed_in(place: Place, closed: set[Place], scene: Scene) -> bool:
    places = scene.places
    return all(side in closed or side not in places for edge in edges_of(place) for side in sides_of(edge))


def _claim_white_areas(data: Data, scene: Scene) -> None:
    """White towers that share one outline: the areas that a line parts from the largest."""
    filled = {place for place, tower in data.items() if tower.side != "inside"}
    drawn = scene["edge"].keys() & INNER_EDGES.of(scene.puzzle).index.keys()
    board = Puzzle(None, scene.puzzle.grid, {ROOMS.walls.name: dict.fromkeys(drawn | outline(filled), True)})
    areas = zip(CELLS.of(board).flat, ROOMS.divide(board).room_of, strict=True)
    area_of = {place: area for place, area in areas if place not in filled}
    for field, size in Counter(area_of.values()).most_common(1):
        boxes = {
            area_of[other]
            for edge in drawn
            for one, other in (sides_of(edge), sides_of(edge)[::-1])
            if area_of.get(one) == field and one not in data and area_of.get(other, field) != field
        }
        white = [place for place, area in area_of.items() if area in boxes]
        if len(white) < size:  # or else the lines are more likely a variant's rooms
            data.update({place: _BLANK_WHITE for place in white if place not in data})


tower = given("tower", _Towers())
# pzprxs keeps the arrow of a deleted clue in its files, and does not show it.
hidden_arrow = note("hidden_arrow", Undrawn(), values=DIRECTIONS)


class _LinkTowers(Spelling):
    """The side, then an arrow number."""

    layers = (tower,)
    _arrow = arrow_hexes(tower)
    pattern = f"[0-2](?:{_arrow.pattern})"

    def decode(self, token: str) -> Held | None:
        held = self._arrow.decode(token[1:])
        return held and {tower.name: Tower(_SIDES[int(token[0])], *held[tower.name])}

    def encode(self, held: Held) -> str | None:
        side, *arrow = held[tower.name]
        token = self._arrow.encode({tower.name: Arrow(*arrow)})
        return token and f"{_SIDES.index(side)}{token}"


class _FileTowers(Spelling):
    """An arrow number, which is -1 on an empty cell, then the side, plus 4 if the solver has crossed it off."""

    layers = (tower, crossed_off, hidden_arrow)
    _arrow = arrows(tower)
    pattern = f"(?:{_arrow.pattern}),[0-24-6]|[0-4],-1,[04]|\\."

    def decode(self, token: str) -> Held | None:
        if token == ".":  # an empty cell in older files
            return {}
        arrow, code = token[:-2], int(token[-1])
        held: Held = {crossed_off.name: True} if code >= 4 else {}
        if arrow.endswith("-1"):
            return held if arrow[0] == "0" else {**held, hidden_arrow.name: DIRECTION_CODES[int(arrow[0])]}
        clue = self._arrow.decode(arrow)
        return clue and {**held, tower.name: Tower(_SIDES[code % 4], *clue[tower.name])}

    def encode(self, held: Held) -> str | None:
        code = 4 * (crossed_off.name in held)
        if tower.name not in held:
            return f"{DIRECTION_CODES.index(held.get(hidden_arrow.name))},-1,{code}"
        side, *arrow = held[tower.name]
        return f"{self._arrow.encode({tower.name: Arrow(*arrow)})},{code + _SIDES.index(side)}"


CASTLE_WALL = Genre(
    "castle",
    "Castle Wall",
    rules="Draw one loop through cell centres that never branches or crosses, and avoids the outlined cells. It "
    "encloses the white ones and not the black ones; grey ones may be on either side. A number counts the steps that "
    "the loop takes along its row or column, from its arrow to the edge of the board.",
    link=[Runs(CELLS, _LinkTowers(), skips=A_TO_Z)],
    file=[Table(CELLS, "0,-1,0", _FileTowers()), PATH_TABLE],
)
