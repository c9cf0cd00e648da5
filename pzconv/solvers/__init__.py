"""Find the solutions of a puzzle. Each genre's search loads only when it is used."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from importlib import import_module
from typing import NamedTuple

from pzconv import genres
from pzconv.api.reading import as_genre_puzzle
from pzconv.errors import InputError, LimitError, PzconvError, UnsupportedError
from pzconv.grid import Place, edges_of, label, sides_of
from pzconv.model import Puzzle
from pzconv.rules import judge
from pzconv.solvers.clock import Clock, OutOfTime

MAX_CELLS = 10_000

# The module of this package whose `search` solves each genre.
_MODULES = {"firewalk": "walks", "icewalk": "walks", "recoil": "recoil", "waterwalk": "walks"}


class GaveUp(PzconvError):
    """Time ran out. `solutions` holds those found by then; there may be more."""

    def __init__(self, message: str, solutions: Sequence[Puzzle] = ()) -> None:
        super().__init__(message)
        self.solutions = list(solutions)


class NotUnique(PzconvError):
    """The puzzle has no solution, or several."""


class Hint(NamedTuple):
    """Whether some solution holds every line that is drawn and, if none does, the edge of a line to take back."""

    completable: bool
    wrong_line: Place | None
    message: str


def can_solve(genre_id: str | None) -> bool:
    """Whether there is a solver for this genre."""
    return genre_id in _MODULES


def solve(
    text_or_puzzle: str | Puzzle, *, genre: str | None = None, limit: int = 2, timeout: float | None = None
) -> list[Puzzle]:
    """Up to `limit` solutions by the standard rules; fewer means that there are no more.

    An answer that the puzzle already holds is ignored. After `timeout` seconds, GaveUp is raised.
    """
    if limit < 1:
        raise InputError(f"the limit on solutions must be at least 1, not {limit}")
    clock = Clock(timeout)
    solutions: list[Puzzle] = []
    try:
        for solution in _search(_clues_of(as_genre_puzzle(text_or_puzzle, genre)), (), clock):
            solutions.append(solution)
            if len(solutions) >= limit:
                break
    except OutOfTime:
        so_far = f"; solutions so far: {len(solutions)}, and there may be more"
        raise GaveUp(f"gave up after {timeout:g} s{so_far}", solutions) from None
    return solutions


def unique_solution(puzzle: Puzzle, *, timeout: float | None = None) -> Puzzle:
    """The puzzle with its only solution."""
    if "variant" in puzzle.options:
        raise UnsupportedError("the puzzle is marked as a variant, so the standard rules may not give its solution")
    solutions = solve(puzzle, timeout=timeout)
    if not solutions:
        raise NotUnique("the puzzle has no solution")
    if len(solutions) > 1:
        example = _describe(differences(*solutions)[0])
        raise NotUnique(f"the puzzle has several solutions: one has {example}, and another does not")
    return solutions[0]


def differences(one: Puzzle, other: Puzzle) -> list[Place]:
    """The edges at which just one of two solutions has a line."""
    return sorted(one["path"].keys() ^ other["path"].keys())


def hint(text_or_puzzle: str | Puzzle, *, genre: str | None = None, timeout: float | None = None) -> Hint:
    """Say whether the lines drawn so far can be completed, without giving away a line that is still to draw."""
    puzzle = as_genre_puzzle(text_or_puzzle, genre)
    clues, clock = _clues_of(puzzle), Clock(timeout)
    drawn = _in_drawing_order(puzzle)
    try:
        kept: list[Place] = []
        while solution := next(_search(clues, kept, clock), None):
            stray = next((index for index, edge in enumerate(drawn) if edge not in solution["path"]), None)
            if stray is None:
                return Hint(True, None, _encouragement(puzzle, solution))
            kept = drawn[: stray + 1]
        if not kept:
            return Hint(False, None, "This cannot be completed: the puzzle has no solution.")
        fits_alone = len(kept) > 1 and next(_search(clues, kept[-1:], clock), None)
    except OutOfTime:
        raise GaveUp(f"gave up after {timeout:g} s without learning whether the answer can be completed") from None
    fault = "is in no solution together with the other lines" if fits_alone else "is wrong"
    return Hint(False, kept[-1], f"This cannot be completed: {_describe(kept[-1])} {fault}.")


def _encouragement(puzzle: Puzzle, solution: Puzzle) -> str:
    verdict = judge(puzzle)
    if verdict.solved:
        return "This is already solved."
    if verdict.status == "wrong" or len(puzzle["path"]) == len(solution["path"]):
        return "Every line drawn belongs to a solution, but not joined up as it is now."
    return "This can still be completed: every line drawn belongs to a solution."


def _describe(edge: Place) -> str:
    return "the line from " + " to ".join(map(label, sides_of(edge)))


def _in_drawing_order(puzzle: Puzzle) -> list[Place]:
    """The lines as they follow on from the start, if there is one, so that a hint names the first wrong move."""
    waiting, ordered = set(puzzle["path"]), []
    cells = list(puzzle.layers.get("start", ()))
    for place in cells:
        for edge in edges_of(place):
            if edge in waiting:
                waiting.remove(edge)
                ordered.append(edge)
                cells.extend(sides_of(edge))
    return ordered + sorted(waiting)


def _clues_of(puzzle: Puzzle) -> Puzzle:
    """The puzzle without its answer and helper marks."""
    if puzzle.genre not in _MODULES:
        raise UnsupportedError(f"pzconv cannot solve {puzzle.genre}; it solves {', '.join(_MODULES)}")
    if puzzle.board.rows * puzzle.board.cols > MAX_CELLS:
        raise LimitError(f"the board size {puzzle.board} is past the solver's limit of {MAX_CELLS:,} cells")
    declared = genres.find(puzzle.genre).layers
    clues = puzzle.replace(layers={name: dict(puzzle[name]) for name in declared if declared[name].role == "given"})
    clues.foreign.pop("pzprv3", None)  # the undo history and trial stages of that answer
    return clues


def _search(clues: Puzzle, required: Collection[Place], clock: Clock) -> Iterator[Puzzle]:
    """Every solution that holds the required lines, each checked by the verifier."""
    if not all(clues.board.holds(side) for edge in required for side in sides_of(edge)):
        return
    for solution in import_module(f"{__name__}.{_MODULES[str(clues.genre)]}").search(clues, required, clock):
        verdict = judge(solution)
        if not verdict.solved:
            raise PzconvError(f"this is a bug in pzconv: its solver's answer is wrong. {verdict.violations[0]}")
        yield solution
