"""Random boards of any size, as solved pzprv3 files."""

import pzconv
from pzconv import Grid, Puzzle
from pzconv.genres.firewalk import lawful_bends
from pzconv.grid import STEPS, outline
from pzconv.model import Arrow
from pzconv.regions import CELLS, INNER_EDGES


def some(chance, places, share):
    return chance.sample(places, round(len(places) * share))


def nurikabe(grid, chance):
    cells = some(chance, CELLS.on(grid).flat, 0.7)
    clues = len(cells) // 5
    return {
        "island_size": {at: chance.randint(1, 20) for at in cells[:clues]},
        "shaded": dict.fromkeys(cells[clues:], True),
    }


def heyawake(grid, chance):
    walls = set()
    for top in range(0, grid.rows, 3):
        left = 0
        while left < grid.cols:
            width = chance.randint(1, 4)
            walls |= outline((2 * y + 1, 2 * x + 1) for y in range(top, top + 3) for x in range(left, left + width))
            left += width
    layers = {"walls": dict.fromkeys(walls & INNER_EDGES.on(grid).index.keys(), True)}
    rooms = pzconv.genres.find("heyawake").layers["shaded_count"].per.of(Puzzle("heyawake", grid, layers)).flat
    counts = {at: chance.randint(0, 5) for at in some(chance, rooms, 0.5)}
    return layers | {"shaded_count": counts, "shaded": dict.fromkeys(some(chance, CELLS.on(grid).flat, 0.25), True)}


def yajilin(grid, chance):
    clues = {
        at: Arrow(chance.choice(list(STEPS)), chance.randint(0, 4)) for at in some(chance, CELLS.on(grid).flat, 0.1)
    }
    return {"shaded_ahead": clues, "path": dict.fromkeys(some(chance, INNER_EDGES.on(grid).flat, 0.4), True)}


def firewalk(grid, chance):
    """A comb of random teeth, with fire on some of its corners."""
    inside = {(2, x) for x in range(2, 2 * grid.cols, 2)}
    for x in range(2, 2 * grid.cols, 4):
        inside |= {(y, x) for y in range(2, 2 * chance.randint(2, grid.rows), 2)}
    path = dict.fromkeys(outline(inside), True)
    turns = lawful_bends(Puzzle("firewalk", grid, {"path": path, "fire": dict.fromkeys(CELLS.on(grid).flat, True)}))
    bends = {at: turns[at] for at in some(chance, sorted(turns), 0.7)}
    visited = [(y, x) for y, x in CELLS.on(grid).flat if (y + 1, x) in path and (y, x) not in bends]
    numbers = dict.fromkeys(some(chance, visited, 0.15), "?")
    return {"path": path, "fire": dict.fromkeys(bends, True), "bend": bends, "walk_length": numbers}


def files(side, count, chance, makers=(nurikabe, heyawake, yajilin, firewalk)):
    """(genre, file) pairs."""
    grid = Grid(side, side)
    puzzles = [Puzzle(make.__name__, grid, make(grid, chance)) for make in makers for _ in range(count)]
    return [(puzzle.genre, pzconv.write(puzzle, "pzprv3")) for puzzle in puzzles]
