"""Curve Data, and the board on which pzprxs edits one of its curves."""

from __future__ import annotations

import re
from itertools import compress

from pzconv.errors import InputError, TruncatedError
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import PATH, WALLS, walls
from pzconv.genres.lines.curves import Curve, CurveKey, curve_of, pack, size_of, take_curve, unpack
from pzconv.grid import BOARD, Grid, label
from pzconv.layer import given
from pzconv.limits import check_size
from pzconv.looks.marks import fill, line
from pzconv.looks.text import Number
from pzconv.model import UNKNOWN, Puzzle
from pzconv.parts.file import FilePart, FileText, Lines, Table
from pzconv.parts.link import Body, LinkPart, LinkText
from pzconv.parts.numbers import HEX, numbers
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS, INNER_EDGES

curve_number = given("curve_number", Number())  # counts from 1 into `curves`
curves = given("curves", CurveKey())
blocked = given("blocked", fill("black"))

_ANOTHER_CURVE = re.compile("/[0-9]")
_WALLS_AFTER_A_STRAY = re.compile(r"(\S/|/\S)b")


def _needed(puzzle: Puzzle) -> int:
    return max((number for number in puzzle[curve_number.name].values() if number != UNKNOWN), default=0)


def _listed(puzzle: Puzzle) -> tuple[Curve, ...]:
    return tuple(puzzle[curves.name].get(BOARD, ()))


def _match_clues_and_curves(puzzle: Puzzle) -> None:
    """Every number needs its curve. A curve that no cell names is dropped, as pzprxs does."""
    clues, listed = puzzle[curve_number.name], _listed(puzzle)
    for place, number in clues.items():
        if number != UNKNOWN and not (0 < number <= len(listed) and listed[number - 1]):
            raise InputError(f"the clue at {label(place)} is curve {number}, and there is no such curve")
    used = sorted(set(clues.values()) - {UNKNOWN})
    if len(used) < len(listed) or not listed:
        renumbered = {number: new for new, number in enumerate(used, 1)}
        clues.update({place: renumbered.get(number, number) for place, number in clues.items()})
        puzzle.layers[curves.name] = {BOARD: tuple(listed[number - 1] for number in used)} if used else {}


class _CurveLink(LinkPart):
    """The cells, then `b` and the walls if there are any, then the curves, with slashes between."""

    layers = (curve_number, curves, blocked, walls)
    _notation = HEX._replace(pattern=r"[0-9a-f]|-[0-9a-f]{2}|\+[0-9a-f]{3}")
    _cells = Runs(CELLS, {"=": blocked}, numbers(curve_number, _notation, unknown=".", offset=-1, low=1, high=4096))

    def read(self, body: Body, puzzle: Puzzle) -> None:
        listed: list[Curve] = []
        try:
            self._cells.read(body, puzzle)
            if body.skip("/b"):
                WALLS.read(body, puzzle)
            elif _WALLS_AFTER_A_STRAY.match(body.text, body.position):
                raise body.fault("the walls", whole_token=True)
            needed = _needed(puzzle)
            while len(listed) < needed or _ANOTHER_CURVE.match(body.text, body.position):
                body.take("/", "the curves")
                listed.append(take_curve(body, f"curve {len(listed) + 1}"))
        except TruncatedError:
            clues = puzzle[curve_number.name]
            clues.update({at: UNKNOWN for at, number in clues.items() if number == UNKNOWN or number > len(listed)})
            raise
        finally:
            puzzle[curves.name][BOARD] = tuple(listed)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        self._cells.write(puzzle, out)
        if puzzle[walls.name]:
            out.body += "/b"
            WALLS.write(puzzle, out)
        out.body += "/" + "/".join([field for curve in _listed(puzzle) for field in pack(curve)])


def _take_size(lines: Lines, what: str) -> Grid:
    cols = int(lines.take(f"the width of {what}", "[0-9]{1,9}"))
    return Grid(int(lines.take(f"the height of {what}", "[0-9]{1,9}")), cols)


class _CurveTables(FilePart):
    """The number of curves, the cells, and then each curve's size and lines."""

    layers = (curve_number, curves, blocked)
    _cells = Table(CELLS, ".", {"-3": blocked}, numbers(curve_number, unknown="-2", offset=-1, low=1))

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        count = int(lines.take("the number of curves", "[0-9]{1,9}"))
        self._cells.read(lines, puzzle)
        puzzle[curves.name][BOARD] = tuple(self._take(lines, f"curve {n + 1}") for n in range(count))

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        out.lines.append(str(len(_listed(puzzle))))
        self._cells.write(puzzle, out)
        for curve in _listed(puzzle):
            size, drawn = size_of(curve), set(curve)
            out.lines += [str(size.cols), str(size.rows)]
            rows = filter(None, INNER_EDGES.on(size).rows)
            out.lines += ["".join("1 " if edge in drawn else "0 " for edge in row) for row in rows]

    @staticmethod
    def _take(lines: Lines, what: str) -> Curve:
        size = _take_size(lines, what)
        check_size(*size)
        edges = INNER_EDGES.on(size)
        rows = [lines.take(f"a row of {what}", rf"[01](?:\s+[01]){{{width - 1}}}") for width in edges.widths]
        return curve_of(list(compress(edges.flat, map(int, " ".join(rows).split()))))


CURVE_DATA = Genre(
    "curvedata",
    "Curve Data",
    rules="Draw figures of lines between cell centres that cover every white cell and cross no thick wall. Each figure "
    "passes over exactly one clue. A number names the curve under the board that its figure must match: straight "
    "stretches may take any length, but the curve is never turned or mirrored. A ? allows any figure.",
    link=[_CurveLink()],
    file=[_CurveTables(), Table(INNER_EDGES, "0", {"-2": walls}, PATH)],
    style=DASHED,
    checks=[_match_clues_and_curves],
)

edited_curve = given("curve", line("black"))


def _edited(puzzle: Puzzle) -> Curve:
    return curve_of(puzzle[edited_curve.name])


def _centre(curve: Curve, puzzle: Puzzle) -> None:
    """Links and files hold only the curve's shape, which pzprxs puts in the middle of the board."""
    size, grid = size_of(curve), puzzle.board
    if size.rows > grid.rows or size.cols > grid.cols:
        raise InputError(f"a curve of {size} does not fit on a board of {grid}")
    top, left = (grid.rows - size.rows) // 2 * 2, (grid.cols - size.cols) // 2 * 2
    puzzle.layers[edited_curve.name] = {(y + top, x + left): True for y, x in curve}


class _OneCurveLink(LinkPart):
    layers = (edited_curve,)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        if not body.skip("0/0"):
            _centre(take_curve(body, "the curve"), puzzle)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        out.body += "/".join(filter(None, pack(_edited(puzzle))))


class _OneCurveLines(FilePart):
    layers = (edited_curve,)

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        size = _take_size(lines, "the curve")
        if any(size):
            check_size(*size)
            code = lines.take("the curve's lines", f"[0-9a-f]{{{size.rows * size.cols // 2}}}")
            _centre(unpack(size, code), puzzle)

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        out.lines += filter(None, pack(_edited(puzzle)))


CURVE_EDITOR = Genre(
    "curvedata-aux",
    "Edit shape",
    rules="There is nothing to solve: this board holds one curve for a Curve Data puzzle.",
    link=[_OneCurveLink()],
    file=[_OneCurveLines()],
    style=DASHED,
    checks=[lambda puzzle: _centre(_edited(puzzle), puzzle)],
)
