"""Magnets, which has two counts for each row and column."""

from __future__ import annotations

from pzconv.drawing import Mark, Shape, Sheet, Text
from pzconv.genre import Genre, Option
from pzconv.genres.common import WALL_TABLE, WALLS, blocked, crossed_off, tick
from pzconv.grid import Place
from pzconv.layer import answer, given, note
from pzconv.looks.base import Also, Scene
from pzconv.looks.margins import opposite
from pzconv.looks.marks import Choice, each_style
from pzconv.looks.text import Number, Texts
from pzconv.model import Data, Puzzle
from pzconv.parts.file import Flag
from pzconv.parts.link import Body, IfAny, LinkText
from pzconv.parts.margins import TableWithMargin, file_counts, link_counts
from pzconv.parts.packed import Bits, Trits
from pzconv.parts.runs import Runs
from pzconv.parts.spelling import codes
from pzconv.regions import CELLS, TOP_AND_LEFT, Region, beside

POLES = ("plus", "minus")
OUTER = beside("top", "left", distance=3)
# Each line's minus count, then its plus count.
BOTH_COUNTS = Region(lambda grid: zip(TOP_AND_LEFT.on(grid).flat, OUTER.on(grid).flat, strict=True))

_OUTER_CORNER = ((-3, -3), (-3, -1), (-1, -3))
_SIGN_TEXTS = Texts({"plus": "+", "minus": "−"}, also={"＋": "plus", **dict.fromkeys("-－–", "minus")})


def _legend(puzzle: Puzzle) -> Sheet:
    plus = Shape("sign", "plus")
    return {"shape": {(-1, -1): Shape("sign", "minus"), (-3, -1): plus, (-1, -3): plus}}


def _pole_of(mark: Mark) -> str | None:
    if isinstance(mark, Shape) and mark.name.endswith("sign") and mark.style in POLES:
        return str(mark.style)
    pole: str | None = _SIGN_TEXTS.value(mark, True) if isinstance(mark, Text) else None
    return pole


class _PoleCount(Number):
    """Setters arrange the two kinds of count in several ways, so the signs in the corners say which is which."""

    def __init__(self, pole: str) -> None:
        super().__init__()
        self.pole = pole

    def claim(self, data: Data, scene: Scene) -> None:
        grid, texts = scene.puzzle.board, scene["text"]
        signs = {
            (channel, place): pole
            for channel in ("shape", "text")
            for place in ((-1, -1), *_OUTER_CORNER, (2 * grid.rows + 1, 2 * grid.cols + 1))
            if (pole := _pole_of(scene[channel].get(place)))
        }
        drawn_at = None if scene.loose else self._where(scene, {place: pole for (_, place), pole in signs.items()})
        if drawn_at is None:
            return
        for place, drawn in zip(scene.region.of(scene.puzzle).flat, drawn_at, strict=True):
            if (count := self.value(texts.get(drawn), True)) is not None:
                data[place] = count
                del texts[drawn]
        for channel, place in signs if self.pole == "minus" else ():  # the minus counts are read last
            del scene[channel][place]

    def _where(self, scene: Scene, signs: dict[Place, str]) -> tuple[Place, ...] | None:
        near = TOP_AND_LEFT.of(scene.puzzle).flat
        far = tuple(opposite(place, scene.puzzle.board) for place in near)
        if not signs and any(place in scene["text"] for place in far):
            return near if self.pole == "plus" else far  # the custom where no sign is drawn
        first = signs.pop((-1, -1), None)
        on_outer_ring = {place in _OUTER_CORNER for place in signs}
        if not first or first in signs.values() or len(on_outer_ring) != 1:
            return None
        return near if self.pole == first else OUTER.of(scene.puzzle).flat if True in on_outer_ring else far


plus_count = given("plus_count", _PoleCount("plus"), OUTER)
minus_count = given("minus_count", _PoleCount("minus"), TOP_AND_LEFT)
given_pole = given("given_pole", Also(each_style("sign", POLES), _SIGN_TEXTS))
pole = answer("pole", Also(each_style("green_sign", POLES), _SIGN_TEXTS))
# Penpa+'s tool for magnets greys a cell that has none.
magnet_tick = note("tick", Also(tick.look, Choice("fill", {"cross": "dark_grey"}, {"grey": "cross"})))
crossed_off_count = note(crossed_off.name, crossed_off.look, BOTH_COUNTS)

ANTI = Option("anti_magnets", "a", "Anti-magnets: instead, poles of different magnets that share an edge are alike.")


class _Counts(Runs):
    """One run through both kinds of count."""

    def __init__(self) -> None:
        super().__init__(BOTH_COUNTS, link_counts(minus_count), link_counts(plus_count))

    def read(self, body: Body, puzzle: Puzzle) -> None:
        try:
            super().read(body, puzzle)
        finally:  # the tokens are the same, so all were read as the first kind
            counts = puzzle[minus_count.name]
            for place in counts.keys() & OUTER.of(puzzle).index.keys():
                puzzle[plus_count.name][place] = counts.pop(place)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        counts = puzzle[minus_count.name] | puzzle[plus_count.name]
        super().write(Puzzle(puzzle.genre, puzzle.grid, {minus_count.name: counts}), out)


class _GivenCells(IfAny):
    """Poles, and then black cells if there are any. With neither, even the poles are left out."""

    def __init__(self) -> None:
        super().__init__(Trits(codes(given_pole, *POLES)), IfAny(Bits(blocked)))

    def read(self, body: Body, puzzle: Puzzle) -> None:
        start = body.position
        super().read(body, puzzle)
        if body.position > start and body.at_end and not any(puzzle[layer.name] for layer in self.layers):
            raise body.fault("the black cells")


_CELL_TOKENS = {"#": blocked, "q1": given_pole("plus"), "q2": given_pole("minus")}
_CELL_TOKENS |= {"s1": magnet_tick("circle"), "s2": magnet_tick("cross"), "a1": pole("plus"), "a2": pole("minus")}

MAGNETS = Genre(
    "magnets",
    "Magnets",
    rules="Each outlined domino stays blank or becomes a magnet, with + in one half and − in the other. Like poles "
    "never share an edge. The outer numbers count the + signs in their row or column, and the inner ones the − signs. "
    "Black cells take no part.",
    options=[ANTI],
    link=[_Counts(), WALLS, _GivenCells()],
    file=[
        Flag(ANTI),
        WALL_TABLE,
        TableWithMargin(
            2,
            (CELLS, [_CELL_TOKENS]),
            (OUTER, file_counts(plus_count, crossed_off_count)),
            (TOP_AND_LEFT, file_counts(minus_count, crossed_off_count)),
        ),
    ],
    trim=[_legend],
)
