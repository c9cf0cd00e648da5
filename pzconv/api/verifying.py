"""Judge a solution."""

from __future__ import annotations

from pzconv import genres, rules
from pzconv.api.reading import Reading, examine, with_genre
from pzconv.errors import GenreError, InputError
from pzconv.model import Puzzle
from pzconv.rules import Verdict

_HOW_TO_SHARE = {
    "pzprxs": 'Solve it in pzprxs and choose "Duplicate the board", whose address holds the answer, or save the file',
    "penpa": "Solve it in Penpa+, choose Clone, and give that link",
}
_CHECK_ALONE = "the setter's answer check, which is judged if you verify the link by itself"
_CHECK_NOTE = "This is the link's own answer check. A solver's work is in the link that Penpa+'s Clone opens."


def verify(source: str | Puzzle, *, genre: str | None = None, answer: str | Puzzle | None = None) -> Verdict:
    """Judge the answer that a puzzle holds, or `answer` against the puzzle as published."""
    return judged(source, genre=genre, answer=answer)[1]


def judged(
    source: str | Puzzle, *, genre: str | None = None, answer: str | Puzzle | None = None
) -> tuple[Puzzle, Verdict]:
    """The puzzle with the answer that was judged, and the verdict."""
    reading = examine(source, genre)
    puzzle = with_genre(reading.puzzle)
    if not rules.has_rules(puzzle.genre):
        return puzzle, rules.judge(puzzle)  # which raises the error that lists the genres with rules
    if answer is not None:
        reading = _read_answer(answer, puzzle)
        puzzle = _as_published(puzzle, reading.puzzle)
    solving_link = reading.format == "penpa"
    if reading.format == "pzprxs" or (solving_link and not genres.find(puzzle.genre or "").holds_answer(puzzle)):
        raise InputError(f"this link holds no answer, only clues. {_HOW_TO_SHARE[reading.format or '']}")
    if solving_link and answer is not None:
        # Penpa+'s address stays the same while one solves, so this is what a solver sends by mistake.
        raise InputError(f"this link holds no solver's work, only {_CHECK_ALONE}. {_HOW_TO_SHARE['penpa']}")
    verdict = rules.judge(puzzle)
    return puzzle, verdict._replace(notes=(*verdict.notes, _CHECK_NOTE)) if solving_link else verdict


def _read_answer(answer: str | Puzzle, published: Puzzle) -> Reading:
    try:
        return examine(answer, published.genre)
    except GenreError:
        if (other := examine(answer).puzzle.genre) in (None, published.genre):
            raise
        raise GenreError(f"the answer is for another puzzle: it is a {other}, not a {published.genre}") from None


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
