"""From a puzzle's meaning to its appearance and back, by the looks of its genre."""

from __future__ import annotations

from collections.abc import Iterable

from pzconv.drawing import BACKED_INKS, FIGURES, Drawing, Margins, Sheet, Text, without_empty
from pzconv.genre import Genre
from pzconv.grid import Grid, Place, outline
from pzconv.layer import Layer
from pzconv.looks.base import Medium, Scene
from pzconv.model import Puzzle
from pzconv.regions import CELLS, FRAME


def draw(genre: Genre, puzzle: Puzzle, medium: Medium = "editor", *, answer: bool = True) -> Drawing:
    """The board with its clues and, if asked, its answer and helper marks."""
    given = Scene(puzzle, {}, medium)
    _draw_layers(genre.sheets[0], given)
    for trim in genre.trim:
        given.add(trim(puzzle))
    solved = Scene(puzzle, {}, medium)
    if answer:
        _draw_layers(genre.sheets[1], solved)
    if puzzle.decor:
        given.add(puzzle.decor.given)
        solved.add(puzzle.decor.answer if answer else {})
    margins = margins_round(puzzle.board, given.sheet, solved.sheet)
    sheets = without_empty(given.sheet), without_empty(solved.sheet)
    drawing = Drawing(puzzle.grid, *sheets, style=genre.style, margins=margins, edge_order=solved.edge_order)
    return _as_played(genre, puzzle, drawing)


def draw_check(genre: Genre, puzzle: Puzzle) -> Sheet:
    """The marks that a solver must make."""
    scene = Scene(puzzle, {}, "check")
    _draw_layers([layer for layer in genre.sheets[1] if layer.checked], scene)
    return without_empty(_as_played(genre, puzzle, Drawing(puzzle.grid, answer=scene.sheet)).answer)


def _as_played(genre: Genre, puzzle: Puzzle, drawing: Drawing) -> Drawing:
    if not genre.on_lines:
        return drawing
    from pzconv.looks.on_lines import onto_lines

    return onto_lines(drawing, puzzle.board)


def _draw_layers(layers: list[Layer], scene: Scene) -> None:
    filled = [(layer, data) for layer in layers if (data := scene.puzzle.layers.get(layer.name))]
    for layer, data in filled:
        scene.region = layer.on
        layer.look.draw(data, scene)
    if scene.medium != "check":
        for layer, data in filled:
            scene.add(layer.look.trim(data, scene.puzzle))


def margins_round(grid: Grid, *sheets: Sheet) -> Margins:
    """Room for every mark beyond the frame."""
    places: list[Place] = [(0, 0), (2 * grid.rows, 2 * grid.cols)]
    for sheet in sheets:
        for channel, marks in sheet.items():
            if channel.endswith("_segment"):
                places += [end for ends in marks for end in ends]
            elif channel in FIGURES:
                places += [place for figure in marks.values() if type(figure) is tuple for place in figure]
            elif channel != "cage":
                places += marks
    ys, xs = zip(*places, strict=True)
    beyond = (-min(ys), max(ys) - 2 * grid.rows, -min(xs), max(xs) - 2 * grid.cols)
    return Margins(*((half_cells + 1) // 2 for half_cells in beyond))


def recognise(genre: Genre, drawing: Drawing, options: dict[str, object]) -> Puzzle:
    """The puzzle that an upright drawing shows. Marks that no layer claims become its decor."""
    puzzle = Puzzle(genre.id, drawing.grid, options=dict(options))
    given = _claim(genre.sheets[0], puzzle, drawing.given, genre)
    if given:
        given = _without_framing(genre, puzzle, drawing, given)
    answer = _claim(genre.sheets[1], puzzle, drawing.answer, None, drawing.edge_order)
    if given or answer:
        puzzle.decor = Drawing(drawing.grid, given, answer)
    return puzzle


def _claim(
    layers: list[Layer],
    puzzle: Puzzle,
    sheet: Sheet,
    trimmed_by: Genre | None,
    edge_order: tuple[int, ...] | None = None,
) -> Sheet:
    """Fill the layers from the sheet, and return the marks that are left."""
    if not any(sheet.values()):
        return {}
    scene = Scene(puzzle, {channel: dict(marks) for channel, marks in sheet.items() if marks})
    scene.clues = sheet if trimmed_by else {}
    scene.edge_order = edge_order
    for scene.loose in (False, True):
        if scene.loose:
            _tidy(scene)
        for layer in layers:
            scene.region = layer.on
            layer.look.claim(puzzle[layer.name], scene)
        if not any(scene.sheet.values()):
            return {}
        trims = [layer.look.trim(data, puzzle) for layer in layers if (data := puzzle[layer.name])]
        trims += [trim(puzzle) for trim in trimmed_by.trim] if trimmed_by else []
        for trim_marks in trims:
            scene.erase(trim_marks)
        if not any(scene.sheet.values()):
            return {}
    return without_empty(scene.sheet)


def _tidy(scene: Scene) -> None:
    """Drop text that shows nothing, and turn long lines and pairs of half-lines into unit lines."""
    for channel, marks in scene.sheet.items():
        if channel.startswith("text"):
            for key in [key for key, mark in marks.items() if _is_invisible(mark)]:
                del marks[key]
    for channel, parity in (("path", 1), ("edge", 0)):
        if segments := scene.sheet.get(f"{channel}_segment"):
            _join_segments(segments, scene[channel], parity)


def _is_invisible(mark: object) -> bool:
    return isinstance(mark, Text) and not mark.text.strip() and not mark.arrow and mark.ink not in BACKED_INKS[1:]


def _join_segments(segments: dict[tuple[Place, Place], str], units: dict[Place, str], parity: int) -> None:
    halves = {key: _halves(*key, parity) for key in segments}
    covered = {half for own in halves.values() for half in own}
    for key, own in halves.items():
        if own and all((middle, -side) in covered or middle in units for middle, side in own):
            units.update(dict.fromkeys([middle for middle, _ in own], segments.pop(key)))


def _halves(start: Place, end: Place, parity: int) -> list[tuple[Place, int]]:
    """The half-lines of a straight line through nodes of this parity, each as a midpoint and a side of it."""
    axis = int(start[0] == end[0])
    if start[1 - axis] != end[1 - axis] or start[1 - axis] % 2 != parity:
        return []
    middles = ((at + 1, -1) if at % 2 == parity else (at, 1) for at in range(start[axis], end[axis]))
    return [((start[0], at) if axis else (at, start[1]), side) for at, side in middles]


def _without_framing(genre: Genre, puzzle: Puzzle, drawing: Drawing, left: Sheet) -> Sheet:
    """Lines that only trace the board's outline say nothing."""
    gaps: list[Place] = list(drawing.given.get("gap", ()))
    gaps += [place for name, layer in genre.layers.items() if layer.look.shapes_board for place in puzzle[name]]
    framing: Iterable[Place] = [*FRAME.of(puzzle).flat, *outline(set(gaps))]
    scene = Scene(puzzle, left)
    scene.erase({"edge": dict.fromkeys(framing)})
    return without_empty(scene.sheet)


def fit_board(genre: Genre, drawing: Drawing) -> Drawing:
    """Move the frame to the cells that the grid really has, since setters make margins by deleting cells.

    Where gaps are part of the puzzle, the board only grows.
    """
    drawing = genre.fit(drawing) if genre.fit else drawing
    gaps, extra = drawing.given.get("gap", {}), drawing.given.get("extra_cell", {})
    keeps_gaps = gaps and any(layer.look.shapes_board for layer in genre.layers.values())
    if not isinstance(drawing.grid, Grid) or not (extra or (gaps and not keeps_gaps)):
        return drawing
    from pzconv.upright import reframe

    cells = [*extra, *(place for place in CELLS.on(drawing.grid).flat if keeps_gaps or place not in gaps)]
    if not cells:
        return drawing
    ys, xs = zip(*cells, strict=True)
    grid = Grid((max(ys) - min(ys)) // 2 + 1, (max(xs) - min(xs)) // 2 + 1)
    return reframe(drawing, min(ys) // 2, min(xs) // 2, grid)
