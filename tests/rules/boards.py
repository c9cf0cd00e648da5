"""Boards for tests: drawn as text, or made at random round a line that may solve them."""

from itertools import pairwise, product

from pzconv.genres.firewalk import lawful_bends
from pzconv.grid import STEPS, Grid, edges_of, outline
from pzconv.model import UNKNOWN, Puzzle
from pzconv.rules import Findings
from pzconv.rules.lines import STRAIGHTS, TURNS, exits_of
from pzconv.rules.stretches import stretches_through

TERRAINS = {
    **{name + "walk": name for name in ("fire", "ice", "water", "forest", "energy")},
    **{name + "walk": "shade" for name in ("morning", "circuit", "robotic")},
}
BENDS = {"A": "rising", "B": "falling", "C": "unjoined"}


def drawn(genre, *rows, **options):
    """Cells stand in every second column of every second row: `#` terrain or gap, `S` start, a number, `?`, or
    a Fire Walk letter. `-` and `|` between them are lines."""
    puzzle = Puzzle(genre, Grid((len(rows) + 1) // 2, (len(rows[0]) + 1) // 2), options=options)
    for y, row in enumerate(rows, 1):
        for x, sign in enumerate(row, 1):
            if sign in "-|":
                puzzle["path"][y, x] = True
            elif sign == "S":
                puzzle["start"][y, x] = True
            elif sign.isdigit() or sign == UNKNOWN:
                puzzle["walk_length"][y, x] = int(sign) if sign.isdigit() else sign
            elif sign in "#ABC":
                puzzle[TERRAINS.get(genre, "gap")][y, x] = True
                if sign in BENDS:
                    puzzle["bend"][y, x] = BENDS[sign]
    return puzzle


def cells_of(grid):
    return list(product(range(1, 2 * grid.rows, 2), range(1, 2 * grid.cols, 2)))


def inner_corners(grid):
    return list(product(range(2, 2 * grid.rows, 2), range(2, 2 * grid.cols, 2)))


def random_region(rng, grid):
    """Some corners that touch, at least diagonally."""
    corners = inner_corners(grid)
    region = [rng.choice(corners)]
    for _ in range(rng.randrange(2 * len(corners))):
        y, x = rng.choice(region)
        beside = y + rng.choice((-2, 0, 2)), x + rng.choice((-2, 0, 2))
        if beside in corners and beside not in region:
            region.append(beside)
    return region


def random_walk(rng, genre, grid):
    """A Walk board whose terrain and numbers fit a random line. The line is often a solution, but not always."""
    lines = outline(random_region(rng, grid))
    if genre in ("forestwalk", "energywalk", "circuitwalk"):
        for _ in range(rng.randrange(3)):
            lines |= outline(random_region(rng, grid)[:4])
    exits = exits_of(lines, grid, Findings())
    may_be_terrain = {"firewalk": TURNS, "icewalk": STRAIGHTS, "forestwalk": (), "energywalk": (), "circuitwalk": ()}
    shapes, density = (0, *may_be_terrain.get(genre, TURNS + STRAIGHTS)), rng.choice((0.1, 0.3, 0.6))
    terrain = {
        place: True
        for place in cells_of(grid)
        if exits.get(place, 0).bit_count() > 2 or (exits.get(place, 0) in shapes and rng.random() < density)
    }
    density = rng.choice((0.05, 0.2, 0.4))
    numbers = {
        place: UNKNOWN if rng.random() < 0.1 else len(cells)
        for cells, _ in stretches_through(sorted(exits), exits, terrain)
        for place in cells
        if place not in terrain and rng.random() < density
    }
    layers = {TERRAINS[genre]: terrain, "walk_length": numbers, "path": dict.fromkeys(sorted(lines), True)}
    puzzle = Puzzle(genre, grid, layers, options={"visit_all": True} if rng.random() < 0.07 else {})
    if genre == "firewalk":
        puzzle["bend"].update(lawful_bends(puzzle))
    return puzzle


def recoil_moves(head, empty, grid):
    """Each legal move, as the cell entered and the cell recoiled."""
    for down, across in STEPS.values():
        to = head[0] + 2 * down, head[1] + 2 * across
        behind = [(head[0] - 2 * far * down, head[1] - 2 * far * across) for far in range(1, max(grid))]
        if to in empty and (targets := [place for place in behind if place in empty]):
            yield to, targets[0]


def lines_along(cells):
    return [((y + next_y) // 2, (x + next_x) // 2) for (y, x), (next_y, next_x) in pairwise(cells)]


def random_recoil(rng, grid):
    """A solved Recoil board: the longest game of a short random search, with gaps where it left cells empty."""
    start = rng.choice([(y, x) for y, x in cells_of(grid) if abs(y - grid.rows) + abs(x - grid.cols) < 6])
    heads, empty = [start], set(cells_of(grid)) - {start}
    games = [(heads, empty)]
    for _ in range(150):
        if games:
            so_far, left = games.pop()
            if len(so_far) > len(heads):
                heads, empty = so_far, left
            moves = list(recoil_moves(so_far[-1], left, grid))
            games += [([*so_far, move[0]], left - set(move)) for move in rng.sample(moves, len(moves))]
    layers = {"start": heads[:1], "gap": sorted(empty), "path": lines_along(heads)}
    return Puzzle("recoil", grid, {name: dict.fromkeys(places, True) for name, places in layers.items()})


def random_board(rng, genre, grid):
    return random_recoil(rng, grid) if genre == "recoil" else random_walk(rng, genre, grid)


def near_miss(rng, puzzle):
    """The board with one small change to its lines or its clues."""
    changed = puzzle.replace()
    place, chance = rng.choice(cells_of(puzzle.grid)), rng.random()
    terrain, numbers = changed[TERRAINS.get(puzzle.genre, "gap")], changed["walk_length"]
    if chance < 0.5:
        round_a_corner = edges_of(rng.choice(inner_corners(puzzle.grid)))
        for edge in round_a_corner if chance < 0.3 else [rng.choice(round_a_corner)]:
            toggle(changed["path"], edge)
    elif place in numbers:
        numbers[place] = rng.randint(1, 6)
    elif place not in changed["start"]:
        toggle(terrain, place)
    if puzzle.genre == "firewalk":
        bends = changed.layers["bend"] = lawful_bends(changed)
        for place in bends if rng.random() < 0.3 else ():
            if all(edge in changed["path"] for edge in edges_of(place)):
                bends[place] = "rising" if bends[place] == "falling" else "falling"
    return changed


def toggle(layer, place):
    if not layer.pop(place, None):
        layer[place] = True
