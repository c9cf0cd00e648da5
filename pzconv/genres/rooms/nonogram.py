"""Nonogram and its relatives, whose clues list the shaded runs of each row and column."""

from __future__ import annotations

from itertools import chain

from pzconv.drawing import Drawing, Sheet
from pzconv.genre import Genre
from pzconv.genres.common import ONE_WALL, SHADING, crossed_off
from pzconv.grid import Grid, row_of
from pzconv.layer import Facts, Layer, given, note
from pzconv.looks.base import Scene
from pzconv.looks.margins import StackedNumber
from pzconv.model import Data, Puzzle, Value
from pzconv.parts.link import LinkText
from pzconv.parts.margins import STACKS, STACKS_AND_CELLS, TableWithMargin, closed_up, file_counts, link_counts
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS
from pzconv.values import either, one_of, whole_numbers

ANY_RUNS = "*"
_BAND = 10  # five cells, in half cells

crossed_off_run = note("crossed_off", crossed_off.look, STACKS)


def _bands(puzzle: Puzzle) -> Sheet:
    """A guide line after every five cells, if the board is made of such squares."""
    height, width = (2 * side for side in puzzle.board)
    if height % _BAND or width % _BAND:
        return {}
    across, down = range(1, width, 2), range(_BAND, width, _BAND)
    rows = [row_of(y, across) for y in range(_BAND, height, _BAND)] + [row_of(y, down) for y in range(1, height, 2)]
    return {"edge": dict.fromkeys(chain.from_iterable(rows), "black")}


class _RunLength(StackedNumber):
    """Also read with a grid ruled by hand, and with guide lines on a board of any size."""

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        if scene.loose:
            edges = scene["edge"].items()
            ruled = [(y, x) for (y, x), stroke in edges if stroke == "thin" or not (y % _BAND and x % _BAND)]
            scene.erase({"edge": dict.fromkeys(ruled)})


class _RunLengthOrStar(_RunLength):
    values = staticmethod(either(whole_numbers(1), one_of(ANY_RUNS)))

    def show(self, value: Value) -> str | None:
        return str(value)

    def read(self, text: str) -> Value:
        return ANY_RUNS if text.strip() in ("*", "＊", "∗") else super().read(text)


def _without_clue_bands(drawing: Drawing) -> Drawing:
    """People also switch the grid off and rule it by hand, leaving bands for the clues above and on the left."""
    grid, edges = drawing.grid, drawing.given.get("edge", ())
    if not isinstance(grid, Grid) or drawing.style.lines != "none" or any(drawing.margins):
        return drawing
    top = min((y // 2 for y, x in edges if x % 2 and 0 < y < 2 * grid.rows), default=0)
    left = min((x // 2 for y, x in edges if y % 2 and 0 < x < 2 * grid.cols), default=0)
    if not (top and left):
        return drawing
    from pzconv.upright import reframe

    smaller = reframe(drawing, top, left, Grid(grid.rows - top, grid.cols - left))
    smaller.given.pop("extra_cell", None)
    return smaller


class _StackRuns(Runs):
    """A number too large for a link is left out, and its stack closes over the gap."""

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        [clue], tokens = self.layers, self.alphabet.tokens(puzzle)
        if not all(tokens.values()):
            spelled = {place: value for place, value in puzzle[clue.name].items() if tokens[place]}
            puzzle = closed_up(clue)(Puzzle(puzzle.genre, puzzle.grid, {clue.name: spelled}))
        super().write(puzzle, out)


def _with_runs(id: str, name: str, clue: Layer, rules: str, *, zero: Value = 0) -> Genre:
    """`zero` is the clue that links and files spell as 0."""
    zeros: dict[str, Facts] = {"0": clue(zero), "c0": clue(zero) & crossed_off_run}
    return Genre(
        id,
        name,
        rules=rules,
        link=[_StackRuns(STACKS, {"0": clue(zero)}, link_counts(clue))],
        file=[
            TableWithMargin(
                STACKS_AND_CELLS, (CELLS, [SHADING]), (STACKS, [zeros, *file_counts(clue, crossed_off_run)])
            )
        ],
        trim=[_bands],
        fit=_without_clue_bands,
        for_link=closed_up(clue),
    )


run_length = given("run_length", _RunLength())
_RUNS = "The clues of a row or column are the lengths of its unbroken runs of shaded cells"

NONOGRAM = _with_runs(
    "nonogram", "Nonogram", run_length, f"Shade some cells. {_RUNS}, in order. A line without clues stays unshaded."
)
CORAL = _with_runs(
    "coral",
    "Coral",
    run_length,
    f"{ONE_WALL}Every unshaded area reaches the frame. {_RUNS}, in any order. A line without clues is free.",
)
CROSS_THE_STREAMS = _with_runs(
    "cts",
    "Cross the Streams",
    given("run_length", _RunLengthOrStar()),
    f"{ONE_WALL}{_RUNS}, in order. A ? stands for one run of any length, and a * for any number of runs, or none.",
    zero=ANY_RUNS,
)
