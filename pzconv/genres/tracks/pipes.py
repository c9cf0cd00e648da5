"""Loops with given pieces: pipes, crossings and mirrors."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from pzconv.drawing import SMALL_TEXTS, Shape, Sheet, Text
from pzconv.genre import DASHED, Genre, Option
from pzconv.genres.common import BLOCKED_IF_ANY, DIRECTED_TABLE, PATH_TABLE, VISIT_ALL_WHITE, blocked
from pzconv.genres.tracks.shared import OPEN_CIRCLE, Label, beyond
from pzconv.grid import STEPS, Place, segment, sides_of
from pzconv.layer import Layer, given
from pzconv.looks.backed import circled_number
from pzconv.looks.base import Also, Scene, Trimmed, Upon
from pzconv.looks.marks import Choice, each_style, fill, symbol
from pzconv.looks.text import Number, Ranged, Texts
from pzconv.model import Data, Puzzle, Value
from pzconv.parts.file import Flag, Lines, Table
from pzconv.parts.link import Body, LinkPart, LinkText
from pzconv.parts.numbers import BASE36, fixed, hexes, numbers
from pzconv.parts.runs import A_TO_Z, Runs
from pzconv.regions import CELLS
from pzconv.shapes import SIDES

Arms = tuple[str, ...]

# In the order of their tokens.
_PIPES: tuple[Arms, ...] = (
    tuple(STEPS),
    ("up", "down"),
    ("left", "right"),
    ("up", "right"),
    ("up", "left"),
    ("down", "left"),
    ("down", "right"),
)
_BARS = {"bar_horizontal": ("left", "right"), "bar_vertical": ("up", "down")}


class _Pieces(Choice):
    """Lines from a cell's centre to some of its sides. Setters also build them from half-lines, lines and bars."""

    def __init__(self, pieces: Mapping[Value, Arms]) -> None:
        shapes = {value: Shape("arms", tuple(sorted(arms, key=SIDES.index))) for value, arms in pieces.items()}
        super().__init__("shape", shapes)
        self.by_arms = {frozenset(arms): value for value, arms in pieces.items()}

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        if not scene.loose:
            return
        strokes = list(_strokes(scene))
        arms: dict[Place, set[str]] = {}
        for _, _, place, sides in strokes:
            arms.setdefault(place, set()).update(sides)
        for place, drawn in arms.items():
            if place in scene.places and (value := self.by_arms.get(frozenset(drawn))):
                data.setdefault(place, value)
        used = {(channel, key): True for channel, key, _, _ in strokes}
        for channel, key, place, sides in strokes:
            used[channel, key] &= place in data and set(sides) <= set(self.marks[data[place]].style)
        for (channel, key), is_used in used.items():
            if is_used:
                del scene[channel][key]


def _strokes(scene: Scene) -> Iterator[tuple[str, object, Place, Arms]]:
    """The channel and key of each line, with a cell that it lies in and the sides of that cell that it reaches."""
    for channel, sides in _BARS.items():
        yield from ((channel, place, place, sides) for place in scene[channel])
    for edge in scene["path"]:
        for place, side in zip(sides_of(edge), ("right", "left") if edge[0] % 2 else ("down", "up"), strict=True):
            yield "path", edge, place, (side,)
    for ends in scene["path_segment"]:
        for place in ends:
            halves = (side for side in SIDES if segment(place, beyond(place, side)) == ends)
            yield from (("path_segment", ends, place, (side,)) for side in halves if place[0] % 2 and place[1] % 2)


def _joints(pipes: Data) -> Sheet:
    """Whole lines where two pipes meet, which Penpa+ then lets a solver trace or leave."""
    return {
        "path": {
            beyond(place, way): "black"
            for place, arms in pipes.items()
            for way, back in (("right", "left"), ("down", "up"))
            if way in arms and back in pipes.get(beyond(place, way, 2), ())
        }
    }


pipe = given("pipe", Trimmed(_Pieces({arms: arms for arms in _PIPES}), _joints))
unknown_pipe = given("unknown_pipe", Texts({True: "?"}))
circle = given("circle", Also(OPEN_CIRCLE, fill("blue")))

_PIPE_TOKENS = {token: pipe(arms) for token, arms in zip("abcdefg", _PIPES, strict=True)}
_PIPE_SKIPS = BASE36[17:]


class _PipesAndCircles(LinkPart):
    """As Pipelink, and a digit is a row of one circle more than it says."""

    layers = (pipe, unknown_pipe, circle)
    _singly = Runs(CELLS, _PIPE_TOKENS, {".": unknown_pipe, "0": circle}, skips=_PIPE_SKIPS)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        places, at = CELLS.of(puzzle).flat, 0
        while at < len(places):
            token = body.take("[0-9a-z.]", self.what)
            if token in _PIPE_SKIPS:
                at += _PIPE_SKIPS.index(token) + 1
                continue
            count, token = (int(token) + 1, "0") if token.isdigit() else (1, token)
            for name, value in self._singly.alphabet.facts[token]:
                puzzle[name].update(dict.fromkeys(places[at : at + count], value))
            at += count

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        self._singly.write(puzzle, out)
        out.body = re.sub("0{1,10}", lambda row: str(len(row[0]) - 1), out.body)


def _pipelink_of_file(lines: Lines) -> str:
    return "pipelinkr" if any("o" in lines.peek(row + 1) for row in range(lines.grid.rows)) else "pipelink"


_GIVEN_PIPES = " A cell with a black pipe holds just the lines that it shows."
_PIPE_LOOP = "Draw one loop through the centres of all cells, which never branches. "

PIPELINK = Genre(
    "pipelink",
    "Pipelink",
    rules=_PIPE_LOOP + "It may cross itself, going straight on both times." + _GIVEN_PIPES,
    link=[Runs(CELLS, _PIPE_TOKENS, {".": unknown_pipe}, skips=_PIPE_SKIPS)],
    file=[Label("pipe", "circle", "ice"), Table(CELLS, ".", _PIPE_TOKENS, {"-": unknown_pipe}), PATH_TABLE],
    style=DASHED,
    genre_of_link=lambda body: "pipelinkr" if re.match("[a-z.]*[0-9]", body.text) else "pipelink",
    genre_of_file=_pipelink_of_file,
)

PIPELINK_RETURNS = Genre(
    "pipelinkr",
    "Pipelink Returns",
    rules=_PIPE_LOOP + "It goes straight through circles, and crosses itself only in a circle or on a given crossing."
    f"{_GIVEN_PIPES}",
    link=[_PipesAndCircles()],
    file=[
        Label("circle", "pipe", "ice"),
        Table(CELLS, ".", _PIPE_TOKENS, {"-": unknown_pipe, "o": circle}),
        PATH_TABLE,
    ],
    style=DASHED,
)

loop_number = given("loop_number", circled_number())

LOOP_SPECIAL = Genre(
    "loopsp",
    "Loop Special",
    rules="Draw loops through cell centres that together visit every cell and never branch. Lines may cross, both "
    "going straight on, but not in a circle. Each loop passes at least one circle; equal numbers lie on the same "
    "loop, and different numbers on different loops." + _GIVEN_PIPES,
    link=[
        Runs(
            CELLS,
            hexes(loop_number, high=4095),
            dict(zip("ghijklm", _PIPE_TOKENS.values(), strict=True)),
            skips=BASE36[23:],
        )
    ],
    file=[Table(CELLS, ".", _PIPE_TOKENS, numbers(loop_number, unknown="-2")), PATH_TABLE],
    style=DASHED,
)

crossing = given(
    "crossing",
    Also(_Pieces({True: SIDES}), symbol("stroke", "plus"), Texts({True: "+"}, also=dict.fromkeys("＋╋┼", True))),
)
_CROSSES_AT_SIGNS = "It crosses itself on every black cross and nowhere else, and never branches. "

# In the order of their tokens: the corner that each triangle fills, and the channel of its number.
_MIRRORS = {
    "down_left": "text_bottom_left",
    "down_right": "text_bottom_right",
    "up_right": "text_top_right",
    "up_left": "text_top_left",
}


class _InMirror(Number):
    """A white number in the corner that its cell's triangle fills."""

    other_channels = SMALL_TEXTS

    def draw(self, data: Data, scene: Scene) -> None:
        mirrors = scene.puzzle["mirror"]
        for place in data.keys() & mirrors.keys():
            scene[_MIRRORS[mirrors[place]]][place] = Text(str(data[place]), "white")


mirror = given("mirror", each_style("half_cell", _MIRRORS))
beam_length = given("beam_length", Upon(mirror, _InMirror("white")))

_MIRROR_CODES = [(code, mirror(corner)) for code, corner in enumerate(_MIRRORS, 1)]

REFLECT_LINK = Genre(
    "reflect",
    "Reflect Link",
    rules="Draw one loop through cell centres. " + _CROSSES_AT_SIGNS + "It bounces off the slope of every triangle at "
    "a right angle. A number counts the cells of the two straight lines that meet at its triangle, that cell once.",
    link=[
        Runs(
            CELLS,
            {"5": crossing} | {f"{code}0": facts for code, facts in _MIRROR_CODES},
            *(
                numbers(beam_length, fixed(16, width), prefix=str(code + shift), unknown=None, low=1, along=facts)
                for width, shift in ((1, 0), (2, 5))
                for code, facts in _MIRROR_CODES
            ),
            skips=A_TO_Z,
        )
    ],
    file=[
        Table(
            CELLS,
            ".",
            {"+": crossing} | {str(code): facts for code, facts in _MIRROR_CODES},
            *(
                numbers(beam_length, prefix=str(code), unknown=f"{code}-2", along=facts)
                for code, facts in _MIRROR_CODES
            ),
        ),
        PATH_TABLE,
    ],
    style=DASHED,
)


def _railway(id: str, name: str, number: Layer, option: Option, rules: str) -> Genre:
    return Genre(
        id,
        name,
        rules=rules,
        options=[option],
        link=[Runs(CELLS, {"0": crossing}, hexes(number, low=1)), BLOCKED_IF_ANY],
        file=[Flag(option), Table(CELLS, ".", {"#": blocked, "0": crossing}, numbers(number, low=1)), DIRECTED_TABLE],
    )


TRAIN_STATIONS = _railway(
    "trainstations",
    "Train Stations",
    given("station", Ranged(1)),
    Option("visit_all", "f"),  # pzprxs keeps the flag, though the rules ask for this anyway
    "Draw one loop through the centres of all white cells. " + _CROSSES_AT_SIGNS + "It goes straight through the "
    "numbered stations, from lowest to highest; a ? is one of them.",
)
TURN_AND_RUN = _railway(
    "turnrun",
    "Turn and Run",
    given("straight_length", Ranged(1)),
    VISIT_ALL_WHITE,
    "Draw one directed loop through the centres of white cells. " + _CROSSES_AT_SIGNS + "It turns on every number, "
    "and then runs straight for exactly that many cells before its next turn; a ? allows any length.",
)
