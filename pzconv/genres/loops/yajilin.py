"""Yajilin and its relatives: a loop through every cell that is not shaded."""

from __future__ import annotations

from typing import NamedTuple

from pzconv.drawing import Mark, Sheet, Text
from pzconv.genre import Genre, Option
from pzconv.genres.common import PATH_TABLE, ROOM_TABLE, ROOMS, SHADING_TABLE, WALLS
from pzconv.grid import STEPS, edges_of, outline
from pzconv.layer import Facts, given
from pzconv.looks.base import Also, Look, Marks, Scene, Wrapper
from pzconv.looks.marks import Gap, symbol
from pzconv.looks.text import ArrowNumber, Number, RoomNumber, in_strange_disc
from pzconv.model import UNKNOWN, Arrow, Data, Puzzle, Value
from pzconv.parts.file import Flag, Table
from pzconv.parts.numbers import arrow_codes, arrow_hexes, arrows, hexes, numbers
from pzconv.parts.runs import A_TO_Z, Runs, fours
from pzconv.regions import CELLS
from pzconv.values import DIRECTIONS, maybe, one_of, record

SHADED_OUTSIDE = Option("shaded_outside", "o", "Every shaded cell lies outside the loop.")
DIAGONALS_COUNT = Option("diagonals_count", "m", "A number also counts the four cells that touch it at a corner.")
GREY_CLUES = Option("grey_clues", "b")


class _ClueCells(Wrapper):
    """Clues, which with the option `grey_clues` stand on outlined grey cells. There the `bare` value has no text."""

    def __init__(self, look: Look, bare: Value) -> None:
        super().__init__(look)
        self.bare = bare

    def draw(self, data: Data, scene: Scene) -> None:
        if scene.puzzle.options.get(GREY_CLUES.name):
            scene["fill"].update(dict.fromkeys(data, "light_grey"))
            data = {place: value for place, value in data.items() if value != self.bare}
        super().draw(data, scene)

    def trim(self, data: Data, puzzle: Puzzle) -> Sheet:
        return {"edge": dict.fromkeys(outline(data), "black")} if puzzle.options.get(GREY_CLUES.name) else {}

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        if scene.sheet.get("fill") and (scene.loose or not scene.sheet.get("text")):
            self._claim_greys(data, scene)
        if scene.loose:
            scene.erase({"edge": {edge: True for place in data for edge in edges_of(place)}})

    def _claim_greys(self, data: Data, scene: Scene) -> None:
        """Grey in two shades, or under only some of the clues that say something, may be a variant's."""
        fills = scene["fill"]
        if set(fills.values()) not in ({"light_grey"}, {"grey"}) or not fills.keys() <= scene.places.keys():
            return
        telling = {place for place, value in data.items() if value != self.bare}
        if telling <= fills.keys():
            data.update(dict.fromkeys(fills.keys() - telling, self.bare))
            scene.puzzle.options[GREY_CLUES.name] = True
            fills.clear()
        elif fills.keys() <= data.keys() - telling:
            fills.clear()


class Commonest(NamedTuple):
    """What is most frequent in a direction: L a turn, I a straight line, X a shaded cell."""

    direction: str | None
    letters: str


_LETTER_CODES = {"X": 1, "I": 2, "IX": 3, "L": 4, "LX": 5, "LI": 6, "LIX": 7}
_LETTER_SETS = (*_LETTER_CODES, UNKNOWN)


class _ArrowLetters(Marks):
    channel = "text"
    values = staticmethod(record(Commonest, direction=maybe(DIRECTIONS), letters=one_of(*_LETTER_SETS)))

    def mark(self, value: Value) -> Mark:
        return ArrowNumber().mark(Arrow(*value))

    def value(self, mark: Mark, loose: bool) -> Value:
        if not isinstance(mark, Text) or in_strange_disc(mark, "black") or (mark.arrow and mark.arrow not in STEPS):
            return None
        typed = sorted(mark.text.strip().upper() or (UNKNOWN if mark.arrow else ""))
        return next((Commonest(mark.arrow, letters) for letters in _LETTER_SETS if sorted(letters) == typed), None)


shaded_ahead = given("shaded_ahead", _ClueCells(ArrowNumber(), Arrow(None, UNKNOWN)))
hole = given("hole", Also(symbol("mark", "big_cross"), Gap()))
commonest_ahead = given("commonest_ahead", _ClueCells(_ArrowLetters(), Commonest(None, UNKNOWN)))
shaded_neighbours = given("shaded_neighbours", _ClueCells(Number(), UNKNOWN))
shaded_in_line = given("shaded_in_line", _ClueCells(Number(), UNKNOWN))
shaded_count = given("shaded_count", RoomNumber("on_patch"), per=ROOMS)


def _letter_tokens(*, in_file: bool) -> dict[str, Facts]:
    return arrow_codes(lambda *held: commonest_ahead(Commonest(*held)), _LETTER_CODES, in_file=in_file)


_LOOP = "Shade some cells, no two sharing an edge, and draw one loop through the centres of all the rest"
_LOOP_ROUND_CLUES = (
    _LOOP + ", without branching or crossing. Clue cells stand apart: they are neither shaded nor visited. "
)
_ANSWER = [SHADING_TABLE, PATH_TABLE]

YAJILIN = Genre(
    "yajilin",
    "Yajilin",
    aliases=["yajirin"],
    rules=_LOOP + ", without branching or crossing. Cells with a clue or a cross stand apart: they are neither shaded "
    "nor visited. A number counts the shaded cells from its arrow to the edge of the board.",
    options=[SHADED_OUTSIDE, GREY_CLUES],
    link=[Runs(CELLS, arrow_hexes(shaded_ahead), {"+": hole}, skips=A_TO_Z)],
    file=[Flag(SHADED_OUTSIDE), Table(CELLS, ".", arrows(shaded_ahead), {"#": hole}), *_ANSWER],
)
REGIONAL_YAJILIN = Genre(
    "yajilin-regions",
    "Regional Yajilin",
    aliases=["yajirin-regions"],
    rules=_LOOP + ", without branching or crossing. A number counts the shaded cells in its room, and its own cell "
    "is shaded or visited like any other.",
    options=[SHADED_OUTSIDE],
    link=[WALLS, Runs(ROOMS, hexes(shaded_count))],
    file=[Flag(SHADED_OUTSIDE), ROOM_TABLE, Table(CELLS, ".", numbers(shaded_count)), *_ANSWER],
)
KOBURIN = Genre(
    "koburin",
    "Koburin",
    rules=_LOOP_ROUND_CLUES + "A number counts the shaded cells that share an edge with it.",
    options=[SHADED_OUTSIDE, DIAGONALS_COUNT, GREY_CLUES],
    link=[fours(shaded_neighbours)],
    file=[
        Flag(SHADED_OUTSIDE),
        Flag(DIAGONALS_COUNT),
        Flag(GREY_CLUES),
        Table(CELLS, ".", numbers(shaded_neighbours)),
        *_ANSWER,
    ],
)
LIX_LOOP = Genre(
    "lixloop",
    "LIX Loop",
    rules=_LOOP_ROUND_CLUES + "Looking along its arrow, a clue names what occurs most often: L for turns, I for "
    "straight lines and X for shaded cells. In a tie it names all the winners.",
    options=[SHADED_OUTSIDE, GREY_CLUES],
    link=[Runs(CELLS, _letter_tokens(in_file=False), skips=A_TO_Z)],
    file=[Flag(SHADED_OUTSIDE), Table(CELLS, ".", _letter_tokens(in_file=True)), *_ANSWER],
)
RETSURIN = Genre(
    "retsurin",
    "Retsurin",
    rules=_LOOP_ROUND_CLUES + "Of a number's row and its column, exactly one holds that many shaded cells.",
    options=[SHADED_OUTSIDE, GREY_CLUES],
    link=[Runs(CELLS, hexes(shaded_in_line))],
    file=[Flag(SHADED_OUTSIDE), Flag(GREY_CLUES), Table(CELLS, ".", numbers(shaded_in_line)), *_ANSWER],
)
