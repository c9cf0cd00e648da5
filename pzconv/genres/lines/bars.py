"""Genres whose lines are straight."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property

from pzconv.drawing import Mark
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import BLOCKED_IF_ANY, blocked, crossed_off, ring
from pzconv.genres.lines.shared import BareNumber
from pzconv.grid import STEPS, Place
from pzconv.layer import NOTHING, Facts, answer, given, note
from pzconv.looks.backed import BlackCell, circled_number
from pzconv.looks.bars import Bars
from pzconv.looks.base import Look, Scene
from pzconv.looks.marks import cross, each_style
from pzconv.looks.text import Number
from pzconv.memo import Memo
from pzconv.model import UNKNOWN, Data, Puzzle
from pzconv.parts.file import FileText, Lines, Table
from pzconv.parts.numbers import BYTE, numbers
from pzconv.parts.runs import DigitsOrHexes, Runs
from pzconv.parts.spelling import Alphabet, Joined, Spellings, codes
from pzconv.regions import ALL_EDGES, CELLS, INNER_EDGES, Region
from pzconv.shapes import AXES
from pzconv.values import DIRECTIONS

bars = answer("bar", Bars(*AXES, "both"))


def _crossing_bars(clues: Spellings) -> Table:
    contents = Alphabet(".", {"l": bars("vertical"), "-": bars("horizontal"), "+": bars("both")}, clues)
    return Table(CELLS, ".", Joined(Alphabet("", {"o": ring}), contents))


class _BarEnds(Table):
    """Crosses on edges. Where the frame's edges are listed too, older files leave them out."""

    def __init__(self, edges: Region) -> None:
        crosses = {"-1": note("bar_end", cross("edge"), edges)}
        super().__init__(edges, "0", crosses)
        self.inner = Table(INNER_EDGES, "0", crosses)

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        is_inner = [len(lines.peek().split())] == INNER_EDGES.of(puzzle).widths[:1]
        (self.inner.read if is_inner else super().read)(lines, puzzle)


circled_length = given("bar_length", circled_number())

AMIBO = Genre(
    "amibo",
    "Amibo",
    rules="Draw horizontal and vertical bars across whole cells, leaving out the circles. Exactly one bar ends against "
    "each circle's cell, and a number is that bar's length. Every bar crosses at least one other bar of its own "
    "length. All the bars form one network with no loop.",
    link=[DigitsOrHexes(circled_length)],
    file=[_crossing_bars(numbers(circled_length, unknown="#")), _BarEnds(INNER_EDGES)],
    style=DASHED,
)

RULE_OF_THREE = Genre(
    "ruleofthree",
    "Rule of Three",
    rules="Cover every white cell with a horizontal bar, a vertical bar or both. Each bar is three cells long. No two "
    "cells in which bars cross share an edge.",
    link=[BLOCKED_IF_ANY],
    file=[_crossing_bars({"x": blocked}), _BarEnds(ALL_EDGES)],
    style=DASHED,
)

block = given("bars_ending", BlackCell(4))
bar_length = given("bar_length", BareNumber(lambda scene: [*scene["fill"], *scene.puzzle[block.name]]))
bar = answer("bar", Bars(*AXES))


def _blocks(tokens: str) -> dict[str, Facts]:
    return {token: block(count) for token, count in zip(tokens, (0, 1, 2, 3, 4, UNKNOWN), strict=True)}


class _TateyokoRuns(Runs):
    """`n` is one blank, and `i` with a hex digit is several. pzprxs writes `?` as a dot, but opens that as a blank."""

    def __init__(self) -> None:
        skips = {f"i{count:x}": NOTHING for count in range(1, 16)}
        super().__init__(CELLS, _blocks("opqrsx"), numbers(bar_length, BYTE, unknown="."), skips, skips="")

    @cached_property
    def _steps(self) -> Memo:
        def step(token: str) -> object:
            if token in ("n", "."):
                return (), 1
            facts = self.alphabet.facts[token]
            return facts, int(token[1], 16) if facts == () else 1

        return Memo(step)

    @cached_property
    def _blanks(self) -> Memo:
        rests = ["", "n", *(f"i{count:x}" for count in range(2, 15))]
        return Memo(lambda count: "if" * (count // 15) + rests[count % 15])


class _TateyokoBars(Table):
    """A block is a dot here, and a cell with no bar yet is `0`."""

    def __init__(self) -> None:
        super().__init__(CELLS, "0", codes(bar, "vertical", "horizontal"), {".": NOTHING})

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        blocks = dict.fromkeys(puzzle[block.name], ".")
        out.add_table(CELLS.of(puzzle), self.alphabet.tokens(puzzle) | blocks, "0")


TATEBO_YOKOBO = Genre(
    "tateyoko",
    "Tatebo-Yokobo",
    rules="Draw a horizontal or a vertical bar across each white cell; bars that meet end to end are one bar. A bar "
    "passes over one number at most, which is its length. A number in a black cell counts the bars that end against "
    "it.",
    link=[_TateyokoRuns()],
    file=[Table(CELLS, ".", _blocks("eabcdf"), numbers(bar_length, unknown="?")), _TateyokoBars()],
    style=DASHED,
)

total_length = given("total_length", Number())


class _Rays(Look):
    """The direction of each cell's ray. Rays are lines from their number; a piece that reaches none is an arrow."""

    values = staticmethod(DIRECTIONS)
    _arrows = each_style("arrow", STEPS)

    def draw(self, data: Data, scene: Scene) -> None:
        loose_ends = dict(data)
        for way, steps in self._ways_out(scene):
            for edge, place in steps:
                if data.get(place) != way:
                    break
                scene["path"][edge] = "green"
                del loose_ends[place]
        self._arrows.draw(loose_ends, scene)

    def claim(self, data: Data, scene: Scene) -> None:
        lines = scene["path"]
        for way, steps in self._ways_out(scene) if lines else ():
            for edge, place in steps:
                if edge not in lines or place in data:
                    break
                data[place] = way
                del lines[edge]
        self._arrows.claim(data, scene)

    def samples(self) -> Iterable[tuple[str, Mark]]:
        return [("path", "green")]

    @staticmethod
    def _ways_out(scene: Scene) -> Iterator[tuple[str, Iterator[tuple[Place, Place]]]]:
        """From each number in each direction, the edges and cells up to the next number."""
        sources, cells = scene.puzzle[total_length.name], scene.places

        def steps(source: Place, step: Place) -> Iterator[tuple[Place, Place]]:
            (y, x), (step_y, step_x) = source, step
            while (ahead := (y + 2 * step_y, x + 2 * step_x)) in cells and ahead not in sources:
                yield (y + step_y, x + step_x), ahead
                y, x = ahead

        return ((way, steps(source, step)) for source in sorted(sources) for way, step in STEPS.items())


ray = answer("ray", _Rays())

WALL_LOGIC = Genre(
    "walllogic",
    "Wall Logic",
    aliases=["fourwinds"],
    rules="Draw straight horizontal and vertical lines out from the numbers. No cell is reached by two lines, and no "
    "line passes over a number or a black cell. A number counts the cells that its lines reach, leaving out its own.",
    link=[Runs(CELLS, {"+": blocked}, numbers(total_length, BYTE, unknown="."))],
    file=[
        Table(CELLS, ".", {"#": blocked}, numbers(total_length)),
        Table(CELLS, ".", codes(ray, *STEPS), {"-": crossed_off}),
    ],
)
