"""Judge a solution."""

from __future__ import annotations

from pzconv import genres, rules
from pzconv.api.reading import examine, with_genre
from pzconv.errors import InputError
from pzconv.model import Puzzle
from pzconv.rules import Verdict


def verify(source: str | Puzzle, *, genre: str | None = None, answer: str | Puzzle | None = None) -> Verdict:
    """Judge the answer that a puzzle holds, or `answer` against the puzzle as published."""
    return rules.judge(answered(source, genre=genre, answer=answer))


def answered(source: str | Puzzle, *, genre: str | None = None, answer: str | Puzzle | None = None) -> Puzzle:
    """The puzzle to judge."""
    reading = examine(source, genre)
    puzzle = with_genre(reading.puzzle)
    if not rules.has_rules(puzzle.genre):
        return puzzle  # judging it gives the error that lists the genres with rules
    if answer is not None:
        reading = examine(answer, puzzle.genre)
        puzzle = _as_published(puzzle, reading.puzzle)
    if reading.format == "pzprxs":
        raise InputError(
            "this link holds no answer, only clues. Solve it in pzprxs and choose Duplicate Board, whose address "
            "holds the answer, or save the file"
        )
    if reading.format == "penpa" and not genres.find(puzzle.genre or "").holds_answer(puzzle):
        raise InputError("this link holds no answer, only clues. Solve it in Penpa+, choose Clone, and give that link")
    return puzzle


def _as_published(published: Puzzle, solved: Puzzle) -> Puzzle:
    """The solution under the published rules, since a file or a drawing may not carry every option."""
    from pzconv.api.losses import compare

    clues = [name for name, layer in genres.find(published.genre or "").layers.items() if layer.role == "given"]
    ours, theirs = (Puzzle(each.genre, each.grid, {name: each[name] for name in clues}) for each in (published, solved))
    if differences := compare(ours, theirs):
        first = differences[0]
        where = first.message.partition(": ")[2] if first.layer else f"{published.grid} against {solved.grid}"
        raise InputError(f"the answer is for another puzzle; the clues differ: {where}")
    return solved.replace(options=dict(published.options))
