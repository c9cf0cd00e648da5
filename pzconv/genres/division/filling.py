"""The answer of Fillomino and its relatives, which may be numbers, borders or a mixture.

Penpa+ compares marks and not regions, so the check asks for one complete form: a label in every cell, or every border.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from pzconv.genres.common import blocked, division, walls
from pzconv.genres.writing import digit
from pzconv.grid import Place, outline, sides_of
from pzconv.looks.base import Look, Scene, Wrapper
from pzconv.model import UNKNOWN, Data, Puzzle, Value
from pzconv.regions import CELLS, INNER_EDGES
from pzconv.rooms import Rooms


class CheckedAs(Wrapper):
    """A look whose part in the answer check is played by one complete form of the answer."""

    def __init__(self, look: Look, draw_check: Callable[[Scene], None]) -> None:
        super().__init__(look)
        self.draw_check = draw_check

    def draw(self, data: Data, scene: Scene) -> None:
        if scene.medium != "check":
            super().draw(data, scene)
        elif not any(scene.sheet.values()):
            self.draw_check(scene)


class Bordered(Wrapper):
    """Labels, with a grey line between unlike ones wherever nobody has drawn a border."""

    def __init__(self, look: Look, filling: Filling) -> None:
        super().__init__(look)
        self.filling = filling
        self.late = True

    def _implied(self, puzzle: Puzzle) -> list[Place]:
        labels = self.filling.labels(puzzle)
        unlike = [
            (y + down, x + right)
            for (y, x), label in labels.items()
            for down, right in ((0, 1), (1, 0))
            if labels.get((y + 2 * down, x + 2 * right), label) != label
        ]
        return [edge for edge in unlike if edge not in puzzle[walls.name] and edge not in puzzle[division.name]]

    def draw(self, data: Data, scene: Scene) -> None:
        super().draw(data, scene)
        stroke = "green" if scene.medium == "picture" else "grey"
        scene.add({"edge": dict.fromkeys(self._implied(scene.puzzle), stroke)})

    def claim(self, data: Data, scene: Scene) -> None:
        super().claim(data, scene)
        implied = self._implied(scene.puzzle) if data else []
        if all(scene["edge"].get(edge) == "grey" for edge in implied):
            scene.erase({"edge": dict.fromkeys(implied)})


class Filling:
    """The regions of an answer, given the names of its two layers of labels."""

    def __init__(self, clue: str, entry: str, size_of: Callable[[Value], int | None]) -> None:
        self.clue = clue
        self.entry = entry
        self.size_of = size_of

    def labels(self, puzzle: Puzzle) -> Data:
        known = {place: label for place, label in puzzle[self.clue].items() if label != UNKNOWN}
        return puzzle[self.entry] | known

    def regions(self, puzzle: Puzzle) -> list[list[Place]]:
        """Borders, unlike labels and the outline of a finished group of labels all divide."""
        labels, drawn = self.labels(puzzle), {*puzzle[walls.name], *puzzle[division.name]}
        pairs = {edge: tuple(map(labels.get, sides_of(edge))) for edge in INNER_EDGES.of(puzzle).flat}
        unlike = {edge for edge, (one, other) in pairs.items() if one != other}
        closed = drawn | {edge for edge in unlike if None not in pairs[edge]}
        for group in _groups(puzzle, drawn | unlike):
            if group[0] in labels and self.size_of(labels[group[0]]) == len(group):
                closed |= outline(group)
        return _groups(puzzle, closed)

    def entries(self, puzzle: Puzzle, unlabelled: Callable[[list[Place]], Value]) -> Data:
        """Its region's label in every cell without a clue."""
        labels, entries = self.labels(puzzle), Data()
        for region in self.regions(puzzle):
            own = next((labels[place] for place in region if place in labels), unlabelled(region))
            entries |= {place: labels.get(place, own) for place in region if place not in puzzle[self.clue]}
        return entries

    def draw_sizes(self, scene: Scene) -> None:
        digit.look.draw(self.entries(scene.puzzle, len), scene)

    def draw_borders(self, scene: Scene) -> None:
        """Every border between two regions that is not given."""
        sides = Counter(edge for region in self.regions(scene.puzzle) for edge in outline(region))
        between = {edge for edge, count in sides.items() if count == 2}
        division.look.draw(dict.fromkeys(between - scene.puzzle[walls.name].keys(), True), scene)

    def draw_numbers_or_borders(self, scene: Scene) -> None:
        """For numbers that do not follow from the borders."""
        entries = self.entries(scene.puzzle, lambda region: None)
        if None in entries.values():
            self.draw_borders(scene)
        else:
            digit.look.draw(entries, scene)


def _groups(puzzle: Puzzle, closed: set[Place]) -> list[list[Place]]:
    gaps = puzzle.layers.get(blocked.name, {})
    board = Puzzle(None, puzzle.grid, {walls.name: dict.fromkeys(closed, True), blocked.name: gaps})
    groups: dict[int, list[Place]] = {}
    for place, room in zip(CELLS.of(puzzle).flat, Rooms(walls, blocked).divide(board).room_of, strict=True):
        if place not in gaps:
            groups.setdefault(room, []).append(place)
    return list(groups.values())
