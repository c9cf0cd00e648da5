"""Solve Fire, Ice and Water Walk with a SAT solver."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import closing
from itertools import combinations

from pzconv.errors import UnsupportedError
from pzconv.genres.firewalk import lawful_bends
from pzconv.grid import Place, edges_of, label
from pzconv.model import Puzzle
from pzconv.rules.lines import ALL_WAYS, CROSSING, STRAIGHTS, TURNS, Passes, neighbours
from pzconv.rules.walks import PAIRINGS
from pzconv.solvers.clock import Clock
from pzconv.solvers.lengths import require_lengths
from pzconv.solvers.loop import Loop
from pzconv.solvers.sat import Formula

_PLAIN = (*STRAIGHTS, *TURNS)
# For each genre: the layer of its terrain, and the exits that a visited terrain cell may have.
_TERRAINS = {
    "firewalk": ("fire", (*TURNS, ALL_WAYS)),
    "icewalk": ("ice", (*STRAIGHTS, ALL_WAYS)),
    "waterwalk": ("water", _PLAIN),
}


def search(puzzle: Puzzle, required: Collection[Place], clock: Clock) -> Iterator[Puzzle]:
    """Every solution whose loop holds the required lines."""
    kind, terrain_shapes = _TERRAINS[str(puzzle.genre)]
    terrain, numbers = puzzle[kind], puzzle["walk_length"]
    for place in numbers.keys() & terrain.keys():
        raise UnsupportedError(f"the number at {label(place)} lies on {kind}, where the rules give it no meaning")

    def answered(lines: list[Place]) -> Puzzle:
        solution = puzzle.replace()
        solution["path"].update(dict.fromkeys(lines, True))
        if kind == "fire":
            solution["bend"].update(lawful_bends(solution))
        return solution

    def passes_of(lines: list[Place]) -> Passes:
        if kind == "fire":
            return {place: PAIRINGS[bend] for place, bend in answered(lines)["bend"].items()}
        return dict.fromkeys(terrain, CROSSING) if kind == "ice" else {}

    with closing(Formula(clock)) as formula:
        loop = Loop(formula, puzzle.board)
        for place in loop.cells:
            clock.check()
            shapes = terrain_shapes if place in terrain else _PLAIN
            loop.allow(place, shapes if place in numbers or puzzle.options.get("visit_all") else (0, *shapes))
        if kind == "water":
            _forbid_three_in_a_row(loop, terrain)
        require_lengths(loop, terrain, numbers)
        for edge in required:
            formula.add([loop.line[edge]])
        yield from map(answered, loop.solutions(passes_of, paired_by_side=kind == "fire"))


def _forbid_three_in_a_row(loop: Loop, water: Collection[Place]) -> None:
    for place in water:
        wet = [
            edge for edge, beside in zip(edges_of(place), neighbours(place, ALL_WAYS), strict=True) if beside in water
        ]
        for pair in combinations(wet, 2):
            loop.formula.add([-loop.line[edge] for edge in pair])
