"""One loop through cell centres, as clauses. That it is a single loop is enforced lazily, by cuts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import cache
from itertools import product

from pzconv.grid import Grid, Place, edges_of, ends_of, outline
from pzconv.rules import Findings
from pzconv.rules.lines import DOWN, LEFT, RIGHT, UP, Passes, exits_of, pieces_of
from pzconv.solvers.sat import FALSE, Formula

_WAYS = (UP, DOWN, LEFT, RIGHT)  # in the order of edges_of


@cache
def _shape_clauses(shapes: frozenset[int]) -> list[list[tuple[int, int]]]:
    """The shortest clauses that allow a cell just these exits, as (index of the edge, sign)."""
    clauses: list[list[tuple[int, int]]] = []
    for signs in sorted(product((0, 1, -1), repeat=4), key=lambda signs: -signs.count(0)):
        clause = [(index, sign) for index, sign in enumerate(signs) if sign]
        holds = all(any(bool(shape & _WAYS[index]) == (sign > 0) for index, sign in clause) for shape in shapes)
        if holds and not any(set(shorter) <= set(clause) for shorter in clauses):
            clauses.append(clause)
    return clauses


class Loop:
    """The variables of a loop: `line` for each edge, and `inside` for each corner. Those on the frame are FALSE."""

    def __init__(self, formula: Formula, grid: Grid) -> None:
        self.formula = formula
        self.grid = grid
        bottom, right = 2 * grid.rows, 2 * grid.cols
        self.line: dict[Place, int] = {}
        self.inside: dict[Place, int] = {}
        for y, x in product(range(bottom + 1), range(right + 1)):
            if not y & x & 1:
                variables = self.line if (y + x) % 2 else self.inside
                variables[y, x] = formula.variable() if 0 < y < bottom and 0 < x < right else FALSE
        self.cells = list(product(range(1, bottom, 2), range(1, right, 2)))
        self._must_visit: set[Place] = set()
        self._free = {edge: line for edge, line in self.line.items() if line != FALSE}
        for edge, line in self._free.items():
            one, other = (self.inside[end] for end in ends_of(edge))
            for clause in [-line, one, other], [-line, -one, -other], [line, -one, other], [line, one, -other]:
                formula.add(clause)
        formula.add(list(self._free.values()) or [FALSE])

    def line_between(self, one: Place, other: Place) -> int:
        return self.line[(one[0] + other[0]) // 2, (one[1] + other[1]) // 2]

    def allow(self, place: Place, shapes: Collection[int]) -> None:
        """Allow a cell only these exits; 0 among them lets the loop miss it."""
        lines = [self.line[edge] for edge in edges_of(place)]
        for clause in _shape_clauses(frozenset(shapes)):
            self.formula.add([sign * lines[index] for index, sign in clause])
        if 0 not in shapes:
            self._must_visit.add(place)

    def solutions(self, passes_of: Callable[[list[Place]], Passes], *, paired_by_side: bool) -> Iterator[list[Place]]:
        """The lines of each single loop.

        `passes_of` says how lines pair up in the cells that have four, and `paired_by_side` whether that depends on
        which of the cell's corners are inside.
        """
        while model := self.formula.solve():
            lines = [edge for edge, line in self._free.items() if model[line] > 0]
            drawn = set(lines)
            loops = pieces_of(exits_of(lines, self.grid, Findings()), passes_of(lines))
            if len(loops) == 1:
                yield lines
                self.formula.add([-model[line] for line in self._free.values()])
                continue
            visitors = Counter(place for loop in loops for place in set(loop.cells))
            own_lines = [self.line_between(*loop.cells[:2]) for loop in loops]
            for index, loop in enumerate(loops):
                cells = set(loop.cells)
                shared = {place for place in cells if visitors[place] > 1}
                # While the loop's cells keep their lines to themselves, it is apart from everything else.
                cut = [self.line[edge] for edge in outline(cells) if edge not in drawn]
                cut += [-self.line[edge] for place in shared for edge in edges_of(place)]
                if paired_by_side:
                    cut += [-model[self.inside[y - 1, x - 1]] for y, x in shared]
                if not self._must_visit & (cells - shared):
                    cut.append(-own_lines[index])
                if self._must_visit <= cells:
                    cut.append(-own_lines[index - 1])
                self.formula.add(cut)
