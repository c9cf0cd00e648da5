"""Castle Wall."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from pzconv.drawing import GREYS, Text
from pzconv.genre import Genre
from pzconv.genres.common import PATH_TABLE, ROOMS
from pzconv.grid import Place, edges_of, outline, sides_of
from pzconv.layer import given, note
from pzconv.looks.base import Look, Scene, Undrawn
from pzconv.looks.marks import symbol
from pzconv.looks.text import ArrowNumber
from pzconv.model import UNKNOWN, Arrow, Data, Puzzle
from pzconv.parts.file import Table
from pzconv.parts.numbers import DIRECTION_CODES, arrow_hexes, arrows
from pzconv.parts.runs import A_TO_Z, Runs
from pzconv.parts.spelling import Held, Spelling
from pzconv.regions import CELLS, INNER_EDGES
from pzconv.values import DIRECTIONS, NUMBERS, maybe, one_of, record

_SIDES = ("either", "inside", "outside")  # in the order of their codes
_BLANK = Arrow(None, UNKNOWN)


class Tower(NamedTuple):
    """A cell that the loop avoids: its side of the loop, and the length of loop that lies along its arrow."""

    side: str
    direction: str | None
    length: int | str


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
        for y, x in white.keys() - scene["text"].keys():
            # Without a `?`, a tower that others hem in would look like an empty cell that they hem in.
            around = ((y - 2, x), (y + 2, x), (y, x - 2), (y, x + 2))
            is_hemmed_in = all(place in data or place not in scene.places for place in around)
            scene["text"][y, x] = Text(UNKNOWN) if is_hemmed_in else Text("", size="arrow")

    def claim(self, data: Data, scene: Scene) -> None:
        if scene.loose:
            self._claim_bare_boxes(data, scene)
            return
        texts, fills, places = scene["text"], scene["fill"], scene.places
        # Penpa+'s importer marks a blank white tower with an empty arrow clue, and the loose pass would not see that.
        blanks = [at for at, mark in texts.items() if isinstance(mark, Text) and not (mark.text.strip() or mark.arrow)]
        boxed = {*scene["edge"], *scene["hidden_edge"]}
        clues = {
            place: _BLANK
            for place in blanks
            if place in places and (place in fills or (texts[place].size == "arrow" and boxed >= set(edges_of(place))))
        }
        scene.erase({"text": clues})
        self._dark.claim(clues, Scene(scene.puzzle, scene.sheet, loose=True))
        darkest = "black" if "black" in fills.values() else "dark_grey"
        for place in [place for place, mark in fills.items() if mark in GREYS and place in places]:
            data[place] = Tower("outside" if fills.pop(place) == darkest else "either", *clues.pop(place, _BLANK))
        data.update({place: Tower("inside", *arrow) for place, arrow in clues.items()})
        if data.keys() >= {side for edge in scene["hidden_edge"] for side in sides_of(edge) if side in places}:
            scene["hidden_edge"].clear()
        _erase_outlines(data, scene, only_if_all=True)

    def _claim_bare_boxes(self, data: Data, scene: Scene) -> None:
        """White towers that are only outlined: the areas that a line parts from the largest."""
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
                data.update({place: Tower("inside", *_BLANK) for place in white if place not in data})
        _erase_outlines(data, scene, only_if_all=False)


def _erase_outlines(towers: Data, scene: Scene, *, only_if_all: bool) -> None:
    edges: dict[Place, bool] = {edge: True for place in towers for edge in edges_of(place)}
    if not only_if_all or edges.keys() >= scene["edge"].keys():
        scene.erase({"edge": edges})


tower = given("tower", _Towers())
ticked_off = note("ticked_off", symbol("green_mark", "falling"))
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
    """An arrow number, which is -1 on an empty cell, then the side, plus 4 if the solver has ticked it off."""

    layers = (tower, ticked_off, hidden_arrow)
    _arrow = arrows(tower)
    pattern = f"(?:{_arrow.pattern}),[0-24-6]|[0-4],-1,[04]|\\."

    def decode(self, token: str) -> Held | None:
        if token == ".":  # an empty cell in older files
            return {}
        arrow, code = token[:-2], int(token[-1])
        held: Held = {ticked_off.name: True} if code >= 4 else {}
        if arrow.endswith("-1"):
            return held if arrow[0] == "0" else {**held, hidden_arrow.name: DIRECTION_CODES[int(arrow[0])]}
        clue = self._arrow.decode(arrow)
        return clue and {**held, tower.name: Tower(_SIDES[code % 4], *clue[tower.name])}

    def encode(self, held: Held) -> str | None:
        code = 4 * (ticked_off.name in held)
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
