"""Loops round cells that hold several numbers."""

from __future__ import annotations

from pzconv.drawing import Shape, Sheet
from pzconv.genre import Genre
from pzconv.genres.common import PATH_TABLE, TICK_TABLE, VISIT_ALL_WHITE
from pzconv.grid import STEPS, outline
from pzconv.layer import given
from pzconv.looks.base import Look, Scene
from pzconv.looks.clusters import Cluster
from pzconv.model import UNKNOWN, Data, Puzzle, Value
from pzconv.parts.file import Flag, Table
from pzconv.parts.link import LinkText
from pzconv.parts.numbers import DIRECTION_CODES, HEX, fixed, number_lists, parse_or_unknown
from pzconv.parts.runs import Runs
from pzconv.parts.spelling import Held, Spelled, Spelling, codes
from pzconv.regions import CELLS
from pzconv.shapes import SIDES
from pzconv.values import DIRECTIONS

_LOOP = "Draw one loop through cell centres that never branches or crosses, and avoids the "


# For each length of list: the token's prefix, the base in which the list is one number, and the amount added to that.
_FORMS = {2: ("", 8, 360), 3: ("+", 7, 36), 4: ("-", 6, 36)}
_TWO_CHARACTERS = fixed(36, 2)


def _parse_visits(token: str) -> Value:
    if len(token) == 1:
        return (parse_or_unknown(token),)
    length = {"+": 3, "-": 4}.get(token[0], 2)
    _, base, offset = _FORMS[length]
    number = int(token[-2:], 36) - offset
    digits = fixed(base, length).spell(number)
    return digits and tuple(int(digit) or UNKNOWN for digit in digits)


def _spell_visits(visits: Value) -> str | None:
    digits = "".join(map(str, visits))
    if len(visits) == 1:
        return None if digits == "9" else digits.replace(UNKNOWN, ".")
    if len(visits) not in _FORMS:
        return None
    prefix, base, offset = _FORMS[len(visits)]
    if not all(visit == UNKNOWN or 0 < visit < base for visit in visits):
        return None
    token = _TWO_CHARACTERS.spell(int(digits.replace(UNKNOWN, "0"), base) + offset)
    return token and prefix + token


visit_lengths = given("visit_lengths", Cluster())

TAPA_LIKE_LOOP = Genre(
    "tapaloop",
    "Tapa-Like Loop",
    rules=_LOOP + "clues. A clue lists, in any order, how many cells the loop passes on each visit to the ring of "
    "eight cells round it. A ? stands for any one visit, and on its own also for none.",
    link=[Runs(CELLS, Spelled(visit_lengths, "[0-8.]|[ab][0-9a-z]|[-+][0-9a-z]{2}", _parse_visits, _spell_visits))],
    file=[Table(CELLS, ".", number_lists(visit_lengths, 8)), PATH_TABLE, TICK_TABLE],
)

_NO_LENGTHS = (UNKNOWN,)


class _GreyCluster(Cluster):
    """Numbers on a grey cell. A lone `?` with no arrow says nothing, so its cell is bare."""

    def draw(self, data: Data, scene: Scene) -> None:
        pointing = scene.puzzle[start_direction.name]
        scene["fill"].update(dict.fromkeys(data, "light_grey"))
        super().draw({at: value for at, value in data.items() if value != _NO_LENGTHS or at in pointing}, scene)

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        for place, mark in list(scene["fill"].items()):
            if mark in ("light_grey", "grey") and place in scene.places and place not in scene["text"]:
                data.setdefault(place, _NO_LENGTHS)
                del scene["fill"][place]

    def trim(self, data: Data, puzzle: Puzzle) -> Sheet:
        return {"edge": dict.fromkeys(outline(data), "black")}


class _TipsBeyond(Look):
    """A direction, as a tip that sticks out of its cell into the next."""

    values = staticmethod(DIRECTIONS)

    def draw(self, data: Data, scene: Scene) -> None:
        tips: dict[tuple[int, int], set[str]] = {}
        for (y, x), way in data.items():
            tips.setdefault((y + 2 * STEPS[way][0], x + 2 * STEPS[way][1]), set()).add(way)
        for place, ways in tips.items():
            scene["shape"][place] = Shape("entry_tips", tuple(way for way in SIDES if way in ways))

    def claim(self, data: Data, scene: Scene) -> None:
        for (y, x), mark in list(scene["shape"].items()):
            if isinstance(mark, Shape) and mark.name == "entry_tips":
                origins = {(y - 2 * STEPS[way][0], x - 2 * STEPS[way][1]): way for way in mark.style}
                if all(origin in scene.places and origin not in data for origin in origins):
                    data.update(origins)
                    del scene["shape"][y, x]


segment_lengths = given("segment_lengths", _GreyCluster(most=4))
start_direction = given("start_direction", _TipsBeyond())


class _DirectedLengths(Spelling):
    """One number, whose decimal digits are the direction and then the lengths, with 0 for `?`."""

    layers = (segment_lengths, start_direction)
    pattern = HEX.pattern

    def decode(self, token: str) -> Held | None:
        way, *lengths = map(int, str(HEX.parse(token)))
        if not way:
            return {segment_lengths.name: _NO_LENGTHS}
        if way > 4 or not 0 < len(lengths) <= 4:
            return None
        return {
            segment_lengths.name: tuple(length or UNKNOWN for length in lengths),
            start_direction.name: DIRECTION_CODES[way],
        }

    def encode(self, held: Held) -> str | None:
        if segment_lengths.name not in held:
            return None
        way = DIRECTION_CODES.index(held.get(start_direction.name))
        digits = "".join(map(str, held[segment_lengths.name])).replace(UNKNOWN, "0")
        return HEX.spell(way and int(f"{way}{digits}"))


class _LengthRuns(Runs):
    """A link cannot hold numbers that point nowhere, but it does keep their cell grey."""

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        pointing = puzzle[start_direction.name]
        lengths = {at: value if at in pointing else _NO_LENGTHS for at, value in puzzle[segment_lengths.name].items()}
        super().write(puzzle.replace(layers={**puzzle.layers, segment_lengths.name: lengths}), out)


DISORDERLY_LOOP = Genre(
    "disloop",
    "Disorderly Loop",
    rules=_LOOP + "grey cells. It turns in each cell that an arrow points into. From there, setting off the way that "
    "the arrow points, its next straight pieces have the lengths listed in the arrow's grey cell, in any order. "
    "A ? is a piece of any length.",
    options=[VISIT_ALL_WHITE],
    link=[_LengthRuns(CELLS, _DirectedLengths())],
    file=[
        Flag(VISIT_ALL_WHITE),
        Table(CELLS, ".", number_lists(segment_lengths, 4)),
        Table(CELLS, "0", codes(start_direction, *DIRECTION_CODES[1:])),
        PATH_TABLE,
    ],
)
