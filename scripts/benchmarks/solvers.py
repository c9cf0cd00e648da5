"""Time the solvers: python scripts/benchmarks/solvers.py [--quick] [BOARDS.jsonl]

Each line of BOARDS.jsonl is an object with a `link`. All times are CPU time for a uniqueness check.
"""

import argparse
import json
import random
import statistics
import time
from pathlib import Path

from pzconv.api.reading import read
from pzconv.grid import STEPS, Grid, cell, outline
from pzconv.model import Puzzle
from pzconv.rules import Findings
from pzconv.rules.lines import TURNS, exits_of
from pzconv.rules.stretches import stretches_through
from pzconv.solvers import GaveUp, solve

OUTCOMES = ("none", "one", "several")
PATIENCE = 30  # seconds for one board, for the baseline as for the solver

# Left by random games: the first boards of one run on which plain backtracking took between one and six seconds.
RECOIL_LINKS = [
    "recoil/14/14/26vvvvvvffsutptag05600e0mo100000103g0nn7f0",
    "recoil/14/14/8avo3vgv01v0bg0ns3v20448s8jo03p0fk0vs9vsrg",
    "recoil/14/14/77003gfvgvv01u0fs07g0300s21g17o0vslvrrvnng",
    "recoil/14/14/advuvvpu03vr0v63o1m00e00400o09s1no07kivvlg",
    "recoil/14/14/9dvqvflut84008g0g1r003m0fc0f01vg3v1fv2vu7g",
]
# A name, the share of the loop's turns that lie on fire, and the sides of the boards.
FIRE_WALKS = [("much", 0.7, (17, 14, 10)), ("little", 0.2, (10, 14, 17)), ("hardly any", 0.07, (10, 12, 14))]


def timed(puzzle):
    began = time.process_time()
    try:
        outcome = OUTCOMES[len(solve(puzzle, timeout=PATIENCE))]
    except GaveUp:
        outcome = "gave up"
    return time.process_time() - began, outcome


def backtrack(puzzle):
    """Recoil by trying every move, up to the second solution."""
    rows, cols = puzzle.grid
    (start,) = puzzle["start"]
    empty = {cell(row + 1, col + 1) for row in range(rows) for col in range(cols)} - puzzle["gap"].keys() - {start}
    began = time.process_time()

    def count(y, x, wanted):
        if not empty:
            return 1
        if len(empty) % 16 == 0 and time.process_time() - began > PATIENCE:
            raise TimeoutError
        found = 0
        for down, across in STEPS.values():
            to = y + 2 * down, x + 2 * across
            if to not in empty or found >= wanted:
                continue
            back_y, back_x = y, x
            while 0 < back_y < 2 * rows and 0 < back_x < 2 * cols and (back_y, back_x) not in empty:
                back_y, back_x = back_y - 2 * down, back_x - 2 * across
            if (back_y, back_x) in empty:
                filled = to, (back_y, back_x)
                empty.difference_update(filled)
                found += count(*to, wanted - found)
                empty.update(filled)
        return found

    try:
        outcome = OUTCOMES[0 if len(empty) % 2 else count(*start, 2)]
    except TimeoutError:
        outcome = "gave up"
    return time.process_time() - began, outcome


def winding_loop(rng, side):
    """The outline of a region of corners that grows at random, without holes, until it fills half the board."""
    corners = [(y, x) for y in range(2, 2 * side, 2) for x in range(2, 2 * side, 2)]
    ring = [(-2, -2), (-2, 0), (-2, 2), (0, 2), (2, 2), (2, 0), (2, -2), (0, -2)]
    region = {corners[len(corners) // 2 + side // 2]}
    for y, x in rng.choices(corners, k=60 * len(corners)):
        near = [(y + down, x + across) in region for down, across in ring]
        touches_once = sum(near[n] and not near[n - 1] for n in range(8)) == 1
        if touches_once and sum(near[1::2]) == 1 and len(region) < len(corners) // 2:
            region.add((y, x))
    return outline(region)


def fire_walk(rng, side, fire_share):
    """A board with fire on this share of a loop's turns, and a number on every stretch between them."""
    grid = Grid(side, side)
    exits = exits_of(sorted(winding_loop(rng, side)), grid, Findings())
    fire = {place: True for place, ways in exits.items() if ways in TURNS and rng.random() < fire_share}
    stretches = [cells for cells, _ in stretches_through(exits, exits, fire) if cells[0] not in fire]
    numbers = {place: len(cells) for cells in stretches for place in rng.sample(cells, 1 + len(cells) // 4)}
    return Puzzle("firewalk", grid, {"fire": fire, "walk_length": numbers})


def summary(puzzles):
    results = [(*timed(puzzle), puzzle) for puzzle in puzzles]
    seconds, outcome, puzzle = max(results, key=lambda result: result[0])
    median = statistics.median(result[0] for result in results)
    largest = max(puzzle["walk_length"].values(), key=lambda number: (number != "?", number), default=None)
    worst = f"{puzzle.grid}, {outcome}" + (f", numbers up to {largest}" if largest else "")
    return f"median {median:.3f} s, worst {seconds:.3f} s ({worst}) over {len(results)} boards"


def against_backtracking(puzzles):
    """A row for each board on which plain backtracking takes over a second."""
    for puzzle in puzzles:
        baseline, expected = backtrack(puzzle)
        if baseline > 1:
            seconds, outcome = timed(puzzle)
            assert expected in (outcome, "gave up") or outcome == "gave up", "the solver and the baseline disagree"
            more = "over " if expected == "gave up" else ""
            result = f"{seconds:.4f} s; backtracking {more}{baseline:.1f} s, {more}{baseline / max(seconds, 1e-4):.0f}x"
            yield f"Recoil {puzzle.grid}, {len(puzzle['gap'])} gaps, {outcome}", result


def run(quick: bool, boards: Path | None = None) -> list[tuple[str, str]]:
    rng = random.Random(1)
    solve(fire_walk(rng, 4, 0.5))  # the first call loads the SAT solver
    starts = [cell(row, col) for row in range(1, 12) for col in range(1, 12)]
    seconds, outcome = max(timed(Puzzle("recoil", Grid(11, 11), {"start": {start: True}})) for start in starts)
    rows = [("Recoil, open 11x11", f"{seconds:.4f} s, {outcome} (the worst of {len(starts)} starts)")]
    rows += against_backtracking(map(read, RECOIL_LINKS[: 1 if quick else None]))
    for name, fire_share, sides in FIRE_WALKS:
        puzzles = [fire_walk(rng, side, fire_share) for side in (sides[:1] * 3 if quick else sides * 4)]
        rows.append((f"Fire Walk, {name} fire", summary(puzzles)))
    if boards:
        given = [read(json.loads(line)["link"]) for line in boards.read_text(encoding="utf-8").splitlines()]
        for genre in sorted({puzzle.genre for puzzle in given}):
            rows.append((f"{genre} in {boards.name}", summary(puzzle for puzzle in given if puzzle.genre == genre)))
        rows += against_backtracking(puzzle for puzzle in given if puzzle.genre == "recoil")
    return rows


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="?", type=Path)
    parser.add_argument("--quick", action="store_true")
    arguments = parser.parse_args()
    for name, result in run(arguments.quick, arguments.boards):
        print(f"{name}: {result}")
