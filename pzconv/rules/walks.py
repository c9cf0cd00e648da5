"""The rules of the Walk family. All share the numbers; they differ in what a line does on terrain."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection

from pzconv.genres.firewalk import lawful_bends
from pzconv.grid import Place
from pzconv.model import Puzzle
from pzconv.rules import Findings
from pzconv.rules.lines import (
    ALL_WAYS,
    BRANCHES,
    CROSSING,
    DOWN,
    LEFT,
    RIGHT,
    STRAIGHTS,
    TURNS,
    UNJOINED,
    UP,
    Pairing,
    Passes,
    Piece,
    check_one_piece,
    check_plain_cells,
    check_visited,
    exits_of,
    neighbours,
    pieces_of,
    report_junction,
)
from pzconv.rules.stretches import check_lengths, stretches_through

LONGEST_SWIM = 2
_EVEN = frozenset((*STRAIGHTS, *TURNS, ALL_WAYS))
PAIRINGS = {
    "rising": {UP: UP | LEFT, LEFT: UP | LEFT, DOWN: DOWN | RIGHT, RIGHT: DOWN | RIGHT},
    "falling": {UP: UP | RIGHT, RIGHT: UP | RIGHT, DOWN: DOWN | LEFT, LEFT: DOWN | LEFT},
}


class _Walk:
    """An answer, with the checks that every Walk genre makes. `junctions` leaves those on terrain to the genre."""

    def __init__(self, puzzle: Puzzle, found: Findings, terrain: str, *, junctions: bool) -> None:
        self.puzzle = puzzle
        self.found = found
        self.terrain = puzzle[terrain]
        self.exits = exits = exits_of(puzzle["path"], puzzle.board, found)
        self.on_terrain = {place: exits[place] for place in self.terrain if place in exits}
        check_plain_cells(exits, found, self.terrain if junctions else ())
        check_lengths(puzzle["walk_length"], exits, self.terrain, found)

    def check_loop(self, passes: Passes) -> None:
        self._check_whole(pieces_of(self.exits, passes), "loop")

    def check_network(self, lacking: Collection[Place]) -> None:
        """A piece is still open while one of its cells lacks a line."""
        pieces = [
            Piece(cells, closed and not any(place in lacking for place in cells))
            for cells, closed in pieces_of(self.exits, {})
        ]
        self._check_whole(pieces, "network")

    def _check_whole(self, pieces: list[Piece], noun: str) -> None:
        check_one_piece(pieces, self.found, noun)
        numbers = self.puzzle["walk_length"]
        message = "No line visits the number{s} at {cells}."
        check_visited(numbers, self.exits, pieces, self.found, "missed-number", message)
        if self.puzzle.options.get("visit_all"):
            rows, cols = self.puzzle.board
            cells = [(y, x) for y in range(1, 2 * rows, 2) for x in range(1, 2 * cols, 2) if (y, x) not in numbers]
            message = "Every cell must be visited, but no line visits {cells}."
            check_visited(cells, self.exits, pieces, self.found, "missed-cell", message)

    def stretch_numbers(self) -> tuple[list[Piece], dict[Place, int]]:
        """All stretches, and for each visited cell the index of its own."""
        stretches = list(stretches_through(self.exits, self.exits, self.terrain))
        return stretches, {place: index for index, stretch in enumerate(stretches) for place in stretch.cells}


def icewalk(puzzle: Puzzle, found: Findings) -> None:
    walk = _Walk(puzzle, found, "ice", junctions=True)
    passes = {}
    for place, ways in walk.on_terrain.items():
        if ways in TURNS:
            found.wrong("turn-on-ice", [place], "The loop turns on the ice at {0}.")
        elif ways.bit_count() > 2:
            passes[place] = CROSSING
            if ways != ALL_WAYS:
                found.unfinished("dead-end", [place], "A line stops on the ice at {0}; it must go straight on.")
    walk.check_loop(passes)


def waterwalk(puzzle: Puzzle, found: Findings) -> None:
    walk = _Walk(puzzle, found, "water", junctions=False)
    for cells, _ in stretches_through(walk.on_terrain, walk.exits, walk.terrain):
        if len(cells) > LONGEST_SWIM:
            message = f"The loop passes {len(cells)} water cells in a row at {{cells}}; the most is {LONGEST_SWIM}."
            found.wrong("too-much-water", sorted(cells), message)
    walk.check_loop({})


def firewalk(puzzle: Puzzle, found: Findings) -> None:
    walk = _Walk(puzzle, found, "fire", junctions=True)
    bends = puzzle["bend"]
    passes: dict[Place, Pairing] = {}
    twice_visited = {}
    for place, ways in walk.on_terrain.items():
        bend, count = bends.get(place), ways.bit_count()
        if bend == "unjoined" and count > 1:
            passes[place] = UNJOINED
            found.unfinished("dead-end", [place], "The lines on the fire at {0} are marked as not joined.")
        elif ways in STRAIGHTS:
            found.wrong("straight-on-fire", [place], "The loop goes straight through the fire at {0}; it must turn.")
        elif count == 3:
            passes[place] = PAIRINGS.get(bend or "", UNJOINED)
            found.unfinished("dead-end", [place], "The fire at {0} has three lines; a second turn needs a fourth.")
        elif count == 4 and bend in PAIRINGS:
            passes[place] = PAIRINGS[bend]
            twice_visited[place] = True
        elif count == 4:
            passes[place] = CROSSING
            found.wrong("crossing", [place], "Lines cross on the fire at {0}; they must make two turns.")
    # The lines have an inside only if none of them stops.
    if twice_visited and _EVEN.issuperset(walk.exits.values()):
        doubles = Puzzle(puzzle.genre, puzzle.grid, {"fire": twice_visited, "path": puzzle["path"]})
        for place, lawful in lawful_bends(doubles).items():
            if bends[place] != lawful:
                message = "The fire at {0} is visited twice, so its centre must be inside the loop, but it is outside."
                found.wrong("centre-outside", [place], message)
    walk.check_loop(passes)


def morningwalk(puzzle: Puzzle, found: Findings) -> None:
    walk = _Walk(puzzle, found, "shade", junctions=False)
    stretches, index_of = walk.stretch_numbers()
    meetings = {
        (index_of[place], index_of[beside]): (place, beside)
        for place, ways in walk.on_terrain.items()
        for beside in neighbours(place, ways)
        if beside not in walk.terrain
    }
    for (one, other), meeting in meetings.items():
        shaded, white = stretches[one], stretches[other]
        if shaded.closed and white.closed and len(shaded.cells) == len(white.cells):
            message = "The shaded stretch at {0} and the white one at {1} meet and have the same length."
            found.wrong("equal-stretches", dict.fromkeys([*meeting, *shaded.cells, *white.cells]), message)
    walk.check_loop({})


def roboticwalk(puzzle: Puzzle, found: Findings) -> None:
    walk = _Walk(puzzle, found, "shade", junctions=False)
    pairs = set()
    for first, ways in walk.on_terrain.items():
        for place in neighbours(first, ways) if ways.bit_count() == 2 else ():
            before = first
            while walk.exits[place].bit_count() == 2 and place not in walk.terrain:
                one, other = neighbours(place, walk.exits[place])
                before, place = place, other if one == before else one
            if walk.exits[place] in (TURNS if ways in TURNS else STRAIGHTS):
                pairs.add(tuple(sorted({first, place})))
    for pair in sorted(pairs):
        does = "turns" if walk.exits[pair[0]] in TURNS else "goes straight"
        where = "both {0} and {1}, which follow each other" if pair[1:] else "{0}, its only shaded cell"
        found.wrong("no-alternation", pair, f"The loop {does} on {where}; shaded cells alternate turn and straight.")
    walk.check_loop({})


def forestwalk(puzzle: Puzzle, found: Findings) -> None:
    walk = _Walk(puzzle, found, "forest", junctions=True)
    lacking = set()
    for place, ways in walk.on_terrain.items():
        if ways == ALL_WAYS:
            report_junction(place, ways, found)
        elif ways not in BRANCHES:
            lacking.add(place)
            found.unfinished("missing-branch", [place], "The forest at {0} is visited, so it needs a T-junction.")
    walk.check_network(lacking)


def energywalk(puzzle: Puzzle, found: Findings) -> None:
    walk = _Walk(puzzle, found, "energy", junctions=True)
    stretches, index_of = walk.stretch_numbers()
    lacking = set()
    for place, ways in walk.on_terrain.items():
        if ways.bit_count() < sum(map(puzzle.board.holds, neighbours(place, ALL_WAYS))):
            lacking.add(place)
            found.unfinished("missing-branch", [place], "The energy cell {0} is visited, so it needs a line each way.")
        joined = Counter(index_of[beside] for beside in neighbours(place, ways) if beside not in walk.terrain)
        for index in (index for index, times in joined.items() if times > 1):
            message = "The energy cell {0} is joined to itself through unshaded cells alone."
            found.wrong("short-circuit", [place, *stretches[index].cells], message)
    walk.check_network(lacking)


def circuitwalk(puzzle: Puzzle, found: Findings) -> None:
    walk = _Walk(puzzle, found, "shade", junctions=True)
    lacking = set()
    for place, ways in walk.on_terrain.items():
        if ways in TURNS:
            found.wrong("turn-on-shade", [place], "A loop turns on the shaded cell {0}; it must go straight.")
        elif ways != ALL_WAYS:
            lacking.add(place)
            found.unfinished("missing-crossing", [place], "The shaded cell {0} is visited, so two loops must cross it.")
    crossings = {place: CROSSING for place, ways in walk.on_terrain.items() if ways.bit_count() > 2}
    for loop in pieces_of(walk.exits, crossings):
        for place in sorted(place for place, times in Counter(loop.cells).items() if times > 1):
            found.wrong("self-crossing", [place], "A loop crosses itself at {0}.")
    walk.check_network(lacking)
