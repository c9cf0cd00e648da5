"""The solvers find exactly the solutions that exhaustive enumeration finds."""

import random
from collections import Counter
from functools import cache
from itertools import compress, product

import pytest

from pzconv.genres.firewalk import lawful_bends
from pzconv.grid import Grid, outline
from pzconv.rules import Findings, judge
from pzconv.rules.lines import ALL_WAYS, STRAIGHTS, TURNS, exits_of
from pzconv.solvers import hint, recoil, solve
from tests.rules.boards import (
    TERRAINS,
    cells_of,
    inner_corners,
    lines_along,
    near_miss,
    random_board,
    recoil_moves,
)

WALK_GRIDS = [Grid(2, 5), Grid(3, 3), Grid(3, 4), Grid(5, 3), Grid(3, 6), Grid(4, 4), Grid(4, 4)]
RECOIL_GRIDS = [Grid(2, 7), Grid(4, 5), Grid(6, 6), Grid(7, 7), Grid(8, 8), Grid(9, 8), Grid(8, 9)]


@cache
def closed_lines(grid):
    """Every set of lines without a loose end, with the cells that it crosses, turns on and goes straight through."""
    corners, found = inner_corners(grid), []
    for inside in product((False, True), repeat=len(corners)):
        lines = frozenset(outline(compress(corners, inside)))
        exits = exits_of(lines, grid, Findings())
        shapes = [{place for place in exits if exits[place] in ways} for ways in ((ALL_WAYS,), TURNS, STRAIGHTS)]
        found.append((lines, exits.keys(), *shapes))
    return found


def every_walk_solution(puzzle):
    terrain = puzzle[TERRAINS[puzzle.genre]].keys()
    for lines, visited, crossed, turned, straight in closed_lines(puzzle.grid):
        barred = {"firewalk": straight, "icewalk": turned, "waterwalk": crossed}[puzzle.genre]
        if crossed <= terrain and terrain.isdisjoint(barred) and puzzle["walk_length"].keys() <= visited:
            tried = puzzle.replace(layers={**puzzle.layers, "path": dict.fromkeys(lines, True)})
            tried.layers["bend"] = lawful_bends(tried)
            if judge(tried).solved:
                yield lines


def every_recoil_solution(puzzle):
    games = [(list(puzzle["start"]), set(cells_of(puzzle.grid)) - puzzle["gap"].keys() - puzzle["start"].keys())]
    while games:
        heads, empty = games.pop()
        if not empty:
            yield frozenset(lines_along(heads))
        games += [([*heads, move[0]], empty - set(move)) for move in recoil_moves(heads[-1], empty, puzzle.grid)]


def boards_with_solutions(genre, count, seed):
    rng = random.Random(seed)
    for _ in range(count):
        puzzle = random_board(rng, genre, rng.choice(RECOIL_GRIDS if genre == "recoil" else WALK_GRIDS))
        for _ in range(rng.choice((0, 0, 2, 4))):
            puzzle = near_miss(rng, puzzle)
        yield puzzle, Counter((every_recoil_solution if genre == "recoil" else every_walk_solution)(puzzle))


@pytest.mark.parametrize("genre", ["recoil", "firewalk", "icewalk", "waterwalk"])
def test_solutions_equal_exhaustive_enumeration(genre, monkeypatch):
    # Small boards would hardly reach the pruning otherwise.
    monkeypatch.setattr(recoil, "_WORTH_SIFTING", 1)
    monkeypatch.setattr(recoil, "_FIRST_BATCH", 3)
    outcomes = Counter()
    for puzzle, expected in boards_with_solutions(genre, 250, seed=1):
        assert Counter(frozenset(found["path"]) for found in solve(puzzle, limit=10_000)) == expected, puzzle.layers
        outcomes[min(len(expected), 2)] += 1
    assert min(outcomes[0], outcomes[1], outcomes[2]) >= 10


@pytest.mark.parametrize("genre", ["recoil", "firewalk", "icewalk", "waterwalk"])
def test_hints_agree_with_exhaustive_enumeration(genre):
    rng, outcomes = random.Random(2), set()
    for puzzle, solutions in boards_with_solutions(genre, 50, seed=3):
        lines = {edge for edge in puzzle["path"] if rng.random() < 0.6}
        advice = hint(puzzle.replace(layers={**puzzle.layers, "path": dict.fromkeys(lines, True)}))
        assert advice.completable == any(lines <= solution for solution in solutions)
        if solutions and not advice.completable:
            assert advice.wrong_line in lines
            assert ("is wrong" in advice.message) == all(advice.wrong_line not in solution for solution in solutions)
        outcomes.add((advice.completable, bool(advice.wrong_line)))
    assert outcomes == {(True, False), (False, True), (False, False)}
