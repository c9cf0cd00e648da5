"""Put a puzzle on a Penpa+ board, with its header, tools and answer check."""

from __future__ import annotations

from functools import cache

from pzconv import genres, picture, rules
from pzconv.api import header
from pzconv.api.losses import compare, describe_marks
from pzconv.api.recognising import ORIGINAL_HEADER, as_genre, original_header, read_drawing
from pzconv.drawing import Drawing, Sheet, without_empty
from pzconv.errors import InputError, UnsupportedError
from pzconv.formats import penpa
from pzconv.genre import Genre
from pzconv.model import Loss, Puzzle

_NOT_KNOWN = "a solving link holds an answer only as its check; pass --answer-check if this is the whole solution"


def write_penpa(puzzle: Puzzle, *, editor: bool, answer_check: bool, base: str | None) -> tuple[str, list[Loss]]:
    genre = genres.find(puzzle.genre) if puzzle.genre else None
    sheet, check, excuse = _with_genre(puzzle, genre, editor, answer_check) if genre else _bare(puzzle, answer_check)
    setup = _setup(genre) if genre else penpa.Setup()
    text = penpa.write(sheet, editor=editor, setup=setup._replace(check=check) if check else setup, base=base)
    try:
        after = penpa.read(text)
        if after.drawing and sheet.drawing and sheet.drawing.edge_order is None:
            after.drawing.edge_order = None  # a link must list its lines in some order
        if genre:
            title, after = after.meta.get("title"), as_genre(after, genre, lossy=True)
            if title and title == puzzle.meta.get("title"):  # even if it is just the genre's name
                after.meta["title"] = title
        losses = compare(puzzle, after)
    except InputError as error:
        raise UnsupportedError(f"this puzzle cannot be drawn in Penpa+: {error}") from None
    if excuse and not editor and (lost := [loss for loss in losses if loss.kind == "answer"]):
        places = tuple(place for loss in lost for place in loss.places)
        losses = [Loss("answer", f"the answer: {excuse}", None, places), *(x for x in losses if x.kind != "answer")]
    if answer_check and not _has_answer(puzzle, genre):
        losses.append(Loss("extra", "the answer check: the input holds no answer; give the solved board, or --solve"))
    return text, losses


def _has_answer(puzzle: Puzzle, genre: Genre | None) -> bool:
    drawn = puzzle.drawing and (penpa.has_check(puzzle) or any(puzzle.drawing.answer.values()))
    return bool(drawn or (genre and genre.holds_answer(puzzle)))


@cache
def _setup(genre: Genre) -> penpa.Setup:
    layers = [layer for layer in genre.layers.values() if layer.role != "given"]
    answers = tuple(sample for layer in layers if layer.checked for sample in layer.look.samples())
    notes = tuple(sample for layer in layers if not layer.checked for sample in layer.look.samples())
    return penpa.Setup(genre.id, answers, notes, genre.tool)


def can_check(genre: Genre) -> bool:
    """Whether Penpa+ can check the kinds of mark that this genre's answers are made of."""
    marks = _setup(genre).answer_marks
    keys = {"path_segment": ((1, 1), (3, 3))}
    return bool(marks) and not any(penpa.uncheckable({}, {kind: {keys.get(kind): mark}}) for kind, mark in marks)


def _bare(puzzle: Puzzle, answer_check: bool) -> tuple[Puzzle, Sheet | None, str]:
    """A drawing of no genre. Which of its marks are the solution, only the user can say."""
    if not puzzle.drawing or penpa.has_check(puzzle):
        return puzzle, None, ""
    if not answer_check:
        return puzzle, None, _NOT_KNOWN
    return puzzle, without_empty(puzzle.drawing.answer), "Penpa+ cannot check these marks"


def _with_genre(puzzle: Puzzle, genre: Genre, editor: bool, answer_check: bool) -> tuple[Puzzle, Sheet | None, str]:
    """The drawing to write, its answer check, and otherwise the reason why there is none.

    A setter's own drawing is kept as far as it still shows the puzzle: whole, or its clues, or not at all.
    """
    own = puzzle.drawing
    shown = read_drawing(own, genre, puzzle.options) if own else None
    if shown:
        genre.settle(shown)
    unchanged = shown and shown == Puzzle(
        genre.id, puzzle.grid, puzzle.layers, options=puzzle.options, decor=puzzle.decor
    )
    same_kind = unchanged and penpa.kind(puzzle) == ("penpa-edit" if editor else "penpa")
    check, excuse = None, ""
    if not (editor or same_kind) and genre.holds_answer(puzzle) and not (unchanged and penpa.has_check(puzzle)):
        excuse = _doubt(puzzle, answer_check)
        check = None if excuse else picture.draw_check(genre, puzzle)
    answer_among_clues = own and shown and genre.holds_answer(shown) and not any(own.answer.values())
    if own and (same_kind or (unchanged and check is None and not answer_among_clues)):
        return Puzzle(None, own.grid, meta=_header(puzzle, genre), drawing=own, foreign=puzzle.foreign), None, excuse
    drawing, foreign = picture.draw(genre, puzzle, answer=editor), {}
    if own and shown and not answer_among_clues and _same_clues(puzzle, shown, genre) and _is_upright(own, drawing):
        drawing, foreign = own.replace(answer=drawing.answer, edge_order=drawing.edge_order), puzzle.foreign
    if check is not None and (unseen := _unseen(drawing, check)):
        check, excuse = None, f"Penpa+ cannot check this kind of answer{unseen}; penpa-edit draws it"
    meta = _header(puzzle, genre) if foreign else header.supplied(puzzle, genre)
    return Puzzle(None, drawing.grid, meta=meta, drawing=drawing, foreign=foreign), check, excuse


def _doubt(puzzle: Puzzle, answer_check: bool) -> str:
    """Why the answer must not become a check, if it must not."""
    if not rules.has_rules(puzzle.genre):
        return "" if answer_check else _NOT_KNOWN
    verdict = rules.judge(puzzle)
    if verdict.solved or (answer_check and "variant" in puzzle.options):
        return ""
    return f"it is {verdict.status}, so it cannot be the answer check ({verdict.violations[0].message})"


def _unseen(drawing: Drawing, check: Sheet) -> str:
    for channel, key in penpa.uncheckable(drawing.given, check):
        return f", such as {describe_marks({channel: {key: check[channel][key]}})}"
    return "" if check else ", which has no checkable mark"


def _same_clues(puzzle: Puzzle, as_drawn: Puzzle, genre: Genre) -> bool:
    return all(puzzle[name] == as_drawn[name] for name, layer in genre.layers.items() if layer.role == "given")


def _is_upright(own: Drawing, redrawn: Drawing) -> bool:
    """Whether the setter's drawing has the puzzle's own coordinates, so that our answer marks fit on it."""
    return own.grid == redrawn.grid and not any(own.view) and not own.given.get("extra_cell")


def _header(puzzle: Puzzle, genre: Genre) -> dict[str, str]:
    """The setter's own header if it names the genre, and otherwise one that does."""
    kept = _kept_header(puzzle, genre)
    names_genre = genre.id in header.stated_genres(Puzzle(None, puzzle.grid, meta=kept, foreign=puzzle.foreign))
    return kept if names_genre else header.supplied(puzzle, genre)


def _kept_header(puzzle: Puzzle, genre: Genre) -> dict[str, str]:
    """The header that the link came with, as far as the metadata and options still agree with it."""
    original = original_header(puzzle)
    stated = header.stated_options(original, genre)
    # A display option may have been read from the drawing, and then the header need not name it.
    drawn = {option.name: True for option in genre.options if not option.rule and option.name in puzzle.options}
    if stated | drawn != puzzle.options:
        return header.supplied(puzzle, genre)
    if ORIGINAL_HEADER not in puzzle.foreign:
        return puzzle.meta
    was = header.own_meta(original, genre, puzzle.options)
    return {field: text for field, text in original.items() if field not in was or puzzle.meta.get(field)} | {
        field: text for field, text in puzzle.meta.items() if text != was.get(field)
    }
