"""Genres in which each tile is shaded as a whole or not at all."""

from __future__ import annotations

from pzconv.drawing import STROKES, Drawing, GridStyle, Text
from pzconv.genre import DASHED, SOLID, Genre
from pzconv.genres.common import LIGHT_SHADING_TABLE, ROOM_TABLE, WALLS, lightly_shaded, unshaded, walls
from pzconv.genres.rooms.basics import WHOLE_TILES
from pzconv.grid import Grid, edges_of, outline
from pzconv.layer import Layer, given, note
from pzconv.looks.base import Scene
from pzconv.looks.marks import HEAVY_STROKES, border, fill
from pzconv.looks.sums import SplitCells, without_clue_margin
from pzconv.looks.text import Number, number_in
from pzconv.model import UNKNOWN, Data, Puzzle
from pzconv.parts.file import FileText, RoomIds, Table
from pzconv.parts.link import Body, LinkPart, LinkText
from pzconv.parts.numbers import digits, numbers
from pzconv.parts.runs import A_TO_Z, Runs
from pzconv.parts.sums import Sums, SumTable, hex_sums, outside_hex_sums
from pzconv.regions import CELLS, INNER_EDGES, TOP_AND_LEFT


def _with_digits(id: str, name: str, clue: Layer, rules: str, style: GridStyle = SOLID) -> Genre:
    link = [WALLS, Runs(CELLS, digits(clue), skips=A_TO_Z)]
    file = [ROOM_TABLE, Table(CELLS, ".", numbers(clue)), LIGHT_SHADING_TABLE]
    return Genre(id, name, rules=WHOLE_TILES + rules, link=link, file=file, style=style)


PAINTAREA = _with_digits(
    "paintarea",
    "Paintarea",
    given("shaded_neighbours", Number()),
    "The shaded cells are all connected, and no 2x2 square is all shaded or all unshaded. A number, which may itself "
    "be shaded, counts the shaded cells that share an edge with its cell.",
)
TILE_CITY = _with_digits(
    "tilecity",
    "Tile City",
    given("largest_tile", Number()),
    "No 2x2 square is all shaded. The tiles of each connected unshaded area have the sizes 1, 2, 3 and so on, once "
    "each. A number stays unshaded, and tells how far the sizes in its area go up.",
    DASHED,
)

# Tilepaint


class _Counts(SplitCells):
    """People write `?` where a line has no count."""

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        for channel in ("text_top_right", "text_bottom_left") if scene.loose else ():
            texts = scene[channel]
            for place, mark in list(texts.items()):
                if isinstance(mark, Text) and number_in(mark.text) == UNKNOWN and (place in data or min(place) < 0):
                    del texts[place]


_COUNTS = _Counts("white")
shaded_counts = given("shaded_counts", _COUNTS)
draft = note("draft", fill("yellow"))


def _wall_in_split_cells(puzzle: Puzzle) -> None:
    """Walls run round each group of split cells, and never through it."""
    split = [place for place in puzzle[shaded_counts.name] if min(place) > 0]
    data = puzzle[walls.name]
    for place in split:
        for edge in edges_of(place):
            data.pop(edge, None)
    data.update(dict.fromkeys(outline(split) & INNER_EDGES.of(puzzle).index.keys(), True))


class _Tiles(RoomIds):
    """A split cell belongs to no tile."""

    def __init__(self) -> None:
        super().__init__(walls, shaded_counts)

    def write(self, puzzle: Puzzle, out: FileText) -> None:
        split = {place: True for place in puzzle[shaded_counts.name] if min(place) > 0}
        super().write(Puzzle(puzzle.genre, puzzle.grid, {**puzzle.layers, shaded_counts.name: split}), out)


class _CountTable(SumTable):
    def read_blank(self, puzzle: Puzzle) -> None:
        for y, x in TOP_AND_LEFT.of(puzzle).flat:
            puzzle[shaded_counts.name][y, x] = Sums(down=0) if y < 0 else Sums(across=0)


TILEPAINT = Genre(
    "tilepaint",
    "Tilepaint",
    rules=WHOLE_TILES + "A number above a diagonal counts the shaded cells to its right, and one below a diagonal "
    "those beneath it, as far as the next split cell.",
    link=[WALLS, Runs(CELLS, hex_sums(shaded_counts)), outside_hex_sums(shaded_counts)],
    file=[_Tiles(), _CountTable(shaded_counts), Table(CELLS, ".", {"#": lightly_shaded, "+": unshaded, "-": draft})],
    trim=[_COUNTS.margin],
    checks=[_wall_in_split_cells],
    fit=without_clue_margin,
)

# Parquet

room_wall = given("walls", border("black", HEAVY_STROKES))
tile_border = given("tile_border", border("thin", [stroke for stroke in STROKES if stroke not in HEAVY_STROKES]))


class _TwoKindsOfEdge(LinkPart):
    """For each cell, a digit of two trits: for the edge on its right, and for the edge below it."""

    layers = (room_wall, tile_border)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        inner = INNER_EDGES.of(puzzle).index
        cells, kinds = CELLS.of(puzzle).flat, [puzzle[layer.name] for layer in self.layers]
        found = body.take(f"[0-8]{{0,{len(cells)}}}", self.what)
        for (y, x), digit in zip(cells, found, strict=False):
            for edge, kind in zip(((y, x + 1), (y + 1, x)), divmod(int(digit), 3), strict=True):
                if kind and edge in inner:
                    kinds[kind - 1][edge] = True
        if len(found) < len(cells):
            raise body.fault(self.what, cells[len(found)], whole_token=True)

    def write(self, puzzle: Puzzle, out: LinkText) -> None:
        kind = (dict.fromkeys(puzzle[tile_border.name], 2) | dict.fromkeys(puzzle[room_wall.name], 1)).get
        out.body += "".join([str(3 * kind((y, x + 1), 0) + kind((y + 1, x), 0)) for y, x in CELLS.of(puzzle).flat])


def _with_thin_tile_borders(drawing: Drawing) -> Drawing:
    """People also leave the grid's own lines as tile borders, or draw those black and the walls thicker still."""
    if not isinstance(drawing.grid, Grid):
        return drawing
    inner, given = INNER_EDGES.on(drawing.grid).index, dict(drawing.given)
    edges, hidden = given.get("edge", {}), given.pop("hidden_edge", {})
    strokes = {stroke for edge, stroke in edges.items() if edge in inner}
    if {"black", "thick"} <= strokes:
        edges = {edge: "thin" if stroke == "black" else stroke for edge, stroke in edges.items()}
    elif drawing.style.lines != "none" and (hidden or (drawing.style.lines == "solid" and strokes <= {*HEAVY_STROKES})):
        edges = {edge: "thin" for edge in inner if edge not in hidden} | edges
    return drawing.replace(given=given | {"edge": edges})


PARQUET = Genre(
    "parquet",
    "Parquet",
    rules="Thick lines cut the board into rooms, and thin lines cut those into tiles. Shade one whole tile in every "
    "room. The shaded cells are all connected, and contain no loop, not even a 2x2 square.",
    link=[_TwoKindsOfEdge()],
    file=[Table(INNER_EDGES, "0", {"1": room_wall, "2": tile_border}), LIGHT_SHADING_TABLE],
    style=GridStyle("none"),
    fit=_with_thin_tile_borders,
)
