"""A SAT solver that keeps to a clock and lets Ctrl-C through."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count

from pzconv.errors import UnsupportedError
from pzconv.solvers.clock import Clock

TRUE, FALSE = 1, -1

_SLICE = 300_000  # propagations between looks at the clock: a few hundredths of a second


class Formula:
    """Clauses over numbered variables. Variable 1 is TRUE, so that constants need no special case."""

    def __init__(self, clock: Clock) -> None:
        try:
            from pysat.solvers import Solver
        except ImportError:
            raise UnsupportedError(
                'solving this genre needs the extra `solve`; install it with: pip install ".[solve]"'
            ) from None
        self.clock = clock
        self._solver = Solver(name="minisat22")
        self.variable = count(1).__next__
        self.add = self._solver.solver.add_clause
        self.add([self.variable()])

    def solve(self) -> Sequence[int] | None:
        """A model, in which entry n is positive if variable n is true, or None if there is none.

        Left to itself, python-sat answers Ctrl-C by jumping out of its own signal handler, which it then leaves
        installed. `expect_interrupt` keeps Python's handler, which runs between slices. CaDiCaL ignores that flag.
        """
        while True:
            self.clock.check()
            self._solver.prop_budget(_SLICE)
            satisfied = self._solver.solve_limited(expect_interrupt=True)
            if satisfied is not None:
                return [0, *self._solver.get_model()] if satisfied else None

    def close(self) -> None:
        self._solver.delete()
