"""CPU time to draw a solved board, from a Puzzle in memory."""

from __future__ import annotations

import random
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec

from pzconv.api import pictures
from pzconv.drawing import Drawing, Shape, Text
from pzconv.grid import Grid
from pzconv.model import Puzzle


def busy_board(side: int) -> tuple[Puzzle, int]:
    """A drawing with rooms, numbers, circles, shading and a path, and its number of marks: about 1.7 to a cell."""
    rng = random.Random(side)
    places = [(y, x) for y in range(1, 2 * side) for x in range(1, 2 * side)]
    cells, edges = [(y, x) for y, x in places if y % 2 and x % 2], [(y, x) for y, x in places if (y + x) % 2]
    given = {
        "edge": dict.fromkeys(rng.sample(edges, len(edges) // 4), "black"),
        "text": {at: Text(str(rng.randrange(30))) for at in rng.sample(cells, len(cells) // 4)},
        "shape": dict.fromkeys(rng.sample(cells, len(cells) // 10), Shape("circle", "white", "large")),
    }
    answer = {
        "path": dict.fromkeys(rng.sample(edges, len(edges) // 3), "green"),
        "fill": dict.fromkeys(rng.sample(cells, len(cells) // 4), "dark_grey"),
    }
    grid = Grid(side, side)
    marks = sum(map(len, [*given.values(), *answer.values()]))
    return Puzzle(None, grid, drawing=Drawing(grid, given, answer)), marks


def milliseconds(work: Callable[[], object], seconds: float) -> float:
    """The mean CPU time of a call, after one to warm up."""
    work()
    start, calls = time.process_time(), 0
    while not calls or time.process_time() - start < seconds:
        work()
        calls += 1
    return (time.process_time() - start) / calls * 1000


def run(quick: bool) -> list[tuple[str, str]]:
    jobs = [("SVG", pictures.svg, side) for side in (10, 30, 100)] + [("Terminal", pictures.terminal, 10)]
    if find_spec("resvg_py"):
        jobs.append(("PNG", pictures.png, 10))
    results = []
    for name, draw, side in jobs:
        puzzle, marks = busy_board(side)
        taken = milliseconds(partial(draw, puzzle), 0.05 if quick else 0.5)
        results.append(
            (f"{name}, {side}x{side}, {marks:,} marks", f"{taken:.2f} ms ({taken * 1000 / marks:.1f} µs a mark)")
        )
    return results
