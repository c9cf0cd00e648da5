"""Genres that place the pieces of a bank by shading."""

from __future__ import annotations

from pzconv.errors import InputError
from pzconv.genre import DASHED, Genre, Option
from pzconv.genres.common import LIGHT_SHADING_TABLE, WALL_TABLE, WALLS, blocked, lightly_shaded, unshaded
from pzconv.genres.objects.banks import Bank, BeforeBank, Items, take_item, take_item_line
from pzconv.genres.objects.pieces import PENTOMINOES, PIECE_CODE, TETROMINOES, Pieces, piece_domain, piece_of, size_of
from pzconv.genres.objects.shared import circle
from pzconv.grid import BOARD
from pzconv.layer import given
from pzconv.looks.base import Also, Look, Scene
from pzconv.looks.marks import arrow_sets, border, symbol
from pzconv.looks.text import Number, or_unknown
from pzconv.model import Data, Puzzle
from pzconv.parts.file import FilePart, FileText, Flag, Lines, Table
from pzconv.parts.link import Body, LinkPart, LinkText
from pzconv.parts.numbers import file_codes, hexes, link_codes, numbers
from pzconv.parts.packed import Bits, Trits, Walls
from pzconv.parts.runs import Runs
from pzconv.parts.spacings import Distances
from pzconv.regions import CELLS, CORNERS, INNER_CORNERS, INNER_EDGES, WHOLE_BOARD
from pzconv.values import DIRECTION_SETS

_PRESETS = {"p": PENTOMINOES, "t": TETROMINOES, "d": " ".join(f"{code} {code}" for code in TETROMINOES.split())}
BANK = Bank("piece_bank", Pieces(), PIECE_CODE, _PRESETS)

_PLACE_ALL = "Shade cells to place each piece under the board once, turned or flipped as you like. "
_PLACE_SOME = (
    "Shade cells to place some of the pieces under the board, each at most once and turned or flipped as you like. "
    "Pieces never touch, not even at a corner, and never cover a clue. "
)

white_circle = given("white_circle", circle("white"))
black_circle = given("black_circle", circle("black"))
_CIRCLES = {"1": white_circle, "2": black_circle}

STATUE_PARK = Genre(
    "statuepark",
    "Statue Park",
    rules=_PLACE_ALL + "Pieces never share an edge, and the unshaded cells form one connected area. Every black "
    "circle lies in a piece, and no white circle does.",
    link=[BeforeBank(Trits(_CIRCLES)), BANK.link],
    file=[BANK.lines, Table(CELLS, ".", _CIRCLES), LIGHT_SHADING_TABLE, BANK.used_line],
)

# Clues that look along their row and column


class _PentominoesUnlessDrawn(Pieces):
    """Pentopia is shown without its bank unless that is an unusual one."""

    def find(self, scene: Scene) -> Items:
        return super().find(scene) or BANK.presets["p"]


PENTOPIA_BANK = Bank("piece_bank", _PentominoesUnlessDrawn(), PIECE_CODE, _PRESETS)
TRANSPARENT = Option("transparent", "t", "Transparent: in this puzzle, pieces may cover clues.")

nearest = given("nearest_pieces", or_unknown(arrow_sets("arrows")))

PENTOPIA = Genre(
    "pentopia",
    "Pentopia",
    rules=_PLACE_SOME + "Looking along its row and column, a clue has an arrow in exactly those directions in which "
    "a shaded cell is nearest.",
    options=[TRANSPARENT],
    link=[
        BeforeBank(Runs(CELLS, link_codes(nearest, DIRECTION_SETS))),
        PENTOPIA_BANK.link,
    ],
    file=[
        PENTOPIA_BANK.lines,
        Flag(TRANSPARENT),
        Table(CELLS, ".", file_codes(nearest, DIRECTION_SETS)),
        LIGHT_SHADING_TABLE,
        PENTOPIA_BANK.used_line,
    ],
)

distance_sum = given("nearest_distance_sum", Number())

DISTOPIA = Genre(
    "distopia",
    "Distopia",
    rules=_PLACE_SOME + "From a number, find the nearest shaded cells along its row and column: the number is the sum "
    "of the distances to all that tie for nearest.",
    options=[TRANSPARENT],
    link=[BeforeBank(Runs(CELLS, hexes(distance_sum))), BANK.link],
    file=[BANK.lines, Flag(TRANSPARENT), Table(CELLS, ".", numbers(distance_sum)), LIGHT_SHADING_TABLE, BANK.used_line],
)

# Clues between cells, on boards with cells that no piece may use

unusable = given("blocked", Also(symbol("mark", "cross"), blocked.look))
_LINK_END = [BeforeBank(Bits(unusable), optional=True), BANK.link]
_FILE_END = [Table(CELLS, ".", {"x": unusable, "#": lightly_shaded, "+": unshaded}), BANK.used_line]
_CROSSES_STAY_FREE = " No piece covers a cross."

touch = given("corner_touch", symbol("circle", "black", "tiny"), CORNERS)

PENTA_TOUCH = Genre(
    "pentatouch",
    "Penta Touch",
    rules=_PLACE_ALL + "Pieces never share an edge, and two of them meet corner to corner at every dot and nowhere "
    "else." + _CROSSES_STAY_FREE,
    link=[BeforeBank(Distances(touch, INNER_CORNERS)), *_LINK_END],
    file=[BANK.lines, Table(CORNERS, ".", {"1": touch}), *_FILE_END],
)

kiss = given("edge_touch", border("thick"))

KISSING = Genre(
    "kissing",
    "Kissing Polyominoes",
    rules=_PLACE_ALL + "Two different pieces share an edge at every thick bar and nowhere else." + _CROSSES_STAY_FREE,
    link=[BeforeBank(Walls(kiss)), *_LINK_END],
    file=[BANK.lines, Table(INNER_EDGES, "0", {"1": kiss}), *_FILE_END],
)

REGIONAL_POLYOMINOES = Genre(
    "regional-poly",
    "Regional Polyominoes",
    rules=_PLACE_ALL + "Each piece lies wholly inside one outlined region, and no region has two. Pieces never touch, "
    "not even at a corner." + _CROSSES_STAY_FREE,
    link=[BeforeBank(WALLS), *_LINK_END],
    file=[BANK.lines, WALL_TABLE, *_FILE_END],
)

# pzprxs's editor for one piece of a bank, which keeps the piece and not its position


class _CentredPiece(Look):
    on = WHOLE_BOARD
    values = staticmethod(piece_domain)

    def draw(self, data: Data, scene: Scene) -> None:
        grid, box = scene.puzzle.board, size_of(data[BOARD])
        top, left = (grid.rows - box.rows) | 1, (grid.cols - box.cols) | 1
        lightly_shaded.look.draw({(top + 2 * row, left + 2 * col): True for row, col in data[BOARD]}, scene)

    def claim(self, data: Data, scene: Scene) -> None:
        cells: Data = {}
        lightly_shaded.look.claim(cells, anywhere := Scene(scene.puzzle, scene.sheet, loose=True))
        if found := piece_of([(y // 2, x // 2) for y, x in cells]):
            data[BOARD] = found
        else:
            lightly_shaded.look.draw(cells, anywhere)


piece = given("piece", _CentredPiece())
_NO_PIECE = "1:0"


def _spell_piece(puzzle: Puzzle) -> str:
    return PIECE_CODE.spell(puzzle[piece.name][BOARD]) if puzzle[piece.name] else _NO_PIECE


class _PieceField(LinkPart):
    layers = (piece,)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        if body.text[: body.firm_end] != _NO_PIECE or not body.skip(_NO_PIECE):
            puzzle[piece.name][BOARD] = take_item(body, PIECE_CODE)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        out.body += _spell_piece(puzzle)


class _PieceLine(FilePart):
    layers = (piece,)

    def read(self, lines: Lines, puzzle: Puzzle) -> None:
        if not lines.skip(_NO_PIECE):
            puzzle[piece.name][BOARD] = take_item_line(lines, PIECE_CODE)

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        out.lines.append(_spell_piece(puzzle))


def _piece_fits(puzzle: Puzzle) -> None:
    for box in map(size_of, puzzle[piece.name].values()):
        if box.rows > puzzle.grid.rows or box.cols > puzzle.grid.cols:
            raise InputError(f"the {box} piece does not fit on a board of {puzzle.grid}")


PIECE_EDITOR = Genre(
    "statuepark-aux",
    "Edit shape",
    rules="There is nothing to solve: the shaded cells are one piece for the bank of another puzzle.",
    link=[_PieceField()],
    file=[_PieceLine()],
    style=DASHED,
    checks=[_piece_fits],
)
